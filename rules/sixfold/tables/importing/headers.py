"""Tells the roll column of a grid from the other columns of numbers."""

import re
from itertools import pairwise

from sixfold.tables.formulas import header_dice
from sixfold.tables.labels import Label, follows, read_label


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


# W6 and T6 are the German and Swedish d6.
ROLL_WORD = _words(
    r"(?:die |dice )?(?:rolls?|die|dice|range|number|n[or]\.?|#|%|[0-9]?[wt][0-9]+|)"
)
LOW_WORD = _words(r"(?:roll )?(?:min|minimum|low|from|start|floor)(?: roll)?")
HIGH_WORD = _words(r"(?:roll )?(?:max|maximum|high|to|end|ceiling)(?: roll)?")
WEIGHT_WORD = _words(r"weights?|chance|probability|frequency")
NO_ROLL = ("", "-", "–", "—", "--", "n/a", "N/A")

_NOT_A_ROLL = _words(r"(?:\w+ )?(?:level|lvl|cr|cost|price|score|year|age|xp|hd|hp|ac|dc|page|qty)")
_DATE = _words(
    r"(?:[0-9]{1,2}[-. ]{1,2})?"
    r"(?:jan|f[eé][bv]|m[aä]r|a[pv]r|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])"
    r"[a-z]?\.?(?:[- ][0-9]{1,4})?"
    r"|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}(?:[ T][0-9:]{4,8})?"
)


def roll_column(rows: list[list[str]]) -> int | None:
    ranked = [
        (rank, place)
        for place, column in enumerate(zip(*rows, strict=True))
        if (rank := _rank([cell for cell in column if cell not in NO_ROLL]))
    ]
    return min(ranked)[1] if ranked else None


def _rank(cells: list[str]) -> int:
    """1 for the surest kind of roll column, 4 for one that is all dates, 0 for any other."""
    found = [read_label(cell) for cell in cells]
    labels = [label for label in found if label]
    start = found.index(labels[0]) if labels else len(cells)
    headers, header = cells[:start], "".join(cells[:start][-1:])
    rolls, body = len(labels) + sum(map(is_date, cells)), len(cells) - start
    in_order = _in_order(labels)
    if not rolls or 3 * rolls < body:
        return 0
    # "Range" and "Number" head other things too, such as how far a bow shoots.
    if any(map(is_roll_header, headers)) and (
        in_order or header.lower() not in ("range", "number")
    ):
        return 1 if labels or is_roll_header(cells[0]) or rolls > 1 else 0
    if not labels:
        return 4 if 2 * rolls > len(cells) else 0
    if 2 * rolls <= body:
        return 0
    if HIGH_WORD.fullmatch(header) and in_order:
        return 1
    if WEIGHT_WORD.fullmatch(header):
        return 3
    return 2 if in_order and not _NOT_A_ROLL.fullmatch(header) else 0


def is_roll_header(cell: str) -> bool:
    return bool(
        cell and (ROLL_WORD.fullmatch(cell) or LOW_WORD.fullmatch(cell) or header_dice(cell))
    )


def is_date(cell: str) -> bool:
    """Such as 2-Jan, which is what a spreadsheet makes of 1-2."""
    return bool(_DATE.fullmatch(cell)) and not cell.rstrip(".").isalpha()


def _in_order(labels: list[Label]) -> bool:
    """Mostly rising or, in any order, mostly unbroken, from where dice could start."""
    if not labels or min(label.low for label in labels) > 111:
        return False
    rising = sum(a.low <= b.low for a, b in pairwise(labels))
    unbroken = sum(follows(a, b) for a, b in pairwise(sorted(labels)))
    return 3 * max(rising, unbroken) >= 2 * (len(labels) - 1)
