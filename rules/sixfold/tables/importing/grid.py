"""Rows of cells, from a spreadsheet or a Markdown table: finds the headers and the bodies."""

import re
from itertools import pairwise, zip_longest
from typing import NamedTuple

from sixfold.budget import READING
from sixfold.tables.draft import COLUMN_GAP, DraftTable, Line, distinctive_header
from sixfold.tables.formulas import header_dice
from sixfold.tables.importing.columns import Column, drafts_of, join_cells
from sixfold.tables.importing.context import describe
from sixfold.tables.importing.headers import is_date, is_roll_header, roll_column
from sixfold.tables.labels import Labelled, read_label, split_label
from sixfold.tables.model import TableError, quoted

MAX_COLUMNS = 200
_MAX_CELLS = 5_000_000
_SAMPLE = 500

_EACH_COLUMN = re.compile(r"\b(?:each|every|per) column", re.IGNORECASE)


class Cells(NamedTuple):
    line: int
    cells: list[str]
    broken: bool = False  # short of cells, and straight under another line: a cell's next line


def read_grid(rows: list[Cells], above: list[Line]) -> list[DraftTable]:
    """The tables in the grid that have a roll column."""
    rows = _upright(_squared(_labels_apart(rows)))
    roll = roll_column([row.cells for row in rows[:_SAMPLE]])
    if roll is None:
        return []
    drafts = []
    for head, body in _sections(rows, roll):
        drafts += _read_section(head, body, roll, above)
    return drafts


def read_lists(rows: list[Cells], above: list[Line], *, sure: bool = False) -> list[DraftTable]:
    """A grid of words under a header: a list in each column, or one list with details.

    It is `sure` to be for rolling if it has a block id.
    """
    rows = _squared(rows)
    if len(rows) < 3 - sure:
        return []
    columns = [column for column in _columns(rows[0].cells, rows[1:]) if any(column.cells)]
    if not sure and len(columns) > 1 and any(2 * len(c.labels()) > len(c.cells) for c in columns):
        return []
    ragged = len({sum(map(bool, column.cells)) for column in columns}) > 1
    short = all(cell.count(" ") < 3 for column in columns for cell in column.cells)
    if ragged or len(columns) < 2 or (short and not sure):
        lists = [
            DraftTable([*filter(None, c.cells)], column=distinctive_header(c.header))
            for c in columns
        ]
    else:
        texts = [[(c.header, c.cells[place]) for c in columns] for place in range(len(rows) - 1)]
        lists = [
            DraftTable(
                list(map(join_cells, texts)),
                column="" if sure else distinctive_header(columns[0].header),
            )
        ]
        lists[0].columns = {column.header: column.cells for column in columns}
    for draft, column in zip(lists, columns, strict=False):
        describe(draft, above)
        draft.dice = header_dice(column.header)
        if not (draft.dice or sure):
            draft.warnings.append(
                f"There is no roll column, so each row under {quoted(column.header)} "
                "has the same chance."
            )
    return lists


def _squared(rows: list[Cells]) -> list[Cells]:
    """Without empty rows, and all of one width."""
    rows = [row for row in rows if any(row.cells)]
    for _, cells, _ in rows:
        while not cells[-1]:
            cells.pop()
    width = max((len(row.cells) for row in rows), default=0)
    if width > MAX_COLUMNS or width * len(rows) > _MAX_CELLS:
        raise TableError(
            f"A table can have at most {MAX_COLUMNS} columns and {_MAX_CELLS:,} cells."
        )
    READING.spend(width * len(rows) / 2)
    for _, cells, _ in rows:
        cells += [""] * (width - len(cells))
    return rows


def _labels_apart(rows: list[Cells]) -> list[Cells]:
    """Where every cell reads like "4. Dew", gives each label a cell of its own."""
    cells = [cell for row in rows[1:_SAMPLE] for cell in row.cells if cell]
    if not cells or not all((s := split_label(cell)) and s.mark and s.text for cell in cells):
        return rows

    def apart(cell: str) -> tuple[str, str]:
        split = split_label(cell)
        return (split.label.typed, split.text) if split else ("", cell)

    return [
        Cells(line, [part for cell in cells for part in apart(cell)]) for line, cells, _ in rows
    ]


def _upright(rows: list[Cells]) -> list[Cells]:
    """Turns a table whose rolls run along the top."""
    for start, (line, cells, _) in enumerate(rows[:3]):
        labels = [label for cell in cells[1:] if (label := read_label(cell))]
        if len(labels) < 2 - bool(read_label(cells[0])) or len(rows) > MAX_COLUMNS:
            continue
        below = [row.cells[0] for row in rows[start + 1 :]]
        if len(labels) < sum(map(bool, cells[1:])) or not below or read_label(below[0]):
            break
        if all(a.high < b.low for a, b in pairwise(labels)):
            turned = zip_longest(*(row.cells for row in rows[start:]), fillvalue="")
            return _squared([*rows[:start], *(Cells(line, list(column)) for column in turned)])
    return rows


def _sections(rows: list[Cells], roll: int) -> list[tuple[list[Cells], list[Cells]]]:
    """Each table's head and body. A sheet may stack several, each counting from the start."""
    sections: list[tuple[list[Cells], list[Cells]]] = []
    waiting: list[Cells] = []
    start = 0
    for row in rows:
        label = read_label(row.cells[roll])
        if not label:
            waiting.append(row)
            continue
        if not sections or (label.low <= start and any(r.cells[roll] for r in waiting)):
            sections.append((waiting, [row]))
            start = label.low
        else:
            sections[-1][1].extend((*waiting, row))
        waiting = []
    if not sections:
        return [(waiting, [])]
    sections[-1][1].extend(waiting)
    return sections


