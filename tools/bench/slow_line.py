"""This module times a first visit on a poor signal, in turns with the first release."""

import json

from tools.bench.campaigns import FIRST_GAME
from tools.bench.figures import Figure, ratio_of_medians
from tools.bench.host import SlowLine, serving
from tools.bench.lab import Lab, timed
from tools.bench.launches import QUICK_START
from tools.bench.release import FIRST_RELEASE, build_release

MEGABITS = 9


def measure(lab: Lab) -> list[Figure]:
    openings = json.dumps([starter.opening for starter in FIRST_GAME.starters()])
    both = f"Promise.all([{QUICK_START}, probe.readable({openings})])"
    release = build_release(lab.scratch / "release")
    rolls, read, before = [], [], []
    with serving(lab.site, SlowLine(MEGABITS)) as url, serving(release, SlowLine(MEGABITS)) as old:
        for _ in range(lab.rounds):
            with lab.browser(lab.new_profile()) as page:
                before.append(timed(page, old, QUICK_START)["roll"])
            with lab.browser(lab.new_profile()) as page:
                times, opening = timed(page, url, both)
            rolls.append(times["roll"])
            read.append(opening)
    visit = f"First visit at {MEGABITS} Mbit/s"
    return [
        ratio_of_medians(f"{visit}: first roll shown", rolls, before, 0.75, f"`{FIRST_RELEASE}`"),
        ratio_of_medians(f"{visit}: opening scene readable", read, rolls, 0.2, "that roll"),
    ]
