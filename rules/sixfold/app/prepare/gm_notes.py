"""This module lays out a scene's GM notes, with a button for each roll that they name."""

import re
from functools import lru_cache

from sixfold import dice
from sixfold.errors import Refusal
from sixfold.ui.actions import Act
from sixfold.ui.widgets import Button, Prose, Section, Widget

MOST_ROLLS_A_PARAGRAPH = 8

_TERM = r"[0-9]{0,3}d(?:[0-9]{1,3}|%|F)(?:k[hl][0-9]{1,2}|!(?=[+−-]))?"
_DICE = re.compile(
    rf"(?<![\w/.]){_TERM}(?: ?[+−×-] ?(?:{_TERM}|[0-9]{{1,4}})(?!\w)){{0,4}}(?![\w%])", re.I
)
_HEADING = re.compile(r"#{1,6} +(.*)")
_POINT = re.compile(r" *[-*+•] +(.*)")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*\*|__|\*|`)(?=\S)([^*`\n]{1,300}?)(?<=\S)\1(?![\w*])")


def rolls_in(text: str) -> list[str]:
    """Return the dice notations that a text names, each once and in their order."""
    found = list(dict.fromkeys(match[0] for match in _DICE.finditer(text)))
    return [notation for notation in found[:MOST_ROLLS_A_PARAGRAPH] if _is_a_roll(notation)]


def _is_a_roll(notation: str) -> bool:
    try:
        dice.tidy(notation)
    except Refusal:
        return False
    return True


@lru_cache(maxsize=2)  # The GM's screen draws them at every tap.
def widgets_for_notes(notes: str) -> tuple[Widget, ...]:
    widgets: list[Widget] = []
    for paragraph in filter(None, re.split(r"\n\s*\n", notes.strip())):
        widgets += _prose(paragraph)
        if rolls := rolls_in(paragraph):
            widgets.append(Section("", [_roll_button(notation) for notation in rolls], "strip"))
    return tuple(widgets)


def _prose(paragraph: str) -> list[Prose]:
    """Return a paragraph's headings, points and plain lines, without marks of emphasis."""
    shown: list[Prose] = []
    for line in _EMPHASIS.sub(r"\2", paragraph).split("\n"):
        if heading := _HEADING.fullmatch(line):
            shown.append(Prose(heading[1], "hint"))
        elif point := _POINT.fullmatch(line):
            shown.append(Prose(point[1], "point"))
        elif shown and shown[-1].look != "hint":
            shown[-1].text += f"\n{line.strip()}"
        else:
            shown.append(Prose(line))
    return shown


def _roll_button(notation: str) -> Button:
    return Button(f"Roll {notation}", Act("dice", values={"notation": notation}), "dice")
