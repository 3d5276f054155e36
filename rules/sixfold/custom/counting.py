"""The number of ways to each summary of a hand, and what it costs to count them."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import comb, prod
from operator import add
from typing import Any, TypeVar

import icepool

from sixfold.custom.dice_pool import ALL, KEPT, Hand, Marks, State, Summary

MOST_VALUES = 400  # icepool goes one call deeper for each

A = TypeVar("A")
B = TypeVar("B")
Ways = dict[int, int]  # to each score


def combined(
    join: Callable[[A, B], A],
    some: dict[A, int],
    more: dict[B, int],
    into: dict[A, int] | None = None,
) -> dict[A, int]:
    """The ways to what `join` makes of two things that fall apart from each other."""
    found = {} if into is None else into
    for other, times in more.items():
        for one, ways in some.items():
            both = join(one, other)
            found[both] = found.get(both, 0) + ways * times
    return found


def _joining(hand: Hand) -> Callable[[int, int], int] | None:
    """How the scores of a hand's parts make its own, if each die can be read without the others."""
    if hand.groups[0].number != len(hand.standing) or any(w.kind == "match" for w in hand.watches):
        return None
    if len(hand.kept) in (0, hand.size(ALL)):
        return add
    if len(hand.kept) > 1 or hand.passing is not None or any(w.of == KEPT for w in hand.watches):
        return None
    return min if hand.kept.start else max


def _alone(hand: Hand) -> Callable[[int, int], Summary]:
    """Reads one die, given its group and its value."""
    one, start = replace(hand, kept=range(bool(hand.kept))), hand.start
    counts = [[int(n == g) for n in range(len(hand.groups))] for g in range(len(hand.groups))]
    return lambda group, value: one.step(start, value, counts[group])[2:]


@lru_cache(maxsize=256)
def _weights(hand: Hand) -> list[dict[int, int]]:
    """The ways for a die of each group to have each value. Those that read alike are as one."""
    apart, weights = _joining(hand) and _alone(hand), []
    for place, group in enumerate(hand.groups):
        sides, depth = group.high - group.low + 1, group.depth
        alike: dict[object, int] = {}
        ways = Counter[int]()
        for burst in range(depth + 1):
            for face in range(group.low, group.high + (burst == depth)):
                value = burst * group.high + face
                reads = apart(place, value) if apart and group.number else value
                ways[alike.setdefault(reads, value)] += sides ** (depth - burst)
        weights.append(dict(ways) if group.number else {group.low: 1})
    return weights


class _Reader(icepool.MultisetEvaluator):  # type: ignore[misc]
    def __init__(self, hand: Hand) -> None:
        self._hand = hand

    def initial_state(self, order: Any, *_: object) -> State:
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return self._hand.start

    def next_state(self, state: State, order: object, value: int, *counts: int) -> State:
        return self._hand.step(state, value, counts)

    def final_outcome(self, state: State, *_: object) -> Summary:
        return state[2:]


@lru_cache(maxsize=256)
def summaries(hand: Hand) -> dict[Marks, Ways]:
    if join := _joining(hand):
        return _die_by_die(hand, join)
    pairs, found = zip(_weights(hand), hand.groups, strict=True), defaultdict[Marks, Ways](dict)
    pools = (icepool.Die(ways).pool(group.number) for ways, group in pairs)
    for (score, marks), ways in _Reader(hand).evaluate(*pools).items():
        found[marks][score] = ways
    return found


def _die_by_die(hand: Hand, join: Callable[[int, int], int]) -> dict[Marks, Ways]:
    """Many times quicker than a sorted pool, which matters while a chart is redrawn."""
    read, found = _alone(hand), None
    for place, (group, weights) in enumerate(zip(hand.groups, _weights(hand), strict=True)):
        die: dict[Marks, Ways] = defaultdict(dict)
        for value, ways in weights.items():
            score, marks = read(place, value)
            die[marks][score] = ways
        for _ in range(group.number):
            found = die if found is None else _joined(hand, join, found, die)
    return found or {hand.start[3]: {0: 1}}


def _joined(
    hand: Hand, join: Callable[[int, int], int], some: dict[Marks, Ways], more: dict[Marks, Ways]
) -> dict[Marks, Ways]:
    found: dict[Marks, Ways] = defaultdict(dict)
    for (marks, scores), (others, besides) in product(some.items(), more.items()):
        each = zip(hand.watches, marks, others, strict=True)
        both = [max(a, b) if w.kind == "top" else min(w.enough, a + b) for w, a, b in each]
        combined(join, scores, besides, found[tuple(both)])
    return found


def steps_for(hand: Hand, budget: int) -> float:
    """What `summaries` would cost, in the steps of the dice tray's estimate."""
    steps = weighing_steps(hand)
    return steps if steps > budget else steps + _counting_steps(hand)


def weighing_steps(hand: Hand) -> int:
    """Return the cost of weighing the dice, which must be done before the rest can be estimated."""
    faces = sum((g.high - g.low + 1) * (g.depth + 1) for g in hand.groups if g.number)
    return faces * (3 + len(hand.watches))


@lru_cache(maxsize=256)
def _counting_steps(hand: Hand) -> float:
    weights, numbers = _weights(hand), [group.number for group in hand.groups]
    values = len({value for ways in weights for value in ways})
    worths = [hand.worth(g, v) for g, ways in zip(hand.groups, weights, strict=True) for v in ways]
    spread, watched = len(hand.kept) * (max(worths) - min(worths)), len(hand.watches)
    if _joining(hand):
        sets = prod(comb(len(w) + n - 1, n) for w, n in zip(weights, numbers, strict=True))
        kinds = prod(1 + (values if w.kind == "top" else w.enough) for w in hand.watches)
        each = min(sets, kinds) * (1 + watched) + min(sets, kinds * (spread + 1)) / 8
        return values * (7 + watched + max(0, sum(numbers) - 1) * each)
    if values > MOST_VALUES:
        return float("inf")
    marks = prod(1 + (values / 4 if w.kind == "top" else w.enough / 2) for w in hand.watches)
    throws = prod(comb(len(w) // 2 + n // 2, n // 2) for w, n in zip(weights, numbers, strict=True))
    pops = values * prod((n + 1) * (n + 2) / 2 for n in numbers)
    return pops * (20 + min((spread / 4 + 1) * marks, 4 * throws) * (3 + 2 * watched))
