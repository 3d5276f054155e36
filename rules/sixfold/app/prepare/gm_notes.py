"""A scene's notes as they are read at the table, each paragraph with the dice that it names."""

import re
from collections.abc import Iterator
from functools import lru_cache

from sixfold import dice
from sixfold.errors import Refusal
from sixfold.ui.actions import Act
from sixfold.ui.widgets import Button, Prose, Section, Widget

MOST_ROLLS = 8  # of a paragraph

_TERM = r"[0-9]{0,3}d(?:[0-9]{1,3}|%|F)(?:k[hl][0-9]{1,2}|!(?=[+−-]))?"
_DICE = re.compile(
    rf"(?<![\w/.]){_TERM}(?: ?[+−×-] ?(?:{_TERM}|[0-9]{{1,4}})(?!\w)){{0,4}}(?![\w%])", re.I
)
_HEADING = re.compile(r"#{1,6} +(.*)")
_POINT = re.compile(r" *[-*+•] +(.*)")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*\*|__|\*|`)(?=\S)([^*`\n]{1,300}?)(?<=\S)\1(?![\w*])")


def rolls_in(text: str) -> list[str]:
    found = dict.fromkeys(match[0] for match in _DICE.finditer(text))
    return [notation for notation in [*found][:MOST_ROLLS] if _is_a_roll(notation)]


def _is_a_roll(notation: str) -> bool:
    try:
        dice.tidy(notation)
    except Refusal:
        return False
    return True


@lru_cache(maxsize=2)  # The GM's screen draws them at every tap.
def notes_shown(notes: str) -> tuple[Widget, ...]:
    paragraphs = re.split(r"\n\s*\n", notes.strip())
    return tuple(widget for each in filter(None, paragraphs) for widget in _paragraph(each))


def _paragraph(text: str) -> Iterator[Widget]:
    shown: list[Prose] = []
    for line in _EMPHASIS.sub(r"\2", text).split("\n"):
        if heading := _HEADING.fullmatch(line):
            shown.append(Prose(heading[1], "hint"))
        elif point := _POINT.fullmatch(line):
            shown.append(Prose(point[1], "point"))
        elif shown and shown[-1].look != "hint":
            shown[-1].text += f"\n{line.strip()}"
        else:
            shown.append(Prose(line))
    yield from shown
    rolls = (Act("dice", values={"notation": each}) for each in rolls_in(text))
    if buttons := [Button(f"Roll {roll.values['notation']}", roll, "dice") for roll in rolls]:
        yield Section("", [*buttons], "strip")
