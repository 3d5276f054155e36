"""A `PageWalker` opens whatever the screens offer, so that a new page is tested with no edit."""

import json
import time
from pathlib import Path

from sixfold.app.dispatch import App
from sixfold.app.page_registry import PAGES
from tests.browser.helpers.game_builder import begin
from tests.browser.helpers.player import LIVE_TABLE_PAGES, Player

SCRIPT = Path(__file__).with_name("walk.js")
# The walk types over the notes that lead here, so test_importing_notes.py tests its draft.
BEHIND_PASTED_NOTES = {"foe-from-notes"}
TYPED = ("Text", "Number", "Tags", "Adder")

SAVES = """() => Object.fromEntries(Object.entries(localStorage)
  .filter(([key]) => key.startsWith("sixfold:save:"))
  .map(([key, value]) => [key.slice("sixfold:save:".length), value]))"""


class PageWalker(Player):
    def create_one_of_everything(self):
        """Create one of everything that a page can be about."""
        begin(self, "Three bands").tap("Back")
        self.quick_start("Fengrave").write("A note").tap("Add note", "Foe", "Add foe")
        self.go("Oracle").tap("Roll Person").go("GM")
        self.tap("Clocks, threads and people").add("Add a clock", "Doom").tap("Close")
        return self.tap("Prepare", "New scene", "Close", "Close")

    def walk(self, call, *given):
        """Call a function of walk.js in the page."""
        if not self.page.evaluate("'walk' in window"):
            self.page.evaluate(SCRIPT.read_text("utf-8"))
        return self.page.evaluate(f"given => walk.{call}(...given)", given)

    def pages_that_take_typing(self):
        """Return the pages that have a typed field, by drawing each on each likely subject."""
        app, saves = App(), self.page.evaluate(SAVES)
        app.handle(json.dumps({"stored": {"local": saves, "copy": {}}}))
        campaign = self.page.evaluate("JSON.parse(localStorage['sixfold:shell:place']).campaign")

        def draw(name, subject=""):
            page = {"name": name, "subject": subject}
            return app.handle(json.dumps({"campaign": campaign, "seat": "gm", "pages": [page]}))

        offered = [json.loads(draw(name)) for name in PAGES]
        subjects = {"", "fengrave", *map(str, range(6)), *_subjects(offered)}
        return {
            name
            for name in PAGES.keys() - LIVE_TABLE_PAGES - BEHIND_PASTED_NOTES
            if any(_takes_typing(draw(name, subject)) for subject in subjects)
        }

    def double_tap(self, control):
        """Send two taps stamped 120 ms apart, the second once the app has answered the first."""
        control.scroll_into_view_if_needed()
        self.page.wait_for_function(
            "() => !document.documentElement.dataset.tapped && !document.getAnimations().length"
        )
        box = control.bounding_box()
        # The middle of a scrim is under its dialog.
        spot = {"x": box["x"] + min(box["width"] / 2, 20), "y": box["y"] + box["height"] / 2}
        devtools, start = self.device.context.new_cdp_session(self.page), time.time()
        for after in (0, 0.12):
            for kind, points, held in (("touchStart", [spot], 0), ("touchEnd", [], 0.02)):
                touch = {"type": kind, "touchPoints": points, "timestamp": start + after + held}
                devtools.send("Input.dispatchTouchEvent", touch)
            self.page.evaluate("new Promise(requestAnimationFrame)")
            self.wait()
        devtools.detach()
        return self


def _takes_typing(reply):
    return any(f'"type":"{kind}"' in reply for kind in TYPED)


def _subjects(part):
    if isinstance(part, dict):
        yield from [part["subject"]] if "subject" in part else _subjects(list(part.values()))
    elif isinstance(part, list):
        for each in part:
            yield from _subjects(each)
