"""Tells a creature's statistics from a table, whose shape they have: "Armour: 13", "Speed: 30"."""

import re
from collections.abc import Sequence
from itertools import groupby

from sixfold.tables.draft import Line
from sixfold.tables.formulas import dice_in
from sixfold.tables.importing.context import is_header
from sixfold.tables.importing.headers import is_roll_header
from sixfold.tables.labels import split_label, without_bullet

_WORD = (
    r"armou?r(?: class)?|ac|hit (?:points|dice)|h[pd]|health|speed|move(?:ment)?|mv|attacks?"
    r"|at+k?|damage|dmg|str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?"
    r"|wi[sl](?:dom|l)?|cha(?:risma)?|sav(?:es?|ing throws)|morale|ml|level|challenge|cr|xp|thac0"
    r"|skills?|stamina|senses|languages|alignment|size|initiative|defen[cs]e|wounds"
    r"|guard|toughness|parry|pace|habitat|diet|treasure(?: type)?|(?:no\.|number) appearing"
)
_LINE = re.compile(rf"(?:{_WORD})(?: ?[:=]|\.? [0-9])", re.IGNORECASE)
_FIELD = re.compile(r"[^\W\d][\w .]{0,24} ?[:=] ")
_POWERS = re.compile(r"(?:\w+ )?(?:actions|traits|abilities|attacks|features):?", re.IGNORECASE)
_CELL = re.compile(rf"(?:{_WORD})[:.]?", re.IGNORECASE)


def _are_stats(lines: Sequence[Line]) -> bool:
    texts = [without_bullet(line.text) for line in lines]
    count = sum(bool(_LINE.match(text)) for text in texts)
    if count > 1 and 3 * count >= len(texts) and all(map(_FIELD.match, texts[1:])):
        return True
    figures = sum(any(map(str.isdigit, text)) for text in texts) if count > 1 else 0
    return count > 1 and 2 * min(count, figures) >= len(texts)


def stat_lines(lines: list[Line], above: list[Line], *, after_stats: bool) -> list[Line]:
    """Those of a section's lines that are a stat block. Under dice, such lines are rows.

    In a text that has had one, its "Actions" belong to it too.
    """
    if after_stats and above and _POWERS.fullmatch(above[-1].text):
        texts = [line.text for line in lines if line.text]
        if any(map(dice_in, texts)) and not any(is_header(t) or split_label(t) for t in texts[:2]):
            return [line for line in lines if line.text]
    first = [line for line in lines if line.text][:1]
    if any(
        dice_in(line.text) and not _LINE.match(without_bullet(line.text))
        for line in (*above[-1:], *first)
    ):
        return []
    words = [line for line in lines if line.text and not split_label(line.text)]
    runs = groupby(lines, lambda line: bool(line.text) and not split_label(line.text))
    blocks = [[*run] for is_words, run in runs if is_words]
    found = [line for b in blocks if _are_stats(b) for line in b]
    return found or (words if _are_stats(words) else [])


def is_stat_grid(rows: list[list[str]]) -> bool:
    """The names are along the top of a single row, or down the side."""
    if not rows or any(map(is_roll_header, rows[0])):
        return False
    across = [cell for cell in rows[0] if cell] if len(rows) < 4 else []
    down = [row[0] for row in rows[:50] if any(row[1:])]
    return any(
        2 * sum(bool(_CELL.fullmatch(c)) for c in side) > len(side) for side in (across, down)
    )
