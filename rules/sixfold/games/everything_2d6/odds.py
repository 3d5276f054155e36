"""This module works out exact odds, from the same outcome functions as the moves."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product

from sixfold.engine import Danger, Losses, OddsTable, chances, win_chance

from .characters import Hero, Monster, Settings
from .outcomes import (
    TOP_LEVEL,
    TOTALS,
    Blow,
    Difficulty,
    backfires,
    blow_of,
    hp_after_reroll,
    levels_up,
    stepped,
    succeeds,
    to_hit,
)

CROWDS = range(1, 8)  # Seven foes cannot be hit, so the table ends there.


@cache
def total_chances() -> dict[int, Fraction]:
    return chances(sum, 2)


def _chance(happens: Callable[[int], bool]) -> Fraction:
    """Return the chance that something is true of a total of 2d6."""
    return sum((p for total, p in total_chances().items() if happens(total)), Fraction())


@cache
def check_chance(difficulty: Difficulty) -> Fraction:
    return _chance(lambda total: succeeds(total, difficulty))


@cache
def backfire_chance(difficulty: Difficulty) -> Fraction:
    return _chance(lambda total: backfires(total, difficulty))


@cache
def blow_chances(needs: int, near_misses_hurt: bool) -> dict[Blow, Fraction]:
    found = chances(lambda faces: blow_of(sum(faces), needs, near_misses_hurt), 2)
    return {blow: found.get(blow, Fraction()) for blow in Blow}


def _hit_and_hurt(needs: int, near_misses_hurt: bool) -> tuple[Fraction, Fraction]:
    odds = blow_chances(needs, near_misses_hurt)
    return odds[Blow.HIT], odds[Blow.HURT] + odds[Blow.HORROR]


def mean_damage(needs: int, near_misses_hurt: bool) -> tuple[Fraction, Fraction]:
    """Return the mean damage that a hero deals, and takes, in one combat roll."""
    mean_dealt = mean_taken = Fraction()
    for (taken, dealt), p in _losses(needs, near_misses_hurt).items():
        mean_dealt += p * dealt
        mean_taken += p * taken
    return mean_dealt, mean_taken


@cache
def level_chance(level: int) -> Fraction:
    return _chance(lambda total: levels_up(total, level))


def _better_hp_chance(most: int) -> Fraction:
    return _chance(lambda total: hp_after_reroll(total, most) > most)


def _rerolled_hp_chance(hp: int) -> Fraction:
    """Return the chance of ending with exactly `hp` after a roll and a reroll."""
    found = Fraction()
    for (first, p), (second, q) in product(total_chances().items(), repeat=2):
        if hp_after_reroll(second, first) == hp:
            found += p * q
    return found


def _ladder_row(base: Difficulty) -> list[Fraction]:
    """Return a check's chance when plain, with a shtick, encumbered, and with both."""
    return [
        check_chance(stepped(base, shtick=shtick, encumbered=encumbered))
        for encumbered in (False, True)
        for shtick in (False, True)
    ]


def _combat_row(label: str, needs: int, settings: Settings) -> tuple[str, list[Fraction]]:
    hit, hurt = _hit_and_hurt(needs, settings.near_misses_hurt)
    near_miss = blow_chances(needs, near_misses_hurt=False)[Blow.STANDOFF]
    return f"{label} (needs {needs})", [hit, hurt, near_miss]


def odds_tables(settings: Settings) -> list[OddsTable]:
    combat = ["Hit", "Hurt", "Near miss"]
    edges = {
        "Shtick": to_hit(1, shtick=True),
        "Neither": to_hit(1),
        "Encumbered": to_hit(1, encumbered=True),
    }
    return [
        OddsTable(
            "A check",
            ["Difficulty", "Plain", "Shtick", "Encumbered", "Both"],
            [(str(base), _ladder_row(base)) for base in Difficulty],
        ),
        OddsTable(
            "Combat",
            ["Foes", *combat],
            [_combat_row(str(foes), to_hit(foes), settings) for foes in CROWDS],
        ),
        OddsTable(
            "One foe, if shticks and encumbrance count",
            ["With", *combat],
            [_combat_row(label, needs, settings) for label, needs in edges.items()],
        ),
        OddsTable(
            "A spell that is no attack",
            ["Difficulty", "Works", "Backfires"],
            [(str(d), [check_chance(d), backfire_chance(d)]) for d in Difficulty],
        ),
        OddsTable(
            "Levelling check",
            ["Level", "Gains one"],
            [(str(level), [level_chance(level)]) for level in range(TOP_LEVEL + 1)],
        ),
        OddsTable(
            "HP reroll",
            ["Maximum HP", "Improves"],
            [(str(most), [_better_hp_chance(most)]) for most in TOTALS],
        ),
        OddsTable(
            "Starting HP",
            ["HP", "Caster", "No magic"],
            [(str(hp), [total_chances()[hp], _rerolled_hp_chance(hp)]) for hp in TOTALS],
        ),
        OddsTable("Any 2d6", ["Total", "Chance"], [(str(n), [total_chances()[n]]) for n in TOTALS]),
    ]


@cache
def _losses(needs: int, near_misses_hurt: bool) -> Losses:
    """Return the chance of each (hero's loss, foe's loss) in one combat roll."""

    def lost(faces: tuple[int, ...]) -> tuple[int, int]:
        total = sum(faces)
        blow = blow_of(total, needs, near_misses_hurt)
        if blow == Blow.HIT:
            return 0, total
        if blow.hurts:
            return total, 0
        return 0, 0

    return chances(lost, 2)


def _exchange(facts: tuple[int, bool], hero_left: int, foe_left: int) -> Losses:
    return _losses(*facts)


def danger(settings: Settings, hero: Hero, foe: Monster, foes: int = 1) -> Danger:
    needs = to_hit(foes, encumbered=settings.encumbrance_in_combat and hero.encumbered)
    facts = needs, settings.near_misses_hurt
    hit, hurt = _hit_and_hurt(needs, settings.near_misses_hurt)
    return Danger(
        hit,
        hurt,
        win_chance(_exchange, facts, hero.hp.now, foe.hp.now),
        f"Attacks needing {needs}, until one of these two is at 0 HP: no Freebies, shticks or "
        "wagers, and nothing from snake eyes but its 2 damage.",
        f"With {foes} foes on {hero} throughout, needing {needs}." if foes > 1 else "",
    )
