"""How much work exact odds would take, known before any of it is done.

A step is about a microsecond of a desktop processor. The weights were fitted to icepool.
"""

from collections import Counter
from dataclasses import dataclass, replace
from math import log2, prod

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
from sixfold.dice.modifiers import Change, Explode, Limit, Reroll, ends, size

RARE = 1_000_000  # Explosions are followed until one die in this many gets so far.


def explosion_depth(die: DieKind, explode: Explode) -> int:
    """Enough explosions that one more would come to at most one die in a million."""
    depth, hits = 1, size(explode.on.hits(die.spans()))
    while depth < MAX_EXPLOSIONS and die.high ** (depth + 1) < RARE * hits ** (depth + 1):
        depth += 1
    return depth


@dataclass(frozen=True)
class _Estimate:
    """At most `outcomes` totals, within `span` of zero and `width` of each other."""

    outcomes: float
    width: float
    span: float
    bits: float
    steps: float


def steps_for_odds(expression: Expression) -> float:
    whole = _estimate(expression)
    # Each chance is reduced to lowest terms, which is slow for long numbers.
    return whole.steps + whole.outcomes * (3 + whole.bits / 40)


def _estimate(expression: Expression) -> _Estimate:
    match expression:
        case Number(value) | Named(_, value):
            return _Estimate(1.0, 0.0, float(abs(value)), 0, 30)
        case Pool():
            return _pool(expression)
        case Group(rolls) if 1 < expression.kept < len(rolls):
            return _group(expression)
        case Group() | Extreme():
            return _estimate(chained(expression))
        case Brackets(inner) | Labelled(inner) | Repeated(inner) | Commented(inner):
            return _estimate(inner)
        case Negative(inner):
            return _combine(_estimate(Number(0)), "-", _estimate(inner))
        case Chain(first, rest):
            estimate = _estimate(first)
            for sign, term in rest:
                estimate = _combine(estimate, sign, _estimate(term))
            return estimate


def _combine(left: _Estimate, sign: str, right: _Estimate) -> _Estimate:
    if sign == "*":
        width = left.width * right.span + right.width * left.span
        span = left.span * right.span
    elif sign in ("/", DIVIDE_UP):
        width, span = left.width if right.outcomes == 1 else 2 * left.span, left.span
    elif sign in ("min", "max"):
        width, span = max(left.width, right.width), max(left.span, right.span)
    else:
        width, span = left.width + right.width, left.span + right.span
    pairs = left.outcomes * right.outcomes
    outcomes = min(pairs, width + 1)
    steps = 30 + pairs * (0.3 + left.bits * right.bits / 400_000) + outcomes * 4
    return _Estimate(
        outcomes, width, span, left.bits + right.bits, left.steps + right.steps + steps
    )


def _group(group: Group) -> _Estimate:
    rolls = [*map(_estimate, group.rolls)]
    width = group.kept * max(roll.width for roll in rolls)
    span = group.kept * max(roll.span for roll in rolls)
    values, bits = sum(roll.outcomes for roll in rolls), sum(roll.bits for roll in rolls)
    # At each value, icepool keeps the totals so far for each set of rolls that are still to come.
    sets = prod(alike + 1.0 for alike in Counter(group.rolls).values())
    steps = values * sets * (5 + (width + 1) * (0.3 + bits / 1_000))
    return _Estimate(width + 1, width, span, bits, steps + sum(roll.steps for roll in rolls))


def _pool(pool: Pool) -> _Estimate:
    sides, (low, high) = float(size(pool.die.spans())), ends(pool.die.spans())
    plain = _Estimate(sides, float(high - low), float(high), log2(sides), sides * 4)
    die = _changed(plain, pool.before, pool.die)
    scored = _changed(die, pool.after, pool.die)
    if pool.tally:
        width = 2.0 if pool.tally.failure else 1.0
        scored = _Estimate(width + 1, width, 1.0, scored.bits, scored.steps + scored.outcomes)
    total = _sum_of(pool.kept, scored)
    if pool.kept == pool.count:
        return total
    sides, bits = die.outcomes, pool.count * die.bits + pool.kept * (scored.bits - die.bits)
    if pool.after or pool.tally:
        throws = [change for change in pool.after if not isinstance(change, Limit)]
        hits = sum(size(change.on.hits(pool.die.spans())) for change in throws)
        # The values that lead to new throws. Only earlier changes can make any besides the faces.
        thrown = sides if throws and (pool.before or pool.after[1:]) else hits
        pairs = (sides + thrown * scored.outcomes) * total.outcomes * (0.1 + bits / 4_000)
        each = 20 + 3 * pool.kept**2 + pool.kept * bits**2 / 100_000
        steps = sides * (each + (scored.steps - die.steps) / 2) + pool.kept**2 * pairs
    elif pool.kept == 1:
        steps = sides * (5 + bits**2 / 500_000)
    else:
        states = sides * total.outcomes * pool.kept * (1.2 + pool.kept / 100 + bits / 2_000)
        steps = states + sides * pool.count * pool.kept * (2 + bits / 200) + pool.count**2 / 2
    return _Estimate(total.outcomes, total.width, total.span, bits, die.steps + steps)


def _changed(one: _Estimate, changes: tuple[Change, ...], die: DieKind) -> _Estimate:
    sides, (low, high) = size(die.spans()), ends(die.spans())
    for change in changes:
        steps = one.steps + one.outcomes
        match change:
            case Limit(value):
                one = replace(one, span=max(one.span, abs(value)), steps=steps)
            case Reroll():
                span = max(one.span, high)
                # Only a limit can have moved the values away from the faces.
                width = max(one.width, high - low) if one.width >= one.span - low else 2 * span
                outcomes = min(one.outcomes + sides, width + 1)
                one = _Estimate(outcomes, width, span, one.bits + log2(sides), steps + sides * 2)
            case Explode(on):
                depth, hits = explosion_depth(die, change), size(on.hits(die.spans()))
                more = sides * depth
                steps += more * (4 + hits * (depth + 1) / 6)
                bits = one.bits + depth * log2(sides)
                width = one.width + more
                outcomes = min(one.outcomes * (more + 1), width + 1)
                one = _Estimate(outcomes, width, one.span + more, bits, steps)
    return one


def _sum_of(count: int, die: _Estimate) -> _Estimate:
    """Follows the doubling in `chances`, where the two halves are worked out once."""
    if count == 1:
        return die
    half = _sum_of(count // 2, die)
    twice = _combine(half, "+", _Estimate(half.outcomes, half.width, half.span, half.bits, 0))
    return _combine(twice, "+", die) if count % 2 else twice
