"""This module turns the cases into rows of the benchmark."""

from collections.abc import Iterator

from tools.bench.figures import Figure
from tools.bench.limits.cases import CASES
from tools.bench.limits.runner import outcomes


def measure(lab: object = None) -> Iterator[Figure]:
    """Yield a figure for each case. `lab` is accepted as in every part, but is not needed."""
    for outcome in outcomes([*CASES]):
        case = CASES[outcome.name]
        if fault := outcome.fault(case):
            raise RuntimeError(f"{outcome.name}: {fault}")
        detail = f"{'Refused' if outcome.refusal else 'Read'}; peak {outcome.megabytes:.0f} MB"
        yield Figure(outcome.name, outcome.seconds, case.seconds, "s", detail)
