"""This module mends the rows of a grid that have no roll.

Such a row may be a repeated header, wrapped text, a subheading, or a row that lost its separator.
"""

from typing import NamedTuple

from sixfold.tables.draft import DraftLine
from sixfold.tables.importing.headers import is_date
from sixfold.tables.importing.page_headers import is_like_a_page_header, joined_to_row
from sixfold.tables.labels import read_label, split_label
from sixfold.tables.model import COLUMN_GAP, TableError, quoted


class Cells(NamedTuple):
    """`Cells` is one row. It is `broken` if it is short of cells, and straight under another.

    Such a row may be the next line of a cell.
    """

    line: int
    cells: list[str]
    broken: bool = False


def mend_rows(body: list[Cells], roll: int, header: list[str]) -> tuple[list[Cells], list[str]]:
    """Return the mended rows and the warnings. `roll` is the place of the roll column."""
    mender = _Mender(body, roll)
    for row in body:
        cell = row.cells[roll]
        if read_label(cell):
            mender.rows.append(row)
        elif is_date(cell):
            raise TableError(
                f"Line {row.line}: {quoted(cell)} looks like a range that a spreadsheet turned "
                "into a date. Format that column as text, and type the range again."
            )
        elif row.cells != header:
            mender.mend(row, is_last=row is body[-1])
    return mender.finished_rows(), mender.warnings


class _Mender:
    def __init__(self, body: list[Cells], roll: int) -> None:
        self.rows: list[Cells] = []
        self.warnings: list[str] = []
        self._roll = roll
        self._taken = {label.low for row in body if (label := read_label(row.cells[roll]))}
        # A cell's lines are joined only at the end, since there may be thousands.
        self._wrapped: dict[tuple[int, int], list[str]] = {}

    def mend(self, row: Cells, *, is_last: bool) -> None:
        cell, filled = row.cells[self._roll], _filled_places(row)
        if self._restore_separator(row, filled):
            self.rows.append(row)
        elif self.rows and row.broken and self._roll == 0 and cell and len(row.cells) > 1:
            self._join_broken_line(row.cells[: filled[-1] + 1])
            # A word or two may be a subheading, and a last line may be a footnote.
            is_doubtful = cell.count(" ") < 2 or cell[-1] == ":" or cell[0].isdigit() or is_last
            if is_doubtful or is_like_a_page_header(cell):
                self._warn_joined(row, cell)
        elif self.rows and len(filled) == 1 and (not cell or cell[0].islower()):
            self._join_wrapped_text(row, filled[0])
        elif filled == [self._roll]:
            self.warnings.append(f"Line {row.line}, {quoted(cell)}, has no roll and was left out.")
        else:
            self.rows.append(row)

    def finished_rows(self) -> list[Cells]:
        for (number, place), parts in self._wrapped.items():
            self.rows[number].cells[place] = " ".join(filter(None, parts))
        return self.rows

    def _restore_separator(self, row: Cells, filled: list[int]) -> bool:
        """Split a label off the text in the roll's cell, and tell whether that was done."""
        roll = self._roll
        if filled[0] != roll or row.cells[-1]:
            return False
        split = split_label(row.cells[roll])
        if not split or split.label.low in self._taken:  # It may be "3 rats nest here".
            return False
        row.cells[roll:] = split.label.typed, split.text, *row.cells[roll + 1 : -1]
        return True

    def _join_broken_line(self, cells: list[str]) -> None:
        """Add the first cell to the last text above. The others fill the cells after that."""
        above = self.rows[-1].cells
        place = max([1, *_filled_places(self.rows[-1])])
        first, *rest = cells
        room = len(above) - place - 1
        fitting, extra = rest[:room], rest[room:]
        above[place + 1 : place + 1 + len(fitting)] = fitting
        gap = COLUMN_GAP.strip() if above[place] and not first[0].islower() else ""
        self._lines_above(place).extend([gap, first, *extra])

    def _join_wrapped_text(self, row: Cells, own_place: int) -> None:
        """Add a row's one text to the cell above it, or to the last if it is under the roll."""
        text = row.cells[own_place]
        place = _filled_places(self.rows[-1])[-1] if own_place == self._roll else own_place
        if place == self._roll or read_label(text):
            self.rows.append(row)
        else:
            self._lines_above(place).append(text)
            self._warn_joined(row, text)

    def _lines_above(self, place: int) -> list[str]:
        return self._wrapped.setdefault((len(self.rows) - 1, place), [self.rows[-1].cells[place]])

    def _warn_joined(self, row: Cells, text: str) -> None:
        label = self.rows[-1].cells[self._roll] or "above"
        self.warnings.append(joined_to_row(DraftLine(row.line, text), label))


def _filled_places(row: Cells) -> list[int]:
    return [place for place, cell in enumerate(row.cells) if cell]
