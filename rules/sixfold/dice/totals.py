"""Which totals an expression can give, without the cost of their odds."""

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
    DieKind,
    Expression,
    Extreme,
    Group,
    Labelled,
    Named,
    Negative,
    Number,
    Pool,
    Repeated,
    chained,
)
from sixfold.dice.modifiers import Change, Explode, Limit, Reroll, Spans, Tally, ends, size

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
    """The totals in rising order. None is missing, and the ends are exact unless holes hide them.

    Holes, such as 17 to 20 on a d66, are left out unless dice explode or listing is costly.
    """
    match expression:
        case Number(value) | Named(_, value):
            return range(value, value + 1)
        case Pool():
            return _pool_totals(expression)
        case Group(rolls, keep) if keep and 1 < expression.kept < len(rolls):
            each = [*map(possible_totals, rolls)]
            extremes = ([totals[end] for totals in each] for end in (0, -1))
            low, high = (sum(one[place] for place in keep.places(one)) for one in extremes)
            return range(low, high + 1)
        case Group() | Extreme():
            return possible_totals(chained(expression))
        case Brackets(inner) | Labelled(inner) | Repeated(inner) | Commented(inner):
            return possible_totals(inner)
        case Negative(inner):
            return _combine(range(1), "-", possible_totals(inner))
        case Chain(first, rest):
            totals = possible_totals(first)
            for sign, term in rest:
                totals = _combine(totals, sign, possible_totals(term))
            return totals


def _pool_totals(pool: Pool) -> Sequence[int]:
    spans = pool.die.spans()
    for change in pool.before + pool.after:
        spans = _changed(spans, change, pool.die)
    if pool.tally:
        spans = _scores(spans, pool.tally)
    low, high = ends(spans)
    few = size(spans) <= _MAX_PAIRS and len(spans) > 1
    READING.spend(size(spans) / 8 if few else 0)
    values = sorted({value for span in spans for value in span}) if few else []
    if len(values) in (0, high - low + 1):
        return range(pool.kept * low, pool.kept * high + 1)
    totals: Sequence[int] = values
    for _ in range(pool.kept - 1):
        totals = _combine(totals, "+", values)
        if isinstance(totals, range):  # There are too many to list, and more dice add more.
            return range(pool.kept * low, pool.kept * high + 1)
    return totals


def _changed(spans: Spans, change: Change, die: DieKind) -> Spans:
    hits, misses, faces = change.on.hits(spans), change.on.misses(spans), die.spans()
    if not hits:
        return spans
    match change:
        case Limit(value):
            return [*misses, range(value, value + 1)]
        case Reroll(on, once):
            return [*{*misses, *(faces if once else on.misses(faces))}]
        case Explode(on):
            least, most = (end * (MAX_EXPLOSIONS - 1) for end in ends(on.hits(faces)))
            low = ends(hits)[0] + min(ends(on.misses(faces))[0], least + die.low)
            low, high = ends([*misses, range(low, ends(hits)[1] + most + die.high + 1)])
            return [range(low, high + 1)]


def _scores(spans: Spans, tally: Tally) -> Spans:
    # A score can change only beside the number of a condition.
    numbers = [condition.value for condition in (tally.success, tally.failure) if condition]
    turns = [number + step for number in numbers for step in (0, 1)]
    values = (value for span in spans for value in (span.start, *turns) if value in span)
    return [range(score, score + 1) for score in {*map(tally.score, values)}]


def _combine(left: Sequence[int], sign: str, right: Sequence[int]) -> Sequence[int]:
    apply = OPERATORS[sign]
    unbroken = sign in ("+", "-") and isinstance(left, range) and isinstance(right, range)
    if not unbroken and _size(left) * _size(right) <= _MAX_PAIRS:
        READING.spend(_size(left) * _size(right) / 8)
        return sorted({apply(a, b) for a in left for b in right})
    telling = [right[0], right[-1]]
    if isinstance(right, list):  # A quotient is largest where the divisor is next to zero.
        zero = bisect_left(right, 0)
        telling += right[max(zero - 1, 0) : zero + 1]
    corners = [apply(a, b) for a in (left[0], left[-1]) for b in telling]
    return range(min(corners), max(corners) + 1)


def _size(totals: Sequence[int]) -> int:
    return size([totals]) if isinstance(totals, range) else len(totals)
