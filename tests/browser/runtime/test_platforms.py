"""These tests force on a desktop Chromium what only phones and some hosts do."""

import json
import re
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import expect

from tests.browser.helpers.backups import link_shown, note, playing, story
from tests.browser.helpers.first_roll import quick_start, roll
from tests.browser.helpers.harness import respond
from tests.browser.helpers.player import Player
from tests.browser.helpers.stores import DROPPABLE_DATABASE, leave, notices
from tests.browser.helpers.user_agents import IPAD, IPHONE
from tools.paths import ROOT

# Python keeps the address of the WebAssembly trampoline here, or 0 when it has none.
TRAMPOLINE = """
import pyodide_js
module = pyodide_js._module
offset = module.HEAP32[getattr(module, "__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET") // 4]
"wasm" if module.HEAP32[(getattr(module, "__PyRuntime") + offset) // 4] else "js"
"""

OLD_WEBKIT = "if (location.host && localStorage.old) delete WebAssembly.Suspending"


WAKE_LOCK_BY_TAP = """{
  window.locks = [];
  if (self.WakeLock) WakeLock.prototype.request = async () => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    const lock = {held: true, release() { lock.held = false; lock.onrelease(); }};
    locks.push(lock);
    return lock;
  };
}"""

FORGET_SAVES = """() => Object.keys(localStorage)
  .filter((key) => key.startsWith("sixfold:save:"))
  .forEach((key) => localStorage.removeItem(key))"""

SHARES_NO_FILES = "navigator.share = async () => {}; navigator.canShare = ({files}) => !files"


def test_an_old_webkit_gets_the_javascript_trampoline_and_no_snapshot_of_the_other(new_device):
    device = new_device(user_agent=IPAD)
    device.context.add_init_script(OLD_WEBKIT)

    def launch():
        page = device.open()
        started = device.wait_python(), device.python(TRAMPOLINE)
        roll(page if page.get_by_role("navigation").count() else quick_start(page))
        device.wait_snapshot()
        return started

    assert launch() == ("snapshot", "wasm")
    device.page.evaluate("localStorage.old = 'yes'")
    assert launch() == ("install", "js")
    # This memory comes from the worker that makes snapshots, so that one was guarded too.
    assert launch() == ("snapshot", "js")
    device.page.evaluate("delete localStorage.old")
    assert launch() == ("install", "wasm")


def test_an_iphone_reopens_its_database_shares_what_it_can_and_stays_awake_on_a_tap(new_device):
    device = new_device(user_agent=IPHONE)
    for script in DROPPABLE_DATABASE, WAKE_LOCK_BY_TAP, SHARES_NO_FILES:
        device.context.add_init_script(script)
    me = Player(device).open()
    expect(notices(me)).to_contain_text("once with a signal")
    me.tap("Dismiss").quick_start().page.evaluate("dropConnections()")
    leave(note(me, "Back from the background")).evaluate(FORGET_SAVES)
    assert "Back from the background" in story(me.open())

    me.go("Sheet").tap("Share this hero")
    expect(me.named("Share")).to_be_visible()
    me.tap("Close", "Menu", "Back up")
    expect(me.named("Download")).to_be_visible()
    expect(me.named("Share")).to_have_count(0)

    def held_after_taps():
        for _ in range(2):
            me.page.get_by_role("heading", level=1).dispatch_event("click")
        return me.page.evaluate("locks.filter((lock) => lock.held).length")

    me.tap("Close", "Close").go("GM")
    assert held_after_taps() == 1
    me.page.evaluate("locks.at(-1).release()")
    assert held_after_taps() == 1
    me.go("Play").page.wait_for_function("() => locks.every((lock) => !lock.held)")


def test_a_link_opened_in_safari_can_be_copied_into_the_app(new_device):
    safari = new_device(user_agent=IPHONE, permissions=["clipboard-read", "clipboard-write"])
    me = Player(safari).open().quick_start().go("Sheet").tap("Share this hero")
    link = link_shown(me)
    me.open(urlsplit(link).fragment).tap("Copy the link for the app").sees("Copied.")
    assert me.page.evaluate("navigator.clipboard.readText()") == link

    safari.context.add_init_script("navigator.standalone = true")
    expect(me.open(urlsplit(link).fragment).named("Close")).to_be_visible()
    expect(me.named("Copy the link for the app")).to_have_count(0)


def test_a_host_that_serves_no_index_and_adds_to_pages_has_links_and_offline_play(
    fresh_device, server, site
):
    def like_a_bare_host(path, handler):
        if urlsplit(handler.path).path.endswith("/"):
            return respond(handler, 403)
        if not path.endswith(".html"):
            return False
        handler.send_response(200)
        handler.send_header("Content-Type", "text/html")
        handler.end_headers()
        handler.wfile.write((site / path).read_bytes() + b'<script defer src="host.js"></script>')
        return True

    server.intercept = like_a_bare_host
    start = urljoin(
        fresh_device.url, json.loads((site / "manifest.json").read_bytes())["start_url"]
    )
    assert fresh_device.page.goto(start).ok
    me = Player(fresh_device).wait().quick_start()
    link = link_shown(me.go("Sheet").tap("Share this hero"))
    assert link.startswith(f"{start}#s")
    fresh_device.wait_offline_ready()
    fresh_device.wait_snapshot()

    server.stop()
    fresh_device.restart()
    fresh_device.page.goto(link)
    expect(me.wait().page.locator("dialog[data-page=receive]")).to_be_visible()
    roll(me.tap("Close").go("Play").page)


def test_two_copies_of_the_site_on_one_origin_share_saves_and_take_turns(device, server):
    me = playing(device)
    first, told = device.page, story(me)

    def from_another_folder(path, handler):
        if moved := path.startswith("/copy/"):
            handler.path = server.path + path.removeprefix("/copy/")
            handler.do_GET()
        return moved

    server.intercept = from_another_folder
    device.page = device.context.new_page()
    device.page.goto(f"{device.origin}/copy/")
    me.named("Play here instead").click()
    assert story(me.wait()) == told
    note(me, "In the other copy")
    expect(first.get_by_role("alert")).to_contain_text("open in another tab")
    device.wait_offline_ready()
    device.page.close()

    server.stop()
    device.page = first
    assert story(me.open()) == [*told, "In the other copy"]
    assert device.wait_python() == "snapshot"


def test_the_build_the_guard_and_the_docs_name_the_same_oldest_browsers():
    def versions(path, between):
        text = (ROOT / path).read_text(encoding="utf-8")
        names = ("safari", "chrome", "firefox")
        return [re.search(rf"(?i){name}{between}(\d+(\.\d)?)", text)[1] for name in names]

    built_for = versions("web/scripts/bundle.mjs", "")
    assert versions("web/guard.ts", "(?: or iOS)? ") == built_for
    assert versions("README.md", " ") == built_for
    assert versions("docs/browsers.md", r"[^|\n]*\| ") == built_for


def test_no_style_is_lost_with_a_selector_that_the_oldest_firefox_lacks(site):
    (styles,) = site.glob("shell/main-*.css")
    lists = re.findall(r"([^{}]*:has\([^{}]*)\{", styles.read_text(encoding="utf-8"))
    assert lists
    for selectors in lists:
        # Only the commas outside brackets part one selector from the next.
        while inner := re.search(r"\(([^()]*)\)", selectors):
            selectors = selectors.replace(inner[0], inner[1].replace(",", " "))
        assert all(":has" in selector for selector in selectors.split(",")), selectors
