"""This module chooses the dice for a table's rows.

A book's header is often loose or missing, so the dice are judged by the first row and the last.
"""

import re

from sixfold.dice import MAX_SIDES
from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import dice_in, digit_dice, in_notation, tidy_dice, totals_of
from sixfold.tables.labels import OPEN
from sixfold.tables.model import Row, TableError, name_row, quoted, write_range

STANDARD_SIDES = (4, 6, 8, 10, 12, 20, 100, 1000)

# The likeliest come first, since several of these would suit rows with an open end.
_USUAL_DICE = (
    *("1d6", "2d6", "1d8", "1d10", "1d12", "1d20", "3d6", "1d100"),
    *(f"{count}d{sides}" for count in (2, 3, 4, 5) for sides in (6, 4, 8, 10, 12, 20)),
)
_BEYOND_DOUBT = ("2d6", "3d6", "d66", "d666")
# Books say "2d6" for d66, and "2d10" for percentile dice.
_LOOSE_NAMES = {
    *((said, "d66") for said in ("1d6", "2d6", "1d6+1d6")),
    *(("3d6", "d666"), ("2d10", "1d100"), ("1d10+1d10", "1d100")),
}
_KEPT = re.compile(r"[kd][hl]")
_ONE_DIE = re.compile(r"1d[0-9]+")
_UNREAD_WORDS = re.compile(r"\b(?:keep|drop|re-?roll|explod|highest|lowest|twice)", re.IGNORECASE)


def plain_die(sides: int, lowest: int = 1) -> str:
    """Return notation for one die whose faces count up from `lowest`."""
    if sides > MAX_SIDES:
        raise TableError(
            f"The rows span {sides:,} numbers, and the largest die has {MAX_SIDES:,} sides."
        )
    dice = tidy_dice(f"1d({sides}){lowest - 1:+}".removesuffix("+0"))
    if not dice:
        raise TableError(f"No dice can roll a number as far from zero as {lowest:,}.")
    return dice


def choose_dice(draft: DraftTable, rows: list[Row]) -> str:
    """Return the stated dice, or a hint that spans the rows, or else a guess with a warning."""
    if draft.dice and draft.exact:
        return draft.dice
    first = min(rows, key=lambda row: row.low)
    last = max(rows, key=lambda row: row.high)
    if draft.dice:
        dice = _one_of_several(draft, first, last) or _stated_or_meant(draft, rows, first, last)
        _warn_of_rivals(draft, rows, dice)
        return dice
    for hint in draft.hints:
        if _spans_the_rows(hint, first, last):
            _warn_of_rivals(draft, rows, hint)
            return hint
    dice, sure = _implied_dice(rows, first, last)
    if not sure or draft.hints:
        said = f"The text mentions {draft.hints[0]}, which does not fit. " if draft.hints else ""
        draft.warnings.append(
            f"{said}The dice were guessed as {dice} from the first row, {_name_closed_row(first)}, "
            f"and the last, {_name_closed_row(last)}."
        )
    return dice


def _warn_of_rivals(draft: DraftTable, rows: list[Row], dice: str) -> None:
    """Warn if the words nearby keep the better of two such dice, or use a smaller one at times."""
    row_ends, in_header = {row.high for row in rows}, dice_in(draft.header)
    is_one_hinted_die = dice in draft.hints and _ONE_DIE.fullmatch(dice)
    for hint in draft.hints:
        if hint == dice or hint in in_header:
            continue
        keeps_one = _KEPT.search(hint) and _reach(hint) == _reach(dice)
        ends_at_a_row = _ONE_DIE.fullmatch(hint) and _reach(hint)[1] in row_ends
        if keeps_one or (is_one_hinted_die and ends_at_a_row):
            draft.warnings.append(f"The text mentions {hint} too. The table is rolled with {dice}.")
            return


def _name_closed_row(row: Row) -> str:
    """Name a row in a message, without the stand-in for an open end."""
    low, high = _ends(row, row)
    return name_row(Row(low, high, row.text))


def _ends(first: Row, last: Row) -> tuple[int, int]:
    """Return the lowest and highest numbers that are written down."""
    low = first.high if first.low == -OPEN else first.low
    high = last.low if last.high == OPEN else last.high
    return min(low, high), max(low, high)


