"""This module compares a table's rows with the totals that its dice can roll."""

from bisect import bisect_left
from collections.abc import Sequence

from sixfold.tables.formulas import totals_of
from sixfold.tables.model import Row, name_row, write_range


def coverage_warnings(rows: Sequence[Row], dice: str) -> list[str]:
    """Return a warning for each gap, overlap, empty row and row that the dice cannot reach."""
    totals = totals_of(dice)
    warnings = []
    highest: Row | None = None
    for row in sorted(rows, key=lambda row: row.low):
        start = highest.high + 1 if highest else totals[0]
        if gap := _rollable(totals, start, row.low - 1):
            warnings.append(f"No row covers {write_range(*gap)}, before row {name_row(row)}.")
        if highest and (shared := _rollable(totals, row.low, min(row.high, highest.high))):
            warnings.append(
                f"Rows {name_row(highest)} and {name_row(row)} overlap at {write_range(*shared)}."
            )
        if not _rollable(totals, row.low, row.high):
            warnings.append(f"Row {name_row(row)} cannot come up on {dice} without a modifier.")
        if not row.text:
            warnings.append(f"Row {write_range(row.low, row.high)} has no text.")
        if not highest or row.high > highest.high:
            highest = row
    # Exploding dice have no top for a table to reach.
    if highest and "!" not in dice and (gap := _rollable(totals, highest.high + 1, totals[-1])):
        warnings.append(f"No row covers {write_range(*gap)}, after row {name_row(highest)}.")
    return warnings


def gaps(rows: Sequence[Row], dice: str) -> list[tuple[int, int]]:
    """Return the ranges that the dice can roll and no row covers."""
    totals, found = totals_of(dice), []
    start = totals[0]
    for row in sorted(rows, key=lambda row: row.low):
        found.append(_rollable(totals, start, row.low - 1))
        start = max(start, row.high + 1)
    found.append(_rollable(totals, start, totals[-1]))
    return [gap for gap in found if gap]


def _rollable(totals: Sequence[int], low: int, high: int) -> tuple[int, int] | None:
    """Return the least and the greatest of the totals from `low` to `high`, if there are any."""
    if isinstance(totals, range):
        low, high = max(low, totals.start), min(high, totals.stop - 1)
        return (low, high) if low <= high else None
    start, stop = bisect_left(totals, low), bisect_left(totals, high + 1)
    return (totals[start], totals[stop - 1]) if start < stop else None
