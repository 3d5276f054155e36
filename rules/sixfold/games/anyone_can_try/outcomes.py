"""These functions turn dice into outcomes. The moves and the odds both call them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Difficulty = Literal["very hard", "hard", "normal", "easy", "very easy"]
Armour = Literal["none", "light", "heavy"]


class Modifier(NamedTuple):
    reason: str
    amount: int


SUCCEEDS_ON = 4
SKILL_BONUS = 1
WOUND_PENALTY = -1

DIFFICULTIES: dict[Difficulty, int] = {
    "very hard": -2,
    "hard": -1,
    "normal": 0,
    "easy": 1,
    "very easy": 2,
}
ARMOURS: dict[Armour, int] = {"none": 0, "light": -1, "heavy": -2}
RANGES = {"short": 1, "long": -1}
SIZES: dict[int, Modifier] = {
    1: Modifier("tiny", -2),
    2: Modifier("small", -1),
    3: Modifier("medium", 0),
    4: Modifier("large", 1),
    5: Modifier("very large", 1),
}

ANSWERS = ("No, because/but…", "No", "No, and…", "Yes, and…", "Yes", "Yes, but…")


def net_of(modifiers: Iterable[Modifier]) -> int:
    return sum(amount for _, amount in modifiers)


def successes(faces: Iterable[int], net: int) -> int:
    """Count the dice that score 4 or more. No face succeeds or fails by itself."""
    return len([face for face in faces if face + net >= SUCCEEDS_ON])


def size_of(slots: int) -> Modifier:
    """Return the size of an NPC with so many wound slots. Above five it is still very large."""
    return SIZES[min(slots, max(SIZES))]


def gist(face: int) -> str:
    """Return the oracle's answer in one word."""
    return "No" if face <= 3 else "Yes"
