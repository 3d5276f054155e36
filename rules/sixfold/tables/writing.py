"""This module writes tables as the editor's lines and as Markdown. Both read back the same."""

import re
from collections.abc import Iterable

from sixfold.budget import READING
from sixfold.tables.checks import checked_dice
from sixfold.tables.counting import how_many
from sixfold.tables.draft import NO_REPEATS, DraftTable
from sixfold.tables.finalise import finalise
from sixfold.tables.labels import LabelledLine, split_label, without_bullet
from sixfold.tables.model import (
    MAX_BYTES,
    MAX_TEXT,
    MOST_SAVED_LINES,
    STEPS_A_LINE,
    Row,
    Table,
    TableError,
    one_line,
    quoted,
    write_range,
)

_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~#$^]|(?<==)=|(?<=%)%")


def rows_as_text(table: Table) -> str:
    """Return one "1-2 Text" line for each row."""
    return "\n".join(map(_line, table.rows))


def _line(row: Row) -> str:
    label = write_range(row.low, row.high)
    line = f"{label} {row.text}".rstrip()
    read = split_label(line)
    # A colon keeps a text such as "or less" or "- 3" from being read as part of the range.
    return line if read and read.text == row.text else f"{label}: {row.text}"


def table_from_rows(name: str, dice: str, text: str) -> Table:
    """Read a table from the editor's fields. Empty `dice` are worked out from the rows."""
    if len(text) > 3 * MAX_BYTES:
        raise TableError("That is too much text for one table.")
    typed_lines = text.splitlines()
    READING.spend(STEPS_A_LINE * len(typed_lines))
    lines = [line for typed in typed_lines if (line := one_line(typed))]
    draft = DraftTable([], dice=checked_dice(dice) if dice.strip() else "", exact=True)
    found = [split_label(line) for line in lines]
    if not _are_numbered(found):
        draft.texts = [without_bullet(line) for line in lines]
        return finalise(draft, name)
    for line, row in zip(lines, found, strict=True):
        if row:
            draft.labels.append(row.label)
            draft.texts.append(row.text)
        elif draft.texts:
            # One character past the limit is enough for the row to be refused.
            draft.texts[-1] = f"{draft.texts[-1]} {line}".lstrip()[: MAX_TEXT + 1]
            draft.warnings.append(f"{quoted(line)} has no number, so it joined the row above.")
        else:
            raise TableError(f"The first line, {quoted(line)}, needs a number like the others.")
    return finalise(draft, name)


def _are_numbered(lines: list[LabelledLine | None]) -> bool:
    """Tell whether most lines have a label. Exactly half is enough if the first is among them."""
    if lines and lines[0]:
        return how_many(lines) >= len(lines) / 2
    return how_many(lines) > len(lines) / 2


def as_markdown(text: str) -> str:
    """Return Markdown that shows exactly this text, in a heading or a cell."""
    return _SPECIAL.sub(r"\\\g<0>", one_line(text))


def to_markdown(tables: Iterable[Table]) -> str:
    """Return a heading and a pipe table for each table, in a form that Obsidian can roll."""
    lines = []
    for table in tables:
        lines += [f"## {as_markdown(table.name)}", ""]
        column = NO_REPEATS if table.no_repeats else "Result"
        lines += [f"| dice: {as_markdown(table.dice)} | {column} |", "| --- | --- |"]
        lines += (f"| {write_range(r.low, r.high)} | {as_markdown(r.text)} |" for r in table.rows)
        lines.append("")
    return "\n".join(lines)


def markdown_parts(tables: Iterable[Table]) -> list[str]:
    """Return the Markdown as one text or, if one import could not read it all, as several."""
    parts: list[list[str]] = [[]]
    size = lines = 0
    for text in (to_markdown([table]) for table in tables):
        own_size, own_lines = len(text.encode()) + 1, text.count("\n") + 1
        # With half of the lines, an import's budget also covers the rolls that rows name.
        if parts[-1] and (size + own_size > MAX_BYTES or lines + own_lines > MOST_SAVED_LINES / 2):
            parts.append([])
            size = lines = 0
        parts[-1].append(text)
        size, lines = size + own_size, lines + own_lines
    return ["\n".join(part) for part in parts]
