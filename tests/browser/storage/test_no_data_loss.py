"""Each test tries one way of losing a campaign, and ends with nothing lost."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from sixfold.saves.values import FORMAT, encode
from tests.browser.helpers.backups import backed_up, download, note, paste, playing, story
from tests.browser.helpers.player import Player
from tests.browser.helpers.python_control import CRASH, EDITION
from tests.browser.helpers.stores import COPY_WRITTEN, FILL_UP, SAVES, STORED, leave, notes, notices
from tests.browser.helpers.user_agents import IPHONE

# No frame's wait runs out, however busy the machine is.
ENTRIES_AT_EACH_COMMIT = """() => {
  const [wait, commit] = [setTimeout, IDBTransaction.prototype.commit];
  window.setTimeout = (run, time) => wait(run, time === 16 ? 30_000 : time);
  IDBTransaction.prototype.commit = function () {
    entriesAtCommit.push(document.querySelectorAll(".story .entry").length);
    commit.call(this);
  };
  window.entriesAtCommit = [];
}"""


REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Access is denied.", "SecurityError"); },
  });
}"""

# This acts as if the power went: after so many writes to a save, neither store hears of any more.
STOP_AFTER = f"""(allowed) => {{
  window.attempted = [];
  for (const name of ["setItem", "removeItem"]) {{
    const write = Storage.prototype[name];
    Storage.prototype[name] = function (key, value) {{
      if (key.startsWith("{SAVES}") && attempted.push(key) > allowed) return;
      write.call(this, key, value);
    }};
  }}
  IDBObjectStore.prototype.put = IDBObjectStore.prototype.delete = () => {{}};
}}"""


def test_a_browser_killed_once_the_copy_has_committed_loses_nothing(device):
    player = playing(device)
    for number in range(10):
        note(player, f"Step {number}")
    before = backed_up(player)[0]["journal"]
    heard = player.tap("Roll").result.locator(".total").text_content()
    player.page.evaluate(COPY_WRITTEN)
    device.kill()
    *journal, last = backed_up(player.open())[0]["journal"]
    assert (journal, f"Total {last['beats'][0]['total']}") == (before, heard)


def test_the_copy_is_told_to_commit_a_roll_before_it_is_drawn(device):
    player = playing(device)
    player.page.evaluate(ENTRIES_AT_EACH_COMMIT)
    before = len(story(player))
    assert len(story(player.tap("Roll"))) == before + 1
    assert player.page.evaluate("entriesAtCommit") == [before]


def test_when_local_storage_is_full_the_copy_saves_until_there_is_room(device):
    player = playing(device)
    player.page.evaluate(FILL_UP)
    note(player, "No room for this. " * 60).tap("Roll")
    expect(notices(player)).to_contain_text("only the safety copy is being saved")
    before = backed_up(player)
    assert notes(before[0])[-1].startswith("No room")
    leave(player)
    assert backed_up(player.open()) == before

    player.page.evaluate("localStorage.removeItem('other 0')")
    if not story(player):  # There may have been no room to note which campaign was open.
        player.tap_on(before[0]["campaign"]["name"])
    note(player, "Room again")
    expect(notices(player)).not_to_contain_text("Storage is full")
    leave(player).evaluate("indexedDB.deleteDatabase('sixfold')")
    assert notes(backed_up(player.open())[0]) == [*notes(before[0]), "Room again"]


def test_when_storage_is_refused_the_app_says_so_plays_on_and_exports(new_device):
    refusing, other = new_device(), new_device()
    refusing.context.add_init_script(REFUSE_STORAGE)
    player = playing(refusing)
    expect(notices(player).get_by_role("alert")).to_contain_text("Not saving")
    text = download(player.tap("Back up")).path().read_text(encoding="utf-8")
    rescued = paste(Player(other).open(), text).tap("Import")
    assert story(rescued) == story(player)
    assert "The lamp is out." in story(rescued)


def test_a_save_that_stops_after_any_write_is_the_one_before_or_the_one_after(device):
    player, line = Player(device).open(), "A line that fills the page and the log. " * 80
    journal = [{"kind": "note", "text": f"Day {day}"} for day in range(99)]
    order = ["page0", "index", "checkpoint", "head", "checkpoint", "index"]
    for allowed in range(len(order) + 1):
        campaign = {"game": "tiny-2d6", "settings": {}, "name": f"Stopped at {allowed}"}
        campaigns = [{"campaign": campaign, "journal": journal}]
        backup = {"format": "sixfold-backup", "version": 1, "campaigns": campaigns}
        paste(player, json.dumps(backup)).tap("Import").page.evaluate(COPY_WRITTEN)
        player.page.evaluate(STOP_AFTER, allowed)
        attempted = note(player, line).page.evaluate("attempted")
        assert [re.search(r"\.(\w+)", key)[1] for key in attempted] == order

        found = backed_up(player.open())[0]
        saved = [{"kind": "note", "text": line.strip()}] if allowed > order.index("head") else []
        written = [{k: v for k, v in entry.items() if k != "id"} for entry in found["journal"]]
        assert (found["campaign"]["name"], written) == (campaign["name"], journal + saved)
        expect(notices(player)).not_to_contain_text("damaged")


