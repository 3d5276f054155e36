"""A backup leaves and comes back whole by each route, and the player is reminded to make one."""

import json

from playwright.sync_api import expect

from sixfold.app.reminders import SLOW_STEPS
from tests.browser.helpers.backups import RECEIVE, backed_up, download, note, playing
from tests.browser.helpers.photos import choose, photo
from tests.browser.helpers.player import Player
from tests.browser.helpers.stores import FILL_UP, STORED, notices

PASTE = "Paste a link or a backup"
NOT_PERSISTENT = """if (navigator.storage) {
  navigator.storage.persist = navigator.storage.persisted = async () => false;
}"""
REFUSE_THE_COPY = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (this.name === "copy") throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, values);
  };
}"""


def with_a_portrait(device):
    me = Player(device).open().quick_start().go("Sheet").tap("Edit").fill("Name", "Ines")
    choose(me, "Add a portrait", photo(me.page))
    expect(me.named("Portrait", "img")).to_be_visible()
    return me.tap("Close").go("Play")


def test_copy_carries_the_pictures_and_a_restore_names_those_that_are_missing(new_device):
    me = with_a_portrait(new_device(permissions=["clipboard-read", "clipboard-write"]))
    me.tap("Menu", "Back up").sees("1 picture in it").tap("Copy").hears("Copied.")
    copied = me.page.evaluate("navigator.clipboard.readText()")
    assert copied == download(me).path().read_text(encoding="utf-8")

    other = Player(new_device()).open().tap(RECEIVE)
    other.fill(PASTE, json.dumps(json.loads(copied) | {"pictures": {}}))
    other.sees("Missing: 1 picture").sees("the portrait of Ines").tap("Open something else")
    other.fill(PASTE, f"My backup:\n```\n{copied}```").sees("journal entries")
    expect(other.top.get_by_text("Missing")).to_have_count(0)
    other.tap("Import").go("Sheet")
    expect(other.named("Portrait of Ines", "img")).to_be_visible()


def test_the_backup_of_a_tab_that_was_taken_over_has_its_pictures(device):
    me, first = with_a_portrait(device), device.page
    first.evaluate(FILL_UP)
    first.evaluate(REFUSE_THE_COPY)
    note(me, "In neither store. " * 20)
    expect(notices(me)).to_contain_text("Not saving")
    device.page = device.context.new_page()
    device.open()
    for label in ("Play here instead", "Play here without it"):
        me.named(label).click()
    with first.expect_download() as started:
        first.get_by_role("button", name="Download a backup").click()
    file = json.loads(started.value.path().read_bytes())
    (campaign,) = file["campaigns"]
    assert campaign["journal"][-1]["text"].startswith("In neither store")
    assert [*file["pictures"]] == [campaign["campaign"]["heroes"][0]["portrait"]]


def test_an_evening_in_storage_that_may_be_erased_ends_one_tap_from_a_backup(device):
    device.context.add_init_script(NOT_PERSISTENT)
    me = playing(device)
    for number in range(SLOW_STEPS - 2):
        note(me, f"Note {number}")
    expect(me.named("Download a backup")).to_have_count(0)
    note(me.come_back(days=1 / 24), "An hour on")
    with me.page.expect_download() as started:
        me.tap("Download a backup")
    assert b"An hour on" in started.value.path().read_bytes()

    me.open().tap("Menu", "All campaigns")
    expect(me.page.get_by_text("This browser may erase")).to_have_count(1)
    with me.page.expect_download():
        me.tap("Back up now")
    me.tap("Close", "Dismiss").open()
    expect(me.page.get_by_text("This browser may erase")).to_have_count(0)


# The bar may come and go between two of Playwright's looks.
BACK_AT_THE_FIRST_PROGRESS = """() => new MutationObserver((_, observer) => {
  const bar = document.querySelector("dialog progress");
  if (!bar) return;
  observer.disconnect();
  window.progress = bar.labels[0].textContent;
  history.back();
}).observe(document.body, {childList: true, subtree: true})"""


def test_a_long_backup_shows_its_progress_and_back_in_the_middle_changes_nothing(device, tmp_path):
    me = playing(device)
    (campaign,) = before = backed_up(me)
    notes = [{"kind": "note", "text": f"Day {n}. " + "On and on. " * 80} for n in range(8_000)]
    long = {"campaign": campaign["campaign"] | {"uid": "another", "name": "Long"}, "journal": notes}
    file = tmp_path / "long.json"
    file.write_text(json.dumps({"format": "sixfold-backup", "version": 3, "campaigns": [long]}))
    stored = me.page.evaluate(STORED)

    me.tap("Menu", RECEIVE).page.evaluate(BACK_AT_THE_FIRST_PROGRESS)
    me.top.get_by_label("Choose a file").set_input_files(file)
    assert "Reading the backup" in me.page.wait_for_function("() => window.progress").json_value()
    expect(me.wait().named(RECEIVE)).to_be_visible()
    assert me.page.evaluate(STORED) == stored
    me.tap(RECEIVE).named("Import").click(timeout=60_000)
    me.wait().open().sees("Day 7999.")
    me.tap("Menu", "Back up").named("Download").wait_for(timeout=60_000)
    restored, untouched = json.loads(download(me).path().read_bytes())["campaigns"]
    assert (restored["journal"], [untouched]) == (notes, before)
