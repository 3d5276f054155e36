"""Exact odds, through icepool."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sixfold.budget import Budget
from sixfold.dice.cost import explosion_depth, steps_for_odds
from sixfold.dice.expression import (
    Brackets,
    Chain,
    Commented,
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
    nodes,
)
from sixfold.dice.modifiers import Keep
from sixfold.dice.notation import parse
from sixfold.dice.totals import OPERATORS
from sixfold.dice.weights import changed_after_keeping, one_die
from sixfold.errors import Refusal

PREVIEW_BUDGET = 120_000
"""Steps that a phone can take while the player types."""


class TooCostly(Refusal):
    """The expression can be rolled, but its exact odds would take too long."""

    def __init__(self) -> None:
        super().__init__("Exact odds for this roll would take too long. It can still be rolled.")


REQUEST_ODDS = Budget(12 * PREVIEW_BUDGET, TooCostly)
"""What all the odds of one request may take together."""


@dataclass(frozen=True)
class Odds:
    """`chances` runs from the lowest total to the highest, and adds up to exactly 1."""

    chances: dict[int, Fraction]
    mean: Fraction
    note: str = ""

    def at_least(self, total: int) -> Fraction:
        return sum((chance for n, chance in self.chances.items() if n >= total), Fraction(0))


def odds(expression: Expression | str, *, budget: int = PREVIEW_BUDGET) -> Odds:
    """Of a repeated roll, they are those of one."""
    if isinstance(expression, str):
        expression = parse(expression)
    steps = steps_for_odds(expression)
    if not steps <= budget:
        raise TooCostly
    REQUEST_ODDS.spend(steps, once_for=expression)
    die = _distribution(expression)
    ways = die.denominator()
    return Odds(
        {total: Fraction(count, ways) for total, count in die.items()},
        Fraction(sum(total * count for total, count in die.items()), ways),
        _note(expression),
    )


def _note(expression: Expression) -> str:
    depths = dict.fromkeys(
        f"{explosion_depth(pool.die, pool.explosion)} for each {pool.die}"
        for pool in nodes(expression)
        if isinstance(pool, Pool) and pool.explosion
    )
    return f"The odds follow explosions to a depth of {', '.join(depths)}." if depths else ""


def _distribution(expression: Expression) -> Any:
    match expression:
        case Number(value) | Named(_, value):
            return _icepool().Die([value])
        case Pool():
            return _pool(expression)
        case Group(rolls, keep) if keep and 1 < expression.kept < len(rolls):
            return _kept(_icepool().Pool([*map(_distribution, rolls)]), keep, expression.kept)
        case Group() | Extreme():
            return _distribution(chained(expression))
        case Brackets(inner) | Labelled(inner) | Repeated(inner) | Commented(inner):
            return _distribution(inner)
        case Negative(inner):
            return -_distribution(inner)
        case Chain(first, rest):
            die = _distribution(first)
            for sign, term in rest:
                die = die.binary_operator(_distribution(term), OPERATORS[sign])
            return die


def _icepool() -> Any:
    import icepool

    return icepool


def _pool(pool: Pool) -> Any:
    if pool.keep is None or pool.kept == pool.count:
        return _sum_of(pool.count, _icepool().Die(one_die(pool)))
    if pool.after or pool.tally:
        return _icepool().Die(changed_after_keeping(pool, pool.keep))
    die = _icepool().Die(one_die(pool))
    if pool.kept == 1:
        return (die.highest if pool.keep.highest else die.lowest)(pool.count)
    return _kept(die.pool(pool.count), pool.keep, pool.kept)


def _kept(dice: Any, keep: Keep, count: int) -> Any:
    kept = (dice.highest if keep.highest else dice.lowest)(count)
    # icepool's shared evaluator would hold on to the working of every roll ever previewed.
    return _icepool().evaluator.SumEvaluator().evaluate(kept)


def _sum_of(count: int, die: Any) -> Any:
    # icepool's `count @ die` recurses once a die, which 1,000 dice would overflow.
    if count == 1:
        return die
    half = _sum_of(count // 2, die)
    return half + half + die if count % 2 else half + half
