"""This module turns a draft into a table. Every reader and the editor end here."""

from collections.abc import Sequence
from itertools import pairwise

from sixfold.budget import READING
from sixfold.tables.checks import check_limits
from sixfold.tables.counting import how_many
from sixfold.tables.coverage import coverage_warnings
from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import totals_of
from sixfold.tables.infer_dice import STANDARD_SIDES, choose_dice, plain_die
from sixfold.tables.labels import OPEN
from sixfold.tables.model import (
    MAX_NAME,
    MAX_ROWS,
    MAX_WARNINGS,
    STEPS_A_ROW,
    STEPS_A_TABLE,
    UNNAMED,
    Row,
    Table,
    TableError,
    name_row,
    one_line,
    write_range,
)
from sixfold.tables.ranges import rows_of


def finalise(draft: DraftTable, name: str) -> Table:
    """Return the draft as a table, with its dice and ranges worked out, and its warnings."""
    name = one_line(name)[:MAX_NAME].rstrip() or UNNAMED
    if len(draft.texts) > MAX_ROWS:
        raise TableError(f"A table can have at most {MAX_ROWS:,} rows.")
    READING.spend(STEPS_A_TABLE + STEPS_A_ROW * len(draft.texts))
    if _is_plain_list(draft):
        dice, rows = _number_list(draft)
    else:
        rows = rows_of(draft)
        if not draft.exact:
            rows = _from_upper_bounds(draft, sorted(rows, key=lambda row: row.low))
        dice = choose_dice(draft, rows)
        rows = _trim_to_dice(draft, rows, dice)
    check_limits(name, rows)
    warnings = draft.warnings + coverage_warnings(rows, dice)
    if len(warnings) > MAX_WARNINGS:
        more = len(warnings) - MAX_WARNINGS + 1
        warnings[MAX_WARNINGS - 1 :] = [f"There are {more:,} more warnings."]
    return Table(name, dice, tuple(rows), tuple(warnings), draft.no_repeats)


def _is_plain_list(draft: DraftTable) -> bool:
    """Tell whether the rows have no numbers of their own. Markdown lets every item be "1."."""
    if draft.exact or len(draft.labels) < 2:
        return not draft.labels
    return all(label.typed == "1" for label in draft.labels)


def _number_list(draft: DraftTable) -> tuple[str, list[Row]]:
    """Return dice for a plain list, and its rows with one total each."""
    count = len(draft.texts)
    said = [draft.dice] if draft.dice else draft.hints
    dice = next((dice for dice in said if has_a_total_for_each(dice, count)), None)
    if not dice:
        dice = plain_die(max(count, 1))
        if draft.dice:
            draft.warnings.append(
                f"The table says {draft.dice}, but has {count:,} rows without numbers, "
                f"so it is rolled with {dice}."
            )
        elif said:
            draft.warnings.append(
                f"The text mentions {said[0]}, which does not fit {count:,} rows. "
                f"They are rolled with {dice}."
            )
    return dice, [Row(n, n, text) for n, text in zip(totals_of(dice), draft.texts, strict=False)]


def has_a_total_for_each(dice: str, count: int) -> bool:
    """Tell whether the dice have one total for each of `count` rows."""
    totals = totals_of(dice)
    return totals[-1] - totals[0] <= MAX_ROWS and len(totals) == count


def _from_upper_bounds(draft: DraftTable, rows: list[Row]) -> list[Row]:
    """Read 10, 50, 90, 100 as 1-10, 11-50, 51-90, 91-100. Return other rows as they are."""
    top = rows[-1].high
    if any(row.low != row.high for row in rows) or any(a.low == b.low for a, b in pairwise(rows)):
        return rows
    possible_tops = [totals_of(draft.dice)[-1]] if draft.dice else STANDARD_SIDES
    if top not in possible_tops:
        return rows
    totals = totals_of(draft.dice or plain_die(top))
    if not _are_far_apart(rows, totals):
        return rows
    lows = [totals[0], *(row.high + 1 for row in rows)]
    rows = [Row(low, row.high, row.text) for low, row in zip(lows, rows, strict=False)]
    draft.warnings.append(
        f"Each number was taken as the top of its range, so the first row is {name_row(rows[0])}."
    )
    return rows


def _are_far_apart(rows: list[Row], totals: Sequence[int]) -> bool:
    """Tell whether the rows name at most half of the totals, and mostly skip some between them."""
    if not isinstance(totals, range) or rows[0].low < totals[0]:
        return False
    jumps = how_many(b.low > a.low + 1 for a, b in pairwise(rows))
    return len(rows) <= (rows[-1].high - totals[0] + 1) / 2 and jumps >= len(rows) / 2


def _trim_to_dice(draft: DraftTable, rows: list[Row], dice: str) -> list[Row]:
    """Bring the end rows in to what the dice can roll.

    A row wholly beyond the dice is there for modifiers, so that end of the table stays as it is.
    """
    least, most = totals_of(dice)[0], totals_of(dice)[-1]
    keeps_low_end = any(row.high < least for row in rows)
    keeps_high_end = any(row.low > most for row in rows)
    trimmed = []
    for row in rows:
        if least <= row.low and row.high <= most:
            trimmed.append(row)
            continue
        low = min(least, row.high) if row.low == -OPEN else row.low
        high = max(most, row.low) if row.high == OPEN else row.high
        cut = Row(
            low if keeps_low_end else max(low, least),
            high if keeps_high_end else min(high, most),
            row.text,
        )
        if (cut.low, cut.high) != (low, high):
            draft.warnings.append(
                f"Row {name_row(Row(low, high, row.text))} goes past what {dice} can roll, "
                f"and was cut to {write_range(cut.low, cut.high)}."
            )
        trimmed.append(cut)
    return trimmed
