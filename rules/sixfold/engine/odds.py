"""Exact odds, in the shapes that screens and the command line show."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm, log10
from typing import Any, TypeVar

import icepool

from sixfold.errors import Refusal

T = TypeVar("T")
Facts = TypeVar("Facts", bound=Hashable)
Losses = Mapping[tuple[int, int], Fraction]
_Ratio = tuple[int, int]  # not in lowest terms, as reducing long fractions is most of their cost

# The two sides' points times the ways a round can go. More would hold up the GM's screen.
LONGEST_DUEL = 30_000
# Fractions of this many digits double the cost of a step.
LONG_FRACTION = 5500


def chances(outcome: Callable[[tuple[int, ...]], T], count: int) -> dict[T, Fraction]:
    """The chance of each result of a rule over the faces of `count` d6, lowest face first."""
    found: Counter[T] = Counter()
    for faces, ways in _throws(count):
        found[outcome(faces)] += ways
    return {result: Fraction(ways, 6**count) for result, ways in found.items()}


@cache
def _throws(count: int) -> list[tuple[tuple[int, ...], int]]:
    throws: icepool.Die[Any] = icepool.d6.pool(count).expand()
    return [(tuple(faces), ways) for faces, ways in throws.items()]


def chance(happens: Callable[[tuple[int, ...]], bool], count: int) -> Fraction:
    return chances(happens, count).get(True, Fraction(0))


@lru_cache(maxsize=16)
def _solved(exchange: Hashable, facts: Hashable) -> dict[tuple[int, int], _Ratio]:
    """Kept between calls, so that the odds after a blow are already there."""
    return {}


def hit_chance(losses: Losses) -> Fraction:
    """That an exchange costs the foe anything."""
    return sum((p for (_, dealt), p in losses.items() if dealt), Fraction())


def hurt_chance(losses: Losses) -> Fraction:
    """That an exchange costs the hero anything."""
    return sum((p for (taken, _), p in losses.items() if taken), Fraction())


def _cost(first: Losses, hero_left: int, foe_left: int) -> float:
    """Every point that can be lost lengthens the fractions by one round's denominator."""
    digits = (hero_left + foe_left) * log10(lcm(*(p.denominator for p in first.values())))
    return hero_left * foe_left * max(6, len(first) * (1 + digits / LONG_FRACTION))


def _mean(outcomes: list[tuple[Fraction, _Ratio]]) -> _Ratio:
    """Weighted by chances that need not add up to 1."""
    scale = lcm(*(p.denominator for p, _ in outcomes))
    common = lcm(*(under for _, (_, under) in outcomes))
    wins = total = 0
    for p, (over, under) in outcomes:
        weight = p.numerator * (scale // p.denominator)
        wins, total = wins + weight * (common // under) * over, total + weight
    return (wins, common * total) if wins else (0, 1)


def win_chance(
    exchange: Callable[[Facts, int, int], Losses], facts: Facts, hero_left: int, foe_left: int
) -> Fraction:
    """The chance that the foe runs out of points while the hero still has some.

    `exchange(facts, hero_left, foe_left)` gives the chance of each (hero's loss, foe's loss) in
    one round. A fight that can never end is not a win.
    """
    if _cost(exchange(facts, hero_left, foe_left), hero_left, foe_left) > LONGEST_DUEL:
        raise Refusal("These two have too many points between them to work the fight out.")
    solved = _solved(exchange, facts)

    def won(hero: int, foe: int) -> _Ratio:
        return (int(hero > 0), 1) if hero <= 0 or foe <= 0 else solved[hero, foe]

    for hero in range(1, hero_left + 1):
        for foe in range(1, foe_left + 1):
            if (hero, foe) not in solved:
                losses = exchange(facts, hero, foe).items()
                # A round in which nobody is hurt only repeats, so it drops out.
                after = [(p, won(hero - h, foe - f)) for (h, f), p in losses if p and (h or f)]
                solved[hero, foe] = _mean(after)
    return Fraction(*won(hero_left, foe_left))
