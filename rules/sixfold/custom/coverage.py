"""Gaps and overlaps between a check's results, and those that never come up.

They are looked for among real readings, over the values that the inputs take in play.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from sixfold.custom import description as d
from sixfold.custom.inputs import input_range, spread_evenly
from sixfold.custom.resolved_check import Rule, rule_of, together
from sixfold.custom.roll_odds import cost, judging_steps, readings
from sixfold.dice import TooCostly
from sixfold.errors import Refusal

BUDGET = 40_000  # for each try, since a draft is checked at every change
CHECK_BUDGET = 400_000  # for all the tries of a check
GAME_BUDGET = 800_000  # which its checks share evenly
MOST_TRIES = 150
MOST_LISTED = 4

_Try = tuple[dict[str, int], d.Boost]


class _Findings(NamedTuple):
    seen: set[int]  # results, and then flags
    gaps: set[int]
    overlaps: dict[tuple[int, int], set[int]]
    steps: float


@lru_cache(maxsize=1024)
def _findings(rule: Rule) -> _Findings:
    every = readings(rule.throw, BUDGET)
    steps = cost(rule.throw, BUDGET) + judging_steps(rule, len(every))
    found = _Findings(set(), set(), {}, steps)
    for reading in every:
        claims, flags = rule.claims(reading), rule.flagged(reading)
        found.seen.update(claims[:1], (len(rule.results) + flag for flag in flags))
        if not claims:
            found.gaps.add(reading.total)
        for loser in claims[1:]:
            found.overlaps.setdefault((loser, claims[0]), set()).add(reading.total)
    return found


def _boosts(game: d.Description, check: d.Check) -> list[d.Boost]:
    """None, all that lower a roll, and all that raise it."""
    lists = [*game.sheet.lists, *(game.foes.sheet.lists if game.foes else ())] * check.takes_tags
    every = [chip.gives for chip in check.chips]
    every += [tags.gives for tags in lists if tags.gives for _ in range(tags.at_once)]
    ends = [together(b for b in every if (b.dice + b.bonus) * sign > 0) for sign in (-1, 1)]
    return [d.Boost(), *(replace(boost, edge=0) for boost in ends)]


def _tries(game: d.Description, check: d.Check) -> tuple[list[_Try], Iterator[_Try]]:
    """The few that are always made, and the many for a result that those did not meet."""
    spans = {input.id: input_range(game, input) for input in check.inputs}
    usual, (none, *ends) = {id: each.usual for id, each in spans.items()}, _boosts(game, check)
    few = [(usual, none)]
    for end, boost in zip((0, -1), ends, strict=True):
        extremes = {id: each.values[end] for id, each in spans.items()}
        few += [*((usual | {id: value}, none) for id, value in extremes.items()), (extremes, boost)]
    boosts = [none, *(boost for boost in ends if boost != none)]
    each = max(2, int((MOST_TRIES / len(boosts)) ** (1 / max(1, len(spans)))))
    grid = product(boosts, product(*(spread_evenly(one.values, each) for one in spans.values())))
    return few, ((dict(zip(spans, row, strict=True)), boost) for boost, row in islice(grid, 1000))


def coverage(game: d.Description, check: d.Check) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each with its place within the check."""
    named = [*(("results", each) for each in check.results), *(("flags", f) for f in check.flags)]
    # An edge changes how likely a reading is, and not whether it can be.
    level = replace(check, edge=0)
    few, many = _tries(game, check)
    seen, gaps, refusals, sure = set[int](), set[int](), set[str](), True
    overlaps: dict[tuple[int, int], set[int]] = {}
    spent, most = 0.0, min(CHECK_BUDGET, GAME_BUDGET / max(1, len(game.checks)))
    for tries in (few, many):
        for values, boost in tries:
            sure &= spent <= most
            if spent > most or (tries is many and (len(seen) == len(named) or not sure)):
                break
            try:
                found = _findings(rule_of(level, values, boost))
            except Refusal as refusal:
                sure, spent = False, spent + BUDGET / 2
                refusals |= set() if isinstance(refusal, TooCostly) else {str(refusal)}
                continue
            spent += found.steps
            seen |= found.seen
            gaps |= found.gaps
            for pair, totals in found.overlaps.items():
                overlaps.setdefault(pair, set()).update(totals)
    for text in sorted(refusals)[:1]:
        yield ("dice",), f"Some values cannot be rolled. {text}"
    if gaps:
        yield ("results",), f"No result covers a total of {_totals(gaps)}."
    for (loser, winner), totals in overlaps.items():
        first, second = check.results[loser], check.results[winner]
        yield (
            ("results", first.id),
            f"{first} and {second} overlap at {_totals(totals)}, where {second} wins.",
        )
    for place, (kind, each) in enumerate(named):
        if sure and place not in seen:
            yield (kind, each.id), f"{each} can never happen."


def _totals(totals: set[int]) -> str:
    starts = sorted(total for total in totals if total - 1 not in totals)
    ends = sorted(total for total in totals if total + 1 not in totals)
    runs = [f"{a}" if a == b else f"{a} to {b}" for a, b in zip(starts, ends, strict=True)]
    return (", ".join(runs[:MOST_LISTED]) + " and more" * (len(runs) > MOST_LISTED)).replace(
        "-", "−"
    )
