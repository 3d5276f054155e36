"""A real table has second thoughts, secrets, and a party that changes."""

import json
import re

import pytest

from sixfold.games import GAMES
from tests.helpers.driver import PLAY, Driver, a_page, parts
from tests.rules.app.gm.test_screen import prepared


def with_ability(power):
    driver = Driver.playing()
    driver.submit(a_page("character", "1", values={"ability": power}))
    driver.act("new-foe", {"name": "Orc"})
    driver.real_dice = True
    return driver


def life(driver):
    return next(parts(driver.look("sheet"), "Meter"))["now"]


def warnings(driver, page):
    return [p["text"] for p in parts(driver.look(page), "Prose") if p["look"] == "warning"]


def test_cancelling_an_offer_leaves_the_result_as_it_was():
    driver = with_ability("reroll")
    driver.act("attack")
    driver.faces("1 3")
    before = driver.look("story")
    driver.tap("story", "Reroll")
    driver.reload()
    driver.tap("question", "Cancel")
    assert (life(driver), driver.look("story"), driver.look("question")) == (5, before, None)


def test_cancelling_after_an_offers_dice_are_seen_keeps_them_in_the_journal():
    driver = with_ability("reroll")
    driver.act("attack")
    driver.faces("1 3")
    driver.tap("story", "Reroll")
    driver.faces("4 5")
    driver.tap("question", "Cancel")
    entry = driver.entries()[-1]
    assert (entry["status"], len(entry["beats"])) == ("cancelled", 2)


def test_undo_and_redo_step_across_an_offer():
    driver = with_ability("tier-shift")
    driver.act("attack")
    driver.faces("3 3")
    before = driver.look("story")
    driver.tap("story", "Shift up a tier")
    after = driver.look("story")
    driver.do({"type": "Undo"})
    assert (life(driver), driver.look("story")) == (5, before)
    driver.do({"type": "Redo"})
    assert (life(driver), driver.look("story")) == (6, after)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("move", "values"), [("track", {"by": -1}), ("harm", {"amount": 9})])
def test_what_is_done_to_a_foe_being_prepared_stays_secret(game, move, values):
    driver = Driver.playing(game, seat="gm")
    prepared(driver, "SECRET guest")
    foe = driver.state["foes"][0]["id"]
    driver.act(move, values, actor=foe)
    driver.seat = "player"
    pages = [*(a_page(name, actor=foe) for name in PLAY), a_page("character", str(foe)), "players"]
    assert "SECRET" not in json.dumps(driver.ask(pages=pages, actor=foe))


def test_undo_does_not_name_a_secret_that_was_removed():
    driver = Driver.playing(seat="gm")
    driver.submit(a_page("loose-ends", values={"threads.add": "SECRET"}))
    driver.hide_last("threads")
    driver.tap("loose-ends", "Remove SECRET")
    driver.seat = "player"
    reply = driver.ask({"type": "Undo"}, PLAY)
    assert reply["refusal"] and "SECRET" not in json.dumps(reply)


def test_undo_does_not_name_a_secret_move():
    driver = Driver.playing("2d6-everything", seat="gm")
    driver.act("new-foe", {"hidden": True})
    driver.act("wager", actor=driver.last_foe)
    driver.seat = "player"
    assert driver.ask()["frame"]["undo"] == "Change"  # since a wager begins the rounds


def test_a_hidden_foes_question_waits_on_the_gm_screen():
    driver = Driver.playing("fengrave", seat="gm")
    driver.act("new-foe", {"name": "SECRET", "hidden": True})
    foe = driver.last_foe
    typed = {"way": "melee", f"stat {foe}": "typed", f"total {foe}": 99, "on paper": 1}
    driver.act("attack", typed, actor=1, target=foe)
    assert "SECRET" in driver.look("question")["title"]
    driver.seat = "player"
    assert "SECRET" not in json.dumps(driver.ask(pages=PLAY))
    driver.act("check")  # It does not hold up the players.
    driver.seat = "gm"
    driver.tap("question", "Cancel")
    assert driver.look("question") is None


@pytest.mark.parametrize(("game", "move"), [("fengrave", "tend"), ("simple-d6", "aid")])
def test_a_hidden_foe_is_never_the_default_helper(game, move):
    driver = Driver.playing(game, seat="gm")
    driver.act("new-foe", {"name": "Orc"})
    driver.act("new-foe", {"name": "Lurker", "hidden": True})
    driver.act("track", {"to": 0}, actor=2)
    driver.seat = "player"
    assert "Orc" in driver.act(move, actor=2)["announce"]


@pytest.mark.parametrize("game", GAMES)
def test_a_blow_meant_for_someone_who_has_gone_falls_on_nobody_else(game):
    driver = Driver.playing(game, seat="gm")
    driver.act("new-foe", {"name": "2 rats"})
    driver.tap(a_page("character", "2"), "Remove foe")
    for act in ({"move": "harm", "actor": 2}, {"move": "attack", "target": 2}):
        assert "left the scene" in driver.ask({"type": "Act", **act})["refusal"]


def test_someone_in_a_waiting_move_cannot_be_removed():
    driver = with_ability("reroll")
    driver.act("attack")
    reply = driver.ask({"type": "Submit", "page": a_page("character", "2"), "press": "remove"})
    assert "waiting for an answer" in reply["refusal"]


