"""This module times a tap, from the finger leaving the button to the frame with the result."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from playwright.sync_api import Page

from sixfold.games import GAMES
from tools.bench.campaigns import with_cast
from tools.bench.figures import Figure, percentile_95
from tools.bench.host import serving
from tools.bench.lab import PHONE, TABLET, Lab, install, resume

TAPS_A_ROUND = 8
FIRST_TAPS = 3

AIM = """async (turn) => {
  await probe.rested();
  await probe.answer();
  await probe.turnTo(turn);
  const {x, y, width, height} = probe.mainButton().getBoundingClientRect();
  window.outcome = probe.nextTap();
  return [x + width / 2, y + height / 2];
}"""


@dataclass
class Tap:
    """A `Tap` holds the milliseconds until a result is in the document, drawn and displayed."""

    built: float
    drawn: float
    shown: float
    at: float  # This is when the finger left, in milliseconds since 1970.


def tap(page: Page, turn: int = 0) -> Tap:
    """Touch the main button of the dock's move number `turn`, and return the times."""
    x, y = page.evaluate(AIM, turn)
    # The change of tab gets its own frame, and the touch falls anywhere between two frames.
    time.sleep(random.uniform(3 / 60, 4 / 60))
    page.touchscreen.tap(x, y)
    return Tap(**page.evaluate("window.outcome"))


def measure(lab: Lab) -> list[Figure]:
    figures, profile = [], lab.new_profile()
    screens = [("Play", "play", PHONE, 1, 2), ("full GM screen", "gm", TABLET, 6, 10)]
    with serving(lab.site) as url:
        with lab.browser(profile) as page:
            install(page, url)
        for name, screen, viewport, heroes, foes in screens:
            by_game = {}
            for game in GAMES.values():
                # A browser that has run the app before has its WebAssembly compiled already.
                with lab.browser(profile, viewport) as page:
                    resume(page, url, with_cast(game, heroes=heroes, foes=foes), screen)
                    turns = range(TAPS_A_ROUND * lab.rounds)
                    by_game[game.title] = [tap(page, turn) for turn in turns]
            figures += _figures(name, by_game)
    return figures


def _figures(screen: str, by_game: dict[str, list[Tap]]) -> list[Figure]:
    def worst(name: str, target: float, statistic: Callable[[list[Tap]], float]) -> Figure:
        times = {game: statistic(taps) for game, taps in by_game.items()}
        game = max(times, key=times.__getitem__)
        detail = f"{game}; the best game has {min(times.values()):.0f} ms"
        return Figure(f"{name}: {screen}", times[game], target, "ms", detail)

    return [
        worst(
            "Tap until the entry is in the document, median",
            20,
            lambda taps: median(tap.built for tap in taps),
        ),
        worst(
            "Tap to result painted, 95th percentile from the fourth tap on",
            50,
            lambda taps: percentile_95([tap.shown for tap in taps[FIRST_TAPS:]]),
        ),
        worst(
            "Tap to result painted, median of the first three",
            80,
            lambda taps: median(tap.shown for tap in taps[:FIRST_TAPS]),
        ),
    ]
