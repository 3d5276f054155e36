"""This module works out exact odds, from the same outcome functions as the moves."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import prod
from typing import NamedTuple

from sixfold.engine import Danger, Losses, OddsTable, chances, hurt_chance, win_chance
from sixfold.words import with_minus

from .characters import Being, Settings
from .outcomes import ATTACK_STATS, HIGHEST_DAMAGE, ROLLED, Way, beats, damage, succeeds, total_of


class Score(NamedTuple):
    """A `Score` is the bonus that is added to 2d6 or, if `typed`, a whole total."""

    number: int
    typed: bool = False


class ContestOdds(NamedTuple):
    """`ContestOdds` give the chance that each entrant wins, of a tie, and that none reaches 12."""

    wins: tuple[Fraction, ...]
    tie: Fraction
    all_short: Fraction


def _chance_that(odds: Mapping[int, Fraction], happens: Callable[[int], bool]) -> Fraction:
    return sum((p for result, p in odds.items() if happens(result)), Fraction())


@lru_cache(maxsize=256)
def _totals(score: Score) -> dict[int, Fraction]:
    if score.typed:
        return {score.number: Fraction(1)}
    return chances(lambda faces: total_of(faces, score.number), 2)


@lru_cache(maxsize=256)
def success_chance(score: Score) -> Fraction:
    return _chance_that(_totals(score), succeeds)


@lru_cache(maxsize=2048)
def _beaten(score: Score, by: int) -> Fraction:
    """Return the chance that a score comes to less than the total `by`."""
    return _chance_that(_totals(score), lambda total: beats(by, total))


@lru_cache(maxsize=64)
def contest_odds(*scores: Score) -> ContestOdds:
    """Return the odds of a contest among these scores.

    Given the winner's total, each rival falls below it independently. So the work grows with the
    number of different scores, and not as 36 to the power of the entrants.
    """
    everyone = Counter(scores)

    def winning(score: Score) -> Fraction:
        rivals = everyone - Counter([score])
        ways = (
            p * prod(_beaten(rival, total) ** count for rival, count in rivals.items())
            for total, p in _totals(score).items()
            if succeeds(total)
        )
        return sum(ways, Fraction())

    by_score = {score: winning(score) for score in everyone}
    wins = tuple(by_score[score] for score in scores)
    all_short = Fraction(prod(1 - success_chance(score) for score in scores))
    return ContestOdds(wins, 1 - all_short - sum(wins), all_short)


@lru_cache(maxsize=64)
def damage_chances(armour: int, rating: int = ROLLED) -> dict[int, Fraction]:
    if rating != ROLLED:
        return {damage(rating, armour): Fraction(1)}
    return chances(lambda faces: damage(faces[0], armour), 1)


def odds_tables(settings: Settings) -> list[OddsTable]:
    def contest(a: int, b: int) -> tuple[str, list[Fraction]]:
        odds = contest_odds(Score(a), Score(b))
        return f"{a} against {b}", [*odds.wins, odds.tie, odds.all_short]

    def blow(armour: int) -> tuple[str, list[Fraction]]:
        odds = damage_chances(armour)
        mean = sum(dealt * p for dealt, p in odds.items())
        return f"{armour} (mean {mean})", [odds.get(dealt, Fraction()) for dealt in amounts]

    def drops(hp: int) -> tuple[str, list[Fraction]]:
        return str(hp), [
            _chance_that(damage_chances(a), lambda dealt: dealt >= hp) for a in range(6)
        ]

    amounts = range(HIGHEST_DAMAGE + 1)
    checks = [(with_minus(bonus), [success_chance(Score(bonus))]) for bonus in range(-1, 11)]
    return [
        OddsTable("A check", ["Stat and bonuses", "12 or more"], checks),
        OddsTable(
            "A contest of two",
            ["Bonuses", "First wins", "Second wins", "Tie at 12+", "Nobody reaches 12"],
            [contest(a, b) for a, b in combinations_with_replacement(range(2, 8), 2)],
        ),
        OddsTable("Damage from a hit", ["Armour", *map(str, amounts)], [*map(blow, amounts)]),
        OddsTable(
            "One hit drops you",
            ["HP", *(f"Armour {armour}" for armour in range(6))],
            [drops(hp) for hp in range(2, 6)],
        ),
    ]


class _Turn(NamedTuple):
    """A `_Turn` holds the chance that one plain attack lands, and of each damage that follows."""

    hit: Fraction
    # Each item has the attacker's loss, the defender's loss and their chance.
    losses: tuple[tuple[int, int, Fraction], ...]


def _turn(settings: Settings, attacker: Being, defender: Being) -> _Turn:
    def blows(striker: Being, way: Way, struck: Being) -> dict[int, Fraction]:
        rating = next((weapon.rating for weapon in striker.weapons_for(way)), ROLLED)
        return damage_chances(struck.armour, rating)

    way = attacker.usual_way
    score, struck_back = Score(attacker.scores[ATTACK_STATS[way]]), Fraction()
    if attacker.down:
        hit = Fraction()
    elif way == "melee" and not defender.down:
        hit, struck_back = contest_odds(score, Score(defender.strength)).wins
        if not settings.defender_deals_damage:
            struck_back = Fraction()
    else:
        hit = success_chance(score)
    dealt = [(0, n, hit * p) for n, p in blows(attacker, way, defender).items()]
    taken = [(n, 0, struck_back * p) for n, p in blows(defender, "melee", attacker).items()]
    return _Turn(hit, (*dealt, *taken, (0, 0, 1 - hit - struck_back)))


@lru_cache(maxsize=128)
def _both_turns(turns: tuple[_Turn, _Turn], hero_left: int, foe_left: int) -> Losses:
    """Return the losses of the hero's attack and then, if both still stand, of the foe's."""
    losses: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    hero_turn, foe_turn = turns
    for hero_loss, foe_loss, p in hero_turn.losses:
        if hero_loss >= hero_left or foe_loss >= foe_left:
            losses[hero_loss, foe_loss] += p
        elif p:
            for foe_more, hero_more, q in foe_turn.losses:
                losses[hero_loss + hero_more, foe_loss + foe_more] += p * q
    return dict(losses)


def _round(turns: tuple[_Turn, _Turn], hero_left: int, foe_left: int) -> Losses:
    # Everyone who can stand the hardest blow has the same round, so it is worked out once.
    safe = HIGHEST_DAMAGE + 1
    return _both_turns(turns, min(hero_left, safe), min(foe_left, safe))


def danger(settings: Settings, hero: Being, foe: Being) -> Danger:
    turns = _turn(settings, hero, foe), _turn(settings, foe, hero)
    first = _round(turns, max(1, hero.hp.now), foe.hp.now)
    rule = "a winning defender deals damage" if settings.defender_deals_damage else "no blows back"
    return Danger(
        turns[0].hit,
        hurt_chance(first),
        win_chance(_round, turns, hero.hp.now, foe.hp.now),
        "The hero attacks and then the foe, each with their first weapon, until one is at 0 HP. "
        f"Only melee is contested ({rule}), with no skills and no extra actions. "
        "A hit may still be stopped by Armour; being hurt is losing HP in the first round.",
    )
