"""Showing something gives the players only what is meant for them, and it can be taken back."""

import json

import pytest

from sixfold.games import GAMES
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import FACE, edit, prepared, scene_id, start
from tests.helpers.transfers import PUBLIC, WHOLE, handout

PLOT = "Secretly the paymaster"


def all_that_players_get(gm):
    ends = [str(end.id) for end in gm.opened.campaign.loose_ends]
    pages = ["story", "foes", "party", "loose-ends", "print-journal"]
    pages += [a_page(name, id) for name in ("loose-end", "mentions") for id in ends]
    pages += [a_page(name, values={"search": "paymast"}) for name in ("search", "journal")]
    files = [handout(gm, name, **PUBLIC) for name in ("export-journal", "backup")]
    seats = gm.ask(pages=pages, seat="player"), gm.ask(pages=["players"], seat="onlooker")
    return json.dumps([*seats, *files])


def assert_only_the_gm_has_the_plot(gm, name):
    assert name in all_that_players_get(gm) and PLOT not in all_that_players_get(gm)
    assert all(PLOT in handout(gm, page, **WHOLE) for page in ("export-journal", "backup"))
    assert name in str(gm.look(a_page("search", values={"search": "paymaster"})))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("written", ["before", "after"])
def test_showing_a_prepared_person_gives_a_name_and_a_portrait(game, written):
    gm = prepared(game)
    key = f"people.{gm.state['scenes'][1]['people'][0]['id']}"
    edit(gm, "The mill", {f"{key}.portrait": FACE})
    if written == "before":
        edit(gm, "The mill", {f"{key}.notes": PLOT})
    start(gm, "The mill")
    gm.tap("party", "Show Odile Marsh to the players")
    if written == "after":
        edit(gm, "The mill", {f"{key}.notes": PLOT})
    assert_only_the_gm_has_the_plot(gm, "Odile Marsh")
    assert FACE in all_that_players_get(gm)


@pytest.mark.parametrize("kind", ["clock", "thread", "person", "place"])
def test_whatever_is_written_of_any_secret_stays_the_gms_and_the_players_keep_their_own_notes(kind):
    gm = Driver.playing(seat="gm").without_question()
    gm.submit(a_page("new-loose-end", values={"kind": kind, "name": "Mab", "secret": True}), "add")
    page = a_page("loose-end", str(gm.opened.campaign.loose_ends[0].id))
    for field in [*parts(gm.look(page), "Text")][1:]:
        gm.submit(page | {"values": {field["key"]: PLOT}})
    gm.tap("party", "Show Mab to the players")
    gm.do({"type": "Submit", "page": page | {"values": {"notes": "Seems nice"}}}, seat="player")
    assert_only_the_gm_has_the_plot(gm, "Mab")
    assert "Seems nice" in all_that_players_get(gm)


def test_notes_that_were_typed_before_the_secret_switch_are_the_gms_too():
    gm = Driver.playing(seat="gm")
    gm.submit(a_page("loose-ends", values={"people and places.add": "Mab"}))
    key = f"people and places.{gm.state['people'][0]['id']}"
    for field, value in (("notes", PLOT), ("secret", True)):
        gm.submit(a_page("loose-ends", values={f"{key}.{field}": value}))
    gm.tap("party", "Show Mab to the players")
    assert_only_the_gm_has_the_plot(gm, "Mab")


def test_a_person_kept_from_a_secret_roll_is_shown_without_the_rest_of_the_result():
    gm = prepared()
    rows = {"name": "People", "rows": f"1-6 Mab, {PLOT}"}
    gm.submit(a_page("scene-table", str(scene_id(gm, "The weir")), values=rows), "save")
    start(gm, "The weir")
    gm.tap("scene", "People")
    gm.tap("story", "Keep as a person")
    gm.tap("party", "Show Mab to the players")
    assert_only_the_gm_has_the_plot(gm, "Mab")


def on_player_view(gm):
    return [each["text"] for each in parts(gm.ask(pages=["players"], seat="onlooker"), "Prose")]


def test_a_revealed_secret_can_be_taken_off_and_put_back_and_stays_in_the_journal():
    gm = prepared()
    start(gm, "The ford")
    gm.tap("scene", "Reveal")
    gm.tap("scene", "Reveal")
    stop = next(parts(gm.look("scene"), "Press"))["key"]
    gm.submit(a_page("scene"), stop)
    assert gm.ask({"type": "Submit", "page": a_page("scene"), "press": stop})["refusal"]
    assert on_player_view(gm) == ["The carter is hiding."]
    assert "sand" not in json.dumps(gm.ask(pages=["players"], seat="onlooker"))
    assert "The sacks hold sand." in handout(gm, "export-journal")
    gm.tap("scene", "Show again")
    assert on_player_view(gm) == ["The carter is hiding.", "The sacks hold sand."]


@pytest.mark.parametrize("change", ["text", "remove"])
def test_a_secret_can_be_taken_off_after_it_is_edited_or_removed(change):
    gm = prepared()
    start(gm, "The ford")
    gm.tap("scene", "Reveal")
    key = f"secrets.{gm.state['scenes'][0]['secrets'][0]['id']}.{change}"
    edit(gm, "The ford", *([{key: "Flour."}] if change == "text" else [{}, key]))
    gm.tap("scene", "Stop showing")
    assert on_player_view(gm) == []
