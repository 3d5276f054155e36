"""Undo skips a permanent step, and takes back the one under it if the two are independent."""

import pytest

from sixfold.campaign.seats import GM, PLAYER, Seat
from sixfold.errors import Refusal
from sixfold.open_campaign.campaign_store import CampaignStore
from sixfold.saves.history import UNDO_DEPTH
from tests.helpers.driver import Driver

ADA = Seat("player", "ada", frozenset({1}))


def commit(driver, seat, text, *, permanent=False, undo_group="", **change):
    """Commit a step with one note, and have the driver store it."""
    opened = driver.opened
    store = CampaignStore(lambda stored: opened.game, opened.save, lambda campaign: [])
    entry, campaign = store.new_entry(seat, Driver.now, "note", text), store.state.fresh()
    vars(campaign).update(change)
    options = {"permanent": permanent, "undo_group": undo_group}
    store.commit(seat, text, campaign=campaign, entries={entry.id: entry}, **options)
    driver.ask()


def notes(driver):
    entries = driver.opened.journal.oldest()
    return [entry.text for entry in entries if entry.kind == "note" and not entry.supplied]


@pytest.mark.parametrize("seat", [GM, PLAYER])
def test_undo_and_redo_leave_a_permanent_step_in_place_through_a_reload(seat):
    driver = Driver.playing(seat=seat.role)
    commit(driver, GM, "First")
    commit(driver, GM, "Slip", name="Ashfal")
    commit(driver, ADA, "Return", permanent=True, scene_title="The ford")
    driver.reload()
    assert driver.do({"type": "Undo"})["announce"] == "Undone: Slip."
    assert driver.state.get("name") != "Ashfal"
    driver.do({"type": "Undo"})
    assert notes(driver) == ["Return"] and driver.state["scene_title"] == "The ford"
    driver.reload()
    driver.do({"type": "Redo"})
    driver.do({"type": "Redo"})
    assert notes(driver) == ["First", "Slip", "Return"]
    assert (driver.state["name"], driver.state["scene_title"]) == ("Ashfal", "The ford")


def test_a_permanent_step_is_not_even_its_own_phones_to_undo():
    driver = Driver.playing()
    commit(driver, GM, "Slip")
    commit(driver, ADA, "Return", permanent=True)
    assert driver.opened.seen_from(ADA).history.undo_label == ""


def test_a_permanent_step_outlasts_undoing_all_that_the_history_holds():
    driver = Driver.playing(seat="gm")
    for number in range(UNDO_DEPTH):
        commit(driver, GM, f"Note {number}")
    commit(driver, ADA, "Return", permanent=True)
    while driver.ask()["frame"]["undo"]:
        driver.do({"type": "Undo"})
    commit(driver, GM, "Afterwards")
    assert notes(driver) == ["Note 0", "Return", "Afterwards"]


def test_a_permanent_step_joins_no_other_of_its_undo_group():
    driver = Driver.playing(seat="gm")
    commit(driver, GM, "Kept", permanent=True, undo_group="tap")
    commit(driver, GM, "Slip", undo_group="tap")
    driver.do({"type": "Undo"})
    assert notes(driver) == ["Kept"]


def test_a_step_is_not_undone_from_under_a_permanent_change_of_the_same_value():
    driver = Driver.playing()
    commit(driver, GM, "Slip", name="Ashfal")
    commit(driver, ADA, "Return", permanent=True, name="Ashfall")
    with pytest.raises(Refusal, match="later play changed the same thing"):
        driver.opened.history.undo()
    assert notes(driver) == ["Slip", "Return"]


def test_a_player_is_never_refused_for_a_secret():
    driver = Driver.playing()
    commit(driver, GM, "Slip", gm_notes="Hush")
    commit(driver, GM, "Return", permanent=True, gm_notes="Hush now")
    driver.do({"type": "Undo"})
    assert notes(driver) == ["Return"]
