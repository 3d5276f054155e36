"""An adventure passes from one GM to another as a file."""

import json

import pytest

from sixfold import custom
from sixfold.device.campaigns import quick_start
from sixfold.games import GAMES, game_with_rules
from sixfold.games.custom_rules import snapshot_of
from sixfold.open_campaign.open_campaign import APP_DICE
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import MAP, edit, import_notes, prepared, scene_id, start


def passed_on(gm):
    (file,) = parts(gm.look("share-adventure"), "Handout")
    return file


def opened_by_another(text):
    other = Driver(seat="gm")
    other.submit(a_page("receive", values={"text": text}), "run")
    return other


@pytest.mark.parametrize("game", GAMES)
def test_an_adventure_has_no_play_in_it_and_another_gm_runs_it(game):
    gm = prepared(game)
    gm.submit(a_page("bestiary", str(scene_id(gm, "The mill"))), "ready 1")
    fresh = passed_on(gm)
    start(gm, "The mill")
    gm.act("clock", {"clock": gm.state["clocks"][0]["id"], "by": 2})
    gm.act("track", {"to": 0}, actor=gm.state["foes"][0]["id"])
    gm.tap("encounter", "Clear the defeated")
    start(gm, "The ford")
    gm.tap("scene", "Show the players")
    gm.tap("scene", "Reveal")
    gm.tap("encounter", "Bring into view")
    for who in (gm.state["foes"][0], gm.state["heroes"][0]):
        gm.act("track", {"by": -1}, actor=who["id"])
    assert passed_on(gm) == fresh and fresh["pictures"] == [MAP]

    other = opened_by_another(fresh["text"])
    assert passed_on(other) == fresh and other.entries() == []
    start(other, "The ford")
    other.act(GAMES[game].moves[0].id)
    assert len(other.state["foes"]) == 3 and len(other.state["heroes"]) == 1


@pytest.mark.parametrize("pin", ["made", "house"])
def test_an_adventure_carries_a_made_game_or_house_rules_to_a_gm_who_lacks_them(pin):
    rules = snapshot_of(custom.template("three-bands"))
    game = game_with_rules("fengrave", **{"made": None, "house": None, pin: rules})
    gm = Driver(seat="gm")
    gm.campaign = quick_start(gm.app.save_store, game, APP_DICE, gm.now).save.id
    import_notes(gm, "## The ford\n> Brown water.")
    other = opened_by_another(passed_on(gm)["text"])
    assert other.state[pin] == rules.stored and passed_on(other) == passed_on(gm)
    start(other, "The ford")
    other.act(game.moves[0].id)
    assert other.entries()[-1]["who"] == gm.state["heroes"][0]["name"]


def test_a_table_that_a_scenes_table_rolls_goes_along():
    gm = prepared()
    gm.submit(a_page("import-tables", values={"text": "## Omens\n1-3 A crow\n4-6 A crow"}), "save")
    rows = {"name": "Sky", "rows": "1-6 [[Omens]]"}
    gm.submit(a_page("scene-table", str(scene_id(gm, "The weir")), values=rows), "save")
    other = opened_by_another(passed_on(gm)["text"])
    for each in (gm, other):
        start(each, "The weir")
        each.tap("scene", "Sky")
        assert each.entries()[-1]["beats"][0]["outcome"] == "A crow"


def test_an_adventure_joins_a_campaign_under_way_as_one_step_and_shows_a_player_no_scene():
    gm = prepared()
    start(gm, "The ford")
    page, before = a_page("receive", values={"text": passed_on(gm)["text"]}), gm.state
    assert "The mill" not in json.dumps(gm.ask(pages=[page], seat="player"))
    gm.submit(page, "run")
    assert len(gm.state["scenes"]) == 6 and gm.state["heroes"] == before["heroes"]
    gm.do({"type": "Undo"})
    assert gm.state == before


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"version": 4}, "newer version"),
        ({"game": "chess"}, "does not have"),
        ({"scenes": [{"name": 7}]}, "not in a form"),
        ({"scenes": [{}] * 101}, "at most 100"),
        ({"scenes": [{"aloud": "a" * 20_001}]}, "longer than 20,000"),
        ({"scenes": [{"foes": [{"count": 999}]}]}, "from 1 to 20"),
        ({"scenes": [{"foes": [{"sheet": {"wings": 2}}]}]}, "not in a form"),
    ],
)
def test_a_damaged_adventure_is_refused_with_its_cause(change, why):
    text = json.dumps(json.loads(passed_on(prepared())["text"]) | change)
    assert why in Driver().look(a_page("receive", values={"text": text}))["refusal"]


def test_a_backup_holds_the_scenes_as_they_stand_and_a_damaged_one_is_left_out():
    gm, other = prepared(), Driver(seat="gm")
    edit(gm, "The mill", {"notes": "Long. " * 5000})
    start(gm, "The ford")
    gm.tap("scene", "Reveal")
    (file,) = parts(gm.look("backup"), "Handout")
    damaged = file["text"].replace('"revealed": true', '"revealed": "yes"')
    assert "left out" in json.dumps(other.look(a_page("receive", values={"text": damaged})))
    other.tap(a_page("receive", values={"text": file["text"]}), "Import")
    assert other.app.save_store.saves("campaign")[0].state["campaign"] == gm.state
    assert file["pictures"] == [MAP]
