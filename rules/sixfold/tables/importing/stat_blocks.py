"""This module tells a creature's statistics from a table, whose shape "Armour: 13" has."""

import re
from collections.abc import Sequence
from itertools import groupby

from sixfold.tables.counting import how_many, most
from sixfold.tables.draft import DraftLine
from sixfold.tables.formulas import dice_in
from sixfold.tables.importing.context import is_header
from sixfold.tables.importing.headers import is_roll_header
from sixfold.tables.labels import split_label, without_bullet

_STAT_NAME = (
    r"armou?r(?: class)?|ac|hit (?:points|dice)|h[pd]|health|speed|move(?:ment)?|mv|attacks?"
    r"|at+k?|damage|dmg|str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?"
    r"|wi[sl](?:dom|l)?|cha(?:risma)?|sav(?:es?|ing throws)|morale|ml|level|challenge|cr|xp|thac0"
    r"|skills?|stamina|senses|languages|alignment|size|initiative|defen[cs]e|wounds"
    r"|guard|toughness|parry|pace|habitat|diet|treasure(?: type)?|(?:no\.|number) appearing"
)
_STAT_LINE = re.compile(rf"(?:{_STAT_NAME})(?: ?[:=]|\.? [0-9])", re.IGNORECASE)
_FIELD = re.compile(r"[^\W\d][\w .]{0,24} ?[:=] ")
_POWERS = re.compile(r"(?:\w+ )?(?:actions|traits|abilities|attacks|features):?", re.IGNORECASE)
_STAT_CELL = re.compile(rf"(?:{_STAT_NAME})[:.]?", re.IGNORECASE)


def _are_stats(lines: Sequence[DraftLine]) -> bool:
    texts = [without_bullet(line.text) for line in lines]
    stats = how_many(map(_STAT_LINE.match, texts))
    if stats < 2:
        return False
    if stats >= len(texts) / 3 and all(map(_FIELD.match, texts[1:])):
        return True
    with_figures = how_many(any(map(str.isdigit, text)) for text in texts)
    return min(stats, with_figures) >= len(texts) / 2


def stat_lines(
    lines: list[DraftLine], above: list[DraftLine], *, after_stats: bool
) -> list[DraftLine]:
    """Return those of a section's lines that are a stat block. Under dice, such lines are rows.

    In a text that has had a stat block, its "Actions" belong to it too.
    """
    filled = [line for line in lines if line.text]
    if after_stats and above and _POWERS.fullmatch(above[-1].text) and _are_powers(filled):
        return filled
    if any(map(_names_a_roll, (*above[-1:], *filled[:1]))):
        return []
    blocks = [list(run) for is_words, run in groupby(lines, _is_words) if is_words]
    if found := [line for block in blocks if _are_stats(block) for line in block]:
        return found
    words = [line for block in blocks for line in block]
    return words if _are_stats(words) else []


def _are_powers(lines: list[DraftLine]) -> bool:
    """Tell whether the lines mention dice, but do not start as a table does."""
    texts = [line.text for line in lines]
    if not any(map(dice_in, texts)):
        return False
    return not any(is_header(text) or split_label(text) for text in texts[:2])


def _names_a_roll(line: DraftLine) -> bool:
    return bool(dice_in(line.text)) and not _STAT_LINE.match(without_bullet(line.text))


def _is_words(line: DraftLine) -> bool:
    return bool(line.text) and not split_label(line.text)


def is_stat_grid(rows: list[list[str]]) -> bool:
    """Tell whether a grid has the names of statistics down its side, or over a row or two."""
    if not rows or any(map(is_roll_header, rows[0])):
        return False
    across = [cell for cell in rows[0] if cell] if len(rows) < 4 else []
    down = [row[0] for row in rows[:50] if any(row[1:])]
    return most(_STAT_CELL.fullmatch, across) or most(_STAT_CELL.fullmatch, down)
