"""This module works out exact odds, from the same outcome functions as the moves."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from sixfold.engine import Danger, Losses, OddsTable, chance, chances, hurt_chance, win_chance
from sixfold.words import signed

from .characters import HIGHEST_SCORE, Being, Hero, Settings
from .outcomes import (
    ARMOUR,
    DAMAGE_BONUS,
    DIFFICULTIES,
    MEDIUM,
    RANKS,
    Strength,
    damage,
    hit_points,
    improves,
    modifier,
    notation,
    succeeds,
)

SCORES = range(1, HIGHEST_SCORE + 1)


@cache
def success_chance(needed: int, naturals: bool) -> Fraction:
    return chance(lambda faces: succeeds(faces[0], needed, naturals), 1)


@cache
def damage_chances(strength: Strength, dice: int = 1) -> dict[int, Fraction]:
    return chances(lambda faces: damage(faces, strength), dice)


@cache
def improvement_chance(score: int) -> Fraction:
    return chance(lambda faces: improves(faces[0], score), 1)


@cache
def hit_point_chances(body: int) -> dict[int, Fraction]:
    return chances(lambda faces: hit_points(faces[0], body), 1)


def _checks_table(naturals: bool) -> OddsTable:
    rows = [
        (str(score), [success_chance(score + modifier(step), naturals) for step in DIFFICULTIES])
        for score in SCORES
    ]
    title = f"A check, {'with' if naturals else 'without'} the 1 and 6 rule"
    return OddsTable(title, ["Ability", *map(signed, DIFFICULTIES)], rows)


def _attacks_table(step: int, naturals: bool) -> OddsTable:
    rows = [
        (str(score), [success_chance(score + modifier(step, worn), naturals) for worn in ARMOUR])
        for score in RANKS
    ]
    title = f"A {DIFFICULTIES[step]} ({signed(step)}) attack, by the target's armour"
    return OddsTable(title, ["Ability", *map(str.title, ARMOUR)], rows)


def _totals_table(
    title: str, heading: str, columns: Mapping[str, dict[int, Fraction]]
) -> OddsTable:
    totals = sorted({total for odds in columns.values() for total in odds})
    rows = [(str(n), [odds.get(n, Fraction()) for odds in columns.values()]) for n in totals]
    return OddsTable(title, [heading, *columns], rows)


def odds_tables(settings: Settings) -> list[OddsTable]:
    damages = {f"{kind.title()} {notation(kind)}": damage_chances(kind) for kind in DAMAGE_BONUS}
    gains = [(str(score), [improvement_chance(score)]) for score in SCORES]
    return [
        _checks_table(settings.naturals),
        _checks_table(not settings.naturals),
        _attacks_table(MEDIUM, settings.naturals),
        _attacks_table(0, settings.naturals),
        _totals_table("Damage", "Damage", damages),
        _totals_table("A powerful attack", "Damage", {"2d6": damage_chances("medium", 2)}),
        OddsTable("Rolling over an ability, before the cap of 5", ["Ability", "Chance"], gains),
        _totals_table("Starting HP", "HP", {f"Body {n}": hit_point_chances(n) for n in (1, 2)}),
    ]


class UsualAttack(NamedTuple):
    """A `UsualAttack` holds the chance to hit, and the damage, of one side's first weapon."""

    hit: Fraction
    strength: Strength
    dice: int

    def losses(self, left: int) -> dict[int, Fraction]:
        """Return the chance of each loss to a target that has `left` HP."""
        lost = defaultdict(Fraction, {0: 1 - self.hit})
        for amount, p in damage_chances(self.strength, self.dice).items():
            lost[min(amount, left)] += self.hit * p
        return lost


def _usual_attack(settings: Settings, attacker: Being, target: Being) -> UsualAttack:
    weapon = attacker.attacks[0]
    needed = attacker.score(weapon.ability) + modifier(MEDIUM, target.armour)
    return UsualAttack(success_chance(needed, settings.naturals), weapon.strength, weapon.dice)


def _exchange(attacks: tuple[UsualAttack, UsualAttack], hero_left: int, foe_left: int) -> Losses:
    """Return the chance of each (hero's loss, foe's loss) in one round."""
    by_hero, by_foe = attacks
    dealt, taken = by_hero.losses(foe_left), by_foe.losses(hero_left)
    felled = dealt.pop(foe_left, Fraction())  # A foe that falls does not strike back.
    both = {(hero, foe): p * q for foe, p in dealt.items() for hero, q in taken.items()}
    return both | {(0, foe_left): felled}


def danger(settings: Settings, hero: Hero, foe: Being) -> Danger:
    attacks = _usual_attack(settings, hero, foe), _usual_attack(settings, foe, hero)
    ours, theirs = (f"{who.attacks[0]}, {who.attacks[0].damage}" for who in (hero, foe))
    return Danger(
        attacks[0].hit,
        hurt_chance(_exchange(attacks, hero.hp.now, foe.hp.now)),
        win_chance(_exchange, attacks, hero.hp.now, foe.hp.now),
        f"The hero ({ours}) strikes first, then the foe ({theirs}), in turn until one is at 0 HP. "
        "Every attack is Medium (+2), less the target's armour, and nobody heals. "
        "Being hurt is losing HP in the first round, which a foe that falls cannot cause.",
    )
