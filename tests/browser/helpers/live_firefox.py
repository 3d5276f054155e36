"""This Firefox sits at a live table, with the verbs that `LiveDevice` has for Chromium."""

import contextlib

from tests.browser.helpers import other_browsers
from tests.browser.helpers.harness import Server

ALLOW, BLOCK = 1, 2
ENTRIES = "[...document.querySelectorAll('.story .entry')]"


class LiveFirefox(other_browsers.Firefox):
    station = None

    @property
    def code(self):
        return self.until("document.querySelector('[data-code]')?.dataset.code")

    def quick_start(self):
        return self.tap("Tiny 2D6", "Quick start")

    def paste(self, code):
        return self.insert("[aria-label='Paste a code']", code).tap("Use the code")

    def write(self, text):
        return self.insert(".standing textarea", text)

    def insert(self, selector, text):
        self.has(selector)
        self.value(f"document.querySelector({selector!r}).focus()")
        assert self.value(f"document.execCommand('insertText', false, {text!r})")
        return self

    def sees_entry(self, text, times=1):
        found = f"{ENTRIES}.filter((entry) => entry.textContent.includes({text!r}))"
        self.until(f"{found}.length === {times}")
        return self.wait()


@contextlib.contextmanager
def live_firefox(station, site, folder, *, camera):
    """Start a Firefox in the station's namespace, install the app there, and stop its server.

    It has a user's own settings, but for a camera that is made up and the answer to its prompt.
    """
    settings = {
        "remote.prefs.recommended": False,  # A Firefox that is driven would change a hundred.
        "media.navigator.streams.fake": True,
        "permissions.default.camera": ALLOW if camera else BLOCK,
    }
    with contextlib.ExitStack() as running:
        with station.entered():
            server = Server(site)
            running.callback(server.stop)
            browser = running.enter_context(other_browsers.firefox(folder, settings, LiveFirefox))
        browser.station = station
        browser.open(server.url).has("html[data-offline=ready][data-snapshot=ready]")
        server.stop()
        yield browser
