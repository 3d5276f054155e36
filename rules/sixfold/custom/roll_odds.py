"""This module counts the ways to each summary of a check's whole roll, within a budget."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from math import comb, prod
from operator import add
from typing import Any

import icepool

from sixfold.custom.counting import pool_steps, pool_weights, weighing_steps
from sixfold.custom.dice_pool import DicePool, Tracked
from sixfold.custom.resolved_check import UNBOUNDED, ResolvedCheck, ResolvedRoll, RollSummary
from sixfold.dice import TooCostly
from sixfold.dice.chances import PREVIEW_BUDGET, REQUEST_ODDS
from sixfold.dice.weights import combine


def weights_within_budget(
    check: ResolvedCheck, budget: int = PREVIEW_BUDGET
) -> dict[RollSummary, int]:
    """Return `roll_weights`, once the request has paid for them and for judging each summary.

    It pays for what is cached too, so that a page does not depend on what was drawn before it.
    """
    roll = check.roll
    for pool in roll.pools:
        # Estimating the rest goes over the same faces again.
        REQUEST_ODDS.spend(min(2 * weighing_steps(pool), budget), once_for=pool)
    counting = {
        (pool, role): _steps_in_role(pool, role, budget)
        for pool, role in zip(roll.pools, roll.roles, strict=True)
    }
    if sum(counting.values()) > budget:
        raise TooCostly
    for pool_and_role, steps in counting.items():
        REQUEST_ODDS.spend(steps, once_for=pool_and_role)
    if roll_steps(roll, budget) > budget:
        raise TooCostly
    REQUEST_ODDS.spend(_joining_steps(roll), once_for=roll)
    weights = roll_weights(roll)
    REQUEST_ODDS.spend(judging_steps(check, len(weights)), once_for=check)
    return weights


@lru_cache(maxsize=512)
def roll_weights(roll: ResolvedRoll) -> dict[RollSummary, int]:
    """Return the number of ways to each summary. Check `roll_steps` first: this has no limit."""
    found = Counter[RollSummary]()
    pools = map(_weights_in_role, roll.pools, roll.roles)
    for combination in product(*(weights.items() for weights in pools)):
        tracked, scores = zip(*combination, strict=True)
        totals = roll.totals(scores)
        if "beat" in roll.roles:
            to_beat: dict[tuple[int, ...], int] = {(): 1}
            for role, dice in zip(roll.roles, scores, strict=True):
                if role == "beat":
                    to_beat = combine(add, to_beat, dice)
            totals = combine(roll.dice_beaten, totals, to_beat)
        passed = roll.tests_passed(tracked)
        for total, ways in totals.items():
            found[RollSummary(total, passed)] += ways
    return found


@lru_cache(maxsize=64)
def _weights_in_role(pool: DicePool, role: str) -> dict[Tracked, dict[Any, int]]:
    """Return a pool's weights. Dice that are to be beaten give all their values, not a score."""
    if role != "beat":
        return pool_weights(pool)
    (group,) = pool.groups
    found: dict[Tracked, dict[Any, int]] = defaultdict(dict)
    for dice, ways in icepool.Die(group.weights()).pool(group.number).expand().items():
        _, tracked = pool.result([dice])
        found[tracked][tuple(dice)] = ways
    return found


def roll_steps(roll: ResolvedRoll, budget: int) -> float:
    """Return what `roll_weights` would cost. Past the budget, it is only known to be past it."""
    pools = zip(roll.pools, roll.roles, strict=True)
    steps = sum(_steps_in_role(pool, role, budget) for pool, role in pools)
    return steps if steps > budget else steps + _joining_steps(roll)


def judging_steps(check: ResolvedCheck, summaries: int) -> float:
    """Return the cost of finding the result and the flags of so many summaries."""
    cases = sum(map(len, (*check.results, *check.flags)))
    return cases * (10 + summaries / 4)


def _steps_in_role(pool: DicePool, role: str, budget: int) -> float:
    if role != "beat":
        return pool_steps(pool, budget)
    (group,) = pool.groups
    values = group.most_values
    sorted_rolls = comb(values + group.number - 1, group.number)
    return 60 * min(UNBOUNDED, sorted_rolls * (1 + values // 100))


@lru_cache(maxsize=512)
def _joining_steps(roll: ResolvedRoll) -> int:
    """Return the cost of going through every combination of the pools' results."""
    pools = [*map(_weights_in_role, roll.pools, roll.roles)]
    scores = prod(sum(map(len, weights.values())) for weights in pools)
    return prod(map(len, pools)) * (10 + len(roll.tests)) + 2 * scores