@pytest.mark.parametrize("name", ["head", "checkpoint"])
def test_a_damaged_value_is_restored_from_the_copy_and_kept(device, name):
    player = playing(device)
    before, page = backed_up(player), leave(player)
    ((key, value),) = [pair for pair in page.evaluate(STORED).items() if f".{name}" in pair[0]]
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, value[:-20]])
    expect(notices(player.open())).to_contain_text("Storage was damaged, so Sixfold restored")
    assert backed_up(player) == before
    player.open().tap("Menu", "Back up", "The damaged values")
    assert list(json.loads(download(player).path().read_bytes()).values()) == [value[:-20]]


def test_emptied_local_storage_is_restored_from_the_copy(device):
    player = playing(device)
    before, page = backed_up(player), leave(player)
    stored = page.evaluate(STORED)
    page.evaluate("localStorage.clear()")
    expect(notices(player.open())).to_contain_text("from the safety copy")
    assert (backed_up(player), player.page.evaluate(STORED)) == (before, stored)


@pytest.mark.parametrize("host", ["127.0.0.1", "table.test"], ids=["with locks", "on plain http"])
def test_of_two_tabs_one_plays_and_the_other_can_take_over(new_device, host):
    device = new_device(installed=host == "127.0.0.1", host=host)
    player, first = playing(device), device.page
    device.page = second = device.context.new_page()
    device.open()
    if host == "127.0.0.1":
        expect(second.get_by_role("alert")).to_contain_text("open in another tab")
        player.named("Play here instead").click()
    note(player.wait(), "From the second tab")

    device.page = first
    expect(first.get_by_role("alert")).to_contain_text("open in another tab")
    with first.expect_event("load"):
        player.named("Play here instead").click()
    note(player.wait(), "From the first again")
    expect(second.get_by_role("alert")).to_contain_text("open in another tab")
    written = ["The lamp is out.", "From the second tab", "From the first again"]
    assert notes(backed_up(player)[0])[1:] == written


def test_a_worker_that_dies_loses_neither_the_campaign_nor_the_line_being_sent(device):
    player = playing(device)
    before = backed_up(player)
    device.python(CRASH)
    player.write("Last words").named("Add note").click()
    with player.page.expect_event("load"):
        player.named("Try again").click()
    assert backed_up(player.wait()) == before
    assert story(player.tap("Add note"))[-1] == "Last words"


def test_an_update_half_downloaded_and_then_taken_in_mid_move_loses_nothing(
    device,
    server,
    next_site,
):
    def lose_the_wheel(path, handler):
        if path.endswith(".whl.xz"):
            handler.send_error(503)
        return path.endswith(".whl.xz")

    player = playing(device).real_dice().write("Force the gate").tap("Roll")
    before = backed_up(player)
    assert before[0]["waiting"]
    server.folder, server.intercept = next_site, lose_the_wheel
    player.page.evaluate(
        """async () => {
          const {installing} = await (await navigator.serviceWorker.ready).update();
          await new Promise((resolve) => (installing.onstatechange = resolve));
        }"""
    )
    assert any(path.startswith("shell/main-") for path in server.sent)
    server.stop()
    device.restart()
    assert (backed_up(player.open()), device.python(EDITION)) == (before, 1)

    server.intercept = None
    server.start()
    with player.open().page.expect_event("load"):
        player.named("Update now").click()
    assert (backed_up(player.wait()), device.python(EDITION)) == (before, 2)
    player.faces(3, 4).hears("total 7")


def test_a_save_in_a_newer_format_is_left_untouched_and_explained(device):
    player = playing(device)
    before = backed_up(player)
    newer = {
        f"{SAVES}later.head": encode("head", {"summary": {"name": "Tomorrow"}}, FORMAT + 1),
        f"{SAVES}later.unheard-of": "anything at all",
    }
    leave(player).evaluate("items => Object.assign(localStorage, items)", newer)
    expect(notices(player.open())).to_contain_text("A newer version of Sixfold saved “Tomorrow”")
    assert backed_up(player) == before
    note(player, "Play goes on").tap("Menu", "All campaigns").sees("It is untouched")
    assert newer.items() <= player.open().page.evaluate(STORED).items()


def test_a_deleted_campaign_can_be_brought_back_after_a_restart(device):
    player = playing(device)
    before = backed_up(player)
    name = before[0]["campaign"]["name"]
    player.tap("Menu", "All campaigns", f"Rename or delete {name}", "Delete")
    expect(player.named(f"Rename or delete {name}")).to_have_count(0)
    device.restart()
    player.open().tap("Deleted (1)", "Bring back", "Close")
    assert backed_up(player) == before


def test_starting_a_campaign_asks_for_lasting_storage_and_the_menu_shows_the_space(device):
    device.context.add_init_script(
        """const persist = StorageManager.prototype.persist;
        StorageManager.prototype.persist = function () {
          window.asked = true;
          return persist.call(this);
        };"""
    )
    player = playing(device)
    assert player.page.evaluate("window.asked")
    player.page.evaluate("localStorage.setItem('other', 'x'.repeat(1_300_000))")
    player.tap("Menu").sees("Saves use 51% of their space")


def test_a_player_long_without_a_backup_is_reminded_until_one_is_saved(device):
    player = playing(device)
    device.context.clock.set_system_time(time.time() + 15 * 24 * 3600)
    expect(notices(player.open())).to_contain_text("without a whole backup")
    download(player.tap("Menu", "Back up"))
    player.tap("I have saved it")
    expect(notices(player.open())).not_to_contain_text("backup")


def test_an_iphone_is_told_of_the_home_screen_before_it_plays(new_device):
    player = Player(new_device(user_agent=IPHONE)).open()
    expect(notices(player)).to_contain_text(re.compile("Add to Home Screen.*with a backup"))
