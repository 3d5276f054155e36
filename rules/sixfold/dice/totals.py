"""This module finds the totals that an expression can give, without the cost of their odds."""

import operator
from bisect import bisect_left
from collections.abc import Callable, Sequence

from sixfold.budget import READING
from sixfold.dice.expression import (
    DIVIDE_UP,
    MAX_EXPLOSIONS,
    Brackets,
    Chain,
    Commented,
    Constant,
    DieKind,
    Expression,
    Extreme,
    HeroValue,
    Labelled,
    Negative,
    Pool,
    Repeated,
    RollGroup,
    as_chain,
)
from sixfold.dice.modifiers import (
    Clamp,
    DieModifier,
    Explode,
    Keep,
    RerollDie,
    Spans,
    Tally,
    bounds,
    size,
)

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    DIVIDE_UP: lambda a, b: -(-a // b),
    "min": min,
    "max": max,
}

_MAX_PAIRS = 5_000


def possible_totals(expression: Expression) -> Sequence[int]:
    """Return the totals in rising order, with none missing.

    Holes, such as 17 to 20 on a d66, are left out unless dice explode or listing is costly. The
    least and the greatest are exact unless such holes hide them.
    """
    match expression:
        case Constant(value) | HeroValue(_, value):
            return range(value, value + 1)
        case Pool():
            return _pool_totals(expression)
        case RollGroup(rolls, keep) if keep and 1 < expression.kept < len(rolls):
            each = [*map(possible_totals, rolls)]
            low = _sum_of_kept(keep, [totals[0] for totals in each])
            high = _sum_of_kept(keep, [totals[-1] for totals in each])
            return range(low, high + 1)
        case RollGroup() | Extreme():
            return possible_totals(as_chain(expression))
        case Brackets(inner) | Labelled(inner) | Repeated(inner) | Commented(inner):
            return possible_totals(inner)
        case Negative(inner):
            return _combine(range(1), "-", possible_totals(inner))
        case Chain(first, rest):
            totals = possible_totals(first)
            for sign, term in rest:
                totals = _combine(totals, sign, possible_totals(term))
            return totals


def _sum_of_kept(keep: Keep, values: list[int]) -> int:
    return sum(values[position] for position in keep.kept_positions(values))


def _pool_totals(pool: Pool) -> Sequence[int]:
    spans = pool.die.spans()
    for modifier in pool.before + pool.after:
        spans = _modified(spans, modifier, pool.die)
    if pool.tally:
        spans = _scores(spans, pool.tally)
    low, high = bounds(spans)
    whole_range = range(pool.kept * low, pool.kept * high + 1)
    if len(spans) == 1 or size(spans) > _MAX_PAIRS:
        return whole_range
    READING.spend(size(spans) / 8)
    values = sorted({value for span in spans for value in span})
    if len(values) == high - low + 1:
        return whole_range
    totals: Sequence[int] = values
    for _ in range(pool.kept - 1):
        totals = _combine(totals, "+", values)
        if isinstance(totals, range):  # There are too many to list, and more dice add more.
            return whole_range
    return totals


def _modified(spans: Spans, modifier: DieModifier, die: DieKind) -> Spans:
    """Return the values that a die can have after the modifier, given those before it."""
    hits, misses, faces = modifier.on.hits(spans), modifier.on.misses(spans), die.spans()
    if not hits:
        return spans
    match modifier:
        case Clamp(value):
            return [*misses, range(value, value + 1)]
        case RerollDie(on, once):
            return [*{*misses, *(faces if once else on.misses(faces))}]
        case Explode(on):
            first_low, first_high = bounds(hits)
            exploding_low, exploding_high = bounds(on.hits(faces))
            lowest_stop, _ = bounds(on.misses(faces))
            # A die stops at a face that does not explode, or at any face after the last explosion.
            least_added = min(lowest_stop, exploding_low * (MAX_EXPLOSIONS - 1) + die.low)
            most_added = exploding_high * (MAX_EXPLOSIONS - 1) + die.high
            exploded = range(first_low + least_added, first_high + most_added + 1)
            low, high = bounds([*misses, exploded])
            return [range(low, high + 1)]


def _scores(spans: Spans, tally: Tally) -> Spans:
    """Return the scores that a tally can give to these values."""
    # A score can change only beside the number of a condition.
    numbers = [condition.value for condition in (tally.success, tally.failure) if condition]
    thresholds = [number + step for number in numbers for step in (0, 1)]
    values = (value for span in spans for value in (span.start, *thresholds) if value in span)
    return [range(score, score + 1) for score in {*map(tally.score, values)}]


def _combine(left: Sequence[int], sign: str, right: Sequence[int]) -> Sequence[int]:
    """Return the totals that an operator can give: a list if they are few, or else a range."""
    apply = OPERATORS[sign]
    unbroken = sign in ("+", "-") and isinstance(left, range) and isinstance(right, range)
    if not unbroken and _size(left) * _size(right) <= _MAX_PAIRS:
        READING.spend(_size(left) * _size(right) / 8)
        return sorted({apply(a, b) for a in left for b in right})
    extremes = [right[0], right[-1]]
    if isinstance(right, list):  # A quotient is largest where the divisor is next to zero.
        zero = bisect_left(right, 0)
        extremes += right[max(zero - 1, 0) : zero + 1]
    corners = [apply(a, b) for a in (left[0], left[-1]) for b in extremes]
    return range(min(corners), max(corners) + 1)


def _size(totals: Sequence[int]) -> int:
    return size([totals]) if isinstance(totals, range) else len(totals)
