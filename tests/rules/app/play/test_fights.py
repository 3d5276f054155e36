"""What belongs to one fight ends with it."""

import pytest

from sixfold.games import GAMES
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import prepared, start
from tests.helpers.twins import act, submit

WITH_ROUNDS = [id for id, game in GAMES.items() if game.rounds != "none"]


def round_of(driver):
    return driver.state.get("encounters", [{}])[0].get("round", 0)


def in_a_fight(game, foes="Rat", **options):
    driver = Driver.playing(game, **options)
    driver.act("new-foe", {"name": foes})
    driver.act("round")
    return driver


def meters(driver):
    return [meter["now"] for meter in driver.ask()["frame"]["meters"]]


def test_a_check_after_the_last_foe_falls_costs_no_stamina():
    driver = Driver.playing("fengrave")
    driver.act("new-foe", {"hp": 2})
    driver.act("round")
    before, driver.real_dice = meters(driver), True
    driver.act("attack", {"way": "melee"})
    for faces in ("6 6", "1 1", "6"):
        driver.faces(faces)
    driver.real_dice = False
    for move in ("check", "scene", "check", "session", "check", "check"):
        driver.act(move)
    assert len(before) == 2 and (round_of(driver), meters(driver)) == (0, before)


@pytest.mark.parametrize("game", WITH_ROUNDS)
@pytest.mark.parametrize(
    "command",
    [
        act("track", {"to": 0}, actor=2),
        act("scene"),
        act("session"),
        submit("character", {}, 2, "remove"),
    ],
    ids=["falls", "scene", "session", "removed"],
)
def test_rounds_end_with_the_last_foe_or_the_scene(game, command):
    driver = in_a_fight(game)
    driver.do(command)
    assert round_of(driver) == 0
    driver.do({"type": "Undo"})
    assert round_of(driver) == 1


@pytest.mark.parametrize("game", WITH_ROUNDS)
def test_rounds_go_on_while_a_foe_stands_or_slips_out_of_sight(game):
    driver = in_a_fight(game, "2 rats", seat="gm")
    driver.act("track", {"to": 0}, actor=2)
    driver.do(submit("character", {"hidden": True}, 3))
    driver.act("dice")
    assert round_of(driver) == 1


def test_rounds_go_on_while_anyone_bleeds_and_end_when_nobody_does():
    driver = in_a_fight("2d6-everything")
    for command in (act("track", {"to": 0}), act("track", {"to": 0}, actor=2), act("scene")):
        driver.do(command)
    assert round_of(driver) == 1
    driver.do(submit("character", {"condition": "stable"}, 1))
    assert round_of(driver) == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_chosen_target_that_falls_gives_way_to_the_next(game):
    driver = Driver.playing(game)
    driver.act("new-foe", {"name": "2 rats"})
    reply = driver.do(act("track", {"to": 0}, actor=2), [a_page("dock", "attack", target=2)])
    (lapse,) = reply["then"]
    for dock in (reply["panels"][0], driver.look(a_page("dock", "attack", target=lapse["target"]))):
        assert dock["main"]["action"]["target"] == 3


def test_having_no_target_lapses_when_a_foe_arrives():
    reply = Driver.playing().do(act("new-foe"), [a_page("dock", "attack", target=0)])
    assert reply["panels"][0]["main"]["action"]["target"] == 2


@pytest.mark.parametrize("game", GAMES)
def test_when_the_other_side_acts_the_target_is_an_opponent(game):
    driver = Driver.playing(game, seat="gm")
    driver.act("new-foe", {"name": "2 wolves"})
    _, second = parts(driver.look(a_page("encounter", target=2)), "Card")
    assert (second["act"]["actor"], second["act"]["target"]) == (3, 1)
    first, _ = parts(driver.look(a_page("encounter", actor=3, target=1)), "Card")
    assert (first["act"]["actor"], first["act"]["target"]) == (2, None)


