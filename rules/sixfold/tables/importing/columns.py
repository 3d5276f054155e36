"""This module makes one or several tables from the columns of a grid."""

import re
from dataclasses import dataclass
from itertools import compress, pairwise

from sixfold.tables.counting import how_many
from sixfold.tables.draft import NO_REPEATS, DraftTable, distinctive_header
from sixfold.tables.formulas import header_dice, is_formula
from sixfold.tables.importing.headers import HIGH_WORD, LOW_WORD, NO_ROLL, ROLL_WORD, WEIGHT_WORD
from sixfold.tables.labels import Label, follows, read_label
from sixfold.tables.model import COLUMN_GAP, quoted

_WORD = re.compile(r"[^\W\d]{2}")
_ASKS = re.compile(r"\?$|\b(?:true|truth|veracity|t ?/ ?f)\b", re.IGNORECASE)
_ANSWER = re.compile(r"(?:yes|no|true|false|partly|partial(?:ly)?)\.?", re.IGNORECASE)


@dataclass
class Column:
    """A `Column` is one column of a grid, with the header that is over it."""

    header: str
    cells: list[str]

    def labels(self) -> list[Label]:
        return [label for cell in self.cells if (label := read_label(cell))]

    def all_labels(self) -> bool:
        return any(self.cells) and all(cell in NO_ROLL or read_label(cell) for cell in self.cells)


def drafts_of(columns: list[Column], roll: int, *, each_column: bool) -> list[DraftTable]:
    """Return the tables, where `roll` is the first roll column.

    With `each_column`, every text column is a table of its own.
    """
    first = columns[roll]
    before = [column for column in columns[:roll] if any(column.cells)]
    rest = [column for column in columns[roll + 1 :] if any(column.cells)]
    if matrix := _matrix(first, rest):
        return [matrix]
    while len(before + rest) > 1 and rest and (merged := _as_one_roll(first, rest[0])):
        first, rest = merged, rest[1:]
    if WEIGHT_WORD.fullmatch(first.header):
        first = _from_weights(first)

    groups = _grouped(first, before, rest)
    drafts: list[DraftTable] = []
    for rolls, texts in groups:
        selections = [[text] for text in texts] if each_column else [texts]
        for column in rolls:
            drafts += (_draft(column, each, named_by_roll=len(rolls) > 1) for each in selections)
    return _continued(drafts) if len(groups) == len(drafts) else drafts


def _grouped(
    first: Column, before: list[Column], rest: list[Column]
) -> list[tuple[list[Column], list[Column]]]:
    """Return the roll columns and the text columns of each table that stands side by side."""
    groups = [([first], list(before))]
    for place, column in enumerate(rest):
        rolls, texts = groups[-1]
        if place == len(rest) - 1 or not _is_another_roll(first, column):
            texts.append(column)
        elif texts and place > 0 and rest[place - 1] is texts[-1]:  # It comes after a text column.
            groups.append(([column], []))
        else:
            rolls.append(column)
    return groups


def _draft(roll: Column, texts: list[Column], *, named_by_roll: bool = False) -> DraftTable:
    draft = DraftTable([], dice=header_dice(roll.header), exact=is_formula(roll.header))
    if named_by_roll:
        draft.column = roll.header
    elif texts:
        draft.column = distinctive_header(texts[0].header)
    draft.header = roll.header
    draft.no_repeats = [text.header for text in texts] == [NO_REPEATS]
    if len(texts) > 1:
        rolled = [bool(read_label(cell)) for cell in roll.cells]
        draft.columns = {text.header: [*compress(text.cells, rolled)] for text in texts}
    for place, cell in enumerate(roll.cells):
        text = join_cells([(column.header, column.cells[place]) for column in texts])
        if label := read_label(cell):
            draft.labels.append(label)
            draft.texts.append(text)
        elif text and not (named_by_roll and cell in NO_ROLL):
            draft.warnings.append(f"{quoted(f'{cell} {text}')} has no roll, and was left out.")
    known = ROLL_WORD.fullmatch(roll.header) or header_dice(roll.header)
    if not (known or named_by_roll):
        draft.warnings.append(f"The column {quoted(roll.header)} was taken for the roll.")
    return draft


def join_cells(cells: list[tuple[str, str]]) -> str:
    """Join (header, cell) pairs into one text. A cell that says little alone keeps its header."""
    if len(cells) == 1:
        return cells[0][1]
    parts = []
    for place, (header, cell) in enumerate(cells):
        if cell not in NO_ROLL:
            is_prominent = place == 0 or (len(cells) == 2 and not _is_an_answer(header, cell))
            says_enough = is_prominent and _WORD.search(cell) and not header[:1].isdigit()
            needs_header = not says_enough and distinctive_header(header)
            colon = "" if header.endswith("?") else ":"
            parts.append(f"{header}{colon} {cell}" if needs_header else cell)
    return COLUMN_GAP.join(parts)


