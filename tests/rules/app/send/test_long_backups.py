"""A backup that takes several requests to make and to read. The limits are scaled down."""

import json
import zlib
from base64 import b64encode

import pytest

from sixfold.app.protocol import HELD_VALUE
from sixfold.sharing import journals
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.prepared_scenes import MAP
from tests.helpers.transfers import accept, drawn_to_the_end, handout, held, pasted, picked, words

ENTRIES = 1_250


@pytest.fixture(autouse=True)
def short_requests(monkeypatch):
    monkeypatch.setattr("sixfold.app.long_work.COST_OF_A_REQUEST", 50_000)
    monkeypatch.setattr(journals, "RUN_LENGTH", 10_000)


@pytest.fixture
def long():
    """Make a long journal with a picture in it, and a roll that waits at its end."""
    data = json.loads(handout(Driver.playing(), "backup"))
    notes = [
        {"kind": "note", "text": f"Day {n}. " + "The road went on. " * 5} for n in range(ENTRIES)
    ]
    data["campaigns"][0]["journal"] = [notes[0] | {"picture": MAP}, *notes[1:]]
    driver = Driver(real_dice=True)
    accept(driver, json.dumps(data))
    driver.act("dice")
    return driver


def assert_rises(progress, label):
    percents = [percent for each, percent in progress if each == label]
    assert len(percents) > 1 and percents == sorted(percents) and percents[-1] > 50


def test_a_long_backup_is_made_read_and_compared_in_steps_that_show_their_progress(long):
    assert_rises(drawn_to_the_end(long, a_page("backup"))[1], "Making the backup")
    panel, progress = drawn_to_the_end(long, picked(handout(long, "backup").encode()))
    assert_rises(progress, "Reading the backup")
    assert_rises(progress, "Comparing it with this device")
    assert "already on this device" in words(panel)


def test_no_request_checks_more_than_its_share_of_the_entries(long, monkeypatch):
    page, other, checked = pasted(handout(long, "backup")), Driver(), []
    read = journals.read_entry
    monkeypatch.setattr(journals, "read_entry", lambda data: checked.append(data) or read(data))
    counts = []
    while not other.look(page)["main"]:
        counts.append(len(checked) - sum(counts))
    accept(other, page)
    assert max(counts) <= 300 and len(checked) == ENTRIES + 1


def test_nothing_changes_on_the_way_and_a_reload_or_an_early_tap_loses_nothing(long):
    page, other = pasted(handout(long, "backup")), Driver.playing()
    before = dict(other.store)
    for interrupt in (other.reload, lambda: other.look("campaigns")):
        assert next(parts(other.look(page), "Progress"))
        interrupt()
    assert other.ask({"type": "Submit", "page": page, "press": "import"})["refusal"]
    drawn_to_the_end(other, page)
    assert other.store == before
    accept(other, page)
    other.reload()
    assert held(other) == held(long)


def test_a_long_value_is_sent_once_and_stands_for_its_mark_afterwards(long):
    other = Driver()
    other.ask(long_value=handout(long, "backup"))
    accept(other, pasted(HELD_VALUE))
    assert held(other) == held(long)


def test_a_backup_that_is_being_made_starts_again_if_play_goes_on(long):
    assert next(parts(long.look("backup"), "Progress"))
    long.faces("2 3")
    assert "waiting" not in json.loads(handout(long, "backup"))["campaigns"][0]


def test_a_journal_too_long_for_the_limit_is_packed_and_reads_back(long, monkeypatch):
    monkeypatch.setattr("sixfold.sharing.backups.MAX_BACKUP", 50_000)
    (file,) = parts(drawn_to_the_end(long, a_page("backup"))[0], "Handout")
    assert "packed_journal" in file["text"] and file["pictures"] == [MAP]
    other = Driver()
    accept(other, file["text"])
    assert held(other) == held(long)


@pytest.mark.parametrize(
    ("run", "reason"),
    [
        (zlib.compress(b"[" + b" " * 200_000 + b"]"), "MB of journals"),
        (zlib.compress(b'[{"kind": "note"}]')[:-6], "damaged"),
        (zlib.compress(b"{}"), "damaged"),
        (zlib.compress(b"[" * 99), "nested"),
        (b"Not deflated", "damaged"),
    ],
    ids=["bomb", "cut", "no list", "deep", "plain"],
)
def test_a_packed_journal_that_cannot_be_read_says_why(run, reason, monkeypatch):
    monkeypatch.setattr(journals, "MOST_UNPACKED", 100_000)
    data = json.loads(handout(Driver.playing(), "backup"))
    data["campaigns"][0]["packed_journal"] = [b64encode(run).decode()]
    assert reason in words(drawn_to_the_end(Driver(), pasted(json.dumps(data)))[0])
