"""House rules add tracks, counters, lists and checks to one of the five games."""

import random

import pytest

from sixfold.games import GAMES
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.own_rules import UNDO, fill, grids, housed, roll, sheet
from tests.helpers.random_taps import take_a_step
from tests.helpers.transfers import accept, choosing, handout, held, pasted, words

in_every_game = pytest.mark.parametrize("game", GAMES)
FORAGE = "house-forage"
MARKED = {"Oil": 1, "Favours": 5, "Scars:": ["Burnt hand"]}


def marked(game="fengrave", **options):
    me = housed(Driver.playing(game, **options))
    for label, value in (("Oil", 1), ("Favours", 5), ("Add to Scars", "Burnt hand")):
        fill(me, label, value)
    return me


def extras(driver, who=1):
    return {label: value for label, value in sheet(driver, who).items() if label in MARKED}


def move_of(driver, name):
    """Return the move of that name, from a tab of the dock or a line under More."""
    more = driver.look(a_page("dock", "more"))
    assert len(more["tabs"]) <= 7, "a phone has room for no more"
    lines = (each["action"]["page"] for each in parts(more, "Listing") if each["title"] == name)
    tabs = [tab["id"] for tab in more["tabs"] if tab["label"] == name]
    (move,) = tabs + [page["subject"] for page in lines]
    return move


def editing(driver):
    return BuilderDriver(driver).open(a_page("menu")).tap("House rules")


@in_every_game
def test_they_are_added_by_tapping_and_marked_and_leave_the_rest_as_it_was(game):
    me = Driver.playing(game)
    before, other = sheet(me), me.campaign
    builder = editing(me).set("Add a track", "Oil").set("Add a counter", "Favours")
    builder.set("Add a list", "Scars").tap("Check", "Yes, and").set("Name", "Forage")
    fill(me, "Add to Scars", "Burnt hand")
    assert sheet(me) == before | {"Oil": 5, "Favours": 0, "Scars:": ["Burnt hand"]}
    card = me.look("card")
    assert [meter["label"] for meter in parts(card, "Meter") if meter["house"]] == ["Oil"]
    sections = {each["title"]: str(each["widgets"]) for each in parts(card, "Section")}
    assert "Favours" in sections["House rules"] and "Burnt hand" in sections["Scars · house rule"]
    roll(me, move_of(me, "Forage"), "6")
    assert me.entries()[-1]["title"] == "Forage · house rule"
    assert "Oil, Favours and Scars" in words(me.look(a_page("rules", game)))
    me.submit(a_page("game", game), "quick")
    assert me.campaign != other and not extras(me)


@in_every_game
def test_a_check_has_odds_tags_effects_an_offer_and_undo(game):
    me = marked(game, seat="gm")
    dock = a_page("move", FORAGE, values={"use:Burnt hand": "on"})
    odds = next(parts(me.look(dock), "OddsBar"))["slices"]
    assert {each["label"]: each["exact"] for each in odds} == {"Miss": "5/12", "Hit": "7/12"}
    assert (roll(me, FORAGE, "3 4"), sheet(me)["Oil"]) == ("Miss", 0)
    for page, seat in (("party", "gm"), ("players", "onlooker")):
        card = next(parts(me.ask(pages=[page], seat=seat), "Card"))
        assert "In the dark" in card["states"] and card["meters"][-1]["label"] == "Oil"
    me.reload()
    me.real_dice = True
    me.tap("story", "Dig deep · 1 Favours")
    me.faces("4 4")
    assert extras(me) == MARKED | {"Favours": 4}
    assert "Forage · house rule" in handout(me, "export-journal")
    for _ in range(4):
        me.do(UNDO)
    assert extras(me) == MARKED


