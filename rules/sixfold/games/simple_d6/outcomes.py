"""These functions turn dice into outcomes. The moves and the odds both call them."""

from typing import Literal

from sixfold.words import signed

Armour = Literal["none", "light", "medium", "heavy"]
Strength = Literal["weak", "light", "medium", "heavy"]

MASTER = 5
MEDIUM = 2
MODIFIER_LIMIT = 3

RANKS = {1: "Beginner", 2: "Intermediate", 3: "Advanced", 4: "Expert", 5: "Master"}
DIFFICULTIES = {
    3: "Easy",
    2: "Medium",
    1: "Hard",
    0: "Very Hard",
    -1: "Very, very Hard",
    -2: "Extremely Hard",
    -3: "May be impossible",
}
ARMOUR: dict[Armour, int] = {"none": 0, "light": -1, "medium": -2, "heavy": -3}
DAMAGE_BONUS: dict[Strength, int] = {"weak": 0, "light": -1, "medium": 0, "heavy": 1}


def modifier(difficulty: int, armour: Armour = "none", *, limited: bool = True) -> int:
    """Return what difficulty and armour add to an ability. If `limited`, it stops at −3."""
    total = difficulty + ARMOUR[armour]
    return max(-MODIFIER_LIMIT, total) if limited else total


def succeeds(face: int, needed: int, naturals: bool) -> bool:
    """Return whether a face is at or under `needed`, which is the ability plus the modifier.

    `naturals` is the optional rule that a 1 always succeeds and a 6 always fails.
    """
    if naturals and face in (1, 6):
        return face == 1
    return face <= needed


def d3(face: int) -> int:
    return (face + 1) // 2


def damage(faces: tuple[int, ...], strength: Strength) -> int:
    if strength == "weak":
        return sum(map(d3, faces))
    return max(1, sum(faces) + DAMAGE_BONUS[strength])


def notation(strength: Strength, dice: int = 1) -> str:
    """Return an attack's damage as it is written, such as "d3" or "2d6+1"."""
    bonus = DAMAGE_BONUS[strength]
    die = "d3" if strength == "weak" else "d6"
    roll = f"{dice}{die}" if dice > 1 else die
    return f"{roll}{signed(bonus)}" if bonus else roll


def hit_points(face: int, body: int) -> int:
    return face + body


def improves(face: int, score: int) -> bool:
    return face > score
