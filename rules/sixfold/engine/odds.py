"""This module works out exact chances: of one roll of d6, and of a fight to its end."""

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
# Losses give the chance of each (hero's loss, foe's loss) in one round of a fight.
Losses = Mapping[tuple[int, int], Fraction]
# A ratio is a numerator and a denominator, left unreduced because reducing is most of the cost.
_Ratio = tuple[int, int]

# A fight whose `_fight_cost` is above this would hold up the GM's screen.
LONGEST_DUEL = 30_000
# Fractions of this many digits double the cost of a step.
LONG_FRACTION = 5500


def chances(outcome: Callable[[tuple[int, ...]], T], count: int) -> dict[T, Fraction]:
    """Return the chance of each result of a rule that reads `count` d6, lowest face first."""
    found: Counter[T] = Counter()
    for faces, ways in _all_rolls(count):
        found[outcome(faces)] += ways
    return {result: Fraction(ways, 6**count) for result, ways in found.items()}


@cache
def _all_rolls(count: int) -> list[tuple[tuple[int, ...], int]]:
    """Return every sorted roll of `count` d6, with the number of ways to roll it."""
    rolls: icepool.Die[Any] = icepool.d6.pool(count).expand()
    return [(tuple(faces), ways) for faces, ways in rolls.items()]


def chance(happens: Callable[[tuple[int, ...]], bool], count: int) -> Fraction:
    """Return the chance that `happens` is true of the faces of `count` d6."""
    return chances(happens, count).get(True, Fraction(0))


def hit_chance(losses: Losses) -> Fraction:
    """Return the chance that a round costs the foe anything."""
    return sum((p for (_, dealt), p in losses.items() if dealt), Fraction())


def hurt_chance(losses: Losses) -> Fraction:
    """Return the chance that a round costs the hero anything."""
    return sum((p for (taken, _), p in losses.items() if taken), Fraction())


def win_chance(
    exchange: Callable[[Facts, int, int], Losses], facts: Facts, hero_left: int, foe_left: int
) -> Fraction:
    """Return the chance that the foe runs out of points while the hero still has some.

    `exchange(facts, hero_left, foe_left)` gives the chance of each (hero's loss, foe's loss) in
    one round. A fight that can never end is not a win.
    """
    if _fight_cost(exchange(facts, hero_left, foe_left), hero_left, foe_left) > LONGEST_DUEL:
        raise Refusal("These two have too many points between them to work the fight out.")
    known = _known_win_chances(exchange, facts)

    def win_chance_from(hero: int, foe: int) -> _Ratio:
        if hero <= 0:
            return 0, 1
        if foe <= 0:
            return 1, 1
        return known[hero, foe]

    for hero in range(1, hero_left + 1):
        for foe in range(1, foe_left + 1):
            if (hero, foe) not in known:
                # A round in which nobody is hurt only repeats, so it drops out.
                outcomes = [
                    (p, win_chance_from(hero - taken, foe - dealt))
                    for (taken, dealt), p in exchange(facts, hero, foe).items()
                    if p and (taken or dealt)
                ]
                known[hero, foe] = _weighted_mean(outcomes)
    return Fraction(*win_chance_from(hero_left, foe_left))


@lru_cache(maxsize=16)
def _known_win_chances(exchange: Hashable, facts: Hashable) -> dict[tuple[int, int], _Ratio]:
    """Return one fight's table of results, by the points that each side has left.

    `win_chance` fills it in. It is kept between calls, so the odds after a blow are already there.
    """
    return {}


def _fight_cost(first_round: Losses, hero_left: int, foe_left: int) -> float:
    """Estimate the work of a fight, as its states times the ways that a round can go.

    Every point that can be lost lengthens the fractions by one round's denominator.
    """
    digits = (hero_left + foe_left) * log10(lcm(*(p.denominator for p in first_round.values())))
    return hero_left * foe_left * max(6, len(first_round) * (1 + digits / LONG_FRACTION))


def _weighted_mean(outcomes: list[tuple[Fraction, _Ratio]]) -> _Ratio:
    """Return the mean of some ratios, weighted by chances that need not add up to 1."""
    scale = lcm(*(p.denominator for p, _ in outcomes))
    common = lcm(*(denominator for _, (_, denominator) in outcomes))
    weighted_sum = total_weight = 0
    for p, (numerator, denominator) in outcomes:
        weight = p.numerator * (scale // p.denominator)
        weighted_sum += weight * (common // denominator) * numerator
        total_weight += weight
    if not weighted_sum:
        return 0, 1
    return weighted_sum, common * total_weight
