"""When a store is full, unreadable or refused, the player is told, and no play is dropped."""

import json
import re

from playwright.sync_api import expect

from tests.browser.helpers.backups import backed_up, note, playing, story
from tests.browser.helpers.player import Player
from tests.browser.helpers.stores import (
    COPY_WRITTEN,
    DROPPABLE_DATABASE,
    FILL_UP,
    STORED,
    UNTIL_DRAFT_STORED,
    leave,
    notes,
    notices,
)

UNREADABLE_COPY = """if (location.search === "?blind") {
  IDBFactory.prototype.open = () => { throw new DOMException("Lost.", "UnknownError"); };
}"""

# The copy's database opens only once the test calls `answer()`.
SLOW_COPY = """if (location.search === "?slow") {
  const open = IDBFactory.prototype.open;
  const answered = new Promise((resolve) => (window.answer = resolve));
  IDBFactory.prototype.open = function (name) {
    const request = open.call(this, name);
    const delay = (event) => {
      event.stopImmediatePropagation();
      answered.then(() => request.dispatchEvent(new Event("success")));
    };
    if (name === "sixfold") request.addEventListener("success", delay, { once: true });
    return request;
  };
}"""


REFUSE_WRITES = """() => {
  const refuse = () => { throw new DOMException("Full.", "QuotaExceededError"); };
  Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
}"""

LONG = "Only the copy has room for this. " * 60


def test_a_full_store_is_explained_and_two_lines_of_play_are_both_kept(device):
    device.context.add_init_script(UNREADABLE_COPY)
    me = playing(device)
    name = backed_up(me)[0]["campaign"]["name"]
    me.page.evaluate(FILL_UP)
    leave(note(me, LONG))
    expect(notices(me.open())).to_contain_text("other apps on this site (100%)")
    expect(notices(me)).to_contain_text(f"“{name}” (1%)")
    expect(notices(me)).to_contain_text("To free some")
    expect(notices(me)).not_to_contain_text("restored")

    leave(me).evaluate("localStorage.removeItem('other 0')")
    me.page.goto(device.url + "?blind")
    expect(notices(me.wait())).to_contain_text("newest play may be missing")
    if not story(me):  # There may have been no room to note which campaign was open.
        me.tap_on(name)
    note(me, "Played on")

    expect(notices(me.open())).to_contain_text(f"Play went two ways in “{name}”")
    lines = {each["campaign"]["name"]: notes(each)[2:] for each in backed_up(me)}
    assert lines == {name: ["Played on"], f"{name} (other line)": [LONG.strip()]}
    me.tap("Menu", "All campaigns")
    me.tap_on(f"{name} (other line)").sees("Only the copy has room")


def test_taking_over_from_a_tab_with_unsaved_play_warns_and_that_tab_offers_a_backup(device):
    me, first = playing(device), device.page
    first.evaluate(REFUSE_WRITES)
    expect(notices(note(me, "In no store"))).to_contain_text("Not saving")

    device.page = device.context.new_page()
    device.open()
    me.named("Play here instead").click()
    expect(device.page.get_by_role("alert")).to_contain_text("could not be saved")
    expect(first.get_by_role("alert")).to_contain_text("Not saving")
    me.named("Play here without it").press("Enter")
    assert "In no store" not in story(me.wait())

    expect(first.get_by_role("alert")).to_contain_text("Download a backup")
    with first.expect_download() as started:
        first.get_by_role("button", name="Download a backup").click()
    (rescued,) = json.loads(started.value.path().read_bytes())["campaigns"]
    assert notes(rescued)[-1] == "In no store"


def launch_slowly(device):
    device.page.add_init_script(SLOW_COPY)
    device.page.goto(device.url + "?slow")
    return Player(device).wait()


def test_a_newcomer_is_told_nothing_of_a_slow_copy_which_is_filled_when_it_answers(device):
    me = note(launch_slowly(device).quick_start(), "Before the answer")
    expect(notices(me)).to_be_empty()
    me.page.evaluate("answer()")
    me.page.evaluate(COPY_WRITTEN)  # By then the app's own reading of it is over.
    before = backed_up(note(me.wait(), "After it"))
    expect(notices(me)).to_be_empty()
    leave(me).evaluate("localStorage.clear()")
    assert backed_up(me.open()) == before


def test_a_slow_copy_that_is_ahead_brings_its_play_without_a_reload(device):
    me = playing(device)
    behind = me.page.evaluate(STORED)
    page = leave(note(me, "Only in the copy"))
    page.evaluate("items => Object.assign(localStorage, items)", behind)
    expect(notices(launch_slowly(device))).to_contain_text("newest play may be missing")
    assert "Only in the copy" not in story(me)
    me.page.evaluate("answer()")
    expect(me.result).to_contain_text("Only in the copy")
    expect(notices(me)).not_to_contain_text("may be missing")
    assert notes(backed_up(note(me, "On"))[0])[-2:] == ["Only in the copy", "On"]


def test_drafts_are_still_stored_after_their_database_is_dropped(device):
    device.context.add_init_script(DROPPABLE_DATABASE)
    me = Player(device).open().tap("Open a link, QR code or backup")
    me.page.evaluate("dropConnections()")
    me.fill("Paste a link or a backup", "Too long for localStorage. " * 1000)
    me.page.evaluate(UNTIL_DRAFT_STORED, "Too long for localStorage")
    me.open().tap("Open a link, QR code or backup")
    expect(me.top.get_by_label("Paste a link or a backup")).to_have_value(re.compile("^Too long"))
