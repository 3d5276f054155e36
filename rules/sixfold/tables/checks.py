"""This module refuses a table that is malformed or past a limit."""

from collections.abc import Sequence

from sixfold.dice import NotationError, parse
from sixfold.tables.formulas import table_dice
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
)

_MAX_NUMBER = 10**15


def check_table(table: Table) -> Table:
    """Return a table from outside, tidied, or refuse one that no reader could have made."""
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
    """Return a table's dice in their tidy spelling, or refuse them."""
    try:
        parse(dice)
    except NotationError as refusal:
        raise TableError(f"The dice {quoted(dice)} cannot be rolled. {refusal}") from refusal
    if not (tidy := table_dice(dice)):
        raise TableError(f"The dice {quoted(dice)} must give one total, to choose one row.")
    return tidy


def check_limits(name: str, rows: Sequence[Row]) -> None:
    """Refuse rows that no table may have, wherever it is kept."""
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
    """Refuse more lines than the app imports at a time."""
    if count > MOST_SAVED_LINES:
        raise TableError(
            f"That is {count:,} lines. Sixfold takes {MOST_SAVED_LINES:,} at a time, and "
            f"{MOST_SAVED_ROWS:,} rows in one table. Bring it in parts."
        )


def check_savable(table: Table, before: Table | None = None) -> None:
    """Refuse a table too large to save. One that was so `before` may stay, but not grow."""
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