@in_every_game
def test_a_check_can_cost_the_games_own_track(game):
    me = Driver.playing(game)
    track, by_hand = next(parts(me.look("card"), "Meter")), Driver(me.store)
    builder = editing(me).tap("Check", "Yes, and", "No, and")
    builder.perform({"type": "Press", "key": "effect take"}).draw()
    assert roll(me, move_of(me, "New check"), "1") == "No, and"
    assert sheet(me)[track["label"]] == track["now"] - 1
    builder.set("Effect 1: how much", "6")
    for _ in range(track["now"] // 6 + 1):
        roll(me, move_of(me, "New check"), "1")
    by_hand.campaign = me.campaign
    fill(by_hand, track["label"], 0)
    assert me.opened.campaign.heroes[0].states() == by_hand.opened.campaign.heroes[0].states()


def test_a_check_reads_each_heros_own_stats_and_skills_as_they_are_today():
    me = Driver.playing("fengrave")
    builder = editing(me).tap("Check", "Three bands")
    builder.open(a_page("build", f"{builder.stack[-1]['subject']}/inputs/stat"))
    builder.set("It comes from", "The hero's sheet")
    fill(me, "Strength", 9)
    fill(me, "Add a skill", "Juggling")
    me.act("roll-hero")

    def options(hero):
        dock = me.look(a_page("move", move_of(me, "New check"), hero))
        return {each["label"]: each["value"] for each in next(parts(dock, "Choice"))["options"]}

    assert "Juggling 1" in options(1) and "Juggling" not in str(options(2))
    assert "Max" not in str(options(1))
    roll(me, move_of(me, "New check"), "1 2", {"stat": options(1)["Strength 9"]}, actor=1)
    assert me.entries()[-1]["beats"][0]["total"] == 12


def test_an_edit_keeps_what_heroes_have_used_and_gained_and_undo_brings_back_a_removed_part():
    me = marked()
    builder = editing(me).tap("Oil").set("Name", "Tallow").set("Boxes", 1).set("Boxes", 6).back()
    builder.tap("Favours").set("It starts at", 9).back().tap("Scars", "Remove")
    assert (sheet(me)["Tallow"], extras(me)) == (3, {"Favours": 5})
    me.do(UNDO)
    assert extras(me)["Scars:"] == ["Burnt hand"]
    me.act("roll-hero")
    assert (sheet(me, 2)["Tallow"], extras(me, 2)) == (6, {"Favours": 9})


def test_with_the_last_one_removed_the_campaign_has_none():
    me = Driver.playing()
    editing(me).set("Add a track", "Oil").tap("Oil", "Remove")
    assert "house" not in me.state


@in_every_game
def test_there_is_room_for_eight_tracks_and_then_a_refusal(game):
    builder = editing(Driver.playing(game))
    for n in range(8):
        builder.set("Add a track", f"Track {n}")
    replies = [builder.enter("tracks.add", "One more").reply for _ in range(4)]
    assert "room for" in replies[-1]["refusal"]


def test_heroes_who_roll_together_each_bear_their_own_result():
    me = marked()
    me.act("roll-hero")
    me.real_dice = True
    me.act(FORAGE, {"with:2": "on"}, actor=1)
    me.faces("6 6")
    me.faces("1 2")
    assert [sheet(me, who)["Oil"] for who in (1, 2)] == [1, 3]


def test_foes_have_none():
    me = marked()
    me.submit(a_page("bestiary", "0"), "ready 0")
    assert not extras(me, me.last_foe)
    assert not any(meter["house"] for meter in parts(me.look("foes"), "Meter"))


@in_every_game
def test_they_travel_with_the_hero_an_invitation_and_a_backup(game):
    me = marked(game, seat="gm")
    fresh, other, invited, restored = Driver(), Driver.playing(game), Driver(), Driver(seat="gm")
    accept(fresh, handout(me, "share-hero"))
    assert sheet(fresh) == sheet(me) and roll(fresh, FORAGE, "4 4") == "Hit"
    page = pasted(handout(me, "share-hero"))
    assert ["Oil", "1 of 4"] in grids(other.look(page))[""]
    accept(other, page)
    assert (extras(other, 2), extras(other)) == (MARKED, {"Oil": 4, "Favours": 2})
    other.do(UNDO)
    assert "house" not in other.state
    assert "Oil, Favours, Scars and Forage" in words(invited.look(pasted(handout(me, "invite"))))
    accept(invited, handout(me, "invite"))
    invited.act("roll-hero")
    assert extras(invited) == {"Oil": 4, "Favours": 2}
    accept(restored, handout(me, "backup"))
    assert held(restored) == held(me)


def test_a_campaign_that_declines_them_still_carries_the_heros_values_home():
    me, other = marked(), Driver.playing("fengrave")
    page = pasted(handout(me, "share-hero"))
    accept(other, choosing(other, page, "Add the house rules", False))
    assert not extras(other, 2)
    fill(me, "Oil", 4)
    back = pasted(handout(other, "share-hero", actor=2))
    assert grids(me.look(back))["What differs"] == [["Oil", "4 of 4", "1 of 4"]]


def test_a_players_old_sheet_does_not_bring_back_what_the_gm_removed_but_an_invitation_updates():
    gm, player = marked(seat="gm"), Driver()
    accept(player, handout(gm, "invite"))
    player.act("roll-hero")
    fill(player, "Oil", 2)
    editing(gm).tap("Favours", "Remove")
    accept(gm, handout(player, "share-hero"))
    assert extras(gm, 2) == {"Oil": 2}
    page = pasted(handout(gm, "invite"))
    changes = grids(player.look(page))
    assert changes == {"In the house rules": [["Favours", "The counter is removed"]]}
    accept(player, page)
    assert extras(player) == {"Oil": 2} and not grids(player.look(page))


def test_an_adventure_brings_them_with_its_heroes_rested():
    gm, other = marked(seat="gm"), Driver.playing("fengrave", seat="gm")
    gm.submit(a_page("encounters"), "new")
    page = pasted(handout(gm, "share-adventure"))
    accept(other, choosing(other, page, "Add them to the party", True))
    assert extras(other, 2) == MARKED | {"Oil": 4}


@pytest.mark.long
@in_every_game
def test_any_play_under_them_is_safe_and_undoable(game):
    me, rng = marked(game, seat="gm"), random.Random(game)
    me.submit(a_page("bestiary", "0"), "ready 0")
    me.act("roll-hero")
    assert sum(take_a_step(rng, me) for _ in range(40)) >= 12