def _is_an_answer(header: str, cell: str) -> bool:
    return bool(_ASKS.search(header) or _ANSWER.fullmatch(cell))


def _is_another_roll(first: Column, column: Column) -> bool:
    """Tell a second roll column, with its header or ranges that run on, from numeric results."""
    labels = column.labels()
    if not labels or len(labels) <= how_many(cell not in NO_ROLL for cell in column.cells) / 2:
        return False
    ours = first.labels()
    runs_on = all(follows(a, b) for a, b in pairwise(labels))
    if header_dice(column.header) or (column.header and column.header == first.header):
        return True
    if not column.header:
        return runs_on or all(map(follows, ours, labels))
    return runs_on and labels != ours and (labels[0].low, labels[-1].high) == _span(ours)


def _span(labels: list[Label]) -> tuple[int, int]:
    return min(label.low for label in labels), max(label.high for label in labels)


def _as_one_roll(first: Column, second: Column) -> Column | None:
    """Merge two columns that give one roll: its low and high ends, or its two dice."""
    if not second.all_labels():
        return None
    pairs = list(zip(first.cells, second.cells, strict=True))
    named = LOW_WORD.fullmatch(first.header) and HIGH_WORD.fullmatch(second.header)
    if named or (not first.header and not second.header and _are_ends(first, second)):
        return Column("", [f"{low} to {high}" if high else low for low, high in pairs])
    if HIGH_WORD.fullmatch(first.header) and LOW_WORD.fullmatch(second.header):
        return _as_one_roll(second, first)
    return _as_two_dice(first, second)


def _as_two_dice(first: Column, second: Column) -> Column | None:
    """Merge the columns if the second starts again at 1 for each face in the first."""
    labels = second.labels()
    starts = how_many(label.low == 1 for label in labels)
    runs = all(b.low == 1 or follows(a, b) for a, b in pairwise(labels))
    faces: list[str] = []
    for cell in first.cells:
        above = faces[-1] if faces else ""  # The first die is often written only once.
        faces.append(cell or above)
    if 1 < starts < len(labels) and runs and len(set(faces)) == starts:
        cells = [f"{face};{cell}" for face, cell in zip(faces, second.cells, strict=True)]
        return Column("", cells) if all(map(read_label, cells)) else None
    return None


def _are_ends(first: Column, second: Column) -> bool:
    """Tell whether two columns of single numbers are the ends of ranges that run on."""
    lows, highs = first.labels(), second.labels()
    if not len(lows) == len(highs) > 1 or any(n.low != n.high for n in lows + highs):
        return False
    return all(follows(high, low) for high, low in zip(highs, lows[1:], strict=False))


def _from_weights(column: Column) -> Column:
    """Return a column of ranges, each as wide as its weight."""
    cells, top = [], 0
    for cell in column.cells:
        label = read_label(cell)
        is_whole = "." not in cell.removesuffix(".0")
        if label and label.low == label.high > 0 and is_whole:
            cells.append(f"{top + 1}-{top + label.low}")
            top += label.low
        else:
            cells.append("")
    return Column("", cells)


def _matrix(first: Column, rest: list[Column]) -> DraftTable | None:
    """Read a grid with one die down the side and another along the top, as a d66 often is."""
    across, down = Column("", [column.header for column in rest]).labels(), first.labels()
    if not 1 < len(across) == len(rest) or len(down) != len(first.cells):
        return None
    if _span(across) != _span(down) or _span(down) not in ((1, 4), (1, 6), (1, 8), (1, 10)):
        return None
    draft = DraftTable([])
    for place, row in enumerate(down):
        for label, column in zip(across, rest, strict=True):
            draft.labels.append(Label(0, 0, f"{row.low}-{row.high};{label.low}-{label.high}"))
            draft.texts.append(column.cells[place])
    draft.warnings.append("The first die was taken to pick the row, and the second the column.")
    return draft


def _continued(drafts: list[DraftTable]) -> list[DraftTable]:
    """Join the halves of a table that was printed side by side to save room."""
    joined = drafts[:1]
    for draft in drafts[1:]:
        if _is_next_half(joined[-1], draft):
            joined[-1].add_rows_of(draft)
        else:
            joined.append(draft)
    return joined


def _is_next_half(last: DraftTable, draft: DraftTable) -> bool:
    if draft.dice and draft.dice != last.dice:
        return False
    taken = {label.low for label in last.labels}
    if how_many(label.low in taken for label in draft.labels) >= len(draft.labels) / 5:
        return False
    return min(label.low for label in draft.labels) > min(taken, default=0)
