"""These functions turn dice into outcomes. The moves and the odds both call them."""

from enum import Enum, IntEnum

from sixfold.engine import between

TOTALS = range(2, 13)
SNAKE_EYES = 2
HIGHEST_LOW_ROLL = 6
TO_HIT = 7
STEP_IN_COMBAT = 2
TOP_LEVEL = 12


class Difficulty(IntEnum):
    SIMPLE = 0
    TASKING = 1
    DAUNTING = 2
    YIKES = 3

    def __str__(self) -> str:
        return self.name.title()

    @property
    def needs(self) -> int:
        """Return the total that succeeds, or 0 where there is no roll."""
        return (0, 7, 9, 11)[self]


def stepped(base: Difficulty, *, shtick: bool, encumbered: bool, steps: int = 0) -> Difficulty:
    """Return the difficulty after a shtick, encumbrance and any extra steps.

    The steps are added up first, so that a shtick cancels encumbrance at the ladder's ends too.
    """
    if shtick:
        steps -= 1
    if encumbered:
        steps += 1
    return Difficulty(between(Difficulty.SIMPLE, base + steps, Difficulty.YIKES))


def succeeds(total: int, difficulty: Difficulty) -> bool:
    return total >= difficulty.needs


def backfires(total: int, difficulty: Difficulty) -> bool:
    """Return whether a spell turns on its caster, which it does by failing on 6 or less."""
    return not succeeds(total, difficulty) and total <= HIGHEST_LOW_ROLL


class Blow(Enum):
    """A `Blow` is the outcome of a combat roll. Its value is what the result is called."""

    HORROR = "Snake eyes"
    HURT = "Miss"
    STANDOFF = "Near miss"
    HIT = "Hit"

    @property
    def hurts(self) -> bool:
        """Return whether the hero takes the total as damage."""
        return self in (Blow.HORROR, Blow.HURT)


def to_hit(foes: int, *, shtick: bool = False, encumbered: bool = False, adjust: int = 0) -> int:
    """Return the total that a combat roll needs. Snake eyes is never enough."""
    needs = TO_HIT + (foes - 1) + adjust
    if shtick:
        needs -= STEP_IN_COMBAT
    if encumbered:
        needs += STEP_IN_COMBAT
    return max(needs, SNAKE_EYES + 1)


def blow_of(total: int, needs: int, near_misses_hurt: bool) -> Blow:
    if total == SNAKE_EYES:
        return Blow.HORROR
    if total >= needs:
        return Blow.HIT
    if total <= HIGHEST_LOW_ROLL or near_misses_hurt:
        return Blow.HURT
    return Blow.STANDOFF


def levels_up(total: int, level: int) -> bool:
    """Return whether a levelling check succeeds, which takes more than the hero's level."""
    return total > level


def hp_after_reroll(total: int, most: int) -> int:
    return max(total, most)


def wager_paid(total: int, hp: int) -> int:
    """Return the HP that a monster pays for a wager, which never include its last."""
    return min(total, hp - 1)
