"""The table or tables that the columns of a grid make."""

import re
from dataclasses import dataclass
from itertools import compress, pairwise

from sixfold.tables.draft import COLUMN_GAP, NO_REPEATS, DraftTable, distinctive_header
from sixfold.tables.formulas import header_dice, is_formula
from sixfold.tables.importing.headers import HIGH_WORD, LOW_WORD, NO_ROLL, ROLL_WORD, WEIGHT_WORD
from sixfold.tables.labels import Label, follows, read_label
from sixfold.tables.model import quoted

_WORD = re.compile(r"[^\W\d]{2}")


@dataclass
class Column:
    header: str
    cells: list[str]

    def labels(self) -> list[Label]:
        return [label for cell in self.cells if (label := read_label(cell))]

    def all_labels(self) -> bool:
        return any(self.cells) and all(cell in NO_ROLL or read_label(cell) for cell in self.cells)


def drafts_of(columns: list[Column], roll: int, *, each_column: bool) -> list[DraftTable]:
    """`roll` is the first roll column. With `each_column`, every text column is a table."""
    first = columns[roll]
    before = [column for column in columns[:roll] if any(column.cells)]
    rest = [column for column in columns[roll + 1 :] if any(column.cells)]
    if matrix := _matrix(first, rest):
        return [matrix]
    while len(before + rest) > 1 and rest and (merged := _as_one_roll(first, rest[0])):
        first, rest = merged, rest[1:]
    if WEIGHT_WORD.fullmatch(first.header):
        first = _from_weights(first)

    groups = [([first], list(before))]
    for place, column in enumerate(rest):
        rolls, texts = groups[-1]
        if place == len(rest) - 1 or not _is_another_roll(first, column):
            texts.append(column)
        elif texts and place and rest[place - 1] is texts[-1]:
            groups.append(([column], []))
        else:
            rolls.append(column)

    drafts = []
    for rolls, texts in groups:
        for column in rolls:
            for chosen in [[text] for text in texts] if each_column else [texts]:
                drafts.append(_raw(column, chosen, named_by_roll=len(rolls) > 1))
    return _continued(drafts) if len(groups) == len(drafts) else drafts


def _raw(roll: Column, texts: list[Column], *, named_by_roll: bool = False) -> DraftTable:
    draft = DraftTable([], dice=header_dice(roll.header), exact=is_formula(roll.header))
    draft.column = (
        roll.header if named_by_roll else distinctive_header(texts[0].header if texts else "")
    )
    draft.header, draft.no_repeats = roll.header, [text.header for text in texts] == [NO_REPEATS]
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
    """One text from (header, cell) pairs. A cell that says little alone keeps its header."""
    if len(cells) == 1:
        return cells[0][1]
    parts = []
    for place, (header, cell) in enumerate(cells):
        if cell not in NO_ROLL:
            alone = bool(_WORD.search(cell)) and (len(cells) == 2 or place == 0)
            alone = alone and not header[:1].isdigit()
            parts.append(cell if alone or not distinctive_header(header) else f"{header}: {cell}")
    return COLUMN_GAP.join(parts)


def _is_another_roll(first: Column, column: Column) -> bool:
    """Numbers may be results too. A roll column has a roll's header, or ranges that run on."""
    labels = column.labels()
    if not labels or 2 * len(labels) <= sum(cell not in NO_ROLL for cell in column.cells):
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
    """Two columns that give one roll: its lowest and highest, or its first die and its second."""
    if not second.all_labels():
        return None
    pairs = list(zip(first.cells, second.cells, strict=True))
    named = LOW_WORD.fullmatch(first.header) and HIGH_WORD.fullmatch(second.header)
    if named or (not first.header and not second.header and _are_ends(first, second)):
        return Column("", [f"{low} to {high}" if high else low for low, high in pairs])
    if HIGH_WORD.fullmatch(first.header) and LOW_WORD.fullmatch(second.header):
        return _as_one_roll(second, first)
    # The second die starts again for each face of the first, which is often written only once.
    labels = second.labels()
    starts = sum(label.low == 1 for label in labels)
    runs = all(b.low == 1 or follows(a, b) for a, b in pairwise(labels))
    faces: list[str] = []
    for cell in first.cells:
        faces.append(cell or "".join(faces[-1:]))
    if 1 < starts < len(labels) and runs and len(set(faces)) == starts:
        cells = [f"{face};{cell}" for face, cell in zip(faces, second.cells, strict=True)]
        return Column("", cells) if all(map(read_label, cells)) else None
    return None


def _are_ends(first: Column, second: Column) -> bool:
    lows, highs = first.labels(), second.labels()
    if not len(lows) == len(highs) > 1 or any(n.low != n.high for n in lows + highs):
        return False
    return all(follows(high, low) for high, low in zip(highs, lows[1:], strict=False))


def _from_weights(column: Column) -> Column:
    cells, top = [], 0
    for cell in column.cells:
        weight = label.low if (label := read_label(cell)) and label.low == label.high else 0
        usable = weight > 0 and "." not in cell.removesuffix(".0")
        cells.append(f"{top + 1}-{top + weight}" if usable else "")
        top += weight if usable else 0
    return Column("", cells)


def _matrix(first: Column, rest: list[Column]) -> DraftTable | None:
    """One die down the side and another along the top, as a d66 table is often printed."""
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
    """Joins the halves of a table that was printed side by side to save room."""
    joined = drafts[:1]
    for draft in drafts[1:]:
        last = joined[-1]
        taken = {label.low for label in last.labels}
        same_dice = not draft.dice or draft.dice == last.dice
        if same_dice and 5 * sum(label.low in taken for label in draft.labels) < len(draft.labels):
            restarts = min(label.low for label in draft.labels) <= min(taken, default=0)
            if not restarts:
                last.labels += draft.labels
                last.texts += draft.texts
                last.warnings += draft.warnings
                last.columns = {}
                continue
        joined.append(draft)
    return joined
