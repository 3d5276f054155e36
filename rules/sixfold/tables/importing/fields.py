"""This module reads values from other programs' JSON, where any may be missing or mistyped."""

import re
from typing import Any

from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import dice_in, tidy_dice
from sixfold.tables.labels import Label
from sixfold.tables.model import quoted

_WHOLE = re.compile(r"\s*(-?[0-9]{1,15})(?:\.0+)?\s*")


def text_of(value: Any) -> str:
    """Return a text or a number as text, and "" for anything else."""
    return str(value) if type(value) in (str, int, float) else ""


def whole_of(value: Any) -> int | None:
    """Return the whole number that the value is or spells, or None."""
    return int(found[1]) if (found := _WHOLE.fullmatch(text_of(value))) else None


def label_of(low: Any, high: Any) -> Label | None:
    """Return the label for a range, or None unless both ends are whole numbers."""
    first, last = whole_of(low), whole_of(high)
    return None if first is None or last is None else Label(first, last, f"{first}-{last}")


def draft_of(name: str, formula: str, rows: list[tuple[Label | None, str]]) -> DraftTable:
    """Return a draft of the rows that have a range, in order, with a warning for each other."""
    ranged = sorted(((label, text) for label, text in rows if label), key=lambda row: row[0].low)
    draft = DraftTable(
        [text for _, text in ranged],
        [label for label, _ in ranged],
        title=name,
        dice=tidy_dice(formula),
        exact=True,
    )
    if formula.strip() and not draft.dice:
        draft.hints = dice_in(formula)
        draft.warnings.append(
            f"The formula {quoted(formula)} cannot be rolled here, so the dice come from the rows."
        )
    draft.warnings += (
        f"Row {place}, {quoted(text)}, has no range, so it is never rolled and was left out."
        for place, (label, text) in enumerate(rows, 1)
        if not label
    )
    return draft