@pytest.mark.parametrize("game", GAMES)
def test_the_defeated_are_cleared_from_play_in_one_tap(game):
    driver = Driver.playing(game)
    driver.act("new-foe", {"name": "2 rats"})
    driver.act("track", {"to": 0}, actor=2)
    driver.tap("foes", "Clear the defeated")
    assert [foe["name"] for foe in driver.state["foes"]] == ["Rat 2"]


@pytest.mark.parametrize(
    ("game", "death"),
    [
        ("2d6-everything", submit("character", {"condition": "dead"}, 1)),
        ("simple-d6", submit("character", {"condition": "dead"}, 1)),
        ("fengrave", act("die", actor=1)),
    ],
)
def test_the_dead_do_not_act_unless_chosen(game, death):
    driver = Driver.playing(game)
    driver.act("roll-hero")
    assert driver.act("track", {"to": 0}, actor=1)["frame"]["actor"] == 1
    assert driver.do(death)["frame"]["actor"] == 2
    assert driver.ask(actor=1)["frame"]["actor"] == 1


def test_ending_the_rounds_does_not_look_like_a_pause():
    driver = in_a_fight("fengrave", seat="gm")
    shown = driver.ask(pages=["encounter", a_page("dock", "more")])
    ends = [*parts(shown, "Button"), *parts(shown, "Listing")]
    assert [e["icon"] for e in ends if "End rounds" in (e.get("label"), e.get("title"))] == [
        "flag"
    ] * 2


def field(driver, move, label, values=None):
    dock = driver.look(a_page("dock", move, values=values))
    (found,) = (
        f for kind in ("Choice", "Number") for f in parts(dock, kind) if f["label"] == label
    )
    return found


def kept(driver, move, label, value):
    """Return the values that the shell goes on sending once that is picked."""
    found = field(driver, move, label)
    values = {found["key"]: value}
    assert found["keep"] and found["value"] != value == field(driver, move, label, values)["value"]
    return values


def defeat_all(driver):
    for foe in driver.state["foes"]:
        driver.act("track", {"to": 0}, actor=foe["id"])


def remove_all(driver):
    for foe in driver.state["foes"]:
        driver.submit(a_page("character", str(foe["id"])), "remove")


def all_flee(driver):
    for foe in driver.state["foes"]:
        driver.do(submit("character", {"hidden": True}, foe["id"]), seat="gm")


@pytest.mark.parametrize("end", [defeat_all, remove_all, all_flee])
@pytest.mark.parametrize("new_scene", [True, False])
def test_the_count_of_foes_on_a_hero_ends_with_its_fight(end, new_scene):
    driver = Driver.playing("2d6-everything")
    driver.act("new-foe", {"name": "3 wolves"})
    values = kept(driver, "attack", "Foes on you", "2")
    end(driver)
    if new_scene:
        driver.act("scene")
    driver.act("new-foe", {"name": "Rat"})
    before, driver.real_dice = meters(driver), True
    driver.act("attack", values)
    driver.faces("3 4")
    beat = driver.entries()[-1]["beats"][0]
    assert (beat["working"], beat["outcome"], meters(driver)) == ("Needs 7", "Hit for 7", before)


@pytest.mark.parametrize(
    ("game", "move", "label", "value"),
    [
        ("2d6-everything", "defend", "Foes on you", "3"),
        ("anyone-can-try", "attack", "Target's armour", "heavy"),
        ("anyone-can-try", "defend", "Its wound slots", "1"),
        ("anyone-can-try", "defend", "Wounds a hit", 2),
        ("fengrave", "attack", "Opponent: Armour", 2),
        ("fengrave", "attack", "Opponent: stat and bonuses", 9),
        ("simple-d6", "attack", "Target's armour", "heavy"),
        ("simple-d6", "defend", "Foe's ability", "4"),
        ("simple-d6", "attack", "Difficulty", "0"),
    ],
)
def test_what_is_set_for_a_foe_on_paper_lasts_until_the_scene_ends(
    game, move, label, value, monkeypatch
):
    # Some ready heroes shoot from afar, and then the opponent does not roll.
    monkeypatch.setattr("sixfold.device.campaigns.choice", lambda starters: starters[0])
    driver = Driver.playing(game)
    values = kept(driver, move, label, value)
    driver.act("ask")
    assert field(driver, move, label, values)["value"] == value
    driver.act("scene")
    assert field(driver, move, label, values)["value"] != value
    driver.do({"type": "Undo"})
    assert field(driver, move, label, values)["value"] == value


