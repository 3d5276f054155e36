"""This module finds the tables in rows of cells, from a spreadsheet or from Markdown."""

import re
from itertools import pairwise, zip_longest

from sixfold.budget import READING
from sixfold.tables.counting import how_many
from sixfold.tables.draft import DraftLine, DraftTable, distinctive_header
from sixfold.tables.formulas import header_dice
from sixfold.tables.importing.cells import Cells, mend_rows
from sixfold.tables.importing.columns import Column, drafts_of, join_cells
from sixfold.tables.importing.context import describe
from sixfold.tables.importing.headers import is_date, is_roll_header, roll_column
from sixfold.tables.labels import read_label, split_label
from sixfold.tables.model import TableError, quoted

MAX_COLUMNS = 200
_MAX_CELLS = 5_000_000
_SAMPLE = 500

_EACH_COLUMN = re.compile(r"\b(?:each|every|per) column", re.IGNORECASE)


def read_grid(rows: list[Cells], above: list[DraftLine]) -> list[DraftTable]:
    """Return the tables in the grid that have a roll column."""
    rows = _upright(_squared(_labels_apart(rows)))
    roll = roll_column([row.cells for row in rows[:_SAMPLE]])
    if roll is None:
        return []
    drafts = []
    for head, body in _sections(rows, roll):
        drafts += _read_section(head, body, roll, above)
    return drafts


def read_lists(
    rows: list[Cells], above: list[DraftLine], *, has_id: bool = False
) -> list[DraftTable]:
    """Read a grid with no rolls, as a list in each column or as one list with details.

    One that has a block id is sure to be for rolling, so less is asked of it.
    """
    rows = _squared(rows)
    fewest_rows = 2 if has_id else 3
    if len(rows) < fewest_rows:
        return []
    columns = [column for column in _columns(rows[0].cells, rows[1:]) if any(column.cells)]
    has_numbers = any(len(column.labels()) > len(column.cells) / 2 for column in columns)
    if has_numbers and len(columns) > 1 and not has_id:
        return []
    ragged = len({how_many(column.cells) for column in columns}) > 1
    short = all(cell.count(" ") < 3 for column in columns for cell in column.cells)
    if ragged or len(columns) < 2 or (short and not has_id):
        lists = [_list_of(column) for column in columns]
    else:
        lists = [_list_with_details(columns, named=not has_id)]
    for draft, column in zip(lists, columns, strict=False):
        describe(draft, above)
        draft.dice = header_dice(column.header)
        if not (draft.dice or has_id):
            draft.warnings.append(
                f"There is no roll column, so each row under {quoted(column.header)} "
                "has the same chance."
            )
    return lists


def _list_of(column: Column) -> DraftTable:
    texts = [cell for cell in column.cells if cell]
    return DraftTable(texts, column=distinctive_header(column.header))


def _list_with_details(columns: list[Column], *, named: bool) -> DraftTable:
    texts = [
        join_cells([(column.header, column.cells[place]) for column in columns])
        for place in range(len(columns[0].cells))
    ]
    return DraftTable(
        texts,
        column=distinctive_header(columns[0].header) if named else "",
        columns={column.header: column.cells for column in columns},
    )


def _squared(rows: list[Cells]) -> list[Cells]:
    """Return the rows that are not empty, padded in place to one width."""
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
    """Give each label a cell of its own, where every cell reads like "4. Dew"."""
    cells = [cell for row in rows[1:_SAMPLE] for cell in row.cells if cell]
    if not cells or not all(each and each.mark and each.text for each in map(split_label, cells)):
        return rows

    def apart(cell: str) -> tuple[str, str]:
        split = split_label(cell)
        return (split.label.typed, split.text) if split else ("", cell)

    return [
        Cells(line, [part for cell in cells for part in apart(cell)]) for line, cells, _ in rows
    ]


def _upright(rows: list[Cells]) -> list[Cells]:
    """Turn a table whose rolls run along the top."""
    for start, (line, cells, _) in enumerate(rows[:3]):
        labels = [label for cell in cells[1:] if (label := read_label(cell))]
        fewest_labels = 1 if read_label(cells[0]) else 2
        if len(labels) < fewest_labels or len(rows) > MAX_COLUMNS:
            continue
        below = [row.cells[0] for row in rows[start + 1 :]]
        if len(labels) < how_many(cells[1:]) or not below or read_label(below[0]):
            break
        if all(a.high < b.low for a, b in pairwise(labels)):
            turned = zip_longest(*(row.cells for row in rows[start:]), fillvalue="")
            return _squared([*rows[:start], *(Cells(line, list(column)) for column in turned)])
    return rows


def _sections(rows: list[Cells], roll: int) -> list[tuple[list[Cells], list[Cells]]]:
    """Return each table's head and body. A sheet may stack several, each counting afresh."""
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
    head: list[Cells], body: list[Cells], roll: int, above: list[DraftLine]
) -> list[DraftTable]:
    named = [n for n, row in enumerate(head) if is_roll_header(row.cells[roll])]
    wide = [n for n, row in enumerate(head) if how_many(row.cells) > 1]
    header: list[str] = []
    if named or wide:
        place = (named or wide)[-1]
        if is_date(head[place].cells[roll]):
            place = next(n for n, row in enumerate(head) if is_date(row.cells[roll]))
            head, body = head[:place], head[place:] + body
        else:
            head, header, body = head[:place], head[place].cells, head[place + 1 :] + body
    titles = [DraftLine(row.line, " ".join(filter(None, row.cells))) for row in head]
    body, warnings = mend_rows(body, roll, header)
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
        draft.warnings = warnings + draft.warnings
        if len(drafts) > 1 and draft.column:
            draft.title = ": ".join(filter(None, (draft.title, draft.column)))
            draft.column = ""
    return drafts


def _starts_at_the_top(cell: str) -> bool:
    label = read_label(cell)
    return label is not None and (label.low <= 3 or label.low in (11, 111))


def _columns(header: list[str], body: list[Cells]) -> list[Column]:
    cells = zip(*(row.cells for row in body), strict=True)
    return [Column(header[n] if header else "", list(column)) for n, column in enumerate(cells)]
