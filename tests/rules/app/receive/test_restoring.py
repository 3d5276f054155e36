"""What a restore leaves on a device that was already in use."""

import json

import pytest

from sixfold.app.ago import DAY
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import FACE, MAP, prepared
from tests.helpers.transfers import accept, add_table, edit, handout, pasted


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
    assert (
        opened == {save.id for save in driver.app.save_store.saves("campaign")} and len(opened) == 2
    )


def played_on_three_days():
    """Begin three campaigns in one order, and play them last in another."""
    driver, ids = Driver(), []
    for game in ("tiny-2d6", "fengrave", "simple-d6"):
        driver.submit(a_page("game", game), "quick")
        ids.append(driver.campaign)
    for place in (2, 0, 1):
        driver.now, driver.campaign = driver.now + DAY, ids[place]
        driver.do({"type": "Note", "text": "Played"})
    driver.now, driver.campaign = driver.now + 3 * DAY, ""
    return driver


def start_screen(driver):
    panel = driver.look("campaigns")
    lines = [(line["title"], line["line"]) for line in parts(panel, "Listing")]
    return panel["title"], panel["main"]["hint"], lines


def restored(data, now):
    other = Driver()
    other.now = now
    accept(other, json.dumps(data))
    return other


@pytest.mark.parametrize("has_times", [True, False], ids=["today's", "older"])
def test_restored_campaigns_keep_their_own_times(has_times):
    driver = played_on_three_days()
    data = json.loads(handout(driver, "backup"))
    data["campaigns"].reverse()
    for each in () if has_times else data["campaigns"]:
        del each["times"]
    assert start_screen(restored(data, driver.now)) == start_screen(driver)
    assert "three days ago" in start_screen(driver)[1]


def test_campaigns_with_undated_entries_keep_their_order_and_take_the_backups_day():
    driver = played_on_three_days()
    data = json.loads(handout(driver, "backup"))
    for each in data["campaigns"]:
        del each["times"]
        for entry in each["journal"]:
            del entry["id"]
    name, hint, lines = start_screen(restored(data, driver.now + 5 * DAY))
    assert [name for name, _ in lines] == [name for name, _ in start_screen(driver)[2]]
    assert name == lines[0][0] and "five days ago" in hint


def test_a_waiting_roll_and_the_drawn_rows_follow_a_table_that_has_another_id_here():
    here, there, weather = Driver.playing(), Driver(), "Weather\n1-3 Fog\n4-6 Rain"
    theirs, ours = add_table(here, weather), add_table(there, weather)
    here.real_dice = True
    here.act("table", {"table": theirs})
    data = json.loads(handout(here, "backup"))
    data["campaigns"][0]["campaign"]["drawn"] = {theirs: {"abc": False}}
    accept(there, json.dumps(data))
    there.faces("5")
    assert there.entries()[-1]["beats"][0]["outcome"] == "Rain"
    assert [*there.state["drawn"]] == [ours]


def test_restoring_a_second_time_adds_nothing_although_the_first_was_renamed():
    driver = Driver.playing()
    text = handout(driver, "backup")
    driver.do({"type": "Note", "text": "Since the backup"})
    accept(driver, text)
    before = dict(driver.store)
    accept(driver, text)
    assert driver.store == before


def needed_pictures(text):
    (needed,) = parts(Driver().look(pasted(text)), "NeededPictures")
    return needed["names"]


def test_a_preview_names_the_pictures_of_a_backup_or_an_adventure_but_no_secret():
    gm, spy = prepared(), "c3" * 16
    edit(gm, 1, name="Ines", portrait=FACE)
    gm.act("new-foe", {"name": "Spy", "hidden": True})
    edit(gm, gm.last_foe, portrait=spy)
    names = {FACE: "the portrait of Ines", MAP: "a picture of prepared scene 3"}
    assert needed_pictures(handout(gm, "share-adventure")) == names
    names[spy] = "one of the GM's pictures"
    assert needed_pictures(handout(gm, "backup")) == {
        picture: f"{words} in “{gm.state['name']}”" for picture, words in names.items()
    }