def bleed(driver):
    driver.act("track", {"to": 0}, actor=1)
    assert driver.opened.campaign.heroes[0].bleeding
    return driver


def with_clock(driver, rounds):
    """Only the GM's sheet has the clock."""
    sheet = driver.ask(pages=[a_page("character", "1")], seat="gm")
    (clock,) = (f for f in parts(sheet, "Number") if "ounds" in f["label"])
    driver.do(submit("character", {clock["key"]: rounds}, 1), seat="gm")
    return driver


def fail_to_staunch(driver):
    driver.real_dice = True
    driver.act("staunch")
    if driver.opened.waiting:
        driver.faces("1 1")


@pytest.mark.parametrize("seat", ["player", "gm"])
def test_each_try_at_staunching_takes_a_round_even_for_someone_who_is_not_in_the_app(seat):
    driver = with_clock(bleed(Driver.playing("2d6-everything", seat=seat)), 3)
    rounds = []
    for _ in range(3):
        fail_to_staunch(driver)
        rounds.append(round_of(driver))
    assert rounds == [1, 2, 3] and driver.opened.campaign.heroes[0].bleed_out == 1
    assert "comes in the next" in str(driver.look(a_page("move", "staunch")))
    fail_to_staunch(driver)
    assert driver.opened.campaign.heroes[0].dead
    assert not any(beat["dice"] for beat in driver.entries()[-1]["beats"])


def test_after_a_failed_try_the_next_round_is_one_tap_and_is_not_counted_twice():
    driver = with_clock(bleed(Driver.playing("2d6-everything")), 9)
    driver.act("no-rounds")
    fail_to_staunch(driver)
    driver.tap("story", "Next round")
    fail_to_staunch(driver)
    assert round_of(driver) == 2


def test_a_paused_fight_keeps_its_wager_its_round_and_its_count_of_foes():
    gm = prepared("2d6-everything")
    start(gm, "The ford")
    values = kept(gm, "attack", "Foes on you", "1")
    gm.act("wager", actor=gm.state["foes"][0]["id"])
    before = gm.state["foes"], gm.opened.campaign.encounter
    start(gm, "The mill")
    gm.act("scene")
    start(gm, "The ford")
    assert (gm.state["foes"], gm.opened.campaign.encounter) == before
    assert field(gm, "attack", "Foes on you", values)["value"] == "1"
    gm.act("round")
    assert gm.state["foes"][0]["hp"]["now"] == gm.state["foes"][0]["hp"]["most"]


@pytest.mark.parametrize("leave", ["start", "pause", "delete"])
def test_rounds_go_on_in_any_scene_while_a_hero_bleeds(leave):
    gm = prepared("2d6-everything")
    start(gm, "The ford")
    with_clock(bleed(gm), 9)
    if leave == "start":
        start(gm, "The mill")
    elif leave == "pause":
        gm.tap("encounters", "Pause")
    else:
        gm.submit(a_page("prepare", str(gm.state["running"])), "delete")
    assert gm.opened.campaign.encounter.round == 1
    gm.tap("story", "Next round")
    assert gm.opened.campaign.heroes[0].bleed_out == 8


def test_rounds_that_were_only_for_the_bleeding_do_not_wait_in_the_scene_that_is_left():
    gm = prepared("2d6-everything")
    start(gm, "The mill")
    bleed(gm)
    start(gm, "The weir")
    gm.act("track", {"to": 1}, actor=1)
    start(gm, "The mill")
    assert gm.opened.campaign.encounter.round == 0
