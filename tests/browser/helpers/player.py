"""A `Player` uses the app as a person does, by the names that are on the screen."""

import re

from playwright.sync_api import expect

TABLET = (1180, 820)
SMALL_PHONE = (360, 640)
# These pages take a second device.
LIVE_TABLE_PAGES = {
    "live-table",
    "seat",
    "whisper",
    "call",
    "dispute",
    "on-show",
    "end-before-update",
}


def in_view(*things):
    for thing in things:
        expect(thing).to_be_in_viewport(ratio=0.99)


class Player:
    def __init__(self, device):
        self.device = device

    @property
    def page(self):
        return self.device.page

    @property
    def top(self):
        """Return the dialog on top, or else the screen."""
        dialogs = self.page.locator("dialog")
        return dialogs.last if dialogs.count() else self.page.locator("#app")

    @property
    def result(self):
        return self.page.locator(".story .entry").last

    def open(self, fragment=""):
        self.device.open(fragment)
        return self.wait()

    def wait(self):
        """Wait until Python has answered everything that was asked of it."""
        self.page.locator("html[data-live]:not([data-busy])").wait_for(
            state="attached", timeout=90_000
        )
        return self

    def named(self, name, role="button"):
        return self.top.get_by_role(role, name=name, exact=isinstance(name, str))

    def tap(self, *names, role="button"):
        for name in names:
            self.named(name, role).click()
            self.wait()
        return self

    def press(self, name):
        """Press a button by keyboard."""
        self.named(name).press("Enter")
        return self.wait()

    def answer(self):
        """Take the first answer to whatever the move asks."""
        while (question := self.page.locator(".question")).count():
            question.get_by_role("button").first.click()
            self.wait()
        return self

    def tap_on(self, start):
        """Tap the button whose name starts so, such as a chip or a line of a list."""
        return self.tap(re.compile(rf"^\W*{re.escape(start)}"))

    def tab(self, name):
        return self.tap(name, role="tab")

    def pick(self, start):
        self.named(re.compile(f"^{re.escape(start)}"), "radio").check(force=True)
        return self.wait()

    def go(self, screen):
        self.page.get_by_role("navigation").get_by_text(screen, exact=True).click()
        return self.wait()

    def fill(self, label, text):
        self.top.get_by_label(label, exact=True).fill(str(text))
        return self.wait()

    def add(self, label, *phrases):
        for phrase in phrases:
            field = self.top.get_by_role("textbox", name=label, exact=True)
            field.fill(phrase)
            field.press("Enter")
            self.wait()
        return self

    def write(self, text):
        self.page.locator(".standing textarea").fill(text)
        return self

    def faces(self, *faces):
        for face in faces:
            self.page.locator(".question .keys").get_by_role("button", name=str(face)).click()
            self.wait()
        return self

    def blow(self, amount):
        """Key an amount into the number pad, and apply it."""
        return self.tap(*str(amount), "Apply")

    def real_dice(self):
        return self.tap("Menu").tap("Real dice", role="switch").tap("Close")

    def quick_start(self, game="Tiny 2D6"):
        return self.tap(game, "Quick start")

    def come_back(self, days):
        """Open the app again with its clock so many days ahead."""
        later = f"{{ const now = Date.now; Date.now = () => now() + {days} * 86_400_000; }}"
        self.page.add_init_script(later)
        return self.open()

    def hears(self, text):
        """Expect a screen reader to be told this text."""
        expect(self.page.get_by_role("status")).to_contain_text(text)
        return self

    def sees(self, text):
        expect(self.top.get_by_text(text).filter(visible=True).first).to_be_visible()
        return self
