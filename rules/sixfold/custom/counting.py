"""This module counts the ways to each result of one dice pool, and estimates what that costs."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import comb, prod
from operator import add
from typing import Any

import icepool

from sixfold.custom.dice_pool import ALL, KEPT, DicePool, PoolResult, PoolState, Tracked, result_of
from sixfold.dice.weights import Weights, combine

MOST_VALUES = 400  # icepool goes one call deeper for each value.

# These are the weights of a pool's scores, for each thing that its trackers can find.
PoolWeights = dict[Tracked, Weights]
_Join = Callable[[int, int], int]


@lru_cache(maxsize=256)
def pool_weights(pool: DicePool) -> PoolWeights:
    """Return the number of ways to each result of the pool."""
    if join := _score_joiner(pool):
        return _weights_die_by_die(pool, join)
    pairs = zip(_group_weights(pool), pool.groups, strict=True)
    dice = (icepool.Die(weights).pool(group.number) for weights, group in pairs)
    found: PoolWeights = defaultdict(dict)
    for (score, tracked), ways in _PoolEvaluator(pool).evaluate(*dice).items():
        found[tracked][score] = ways
    return found


class _PoolEvaluator(icepool.MultisetEvaluator):  # type: ignore[misc]
    """This lets icepool run `DicePool.step` over every sorted roll."""

    def __init__(self, pool: DicePool) -> None:
        self._dice_pool = pool

    def initial_state(self, order: Any, *_: object) -> PoolState:
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return self._dice_pool.start

    def next_state(self, state: PoolState, order: object, value: int, *counts: int) -> PoolState:
        return self._dice_pool.step(state, value, counts)

    def final_outcome(self, state: PoolState, *_: object) -> PoolResult:
        return result_of(state)


def _score_joiner(pool: DicePool) -> _Join | None:
    """Return how the scores of single dice make the pool's, or None if the dice must be sorted."""
    has_edge = pool.groups[0].number != len(pool.standing)
    if has_edge or any(tracker.kind == "match" for tracker in pool.trackers):
        return None
    if len(pool.kept) in (0, pool.size(ALL)):
        return add
    if len(pool.kept) > 1 or pool.passing is not None:
        return None
    if any(tracker.scope == KEPT for tracker in pool.trackers):
        return None
    return max if pool.kept.start == 0 else min


def _single_die_reader(pool: DicePool) -> Callable[[int, int], PoolResult]:
    """Return a function that reads one die alone, given its group and its value."""
    alone, start = replace(pool, kept=range(1 if pool.kept else 0)), pool.start
    groups = range(len(pool.groups))
    counts = [[1 if other == group else 0 for other in groups] for group in groups]
    return lambda group, value: result_of(alone.step(start, value, counts[group]))


@lru_cache(maxsize=256)
def _group_weights(pool: DicePool) -> list[Weights]:
    """Return the weights of one die of each group. Values with the same result are merged."""
    read = _single_die_reader(pool) if _score_joiner(pool) else None
    found: list[Weights] = []
    for position, group in enumerate(pool.groups):
        if not group.number:
            found.append({group.low: 1})
            continue
        lowest_alike: dict[object, int] = {}
        merged = Counter[int]()
        for value, ways in group.weights().items():
            result = read(position, value) if read else value
            merged[lowest_alike.setdefault(result, value)] += ways
        found.append(dict(merged))
    return found


def _weights_die_by_die(pool: DicePool, join: _Join) -> PoolWeights:
    """Add the dice one at a time. It is many times quicker than going through sorted rolls."""
    read = _single_die_reader(pool)
    found: PoolWeights | None = None
    for position, weights in enumerate(_group_weights(pool)):
        die: PoolWeights = defaultdict(dict)
        for value, ways in weights.items():
            score, tracked = read(position, value)
            die[tracked][score] = ways
        for _ in range(pool.groups[position].number):
            found = die if found is None else _with_another_die(pool, join, found, die)
    _, nothing_tracked = result_of(pool.start)
    return found or {nothing_tracked: {0: 1}}


def _with_another_die(
    pool: DicePool, join: _Join, so_far: PoolWeights, die: PoolWeights
) -> PoolWeights:
    found: PoolWeights = defaultdict(dict)
    for (tracked, scores), (die_tracked, die_scores) in product(so_far.items(), die.items()):
        both = [
            max(a, b) if tracker.kind == "top" else min(tracker.enough, a + b)
            for tracker, a, b in zip(pool.trackers, tracked, die_tracked, strict=True)
        ]
        combine(join, scores, die_scores, into=found[tuple(both)])
    return found


def pool_steps(pool: DicePool, budget: int) -> float:
    """Return what `pool_weights` would cost, in the steps of `sixfold.budget`."""
    steps = weighing_steps(pool)
    return steps if steps > budget else steps + _counting_steps(pool)


def weighing_steps(pool: DicePool) -> int:
    """Return the cost of weighing the dice, which must be done before the rest can be estimated."""
    values = sum(group.most_values for group in pool.groups if group.number)
    return values * (3 + len(pool.trackers))


@lru_cache(maxsize=256)
def _counting_steps(pool: DicePool) -> float:
    """Estimate the work that is left once the dice are weighed."""
    groups = [*zip(pool.groups, _group_weights(pool), strict=True)]
    values = len({value for _, weights in groups for value in weights})
    scores = [pool.score_of(group, value) for group, weights in groups for value in weights]
    spread = len(pool.kept) * (max(scores) - min(scores))
    trackers = len(pool.trackers)
    sizes = [(len(weights), group.number) for group, weights in groups]
    if _score_joiner(pool):
        rolls = prod(comb(sides + dice - 1, dice) for sides, dice in sizes)
        kinds = prod(1 + (values if t.kind == "top" else t.enough) for t in pool.trackers)
        for_each_die = min(rolls, kinds) * (1 + trackers) + min(rolls, kinds * (spread + 1)) / 8
        further_dice = max(0, sum(dice for _, dice in sizes) - 1)
        return values * (7 + trackers + further_dice * for_each_die)
    if values > MOST_VALUES:
        return float("inf")
    # Halfway through the values, about half of the dice have been read.
    tracked = prod(1 + (values / 4 if t.kind == "top" else t.enough / 2) for t in pool.trackers)
    half_rolls = prod(comb(sides // 2 + dice // 2, dice // 2) for sides, dice in sizes)
    states = min((spread / 4 + 1) * tracked, 4 * half_rolls)
    transitions = values * prod((dice + 1) * (dice + 2) / 2 for _, dice in sizes)
    return transitions * (20 + states * (3 + 2 * trackers))
