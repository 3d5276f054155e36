"""The cases as rows of the benchmark."""

from collections.abc import Iterator

from tools.bench.figures import Figure
from tools.bench.limits.cases import CASES
from tools.bench.limits.runner import outcomes


def measure(lab: object = None) -> Iterator[Figure]:
    """The other parts need the lab, with its site and browsers. This one does not."""
    for outcome in outcomes([*CASES]):
        case = CASES[outcome.name]
        if fault := outcome.fault(case):
            raise RuntimeError(f"{outcome.name}: {fault}")
        detail = f"{'Refused' if outcome.refusal else 'Read'}; peak {outcome.megabytes:.0f} MB"
        yield Figure(outcome.name, outcome.seconds, case.seconds, "s", detail)
