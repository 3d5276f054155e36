"""Sparks are short lines that answer what a roll leaves open, for a few kinds of setting.

A deck keeps its order, so that a draw from it can be replayed.
"""

from collections.abc import Sequence
from functools import cache
from types import ModuleType
from typing import Literal

from sixfold.errors import Refusal
from sixfold.sparks import anywhere, fantasy, gothic, known, modern, shared, space

__all__ = [
    "SETTINGS",
    "Kind",
    "Need",
    "about",
    "deck",
    "filled",
    "near_the_end",
    "questions",
    "ties",
]

# A need is the question that a spark answers.
Need = Literal[
    "snag",  # It follows "Yes, but".
    "relief",  # It follows "No, but".
    "boon",  # It follows "Yes, and".
    "blow",  # It follows "No, and".
    "trouble",  # It says what goes wrong.
    "person",  # This and the next five say who or what a twist is about.
    "group",
    "event",
    "feeling",
    "thing",
    "place",
    "opening",  # It opens a new scene.
]
Kind = Literal["thread", "person", "place"]

_SETTINGS = {
    "any": ("Any setting", anywhere),
    "fantasy": ("Fantasy", fantasy),
    "space": ("Space", space),
    "modern": ("Modern", modern),
    "gothic": ("Gothic", gothic),
}
SETTINGS: dict[str, str] = {id: label for id, (label, _) in _SETTINGS.items()}


def deck(need: Need, setting: str) -> Sequence[str]:
    """Return the lines that suit every setting, and then the setting's own."""
    return _lines(shared.LINES[need]) + _lines(_module(setting).LINES[need])


def questions(setting: str) -> Sequence[str]:
    """Return questions that a story could be about: the setting's own, and then those for any."""
    return _lines(_module(setting).STORY_QUESTIONS) + _lines(shared.STORY_QUESTIONS)


def about(need: Need | Literal["hero"], kind: Kind) -> Sequence[str]:
    """Return lines about something that the campaign has, for `filled`. There may be none."""
    return _lines(known.LINES.get(f"{kind} {need}", ""))


def near_the_end(need: Need) -> Sequence[str]:
    """Return lines about a thread that is almost settled, for `filled`. There may be none."""
    return _lines(known.NEAR_THE_END.get(need, ""))


def ties(need: Need, kind: Kind) -> Sequence[str]:
    """Return lines that tie a new thing, event or feeling to something known, for `filled`."""
    return _lines(known.TIES.get(f"{kind} {need}", ""))


def filled(line: str, name: str, new: str = "") -> str:
    """Return a line as a sentence, with a name and a line from a deck in their places."""
    sentence = line.format(name=name, new=new[:1].lower() + new[1:])
    return sentence[:1].upper() + sentence[1:]


def _module(setting: str) -> ModuleType:
    if setting not in _SETTINGS:
        raise Refusal(f"Sparks come in these settings: {', '.join(SETTINGS)}.")
    return _SETTINGS[setting][1]


@cache
def _lines(block: str) -> tuple[str, ...]:
    """Split a block into its lines, which " / " or a line break separates."""
    return tuple(line for row in block.strip().splitlines() for line in row.strip().split(" / "))
