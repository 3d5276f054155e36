"""A toast's Undo takes back the step that made the toast, or nothing."""

from sixfold.open_campaign.undoing import TOO_LATE
from tests.helpers.driver import Driver
from tests.helpers.twins import submit


def delete_a_note(driver, page="entry", *, secret=False):
    """Write a note and delete it, and return the action of the toast's button."""
    driver.do({"type": "Note", "text": "Oops"}, secret=secret, seat="gm" if secret else "player")
    note = next(driver.opened.journal.newest()).id
    return driver.do(submit(page, {}, note, "delete"))["toast"]["button"]["action"]


def test_a_toast_undoes_its_step_even_after_a_reload():
    driver = Driver.playing()
    undo = delete_a_note(driver)
    driver.reload()
    driver.do(undo)
    assert driver.entries()[-1]["text"] == "Oops"


def test_a_toast_never_undoes_a_later_step():
    driver = Driver.playing()
    undo = delete_a_note(driver)
    driver.act("check")
    assert driver.ask(undo)["refusal"] == TOO_LATE
    delete_a_note(driver)
    assert driver.ask(undo)["refusal"] == TOO_LATE
    assert driver.entries()[-1]["title"] == "Check"


def test_a_toast_undoes_a_secret_step_that_was_made_from_the_journal():
    driver = Driver.playing()
    driver.act("check")
    driver.do(delete_a_note(driver, "gm-entry", secret=True))
    assert driver.entries()[-1]["title"] == "Check"
    assert next(driver.opened.journal.newest()).text == "Oops"
