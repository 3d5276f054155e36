"""This module times launches of the app and of the baseline, in turns, each in a new browser."""

import json
from dataclasses import dataclass
from pathlib import Path

from tools.bench.baseline import ROLL_SHOWN, build_baseline
from tools.bench.campaigns import FIRST_GAME, Saved, with_journal
from tools.bench.figures import Figure, ratio_of_medians
from tools.bench.host import serving
from tools.bench.lab import Lab, install, require_snapshot, resume, timed
from tools.bench.release import FIRST_RELEASE, build_release

QUICK_START = f"probe.firstRoll({json.dumps([FIRST_GAME.title, 'Quick start'])})"


@dataclass
class Launch:
    """A `Launch` holds the milliseconds from navigating to the first screen and the first roll."""

    screen: float
    roll: float


@dataclass
class Installed:
    """An `Installed` app is cached in a browser profile, and its host has been stopped."""

    profile: Path
    url: str


def installed_app(lab: Lab, saved: Saved) -> Installed:
    """Install the app in a new profile, and leave it on the Play screen of this campaign."""
    profile = lab.new_profile()
    with serving(lab.site) as url, lab.browser(profile) as page:
        install(page, url)
        resume(page, url, saved, "play")
        page.goto("about:blank")
    return Installed(profile, url)


def launch_app(lab: Lab, app: Installed) -> Launch:
    """Launch the installed app in a new browser, make a roll, and return the times."""
    with lab.browser(app.profile) as page:
        times = timed(page, app.url, "probe.firstRoll([])")
        require_snapshot(page)
        # Leaving stores the screen for the next launch.
        page.goto("about:blank")
    return Launch(times["screen"], times["roll"])


def return_launch(lab: Lab) -> list[Figure]:
    """Compare an offline launch of the installed app with one of the baseline."""
    app, profile = installed_app(lab, with_journal(100)), lab.new_profile()
    with serving(build_baseline(lab.scratch / "baseline")) as url:
        _launch_baseline(lab, profile, url)
    # Chromium stores compiled code on a second run, so each has had two before any is counted.
    _launch_baseline(lab, profile, url)
    turns = [(_launch_baseline(lab, profile, url), launch_app(lab, app)) for _ in range(lab.rounds)]
    baseline = [theirs for theirs, _ in turns]
    screens, rolls = [ours.screen for _, ours in turns], [ours.roll for _, ours in turns]
    return [
        ratio_of_medians("Return launch, offline: last screen painted", screens, baseline, 0.06),
        ratio_of_medians("Return launch, offline: first roll shown", rolls, baseline, 0.14),
    ]


def against_the_release(lab: Lab) -> list[Figure]:
    """Compare an offline launch with one of the first release.

    Each makes its own save, since the release cannot read a later one.
    """
    apps = []
    for site in (lab.site, build_release(lab.scratch / "release")):
        profile = lab.new_profile()
        with serving(site) as url, lab.browser(profile) as page:
            timed(page, url, QUICK_START)
            page.locator("html[data-offline=ready][data-snapshot=ready]").wait_for(state="attached")
            page.goto("about:blank")
        apps.append(Installed(profile, url))
    turns = [[launch_app(lab, app).roll for app in apps] for _ in range(lab.rounds + 1)]
    ours, before = zip(*turns[1:], strict=True)
    return [
        ratio_of_medians(
            "Return launch, offline: first roll shown", ours, before, 1, f"`{FIRST_RELEASE}`"
        )
    ]


def first_visit(lab: Lab) -> list[Figure]:
    """Compare the time to a first roll in an empty profile with the baseline's."""
    ours, baseline = [], []
    with serving(lab.site) as url, serving(build_baseline(lab.scratch / "baseline")) as other:
        for _ in range(lab.rounds):
            baseline.append(_launch_baseline(lab, lab.new_profile(), other))
            with lab.browser(lab.new_profile()) as page:
                ours.append(timed(page, url, QUICK_START)["roll"])
    return [ratio_of_medians("First visit: first roll shown", ours, baseline, 0.80)]


def _launch_baseline(lab: Lab, profile: Path, url: str) -> float:
    with lab.browser(profile) as page:
        return float(timed(page, url, ROLL_SHOWN))
