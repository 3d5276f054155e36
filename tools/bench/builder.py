"""This module times a change in the builder against a tap in play.

Each is timed until its outcome is in the document.
"""

import re
from statistics import median

from playwright.sync_api import Page

from sixfold.app.builder.overview import templates
from sixfold.custom.description import Description
from tools.bench.campaigns import FIRST_GAME, with_cast
from tools.bench.figures import Figure
from tools.bench.host import serving
from tools.bench.lab import Lab, install, resume, wait_until_quiet
from tools.bench.taps import TAPS_A_ROUND, tap

# No die comes twice, so that no odds are remembered from an earlier change.
DICE = ("d4", "d8", "d10", "d12", "d3")

CHANGE = """(menu, die) => new Promise((resolve) => {
  const began = performance.now();
  const watching = new MutationObserver(() => {
    watching.disconnect();
    resolve(performance.now() - began);
  });
  const anything = { subtree: true, childList: true, characterData: true };
  watching.observe(menu.closest("dialog").querySelector(".builder-foot"), anything);
  menu.selectedIndex = [...menu.options].findIndex(({ text }) => text === die);
  menu.dispatchEvent(new Event("change", { bubbles: true }));
})"""


def measure(lab: Lab) -> list[Figure]:
    with serving(lab.site) as url, lab.browser(lab.new_profile()) as page:
        install(page, url)
        resume(page, url, with_cast(FIRST_GAME, heroes=1, foes=2), "play")
        usual = median(tap(page, turn).built for turn in range(TAPS_A_ROUND * lab.rounds))
        _press(page, "Menu", "All campaigns")
        times = {str(game): _redraw(page, game) for game in templates().values()}
    slowest = max(times, key=times.__getitem__)
    detail = (
        f"{slowest}, {times[slowest]:.0f} ms; the middle of {len(times)} templates has "
        f"{median(times.values()):.0f}, and a tap {usual:.0f} ms"
    )
    return [
        Figure("Odds redrawn in the builder, median", times[slowest] / usual, 2, "× tap", detail)
    ]


def _redraw(page: Page, game: Description) -> float:
    """Return the median milliseconds in which a template's odds follow a change of die."""
    _press(page, "Your own game", str(game), "Change it first", game.checks[0].name)
    menu = page.locator("dialog").last.get_by_label("Kind of die", exact=True)
    now = menu.evaluate("(menu) => menu.selectedOptions[0].text")
    times = []
    for die in DICE:
        if die != now:
            wait_until_quiet(page)
            times.append(menu.evaluate(CHANGE, die))
    while page.locator("dialog").count():
        page.keyboard.press("Escape")
    return float(median(times))


def _press(page: Page, *names: str) -> None:
    for name in names:
        named = page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))
        named.locator("css=:scope:not([inert] *)").first.press("Enter")
        page.evaluate("probe.idle()")