def _spans_the_rows(dice: str, first: Row, last: Row) -> bool:
    """Tell whether the dice start at the first row and end at the last."""
    totals = totals_of(dice)
    starts = totals[0] <= first.high + 1 if first.low == -OPEN else totals[0] == first.low
    ends = totals[-1] >= last.low - 1 if last.high == OPEN else totals[-1] == last.high
    return starts and ends


def _one_of_several(draft: DraftTable, first: Row, last: Row) -> str:
    """Choose among the dice of a header such as "d4/d6". Return "" if it offers no choice."""
    offered = list(dict.fromkeys(dice_in(draft.header)))
    is_digits = draft.dice not in offered and _ends(first, last)[0] >= totals_of(draft.dice)[0]
    if len(offered) < 2 or is_digits:
        if _UNREAD_WORDS.search(in_notation(draft.header)):
            draft.warnings.append(f"{quoted(draft.header)} was read as {draft.dice}, and no more.")
        return ""
    summed = tidy_dice("+".join(offered))
    if summed and first.low > 1:
        offered.append(summed)
    dice = max(offered, key=lambda dice: (_spans_the_rows(dice, first, last), totals_of(dice)[-1]))
    draft.warnings.append(f"{quoted(draft.header)} names several dice. It is rolled with {dice}.")
    return dice


def _stated_or_meant(draft: DraftTable, rows: list[Row], first: Row, last: Row) -> str:
    """Return the stated dice, unless the rows show that they are a loose name for others."""
    stated, (low, high) = draft.dice, _ends(first, last)
    if _spans_the_rows(stated, first, last) or not 0 <= low <= high <= 1_000:
        return stated
    implied = _implied_dice(rows, first, last)[0]
    if stated == f"1d{high}" and "*" in implied:
        return implied
    from_zero = first.low == 0 and stated == f"1d{last.high + 1}"
    loosely = (stated, implied) in _LOOSE_NAMES or stated == implied.replace("*10", "")
    is_one_large_die = low == 1 and stated == f"d{high}"  # It says d66, and runs from 1 to 66.
    if from_zero or loosely or is_one_large_die:
        draft.warnings.append(
            f"The table says {stated}, but its rows run {write_range(low, high)}, "
            f"so it is rolled with {implied}."
        )
        return implied
    return stated


def _implied_dice(rows: list[Row], first: Row, last: Row) -> tuple[str, bool]:
    """Return the dice that the rows imply, and whether they leave no doubt."""
    low, high = _ends(first, last)
    closed = first.low != -OPEN and last.high != OPEN
    if dice := _digit_dice_for(rows, low, high):
        return dice, dice in _BEYOND_DOUBT and _spans_the_rows(dice, first, last)
    if closed and low == 1:
        return plain_die(high), True
    reaching = [
        dice for dice in _USUAL_DICE if totals_of(dice)[0] <= low <= high <= totals_of(dice)[-1]
    ]
    for dice in (*reaching, *_USUAL_DICE):
        if _spans_the_rows(dice, first, last):
            return dice, dice in _BEYOND_DOUBT and (low, high) == _reach(dice)
    if low > 1 and high in STANDARD_SIDES:
        return plain_die(high), False
    return plain_die(high - low + 1, low), False


def _reach(dice: str) -> tuple[int, int]:
    return totals_of(dice)[0], totals_of(dice)[-1]


def _digit_dice_for(rows: list[Row], low: int, high: int) -> str:
    """Return dice read as digits, such as d66, if every number in the rows could come from them."""
    width = len(str(high))
    if width not in (2, 3) or len(str(low)) != width or low < 11 or high < 21:
        return ""
    ends = {str(end) for row in rows for end in (row.low, row.high) if abs(end) != OPEN}
    if any(len(end) != width or not end.isdigit() or "0" in end for end in ends):
        return ""
    sides = [int(max(digits)) for digits in zip(*ends, strict=True)]
    runs_to_the_top = [int(digit) for digit in str(high)] == sides
    if set(str(low)) == {"1"} and runs_to_the_top and min(sides) > 2:
        return digit_dice(sides)
    if max(sides) <= 6 and len(rows) > 2:
        return "d" + "6" * width
    return ""
