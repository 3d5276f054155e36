"""These functions turn dice into outcomes. The moves and the odds both call them."""

from collections.abc import Sequence
from typing import Literal

Stat = Literal["Strength", "Dexterity", "Wisdom", "Hit Points", "Armour", "Stamina"]
# A way is a kind of attack.
Way = Literal["melee", "ranged", "magic"]

USUAL_STATS: tuple[Stat, ...] = ("Strength", "Dexterity", "Wisdom")
ATTACK_STATS: dict[Way, Stat] = {"melee": "Strength", "ranged": "Dexterity", "magic": "Wisdom"}
WAYS: dict[Way, str] = {way: way.title() for way in ATTACK_STATS}

SUCCEEDS_ON = 12
HIGHEST_DAMAGE = 6
ROLLED = 0  # A weapon with this rating rolls a d6 in place of a fixed number.


def total_of(faces: Sequence[int], bonus: int) -> int:
    return sum(faces) + bonus


def succeeds(total: int) -> bool:
    return total >= SUCCEEDS_ON


def beats(total: int, other: int) -> bool:
    return total > other


def winner_of(totals: Sequence[int]) -> int | None:
    """Return the index of the total that reaches 12 and beats every other, if there is one."""
    for place, total in enumerate(totals):
        others = [*totals[:place], *totals[place + 1 :]]
        if succeeds(total) and all(beats(total, other) for other in others):
            return place
    return None


def damage(blow: int, armour: int) -> int:
    return max(0, blow - armour)
