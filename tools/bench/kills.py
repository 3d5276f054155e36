"""This module counts the rolls that are lost when a browser is killed just as they are shown."""

import os
import signal
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, Page

from tools.bench.campaigns import FIRST_GAME
from tools.bench.figures import Figure
from tools.bench.host import serving
from tools.bench.lab import Lab, install

KILLS_A_ROUND = 4
READY = "html[data-live]:not([data-busy]) .dock"

ROLL = """async () => {
  const result = probe.nextResult();
  probe.mainButton().click();
  await result;
}"""


def measure(lab: Lab) -> list[Figure]:
    kills, profile = KILLS_A_ROUND * lab.rounds, lab.new_profile()
    texts = [f"Attempt number {number}." for number in range(kills)]
    with serving(lab.site) as url:
        with lab.browser(profile) as page:
            install(page, url)
            for name in (FIRST_GAME.title, "Quick start"):
                page.get_by_role("button", name=name, exact=True).press("Enter")
            page.locator(READY).wait_for()
        lost = [text for text in texts if not _survives_a_kill(lab, profile, url, text)]
    name = "Rolls lost by a browser that is killed as they are painted"
    return [Figure(name, 100 * len(lost) / kills, 0, "%", f"{len(lost)} of {kills}")]


def _survives_a_kill(lab: Lab, profile: Path, url: str, text: str) -> bool:
    """Roll with this text, kill the browser, and return whether a new launch shows the roll."""
    killed = False
    try:
        with lab.browser(profile) as page:
            _launch(page, url)
            page.locator(".standing textarea").fill(text)
            processes = _processes(page)
            page.evaluate(ROLL)
            for process in processes:
                with suppress(OSError):
                    os.kill(process, getattr(signal, "SIGKILL", signal.SIGTERM))
            killed = True
    except Error:
        if not killed:  # A browser that is dead cannot be closed.
            raise
    with lab.browser(profile) as page:
        _launch(page, url)
        return page.locator(".story .entry", has_text=text).count() > 0


def _launch(page: Page, url: str) -> None:
    page.goto(url)
    page.locator(READY).wait_for()
    page.evaluate("probe.answer()")


def _processes(page: Page) -> list[int]:
    """Return the ids of the browser's processes, with those that write to the disk first."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    others = [each["id"] for each in processes if each["type"] != "renderer"]
    return others + renderers
