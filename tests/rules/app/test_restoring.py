"""What a restore leaves on a device that was already in use."""

from tests.rules.app.carrying import accept, handout
from tests.rules.app.driving import Driver, a_page, parts


def with_just_dice(note):
    driver = Driver()
    driver.submit(a_page("just-dice"), "open")
    driver.do({"type": "Note", "text": note})
    return driver


def last_notes_in_the_list(driver):
    notes = {}
    for line in parts(driver.look("campaigns"), "Listing"):
        driver.campaign = line["action"]["campaign"]
        notes[line["title"]] = driver.entries("journal")[-1]["text"]
    return notes


def test_one_just_dice_is_behind_its_button_and_in_no_list():
    assert last_notes_in_the_list(with_just_dice("Mine")) == {}


def test_both_journals_of_just_dice_can_be_opened_after_a_restore():
    driver = with_just_dice("Mine")
    accept(driver, handout(with_just_dice("Theirs"), "backup"))
    assert last_notes_in_the_list(driver) == {"Just dice": "Mine", "Just dice (2)": "Theirs"}


def test_a_just_dice_that_an_earlier_release_hid_is_listed():
    driver = Driver(with_just_dice("Hidden").store | with_just_dice("Shown").store)
    lines = [*parts(driver.look("campaigns"), "Listing")]
    opened = {line["action"]["campaign"] for line in lines}
    assert opened == {save.id for save in driver.app.shelf.saves("campaign")} and len(opened) == 2
