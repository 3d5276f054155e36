"""These functions turn dice into outcomes. The moves and the odds both call them."""

from enum import IntEnum
from typing import Literal

from sixfold.engine import Tone

Edge = Literal["hindered", "neutral", "helped"]
EDGES: tuple[Edge, ...] = ("hindered", "neutral", "helped")

GETS_UP_ON = 10


class Tier(IntEnum):
    """A `Tier` is one of the five outcomes of a check, from worst to best."""

    TOTAL_FAILURE = 0
    FAILURE = 1
    MESSY = 2
    SETBACK = 3
    TOTAL_SUCCESS = 4

    @property
    def succeeds(self) -> bool:
        return self >= Tier.MESSY

    @property
    def totals(self) -> str:
        return ("2–3", "4–6", "7–8", "9–10", "11–12")[self]

    @property
    def words(self) -> str:
        return (
            "Total failure",
            "Failure",
            "Success, but messy",
            "Success, with a small setback",
            "Total success",
        )[self]

    @property
    def tone(self) -> Tone:
        tones: tuple[Tone, ...] = ("worst", "bad", "mixed", "good", "best")
        return tones[self]


ON_AN_ACTION = {
    Tier.TOTAL_FAILURE: "Every consequence lands, and one more besides.",
    Tier.FAILURE: "You face the consequences.",
    Tier.MESSY: "You do it, and botch something on the way.",
    Tier.SETBACK: "You do it, at a small cost.",
    Tier.TOTAL_SUCCESS: "You do it cleanly.",
}
IN_COMBAT = {
    Tier.TOTAL_FAILURE: "You are hurt, the foe makes a strong move, and something else goes wrong.",
    Tier.FAILURE: "You are hurt, and the foe makes a move.",
    Tier.MESSY: "You hit, and the foe moves at once.",
    Tier.SETBACK: "You hit and move again, either with a small consequence or hindered.",
    Tier.TOTAL_SUCCESS: "You hit. Move again, or deal 1 more and let the foe move.",
}


def edge_of(*, helped: bool, hindered: bool) -> Edge:
    """Return the edge of a roll. Nothing stacks, and any help cancels any hindrance."""
    if helped == hindered:
        return "neutral"
    return "helped" if helped else "hindered"


def dice_for(edge: Edge) -> int:
    return 2 if edge == "neutral" else 3


def kept(faces: tuple[int, ...], edge: Edge) -> list[int]:
    """Return the two faces that count: the best when helped, and otherwise the worst."""
    return sorted(faces)[-2:] if edge == "helped" else sorted(faces)[:2]


def tier_of(total: int) -> Tier:
    if total <= 3:
        return Tier.TOTAL_FAILURE
    if total <= 6:
        return Tier.FAILURE
    if total <= 8:
        return Tier.MESSY
    if total <= 10:
        return Tier.SETBACK
    return Tier.TOTAL_SUCCESS


def shifted(tier: Tier) -> Tier:
    """Return the next tier up, or the same one at the top."""
    return Tier(min(tier + 1, Tier.TOTAL_SUCCESS))


def gets_up(total: int) -> bool:
    return total >= GETS_UP_ON


TWIST_FACE = 6
ANSWERS = (
    "No, and also…",
    "No, but…",
    "Yes, but…",
    "Yes, certainly",
    "Yes, and also…",
    "Never mind that. A twist!",
)
SUBJECTS = ("An NPC", "A PC", "A faction", "A physical event", "An emotional event", "An item")
ENDS_THE_SCENE = 6  # This is the face of the last event.
EVENTS = (
    "appears",
    "alters the location",
    "helps the hero",
    "hinders the hero",
    "changes the goal",
    "ends the scene",
)
# A story's first moment has no place, goal or scene to change yet, so those events lead up to it.
OPENING_EVENTS = (
    "appears",
    "has just altered the location",
    "helps the hero",
    "hinders the hero",
    "has just given the hero a new goal",
    "has just ended what came before",
)


def gist(face: int) -> str:
    """Return the oracle's answer in one word."""
    if face == TWIST_FACE:
        return "Twist"
    return "No" if face <= 2 else "Yes"
