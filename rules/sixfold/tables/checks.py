"""What is refused in any table, and what earns a warning."""

from bisect import bisect_left
from collections.abc import Sequence

from sixfold.dice import NotationError, parse
from sixfold.tables.formulas import table_dice
from sixfold.tables.infer_dice import totals_of
from sixfold.tables.model import (
    MAX_BYTES,
    MAX_NAME,
    MAX_ROWS,
    MAX_TEXT,
    MAX_WARNINGS,
    MOST_SAVED_BYTES,
    MOST_SAVED_LINES,
    MOST_SAVED_ROWS,
    Row,
    Table,
    TableError,
    name_row,
    one_line,
    quoted,
    write_range,
)

_MAX_NUMBER = 10**15


def check_table(table: Table) -> Table:
    """A table from a link or a backup, tidied. One that no reader could have made is refused."""
    texts = (
        table.name,
        table.dice,
        table.group,
        *table.warnings,
        *(row.text for row in table.rows),
    )
    numbers = (end for row in table.rows for end in (row.low, row.high))
    if any(type(text) is not str for text in texts) or any(type(n) is not int for n in numbers):
        raise TableError("A table must be made of text and whole numbers.")
    if sum(len(row.text) for row in table.rows) > 2 * MAX_BYTES:
        raise TableError(f"The table {quoted(table.name)} is too large.")
    name = one_line(table.name)
    if not 1 <= len(name) <= MAX_NAME:
        raise TableError(f"A table needs a name of 1 to {MAX_NAME} characters.")
    rows = tuple(Row(row.low, row.high, one_line(row.text)) for row in table.rows)
    check_limits(name, rows)
    warnings = tuple(one_line(warning[:MAX_TEXT]) for warning in table.warnings[:MAX_WARNINGS])
    group = one_line(table.group[:MAX_NAME])
    return Table(name, checked_dice(table.dice), rows, warnings, table.no_repeats, group)


def checked_dice(dice: str) -> str:
    try:
        parse(dice)
    except NotationError as refusal:
        raise TableError(f"The dice {quoted(dice)} cannot be rolled. {refusal}") from refusal
    if not (tidy := table_dice(dice)):
        raise TableError(f"The dice {quoted(dice)} must give one total, to choose one row.")
    return tidy


def check_limits(name: str, rows: Sequence[Row]) -> None:
    if not any(row.text for row in rows):
        raise TableError(f"The table {quoted(name)} has no rows with text.")
    if len(rows) > MAX_ROWS:
        raise TableError(f"A table can have at most {MAX_ROWS:,} rows.")
    for row in rows:
        if max(abs(row.low), abs(row.high)) > _MAX_NUMBER:
            raise TableError(f"The row {quoted(row.text)} has a number that no dice can roll.")
        if row.low > row.high:
            raise TableError(f"The range of row {name_row(row)} runs backwards.")
        if len(row.text) > MAX_TEXT:
            raise TableError(f"Row {name_row(row)} is longer than {MAX_TEXT:,} characters.")


def check_lines(count: int) -> None:
    if count > MOST_SAVED_LINES:
        raise TableError(
            f"That is {count:,} lines. Sixfold takes {MOST_SAVED_LINES:,} at a time, and "
            f"{MOST_SAVED_ROWS:,} rows in one table. Bring it in parts."
        )


def check_savable(table: Table, before: Table | None = None) -> None:
    """One that was already over a limit `before` may stay so, as long as it does not grow."""
    for measure, most, what in (
        (_row_count, MOST_SAVED_ROWS, "rows"),
        (_text_bytes, MOST_SAVED_BYTES, "bytes of text"),
    ):
        if measure(table) > max(most, measure(before) if before else 0):
            raise TableError(
                f"A saved table holds at most {most:,} {what}; {quoted(table.name)} has "
                f"{measure(table):,}. Split it into smaller tables."
            )


def _row_count(table: Table) -> int:
    return len(table.rows)


def _text_bytes(table: Table) -> int:
    return sum(len(row.text.encode()) for row in table.rows)


def coverage_warnings(rows: Sequence[Row], dice: str) -> list[str]:
    """Gaps, overlaps, empty rows, and rows that the dice cannot reach."""
    totals = totals_of(dice)
    warnings = []
    reach: Row | None = None
    for row in sorted(rows, key=lambda row: row.low):
        start = reach.high + 1 if reach else totals[0]
        if gap := _rollable(totals, start, row.low - 1):
            warnings.append(f"No row covers {write_range(*gap)}, before row {name_row(row)}.")
        if reach and (shared := _rollable(totals, row.low, min(row.high, reach.high))):
            warnings.append(
                f"Rows {name_row(reach)} and {name_row(row)} overlap at {write_range(*shared)}."
            )
        if not _rollable(totals, row.low, row.high):
            warnings.append(f"Row {name_row(row)} cannot come up on {dice} without a modifier.")
        if not row.text:
            warnings.append(f"Row {write_range(row.low, row.high)} has no text.")
        if not reach or row.high > reach.high:
            reach = row
    # Exploding dice have no top for a table to reach.
    if reach and "!" not in dice and (gap := _rollable(totals, reach.high + 1, totals[-1])):
        warnings.append(f"No row covers {write_range(*gap)}, after row {name_row(reach)}.")
    return warnings


def gaps(rows: Sequence[Row], dice: str) -> list[tuple[int, int]]:
    """The ranges that the dice can roll and no row covers."""
    totals, found = totals_of(dice), []
    start = totals[0]
    for row in sorted(rows, key=lambda row: row.low):
        found.append(_rollable(totals, start, row.low - 1))
        start = max(start, row.high + 1)
    return [*filter(None, [*found, _rollable(totals, start, totals[-1])])]


def _rollable(totals: Sequence[int], low: int, high: int) -> tuple[int, int] | None:
    """The least and the greatest of the totals from `low` to `high`."""
    if isinstance(totals, range):
        low, high = max(low, totals.start), min(high, totals.stop - 1)
        return (low, high) if low <= high else None
    start, stop = bisect_left(totals, low), bisect_left(totals, high + 1)
    return (totals[start], totals[stop - 1]) if start < stop else None