@pytest.mark.parametrize("page", ["encounter", "encounters"])
def test_pausing_hands_the_dock_from_a_foe_back_to_a_hero(page):
    driver = Driver.playing("fengrave", seat="gm")
    driver.submit(a_page("encounters"), f"run {prepared(driver, 'Ogre')}")
    reply = driver.tap(a_page(page, actor=driver.state["foes"][0]["id"]), "Pause")
    assert [choice["actor"] for choice in parts(reply["then"], "Choose")] == [1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("move", ["attack", "defend"])
def test_the_dock_says_once_that_the_target_is_down(game, move):
    driver = Driver.playing(game)
    driver.act("new-foe", {"name": "Orc"})
    driver.act("track", {"to": 0}, actor=2)
    assert warnings(driver, a_page("dock", move, target=2)) == ["Orc is down."]
    assert warnings(driver, a_page("dock", "check", target=2)) == []


@pytest.mark.parametrize("game", ["2d6-everything", "anyone-can-try", "simple-d6"])
def test_no_kept_weapon_or_head_count_passes_to_another_hero(game):
    driver = Driver.playing(game)
    driver.act("new-foe")
    driver.act("new-hero")
    if game == "2d6-everything":
        driver.tap("question", "Use magic")
    if game == "anyone-can-try":
        for hero in ("1", "3"):
            driver.submit(a_page("character", hero, values={"weapons.add": "Axe"}))

    def kept(actor):
        fields = parts(driver.look(a_page("dock", "attack", actor)), "Choice")
        own = ("Foes on you", "Weapon", "Weapon or spell")
        return {field["key"] for field in fields if field["keep"] and field["label"] in own}

    assert kept(1) and kept(1).isdisjoint(kept(3))


def test_a_second_character_of_one_name_is_pointed_out():
    driver = Driver.playing()
    driver.act("new-hero", {"name": "Ada"})
    again = a_page("move", "new-hero", values={"name": "ada "})
    assert warnings(driver, again) == ["Someone else here is called ada too."]
    assert warnings(driver, a_page("character", "2")) == []
    driver.submit(a_page("character", "1", values={"name": "Ada"}))
    assert warnings(driver, a_page("character", "2")) == ["Someone else here is called Ada too."]


def test_unnamed_heroes_never_share_a_number():
    driver = Driver.playing()
    driver.act("new-hero")
    driver.tap(a_page("character", "1"), "Remove hero")
    driver.act("new-hero")
    assert [hero["name"] for hero in driver.state["heroes"]] == ["Hero 2", "Hero 3"]


def test_a_standing_button_names_its_hero_whatever_the_name():
    driver = Driver.playing()
    driver.act("new-hero", {"name": "Fall"})
    driver.act("track", {"to": 0}, actor=2)
    assert "Fall: Falling Check" in [b["label"] for b in parts(driver.look("story"), "Button")]


def test_a_new_hero_is_urged_only_until_there_is_one():
    def urged():
        return "New hero" in [b["label"] for b in parts(driver.look("story"), "Button")]

    driver = Driver.playing("2d6-everything")
    driver.act("track", {"to": 0})
    driver.submit(a_page("character", "1", values={"condition": "dead"}))
    assert urged()
    driver.act("new-hero")
    driver.tap("question", "Use magic")
    assert not urged()


def test_a_monster_kept_in_mid_wager_leaves_the_bestiary_unwinded():
    driver = Driver.playing("2d6-everything", seat="gm")
    driver.act("new-foe", {"name": "Drake", "hp": 30})
    driver.act("wager", actor=2)
    driver.tap(a_page("character", "2"), "Keep in the bestiary")
    driver.tap(a_page("bestiary", "0"), "Drake")
    cards = parts(driver.look("encounter"), "Card")
    assert ["Winded" in card["states"] for card in cards] == [True, False]


def test_the_danger_does_not_write_out_a_fraction_of_thousands_of_digits():
    driver = Driver.playing(seat="gm")
    driver.act("new-foe")
    driver.submit(a_page("character", "1", values={"ability": "None"}))
    driver.submit(a_page("character", "2", values={"most LE": 4900}))
    driver.act("track", {"to": 1})
    shown = json.dumps(driver.look("party"))
    assert "<1%" in shown and not re.search(r"\d{500}", shown)


def test_a_foe_on_paper_stays_skilled_and_a_heros_skill_is_for_one_roll():
    driver = Driver.playing("anyone-can-try")

    def kept(move):
        chips = parts(driver.look(a_page("dock", move)), "Chip")
        return [chip["label"] for chip in chips if chip["keep"]]

    assert (kept("defend"), kept("attack"), kept("check")) == (["Skilled"], [], [])


def test_real_dice_are_asked_for_by_the_stat_that_they_roll():
    driver = Driver.playing("fengrave", real_dice=True)
    driver.act("check", {"stat": "Wisdom"})
    assert driver.look("question")["title"] == "Check · Wisdom: what do the dice show?"


def test_erasing_a_campaign_tells_the_shell_to_drop_its_drafts():
    driver = Driver.playing()
    id, driver.campaign = driver.campaign, ""
    assert driver.submit(a_page("manage", id), "delete")["erased"] == []
    assert driver.submit(a_page("erase", id), "erase")["erased"] == [id]
