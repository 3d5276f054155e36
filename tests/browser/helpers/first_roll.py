"""These steps take the shortest way to a roll, for tests that only need the app to work."""

import re

from playwright.sync_api import expect


def open_when_ready(device):
    """Open the app, and return its page once it has finished reading and checking its caches."""
    page = device.open()
    device.wait_python()
    device.wait_offline_ready()
    return page


def quick_start(page):
    page.get_by_role("button", name="Tiny 2D6").click()
    page.get_by_role("button", name="Quick start").click()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_enabled()
    return page


def roll(page):
    before = page.get_by_role("status").all_text_contents()
    page.get_by_role("button", name="Roll", exact=True).click()
    result = page.get_by_role("status").filter(has_text=re.compile(r"\d"))
    for text in filter(None, before):
        result = result.filter(has_not_text=text)
    expect(result.first).to_be_attached()
