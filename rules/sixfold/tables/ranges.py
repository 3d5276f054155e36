"""This module turns a draft's labels into ranges, where one can only be read beside the others."""

import re
from itertools import pairwise, product
from math import prod

from sixfold.budget import READING
from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import digit_base, digit_dice
from sixfold.tables.labels import Label, die_by_die
from sixfold.tables.model import MAX_ROWS, STEPS_A_ROW, Row, TableError, name_row, quoted

_PAIR = re.compile(r"([1-9])[-–,/.] ?([1-9])")
_LIST = re.compile(r"[0-9]+(?:(?:[,/] ?|,? (?:or|and|&) )[0-9]+)+", re.IGNORECASE)


def rows_of(draft: DraftTable) -> list[Row]:
    """Return the rows, whose ends may be open. Labels read die by die also set the draft's dice."""
    labels = draft.labels if draft.exact else _as_a_person_means_them(draft.labels)
    if all(";" in label.typed for label in labels):
        return _digit_rows(draft, labels)
    rows = []
    for label, text in zip(labels, draft.texts, strict=True):
        if label.low > label.high:
            rows.append(Row(label.high, label.low, text))
            draft.warnings.append(
                f"The range {quoted(label.typed)} runs backwards. "
                f"It was read as row {name_row(rows[-1])}."
            )
        elif label.low < label.high and _LIST.fullmatch(label.typed):
            totals = sorted({int(n) for n in re.findall("[0-9]+", label.typed)})
            rows += _runs(totals, text)
        else:
            rows.append(Row(label.low, label.high, text))
    return rows


def _as_a_person_means_them(labels: list[Label]) -> list[Label]:
    """Read a last "0" after 9 as 10, and "1-1", "1-2", "2-1" as the faces of two dice."""
    if len(labels) > 1 and labels[-1].typed == "0" and labels[-2].high == 9:
        return [*labels[:-1], Label(10, 10)]
    # "1-2" is a range, unless "2-1" is there too: then they are two dice.
    if _PAIR.fullmatch(labels[0].typed):
        pairs = [found for label in labels if (found := _PAIR.fullmatch(label.typed))]
        if len(pairs) == len(labels) and ("2", "1") in (pair.groups() for pair in pairs[2:]):
            return [Label(0, 0, f"{pair[1]};{pair[2]}") for pair in pairs]
    return labels


def _digit_rows(draft: DraftTable, labels: list[Label]) -> list[Row]:
    """Return the rows for labels that give each die's faces, such as "1-3;4-6"."""
    faces = [die_by_die(label.typed) for label in labels]
    if len({len(parts) for parts in faces}) > 1:
        raise TableError("Some rows give the faces of two dice, and some of three.")
    sides = [max(part[-1] for part in parts) for parts in zip(*faces, strict=True)]
    if draft.dice == "d" + "6" * len(sides):
        sides = [6] * len(sides)
    if not (draft.exact and draft.dice):
        draft.dice = digit_dice(sides)
    base, rows = digit_base(sides), []

    def total(digits: tuple[int, ...]) -> int:
        return sum(face * base**place for place, face in enumerate(reversed(digits)))

    for parts, text in zip(faces, draft.texts, strict=True):
        # Dice at the end that may show any face leave no holes, so one row covers them.
        last = len(parts) - 1
        while last and parts[last] == range(1, sides[last] + 1):
            last -= 1
        READING.spend(STEPS_A_ROW * prod(map(len, parts[:last])))
        for lead in product(*parts[:last]):
            low = total((*lead, *(part[0] for part in parts[last:])))
            high = total((*lead, *(part[-1] for part in parts[last:])))
            rows.append(Row(low, high, text))
        if len(rows) > MAX_ROWS:
            raise TableError(f"A table can have at most {MAX_ROWS:,} rows.")
    return rows


def _runs(totals: list[int], text: str) -> list[Row]:
    """Return a row for each unbroken run among the totals, as in "1, 2, 5"."""
    rows = [Row(totals[0], totals[0], text)]
    for before, total in pairwise(totals):
        if total == before + 1:
            rows[-1] = Row(rows[-1].low, total, text)
        else:
            rows.append(Row(total, total, text))
    return rows
