"""The number of ways to each reading of a throw, within a budget."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from math import comb, prod
from operator import add
from typing import Any

import icepool

from sixfold.custom.counting import combined, steps_for, summaries, weighing_steps
from sixfold.custom.dice_pool import Hand, Marks
from sixfold.custom.resolved_check import FAR, Reading, Rule, Throw
from sixfold.dice import TooCostly
from sixfold.dice.chances import PREVIEW_BUDGET, REQUEST_ODDS


def readings(throw: Throw, budget: int = PREVIEW_BUDGET) -> dict[Reading, int]:
    if cost(throw, budget) > budget:
        raise TooCostly
    return _readings(throw)


def paid_readings(rule: Rule, budget: int = PREVIEW_BUDGET) -> dict[Reading, int]:
    """Return the readings, once the request has paid for them and for judging each by the rule.

    It pays for what is cached too, so that a page does not depend on what was drawn before it.
    """
    throw = rule.throw
    hands = [*zip(throw.hands, throw.roles, strict=True)]
    for hand in throw.hands:
        # Estimating the rest goes over the same faces again.
        REQUEST_ODDS.spend(min(2 * weighing_steps(hand), budget), once_for=hand)
    counting = {pair: _hand_steps(*pair, budget) for pair in hands}
    if sum(counting.values()) > budget:
        raise TooCostly
    for pair, steps in counting.items():
        REQUEST_ODDS.spend(steps, once_for=pair)
    if cost(throw, budget) > budget:
        raise TooCostly
    REQUEST_ODDS.spend(_joining_steps(throw), once_for=throw)
    found = _readings(throw)
    REQUEST_ODDS.spend(judging_steps(rule, len(found)), once_for=rule)
    return found


def cost(throw: Throw, budget: int) -> float:
    """In steps. Past the budget, it is only known to be past it."""
    steps = sum(_hand_steps(*pair, budget) for pair in zip(throw.hands, throw.roles, strict=True))
    return steps if steps > budget else steps + _joining_steps(throw)


def judging_steps(rule: Rule, readings: int) -> float:
    """Return the cost of finding the result and the flags of so many readings."""
    cases = sum(map(len, (*rule.results, *rule.flags)))
    return cases * (10 + readings / 4)


def _hand_steps(hand: Hand, role: str, budget: int) -> float:
    return 60 * _sets(hand) if role == "beat" else steps_for(hand, budget)


@lru_cache(maxsize=512)
def _joining_steps(throw: Throw) -> int:
    ways = [*map(_ways, throw.hands, throw.roles)]
    scores = prod(sum(map(len, each.values())) for each in ways)
    return prod(map(len, ways)) * (10 + len(throw.signs)) + 2 * scores


def _sets(hand: Hand) -> int:
    (group,) = hand.groups
    values = (group.high - group.low + 1) * (group.depth + 1)
    return min(FAR, comb(values + group.number - 1, group.number) * (1 + values // 100))


@lru_cache(maxsize=64)
def _ways(hand: Hand, role: str) -> dict[Marks, dict[Any, int]]:
    """By the marks, and then by the score or, for dice to beat, by all their values."""
    if role != "beat":
        return summaries(hand)
    (group,) = hand.groups
    die = icepool.Die(range(group.low, group.high + 1)).explode(depth=group.depth)
    found: dict[Marks, dict[Any, int]] = defaultdict(dict)
    for dice, ways in die.pool(group.number).expand().items():
        found[hand.summary([dice])[1]][tuple(dice)] = ways
    return found


@lru_cache(maxsize=512)
def _readings(throw: Throw) -> dict[Reading, int]:
    found = Counter[Reading]()
    for each in product(*(ways.items() for ways in map(_ways, throw.hands, throw.roles))):
        marks, scores = zip(*each, strict=True)
        totals, shown = throw.totals(scores), throw.shown(marks)
        if "beat" in throw.roles:
            to_beat: dict[tuple[int, ...], int] = {(): 1}
            for role, sets in zip(throw.roles, scores, strict=True):
                to_beat = combined(add, to_beat, sets) if role == "beat" else to_beat
            totals = combined(throw.beaten, totals, to_beat)
        for total, ways in totals.items():
            found[Reading(total, shown)] += ways
    return found
