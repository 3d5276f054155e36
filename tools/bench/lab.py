"""This module starts the browsers that the benchmark drives, and puts the app in them."""

import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright, ViewportSize

from tools.bench.campaigns import Saved
from tools.browsers import ADDRESS_BAR, find_chromium
from tools.network import CHROMIUM_FLAG, Station

PHONE = ViewportSize(width=390, height=844)
# A tablet is wide enough for every column of the GM screen to be drawn at once.
TABLET = ViewportSize(width=1280, height=800)
PATIENCE_MS = 120_000
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    f"--disable-features={ADDRESS_BAR}",
]
PROBE = Path(__file__).with_name("probe.js").read_text("utf-8")

STORE = """(items) => {
  localStorage.removeItem("sixfold:shell:screen");
  for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
}"""


@dataclass
class Lab:
    """A `Lab` holds what every part of the benchmark shares: the site, browsers and settings."""

    playwright: Playwright
    site: Path
    scratch: Path
    rounds: int

    def new_profile(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    @contextmanager
    def browser(
        self, profile: Path, viewport: ViewportSize = PHONE, station: Station | None = None
    ) -> Iterator[Page]:
        """Start Chromium on a blank page, and yield the page once its start-up work is over."""
        executable = find_chromium()
        if station:
            program = executable or self.playwright.chromium.executable_path
            executable = str(station.launcher(program, self.scratch))
        with self.playwright.chromium.launch_persistent_context(
            profile,
            executable_path=executable,
            channel=None if executable else "chromium",
            args=[*FLAGS, CHROMIUM_FLAG] if station else FLAGS,
            viewport=viewport,
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",  # The dice do not tumble.
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(PROBE)
            wait_until_quiet(context.pages[0])
            yield context.pages[0]

    def chromium_version(self) -> str:
        with self.browser(self.new_profile()) as page:
            assert page.context.browser
            return page.context.browser.version


def wait_until_quiet(page: Page) -> None:
    """Wait until the browser's processes use under a tenth of a core, or for five seconds."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    before = -1.0
    for _ in range(25):
        used = sum(p["cpuTime"] for p in session.send("SystemInfo.getProcessInfo")["processInfo"])
        if used - before <= 0.02:
            break
        before = used
        time.sleep(0.2)
    session.detach()


def timed(page: Page, url: str, expression: str) -> Any:
    """Load the page with a probe's expression running from its first moment, and await it."""
    page.add_init_script(f"{PROBE}\nwindow.outcome = {expression};")
    page.goto(url, wait_until="commit")
    return page.evaluate("window.outcome")


def install(page: Page, url: str) -> None:
    """Visit the app until it is cached and has its snapshot."""
    page.goto(url)
    html = page.locator("html[data-offline=ready][data-snapshot]")
    if html.get_attribute("data-snapshot") != "ready":
        raise RuntimeError("The app made no snapshot")


def resume(page: Page, url: str, saved: Saved, screen: str) -> None:
    """Launch the installed app into a campaign, as if it had been left on that screen."""
    selection = {"move": "", "actor": None, "target": None}
    place = {"campaign": saved.id, "screen": screen, "selection": selection}
    items = {f"sixfold:save:{key}": value for key, value in saved.store.items()}
    page.goto(url + "licences.html")
    page.evaluate(STORE, items | {"sixfold:shell:place": json.dumps(place)})
    page.goto(url)
    page.locator("html[data-live]:not([data-busy]) .dock").wait_for(state="attached")
    require_snapshot(page)
    wait_until_quiet(page)


def require_snapshot(page: Page) -> None:
    """Raise an error unless the app started from its snapshot, as a return launch must."""
    if page.locator("html").get_attribute("data-runtime") != "snapshot":
        raise RuntimeError("The app did not start from its snapshot")
