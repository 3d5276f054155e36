"""The odds of dice with modifiers, as the number of ways to get each value."""

from collections import defaultdict
from collections.abc import Iterable
from math import comb
from typing import TypeAlias

from sixfold.dice.cost import explosion_depth
from sixfold.dice.expression import DieKind, Pool
from sixfold.dice.modifiers import Change, Explode, Keep, Limit, Reroll, Tally

Weights: TypeAlias = dict[int, int]


def one_die(pool: Pool) -> Weights:
    """What one die gives, where none is dropped before its last modifier."""
    return _scored(_changed(_plain(pool.die), pool.before + pool.after, pool.die), pool.tally)


def changed_after_keeping(pool: Pool, keep: Keep) -> Weights:
    """The total of a pool whose kept dice go on to be changed or counted.

    Goes through the values from the best down. `placed[n]` holds the totals so far, for the throws
    in which exactly n dice are better than the value at hand.
    """
    die = _changed(_plain(pool.die), pool.before, pool.die)
    worse = sum(die.values())
    placed: list[Weights] = [{0: 1}, *({} for _ in range(pool.kept - 1))]
    totals: Weights = defaultdict(int)
    for value in sorted(die, reverse=keep.highest):
        ways, worse = die[value], worse - die[value]
        gives = _scored(_changed({value: 1}, pool.after, pool.die), pool.tally)
        following: list[Weights] = [defaultdict(int) for _ in placed]
        for better, so_far in enumerate(placed):
            left = pool.count - better
            enough = (ways + worse) ** left
            for showing in range(pool.kept - better):
                chosen = comb(left, showing) * ways**showing
                _add(following[better + showing], so_far.items(), chosen)
                enough -= chosen * worse ** (left - showing)
                so_far = _summed(so_far, gives)
            _add(totals, so_far.items(), enough)
        placed = following
    return {total: ways for total, ways in totals.items() if ways}


def _plain(die: DieKind) -> Weights:
    return dict.fromkeys(die.values(), 1)


def _add(to: Weights, weights: Iterable[tuple[int, int]], times: int) -> None:
    for value, ways in weights:
        to[value] += ways * times


def _summed(left: Weights, right: Weights) -> Weights:
    sums: Weights = defaultdict(int)
    for a, a_ways in left.items():
        for b, b_ways in right.items():
            sums[a + b] += a_ways * b_ways
    return sums


def _scored(weights: Weights, tally: Tally | None) -> Weights:
    if not tally:
        return weights
    scores: Weights = defaultdict(int)
    _add(scores, ((tally.score(value), ways) for value, ways in weights.items()), 1)
    return scores


def _changed(weights: Weights, changes: Iterable[Change], die: DieKind) -> Weights:
    for change in changes:
        match change:
            case Limit(value):
                new = {value: 1}
            case Reroll(on, once):
                new = {face: 1 for face in die.values() if once or not on.meets(face)}
            case Explode():
                new = _plain(die)
                for _ in range(explosion_depth(die, change) - 1):
                    new = _followed(_plain(die), change, new)
        weights = _followed(weights, change, new)
    return weights


def _followed(weights: Weights, change: Change, new: Weights) -> Weights:
    """The weights' sum grows by one factor whatever they are, so that results can be mixed."""
    hits = {value: ways for value, ways in weights.items() if change.on.meets(value)}
    if hits and not isinstance(change, Explode):
        hits = {0: sum(hits.values())}
    result = _summed(hits, new)
    _add(
        result,
        (pair for pair in weights.items() if not change.on.meets(pair[0])),
        sum(new.values()),
    )
    return result
