"""This module holds measured figures, and writes their Markdown table for docs/performance.md."""

import math
import os
import platform
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    """A `Figure` is one row of the table. It meets its target if `value` is at most `target`."""

    name: str
    value: float
    target: float
    unit: str
    detail: str


def ratio_of_medians(
    name: str, ours: Sequence[float], theirs: Sequence[float], target: float, of: str = "baseline"
) -> Figure:
    """Return the median of our times divided by the median of theirs."""
    detail = f"{_spread(ours)} against {_spread(theirs)}"
    return Figure(name, median(ours) / median(theirs), target, f"× {of}", detail)


def _spread(times: Sequence[float]) -> str:
    return f"{median(times):.0f} ms ({min(times):.0f}–{max(times):.0f})"


def percentile_95(samples: Sequence[float]) -> float:
    """Return the 95th percentile by nearest rank, so that it is one of the samples."""
    return sorted(samples)[math.ceil(0.95 * len(samples)) - 1]


def markdown_table(figures: Sequence[Figure]) -> str:
    """Return the figures as a Markdown table."""
    rows = [("Measure", "Figure", "At most", "Met", "From"), ("---",) * 5]
    rows += [
        (
            figure.name,
            f"{figure.value:.3g} {figure.unit}",
            f"{figure.target:g} {figure.unit}",
            "yes" if figure.value <= figure.target else "**no**",
            figure.detail,
        )
        for figure in figures
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def conditions(chromium: str, rounds: int) -> str:
    """Return a sentence about the browser, the machine and its load, to go under the table."""
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    load = f", load {os.getloadavg()[0]:.1f} at the start" if hasattr(os, "getloadavg") else ""
    return f"Headless Chromium {chromium} on {machine}{load}; {rounds} rounds."