def _read_section(
    head: list[Cells], body: list[Cells], roll: int, above: list[Line]
) -> list[DraftTable]:
    named = [n for n, row in enumerate(head) if is_roll_header(row.cells[roll])]
    wide = [n for n, row in enumerate(head) if sum(map(bool, row.cells)) > 1]
    header: list[str] = []
    if named or wide:
        place = (named or wide)[-1]
        if is_date(head[place].cells[roll]):
            place = next(n for n, row in enumerate(head) if is_date(row.cells[roll]))
            head, body = head[:place], head[place:] + body
        else:
            head, header, body = head[:place], head[place].cells, head[place + 1 :] + body
    titles = [Line(row.line, " ".join(filter(None, row.cells))) for row in head]
    body, warnings = _mended(body, roll, header)
    if not any(read_label(row.cells[roll]) for row in body):
        return []
    each_column = any(_EACH_COLUMN.search(line.text) for line in (above + titles)[-2:])
    columns = _columns(header, body)
    if (header or head) and not named and not _starts_at_the_top(body[0].cells[roll]):
        line = quoted(" ".join(header or head[-1].cells))
        warnings.append(f"{line} has no roll, and was taken for the header.")
    if len(head) > 4:
        warnings.append(f"Lines {head[0].line} to {head[-1].line}, above the table, were left out.")
    drafts = drafts_of(columns, roll, each_column=each_column)
    for draft in drafts:
        describe(draft, above + titles)
        draft.warnings[:0] = warnings
        if len(drafts) > 1 and draft.column:
            draft.title = ": ".join(filter(None, (draft.title, draft.column)))
            draft.column = ""
    return drafts


def _starts_at_the_top(cell: str) -> bool:
    label = read_label(cell)
    return label is not None and (label.low <= 3 or label.low in (11, 111))


def _mended(body: list[Cells], roll: int, header: list[str]) -> tuple[list[Cells], list[str]]:
    """Deals with rows that have no roll: a repeated header, wrapped text, a missing separator."""
    rows: list[Cells] = []
    warnings = []
    wrapped: dict[tuple[int, int], list[str]] = {}
    taken = {label.low for row in body if (label := read_label(row.cells[roll]))}
    for row in body:
        cell, filled = row.cells[roll], [n for n, cell in enumerate(row.cells) if cell]
        if read_label(cell):
            rows.append(row)
        elif is_date(cell):
            raise TableError(
                f"Line {row.line}: {quoted(cell)} looks like a range that a spreadsheet turned "
                "into a date. Format that column as text, and type the range again."
            )
        elif row.cells == header:
            continue
        elif filled[0] == roll and not row.cells[-1] and (split := _own_row(cell, taken)):
            row.cells[roll:] = split.label.typed, split.text, *row.cells[roll + 1 : -1]
            rows.append(row)
        elif row.broken and rows and roll == 0 and cell and row.cells[1:]:
            place = max([1, *(n for n, text in enumerate(rows[-1].cells) if text)])
            parts = wrapped.setdefault((len(rows) - 1, place), [rows[-1].cells[place]])
            parts += _next_line(rows[-1].cells, place, row.cells[: filled[-1] + 1])
            # A word or two may be a subheading, and a last line may be a footnote.
            if cell.count(" ") < 2 or cell[-1] == ":" or cell[0].isdigit() or row is body[-1]:
                warnings.append(_joined_above(row.line, cell))
        elif len(filled) == 1 and rows and (not cell or cell[0].islower()):
            place = filled[0] if not cell else max(n for n, c in enumerate(rows[-1].cells) if c)
            text = row.cells[filled[0]]
            if place == roll or read_label(text):
                rows.append(row)
                continue
            wrapped.setdefault((len(rows) - 1, place), [rows[-1].cells[place]]).append(text)
            warnings.append(_joined_above(row.line, text))
        elif filled == [roll]:
            warnings.append(f"Line {row.line}, {quoted(cell)}, has no roll and was left out.")
        else:
            rows.append(row)
    for (number, place), parts in wrapped.items():
        rows[number].cells[place] = " ".join(filter(None, parts))
    return rows, warnings


def _joined_above(line: int, text: str) -> str:
    return f"Line {line}, {quoted(text)}, has no roll and joined the row above."


def _next_line(above: list[str], place: int, cells: list[str]) -> list[str]:
    """What goes on the end of the cell at `place`. The line's other cells fill those after it."""
    first, *rest = cells
    room = len(above) - place - 1
    above[place + 1 : place + 1 + len(rest[:room])] = rest[:room]
    gap = COLUMN_GAP.strip() if above[place] and not first[0].islower() else ""
    return [gap, first, *rest[room:]]


def _own_row(cell: str, taken: set[int]) -> Labelled | None:
    """A row that lost its separator, unless another has its number, as with "3 rats nest here"."""
    split = split_label(cell)
    return split if split and split.label.low not in taken else None


def _columns(header: list[str], body: list[Cells]) -> list[Column]:
    cells = zip(*(row.cells for row in body), strict=True)
    return [Column(header[n] if header else "", list(column)) for n, column in enumerate(cells)]
