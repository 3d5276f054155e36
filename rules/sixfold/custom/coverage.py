"""This module finds gaps and overlaps between a check's results, and those that never come up.

It goes through the rolls that can really happen, at a sample of the values that the inputs take.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from sixfold.custom import description as d
from sixfold.custom.inputs import input_range, spread_evenly
from sixfold.custom.resolved_check import ResolvedCheck, resolve_check, sum_of_boosts
from sixfold.custom.roll_odds import judging_steps, roll_steps, roll_weights
from sixfold.dice import TooCostly
from sixfold.errors import Refusal

SAMPLE_BUDGET = 40_000  # This is small, since a draft is checked at every change.
CHECK_BUDGET = 400_000  # All the samples of a check share this.
GAME_BUDGET = 800_000  # The checks of a game share this evenly.
GRID_SIZE = 150  # A grid of samples has about this many, unless there are many inputs.
MOST_SAMPLES = 1000
MOST_LISTED = 4


class _Sample(NamedTuple):
    values: dict[str, int]
    boost: d.Boost


@dataclass
class _Findings:
    """`_Findings` gather what one sample or several have shown."""

    steps: float = 0.0
    seen: set[int] = field(default_factory=set)  # These are positions in `results_and_flags`.
    gaps: set[int] = field(default_factory=set)  # No result covers these totals.
    # The totals at which two results overlap are kept under the loser and the winner.
    overlaps: dict[tuple[int, int], set[int]] = field(default_factory=dict)
    refusals: set[str] = field(default_factory=set)
    complete: bool = True  # No sample was refused, or skipped for its cost.

    def add(self, other: "_Findings") -> None:
        self.steps += other.steps
        self.seen |= other.seen
        self.gaps |= other.gaps
        for pair, totals in other.overlaps.items():
            self.overlaps.setdefault(pair, set()).update(totals)


def coverage_problems(game: d.Description, check: d.Check) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield the place within the check, and the text, of each problem that is found."""
    found = _search(game, check)
    if found.refusals:
        yield ("dice",), f"Some values cannot be rolled. {min(found.refusals)}"
    if found.gaps:
        yield ("results",), f"No result covers a total of {_totals_words(found.gaps)}."
    for pair, totals in found.overlaps.items():
        loser, winner = (check.results[place] for place in pair)
        text = f"{loser} and {winner} overlap at {_totals_words(totals)}, where {winner} wins."
        yield ("results", loser.id), text
    if found.complete:
        for place, each in enumerate(check.results_and_flags):
            if place not in found.seen:
                kind = "results" if place < len(check.results) else "flags"
                yield (kind, each.id), f"{each} can never happen."


def _search(game: d.Description, check: d.Check) -> _Findings:
    """Try the extreme samples, and then a grid for as long as some result has not come up."""
    # An edge changes how likely a roll is, and not whether it can happen.
    without_edge = replace(check, edge=0)
    budget = min(CHECK_BUDGET, GAME_BUDGET / max(1, len(game.checks)))
    found = _Findings()

    def try_sample(sample: _Sample) -> None:
        if found.steps > budget:
            found.complete = False
            return
        try:
            found.add(_examine(resolve_check(without_edge, sample.values, sample.boost)))
        except Refusal as refusal:
            found.complete = False
            found.steps += SAMPLE_BUDGET / 2
            if not isinstance(refusal, TooCostly):
                found.refusals.add(str(refusal))

    for sample in _extreme_samples(game, check):
        try_sample(sample)
    wanted = len(check.results_and_flags)
    for sample in islice(_grid_samples(game, check), MOST_SAMPLES):
        if not found.complete or len(found.seen) == wanted:
            break
        try_sample(sample)
    return found


@lru_cache(maxsize=1024)
def _examine(check: ResolvedCheck) -> _Findings:
    """Return what one sample shows, or raise `TooCostly`."""
    steps = roll_steps(check.roll, SAMPLE_BUDGET)
    if steps > SAMPLE_BUDGET:
        raise TooCostly
    summaries = roll_weights(check.roll)
    found = _Findings(steps + judging_steps(check, len(summaries)))
    for summary in summaries:
        for flag in check.matching_flags(summary):
            found.seen.add(len(check.results) + flag)
        if results := check.matching_results(summary):
            found.seen.add(results[0])
            for loser in results[1:]:
                found.overlaps.setdefault((loser, results[0]), set()).add(summary.total)
        else:
            found.gaps.add(summary.total)
    return found


def _extreme_boosts(game: d.Description, check: d.Check) -> list[d.Boost]:
    """Return the sum of the chips and tags that lower a roll, and that of those that raise it."""
    boosts = [chip.gives for chip in check.chips]
    if check.takes_tags:
        for tag_list in (*game.sheet.lists, *(game.foes.sheet.lists if game.foes else ())):
            if tag_list.gives:
                boosts += [tag_list.gives] * tag_list.at_once
    lowering = sum_of_boosts(boost for boost in boosts if boost.dice + boost.bonus < 0)
    raising = sum_of_boosts(boost for boost in boosts if boost.dice + boost.bonus > 0)
    return [replace(lowering, edge=0), replace(raising, edge=0)]


def _extreme_samples(game: d.Description, check: d.Check) -> Iterator[_Sample]:
    """Yield the usual values, each input alone at either end, and all at one end together."""
    ranges = {input.id: input_range(game, input) for input in check.inputs}
    usual = {id: each.usual for id, each in ranges.items()}
    lowest = {id: each.values[0] for id, each in ranges.items()}
    highest = {id: each.values[-1] for id, each in ranges.items()}
    yield _Sample(usual, d.Boost())
    for extremes, boost in zip((lowest, highest), _extreme_boosts(game, check), strict=True):
        for id, value in extremes.items():
            yield _Sample(usual | {id: value}, d.Boost())
        yield _Sample(extremes, boost)


def _grid_samples(game: d.Description, check: d.Check) -> Iterator[_Sample]:
    """Yield every combination of a few values of each input, with and without boosts."""
    boosts = [d.Boost(), *(each for each in _extreme_boosts(game, check) if each != d.Boost())]
    for_each_input = max(2, int((GRID_SIZE / len(boosts)) ** (1 / max(1, len(check.inputs)))))
    axes = {
        input.id: spread_evenly(input_range(game, input).values, for_each_input)
        for input in check.inputs
    }
    for boost in boosts:
        for values in product(*axes.values()):
            yield _Sample(dict(zip(axes, values, strict=True)), boost)


def _totals_words(totals: set[int]) -> str:
    """Return totals as runs, as in "2, 5 to 6"."""
    starts = sorted(total for total in totals if total - 1 not in totals)
    ends = sorted(total for total in totals if total + 1 not in totals)
    runs = [f"{a}" if a == b else f"{a} to {b}" for a, b in zip(starts, ends, strict=True)]
    words = ", ".join(runs[:MOST_LISTED]).replace("-", "−")
    return f"{words} and more" if len(runs) > MOST_LISTED else words
