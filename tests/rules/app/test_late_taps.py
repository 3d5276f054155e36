"""A command is tied to what it was made for, and dice that were seen count."""

import pytest

from sixfold import Adventure
from sixfold.device import campaigns
from sixfold.sharing import backups
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import accept, add_table, handout, pasted, words
from tests.helpers.twins import act, submit


def action_of(driver, page, label):
    return next(b["action"] for b in parts(driver.look(page), "Button") if b["label"] == label)


def life(driver):
    return [card["meters"][0]["now"] for card in parts(driver.look("party"), "Card")]


def test_an_offer_on_one_result_is_not_taken_on_the_next():
    driver = Driver.playing()
    driver.real_dice = True
    driver.act("new-hero", {"name": "Bo"})
    driver.act("check", actor=1)
    driver.faces("2 3")
    late = action_of(driver, "story", "Lose 1 LE")
    driver.act("check", actor=2)
    driver.faces("1 4")
    assert (driver.ask(late)["refusal"], life(driver)) == ("That choice has passed.", [6, 6])


def test_a_line_keeps_its_id_when_the_one_above_is_removed():
    driver = Driver.playing()
    first, second, *_ = parts(driver.look("sheet"), "Item")
    remove = submit("sheet", {}, "", first["remove"]["action"]["key"])
    driver.do(remove)
    driver.do(submit("sheet", {"traits.add": "New"}))
    driver.reload()
    assert driver.ask(remove)["refusal"] == "That is no longer there."
    assert next(parts(driver.look("sheet"), "Item")) == second


def test_a_hero_made_after_an_undo_is_not_the_one_who_was_undone():
    player, gm = Driver.playing(), Driver.playing(seat="gm")
    player.act("new-hero", {"name": "Ann"})
    accept(gm, handout(player, "share-hero", actor=2))
    player.do({"type": "Undo"})
    player.act("new-hero", {"name": "Bo"})
    accept(gm, handout(player, "share-hero", actor=2))
    assert [hero["name"] for hero in gm.state["heroes"][1:]] == ["Ann", "Bo"]


@pytest.mark.parametrize("second_thoughts", [False, True])
def test_cancel_only_declines_what_would_keep_a_hero_standing(second_thoughts):
    driver = Driver.playing()
    driver.do(submit("sheet", {"ability": "reroll"}))
    driver.act("track", {"to": 1})
    driver.real_dice = True
    driver.act("defend")
    driver.faces("2 3")
    assert "would drop" in driver.look("question")["title"]
    if second_thoughts:
        driver.tap("question", "Reroll")
    assert "falls" in driver.tap("question", "Cancel")["announce"]
    assert (life(driver), driver.look("question")) == ([0], None)
    assert not driver.state["heroes"][0]["ability"].get("used")


def test_cancel_declines_a_freebie_once_the_blow_is_rolled():
    driver = Driver.playing("2d6-everything")
    driver.do(submit("sheet", {"level": 1}))
    driver.act("new-foe")
    driver.act("track", {"to": 1})
    driver.real_dice = True
    driver.act("attack")
    driver.faces("1 2")
    assert "would drop" in driver.look("question")["title"]
    driver.tap("question", "Cancel")
    assert (life(driver), driver.state["heroes"][0]["freebies"]["now"]) == ([0], 1)


def test_a_blow_typed_by_mistake_can_still_be_cancelled():
    driver = Driver.playing()
    driver.do(submit("sheet", {"ability": "second-wind"}))
    driver.act("harm", {"amount": 66})
    driver.tap("question", "Cancel")
    assert (life(driver), driver.look("question")) == ([6], None)


def test_given_faces_are_used_for_a_secret_roll_too():
    game = Adventure("2d6-everything")
    game.play("harm", {"amount": 10})
    game.choose("No, let it happen", faces=[1, 1])
    assert ["dead" in game.play("round").text for _ in range(2)] == [False, True]


def test_a_hand_over_shows_until_it_is_taken_back_or_known_to_have_arrived():
    for label, away in (("here after all", False), ("It arrived", True)):
        driver = Driver.playing()
        driver.submit(a_page("share-hero"), "hand over")
        driver.reload()
        assert "If that never arrived" in words(driver.look("story"))
        (button,) = (b for b in parts(driver.look("story"), "Button") if label in b["label"])
        driver.tap("story", button["label"])
        assert driver.state["heroes"][0].get("away", False) == away
        assert "handed over" not in words(driver.look("story"))


def test_keeping_a_second_foe_of_one_name_says_so_and_can_be_undone():
    gm = Driver.playing(seat="gm")
    for points in (3, 8):
        gm.act("new-foe", {"name": "Goblin", "le": points})
        toast = gm.do(submit("character", {}, gm.last_foe, "keep"))["toast"]
        gm.do(submit("character", {}, gm.last_foe, "remove"))
    assert "replaced" in toast["text"]
    gm.do(toast["button"]["action"])
    assert next(parts(gm.look(a_page("bestiary", "0")), "Listing"))["line"].startswith("3 LE")


def test_a_numbered_foe_comes_out_of_the_bestiary_with_new_numbers():
    gm = Driver.playing(seat="gm")
    gm.act("new-foe", {"name": "3 goblins"})
    gm.do(submit("character", {}, gm.last_foe, "keep"))
    plan = gm.tap("encounters", "New scene")["then"][0]["page"]["subject"]
    gm.tap(a_page("bestiary", plan, values={"count": 2}), "Goblin")
    assert [foe["name"] for foe in gm.state["foes"][3:]] == ["Goblin 1", "Goblin 2"]


def test_no_way_in_makes_more_campaigns_than_a_backup_holds():
    driver = Driver.playing()
    driver.ask()
    backup = pasted(handout(Driver.playing(), "backup"))
    for _ in range(backups.MOST_CAMPAIGNS - 1):
        campaigns.add_campaign(driver.app.save_store, driver.opened.campaign, 0)
    for command in (
        submit("game", {}, "fengrave", "quick"),
        submit("new-campaign", {}, "fengrave", "create"),
        {"type": "Submit", "page": backup, "press": "import"},
    ):
        assert "at most 500 campaigns" in driver.ask(command)["refusal"]
    assert handout(driver, "backup")


def test_a_table_that_does_not_fit_in_a_backup_is_all_that_is_left_out(monkeypatch):
    driver = Driver.playing()
    add_table(driver, "Small\n1-3 Fog\n4-6 Rain")
    add_table(driver, "Huge\n" + "\n".join(f"{n} Row {n}" for n in range(1, 1001)))
    monkeypatch.setattr(backups, "MAX_BACKUP", 10_000)
    assert "“Huge” is too large" in words(driver.look("backup"))
    assert "Fog" in handout(driver, "backup") and driver.state["name"] in handout(driver, "backup")


def test_a_backup_is_dated_by_the_players_own_day():
    eight_at_night = {"now": 1_800_072_000_000, "zone": -480}
    (file,) = parts(Driver.playing().ask(pages=["backup"], **eight_at_night), "Handout")
    assert "2027-01-15" in file["file_name"] and '"made": "2027-01-15"' in file["text"]


def test_a_rerolled_card_leads_with_the_roll_that_stands():
    driver = Driver.playing()
    driver.real_dice = True
    driver.do(submit("sheet", {"ability": "reroll"}))
    driver.do(act("check"))
    driver.faces("1 2")
    driver.tap("story", "Reroll")
    driver.faces("5 6")
    told = [*parts(driver.look("story"), "EntryView")][-1]
    assert told["entry"]["beats"][told["lead"]]["total"] == 11
