"""A roll made from a dialog is brought to the screen, whether or not it has dice to show."""

import pytest

from tests.helpers.driver import Driver, a_page, parts
from tests.rules.device.test_tray import import_table, listed

ROWS = [f"Omen {letter}" for letter in "abcdefghijklmnopqrst"]


def omens(driver):
    import_table(driver, "Omens\n" + "\n".join(f"{n} {row}" for n, row in enumerate(ROWS, 1)))
    page = a_page("table", listed(driver)["Omens"])
    driver.tap(page, "Draw without repeats")
    return page


def newest_on_player_view(driver):
    (panel,) = driver.ask(pages=["players"], seat="onlooker")["panels"]
    return [view["id"] for view in parts(panel, "EntryView")]


def test_every_draw_without_repeats_is_shown():
    driver = Driver.playing()
    page = omens(driver)
    drawn = []
    for _ in ROWS:
        reply = driver.tap(page, "Roll")
        entry = driver.entries()[-1]
        assert (reply["eventful"], reply["rolled"]) == (True, entry["id"])
        assert newest_on_player_view(driver) == [entry["id"]]
        drawn += entry["beats"]
    assert sorted(beat["outcome"] for beat in drawn) == ROWS
    assert any(not beat["dice"] for beat in drawn)


@pytest.mark.parametrize("notation", ["100d6", "3#30d6", "7"])
def test_a_roll_with_too_many_dice_to_draw_or_with_none_is_shown(notation):
    driver = Driver.playing()
    reply = driver.act("dice", {"notation": notation})
    assert (reply["eventful"], reply["rolled"]) == (True, driver.entries()[-1]["id"])


def follow(driver, reply):
    (roll,) = parts(reply["then"], "Act")
    assert driver.do(roll)["eventful"]
    return driver.entries()[-1]["beats"][0]


def test_from_the_start_screen_a_table_rolls_into_just_dice():
    driver = Driver()
    page = omens(driver)
    modified = page | {"values": {"modifier": 99}}
    assert follow(driver, driver.tap(modified, "Roll"))["outcome"] == ROWS[-1]
    just_dice, driver.campaign = driver.campaign, ""

    assert follow(driver, driver.tap("tables", "Roll"))["outcome"] in ROWS[:-1]
    assert driver.campaign == just_dice
    assert driver.opened.game.id == "just-dice"
    assert "18 left" in str(driver.look(page))
