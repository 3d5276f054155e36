"""Whatever a first roll does not need loads after it."""

import re
import threading

from playwright.sync_api import expect

from tests.browser.helpers.harness import respond
from tests.browser.helpers.player import Player
from tests.browser.helpers.python_control import HOLD_PYTHON

NEEDED = re.compile(
    r"index\.html|shell/(main|chunk|guard|loader|unpack)-.*|shell/fraunces-latin-wght-.*"
    r"|runtime/(entry|pyscript|pyodide|stdlib|micropip|rules)-.*"
    r"|runtime/(attrs|cattrs|typing_extensions|icepool)-.*"
)
# Chunks are listed by name above, and so could hide the camera's, the QR code's or the table's.
ONLY_IN_LATE_SCRIPTS = (b"requestVideoFrameCallback", b"quartile", b"RTCPeerConnection")
# The browser fetches these by itself, for the tab and for its offer to install.
BROWSERS_OWN = {"manifest.json", "icons/icon.svg", "icons/favicon.png", "icons/icon-192.png"}
SHOWS = """(text) => [...document.querySelectorAll("dialog :is(td, input, textarea)")]
  .some((cell) => (cell.value ?? cell.textContent) === text)"""
MARKDOWN = "| d2 | Find |\n| --- | --- |\n| 1 | [Salt](a)*water* |\n| 2 | Rope |"


def test_a_first_roll_is_made_before_anything_else_is_fetched(fresh_device, server, site):
    asked, released = [], threading.Event()

    def hold_the_rest(path, handler):
        asked.append(path)
        if not NEEDED.fullmatch(path):
            released.wait(120)

    server.intercept = hold_the_rest
    fresh_device.context.add_init_script(HOLD_PYTHON)
    try:
        page = fresh_device.open()
        expect(page.locator("html")).to_have_attribute("data-downloaded", "100%")
        assert {path for path in asked if not NEEDED.fullmatch(path)} <= BROWSERS_OWN
        for words in ONLY_IN_LATE_SCRIPTS:
            holders = {
                f"shell/{js.name}" for js in site.glob("shell/*.js") if words in js.read_bytes()
            }
            assert holders
            assert holders.isdisjoint(asked)
        me = Player(fresh_device)
        me.named("Tiny 2D6").click()
        me.named("Quick start").click()
        me.sees("You play")
        opening = me.top.locator(".prose.is-story").inner_text()
        page.evaluate("releasePython()")
        expect(me.wait().page.locator(".story")).to_contain_text(opening)
        me.tap("Dice", role="tab").tap("Roll").hears("total")
    finally:
        released.set()
    fresh_device.wait_offline_ready()


def test_a_table_that_needs_a_late_wheel_says_so_and_is_read_once_it_comes(fresh_device, server):
    server.intercept = lambda path, handler: "markdown_it" in path and respond(handler, 503)
    me = Player(fresh_device).open().quick_start().go("Oracle").tap("Paste or import a table")
    box = me.top.get_by_label("Paste or type the table")
    box.fill(MARKDOWN)
    me.sees("has not downloaded yet")
    server.intercept = None
    box.fill(MARKDOWN + "\n")
    expect(me.top).not_to_contain_text("has not downloaded yet")
    me.wait().page.wait_for_function(SHOWS, arg="Saltwater")
