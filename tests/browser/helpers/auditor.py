"""An `Auditor` is a player who checks each screen on the way for accessibility."""

from pathlib import Path
from typing import get_args

from sixfold.ui.widgets import Cover
from tests.browser.helpers.player import Player
from tools.paths import NODE_MODULES

SCRIPTS = (NODE_MODULES / "axe-core" / "axe.min.js", Path(__file__).with_name("audit.js"))
USUAL_TEXT_PX = 16


class Auditor(Player):
    def __init__(self, device):
        super().__init__(device)
        self.faults = {}
        self.dialogs = set()
        self._sessions = {}

    @property
    def devtools(self):
        if self.page not in self._sessions:
            self._sessions[self.page] = self.device.context.new_cdp_session(self.page)
        return self._sessions[self.page]

    def text_size(self, times):
        """Scale the text as the browser's own setting does."""
        size = USUAL_TEXT_PX * times
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        applied = "size => parseFloat(getComputedStyle(document.body).fontSize) === size"
        self.page.wait_for_function(applied, arg=size)
        return self

    def audit(self):
        """Check WCAG in both themes, then targets and clipping at two text sizes."""
        self.page.evaluate(
            """document.querySelectorAll(".fold[aria-expanded=false]").forEach((f) => f.click())"""
        )
        dialog = self.page.evaluate("[...document.querySelectorAll('dialog')].at(-1)?.dataset.page")
        self.dialogs.add(dialog)
        where = dialog or self.page.evaluate("document.querySelector('.screen')?.dataset.screen")
        self.check(where, "wcag")
        self.check(where, "layout")
        self.text_size(2).check(f"{where} at 200%", "layout")
        return self.text_size(1)

    def under_every_accent(self, where):
        looks = [{"theme": t, "cover": c} for t in ("dark", "light") for c in get_args(Cover)]
        self.check(f"{where}, under some accent", "colours", looks)
        return self

    def audit_dialogs(self, *names):
        """Audit the dialog behind each of these buttons."""
        for name in names:
            self.tap_on(name).audit().tap("Close")
        return self

    def check(self, where, kind, given=None):
        """Run one check of audit.js, and record each fault with where it was first found."""
        if not self.page.evaluate("'audit' in window"):
            # The content security policy refuses a script tag, and has no say over DevTools.
            for script in SCRIPTS:
                self.page.evaluate(script.read_text("utf-8"))
        for fault in self.page.evaluate(f"given => audit.{kind}(given)", given):
            self.faults.setdefault(fault, where)
