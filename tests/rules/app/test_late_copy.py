"""A safety copy that answers in the middle of play is taken up then, whatever it holds."""

from sixfold.saves import save_store
from tests.helpers.driver import Driver
from tests.helpers.live_table import Room
from tests.rules.saves.two_stores import apply


def write(driver, text):
    driver.do({"type": "Note", "text": text})
    return driver


def launched(earlier):
    driver = Driver(earlier.store)
    driver.campaign = earlier.campaign
    return driver


def answer_late(driver, copy):
    """Return the notices, once both stores are seen to be the same."""
    local = dict(driver.store)
    differing = {key: copy.get(key) for key in {*local, *copy} if local.get(key) != copy.get(key)}
    reply = driver.ask(stored={"local": local, "copy": differing})
    assert reply["loaded"]
    assert apply(copy, reply["writes"]) == driver.store
    return reply["notices"]


def notes(driver):
    """Each campaign's notes after its opening, as the next launch finds them."""
    saves = Driver(driver.store).app.save_store.saves("campaign")
    journals = ([entry for _, entry in save.oldest()][2:] for save in saves)
    return sorted([entry["text"] for entry in journal] for journal in journals)


def test_an_empty_copy_is_filled_without_a_word():
    driver = write(Driver.playing(), "one")
    assert answer_late(driver, {}) == []
    assert notes(write(driver, "two")) == [["one", "two"]]


def test_a_copy_that_is_behind_catches_up_and_undo_still_works():
    before = write(Driver.playing(), "one")
    driver = write(write(launched(before), "two"), "three")
    assert answer_late(driver, before.store) == []
    driver.do({"type": "Undo"})
    assert notes(driver) == [["one", "two"]]


def test_a_copy_that_is_ahead_is_shown_and_a_tap_on_the_old_screen_is_dropped():
    before = write(Driver.playing(), "one")
    ahead, driver = write(launched(before), "two"), launched(before)
    revision = driver.ask()["revision"]
    (notice,) = answer_late(driver, ahead.store)
    assert "restored" in notice
    assert driver.entries()[-1]["text"] == "two"
    assert "had changed" in driver.ask({"type": "Undo"}, revision=revision)["refusal"]


def test_a_copy_on_another_line_is_kept_beside_the_play_on_screen():
    before = write(Driver.playing(), "one")
    other, driver = write(launched(before), "there"), write(launched(before), "here")
    (notice,) = answer_late(driver, other.store)
    assert "two ways" in notice
    assert notes(write(driver, "on")) == [["one", "here", "on"], ["one", "there"]]


def test_the_campaigns_of_a_copy_join_the_one_begun_without_it():
    old, driver = write(Driver.playing(), "old"), write(Driver.playing(), "new")
    answer_late(driver, old.store)
    assert notes(driver) == [["new"], ["old"]]


def test_a_live_table_plays_on():
    room = Room()
    phone = room.join(True)
    for device in (room.host, phone):
        answer_late(device, {})
    write(room.host, "From the host")
    write(phone, "From the phone")
    for device in (room.host, phone):
        assert [each["text"] for each in device.entries()[-2:]] == [
            "From the host",
            "From the phone",
        ]


def test_a_copy_that_cannot_be_taken_up_changes_nothing_and_the_shell_is_told(monkeypatch):
    def fail(*_):
        raise save_store.Refusal("Unreadable.")

    driver = write(Driver.playing(), "one")
    with monkeypatch.context() as patch:
        patch.setattr(save_store, "recover", fail)
        reply = driver.ask(stored={"local": dict(driver.store), "copy": {}})
    assert (reply["loaded"], reply["writes"]) == (False, [])
    assert notes(write(driver, "two")) == [["one", "two"]]
