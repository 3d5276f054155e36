"""This module measures what a large campaign costs, in turns with a small one."""

from collections.abc import Sequence
from statistics import median

from tools.bench.campaigns import with_journal, with_scenes
from tools.bench.figures import Figure, percentile_95
from tools.bench.lab import Lab, wait_until_quiet
from tools.bench.launches import Installed, installed_app, launch_app
from tools.bench.taps import Tap, tap

ROLLS_A_ROUND = 20
SCENES = 50

# Each picture is the size of a scaled-down photograph. No screen that is measured shows one.
STORE_PICTURES = """(hashes) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("sixfold-pictures");
  opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
  opening.onsuccess = () => {
    const batch = opening.result.transaction("pictures", "readwrite");
    for (const hash of hashes) {
      const noise = Uint8Array.from({ length: 300_000 }, () => Math.random() * 256);
      batch.objectStore("pictures").put(noise, hash);
    }
    batch.oncomplete = () => resolve();
    batch.onerror = reject;
  };
})"""


def long_journal(lab: Lab) -> list[Figure]:
    """Compare launches, taps and writes with 10,000 entries and with 100."""
    apps = [installed_app(lab, with_journal(entries)) for entries in (10_000, 100)]
    name = "10,000 entries against 100"
    launches = _launches(lab, apps)
    taps_by_app, written = _rolls(lab, apps)
    slowest = [percentile_95([each.shown for each in taps]) for taps in taps_by_app]
    return [
        _growth(f"{name}: launch to first roll", launches, "ms"),
        _growth(f"{name}: tap, 95th percentile", slowest, "ms"),
        _growth(f"{name}: bytes written per roll", written, "bytes"),
    ]


def many_scenes(lab: Lab) -> list[Figure]:
    """Compare launches and taps with many scenes and pictures and with none."""
    pictures = [f"{number:032x}" for number in range(SCENES)]
    apps = [installed_app(lab, with_scenes(some)) for some in (pictures, [])]
    with lab.browser(apps[0].profile) as page:
        page.goto(apps[0].url + "licences.html")
        page.evaluate(STORE_PICTURES, pictures)
    name = f"{SCENES} scenes and pictures against none"
    launches = _launches(lab, apps)
    taps_by_app, _ = _rolls(lab, apps)
    usual = [median(each.shown for each in taps) for taps in taps_by_app]
    return [
        _growth(f"{name}: launch to first roll", launches, "ms"),
        _growth(f"{name}: tap, median", usual, "ms"),
    ]


def _launches(lab: Lab, apps: list[Installed]) -> list[float]:
    """Return each app's median milliseconds from a launch to its first roll."""
    turns = [[launch_app(lab, app).roll for app in apps] for _ in range(lab.rounds)]
    return [median(times) for times in zip(*turns, strict=True)]


def _rolls(lab: Lab, apps: list[Installed]) -> tuple[list[tuple[Tap, ...]], list[float]]:
    """Return each app's taps, and the bytes that it wrote for one tap."""
    rolls = ROLLS_A_ROUND * lab.rounds
    with lab.browser(apps[0].profile) as large, lab.browser(apps[1].profile) as small:
        pages = (large, small)
        for page, app in zip(pages, apps, strict=True):
            page.goto(app.url)
            page.locator("html[data-live]:not([data-busy])").wait_for(state="attached")
            wait_until_quiet(page)
            page.evaluate("probe.countWrites()")
        turns = [[tap(page) for page in pages] for _ in range(rolls)]
        written = [page.evaluate("probe.written") / rolls for page in pages]
    return list(zip(*turns, strict=True)), written


def _growth(name: str, figures: Sequence[float], unit: str) -> Figure:
    large, small = figures
    return Figure(name, large / small, 1.2, "×", f"{large:.0f} against {small:.0f} {unit}")
