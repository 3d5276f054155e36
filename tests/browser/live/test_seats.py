"""A phone is removed, put back and replaced, over real connections."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.auditor import Auditor
from tests.browser.helpers.backups import note
from tests.browser.helpers.page_walker import PageWalker
from tests.browser.helpers.player import SMALL_PHONE, TABLET


def test_a_removal_is_undone_with_no_scan_and_a_new_phone_is_granted_the_hero(new_live_device):
    gm = new_live_device(camera=False, viewport=TABLET).open().quick_start().go("GM")
    hero = gm.page.get_by_role("article").first.get_attribute("aria-label")
    old, new = (new_live_device(camera=False, viewport=SMALL_PHONE) for _ in range(2))
    gm.tap("Menu", "Host the table")
    for phone in (old, new):
        gm.paste(phone.open(gm.code.partition("#")[2]).code)
        phone.sees("Who are you")
    old.tap_on(hero).sees_status("At the table")
    gm.tap("Close", "Close").tab("More").tap_on("Whisper")
    gm.fill("Whisper", "It ticks").tap("Whisper")

    gm.tap(re.compile("2 of 2 phones"), f"Remove {hero}'s phone")
    old.sees("off the table").sees_entry("It ticks")
    gm.page.locator(".message").get_by_role("button", name="Undo").click()
    old.sees_status("At the table").sees(hero)
    expect(old.page.get_by_text("off the table")).to_have_count(0)
    gm.tap("Close")

    new.fill("Your name (optional)", "Sam").tap_on(hero).sees("Waiting for the GM")
    gm.sees(f"Sam's phone asks for {hero}")
    for screen in (gm, new):
        auditor = Auditor(screen.device)
        auditor.check("asking for a hero", "wcag")
        assert auditor.faults == {}
    gm.page.set_viewport_size({"width": 360, "height": 640})
    gm.go("Play")
    PageWalker(gm.device).double_tap(gm.named("Grant"))
    new.sees_entry("It ticks")
    expect(new.page.locator("dialog")).to_have_count(0)
    note(new, "Carrying on")
    gm.sees_entry("Carrying on")
