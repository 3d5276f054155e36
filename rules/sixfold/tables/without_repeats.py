"""Rolls a table's dice so that some of its rows cannot come up, with the others' odds kept."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import lcm
from zlib import crc32

from sixfold.dice import FaceSource, TooCostly, odds, parse
from sixfold.tables.infer_dice import totals_of
from sixfold.tables.model import Row, Table

_FINEST = 10**9  # sides of the die that picks


@dataclass
class DrawnRows:
    """The drawn rows of tables without repeats, by their marks: before one roll, and during it."""

    before: Callable[[Table], Container[str]] = lambda table: ()
    picker: FaceSource | None = None  # for a choice that no real dice could make
    taken: list[tuple[Table, str]] = field(default_factory=list)
    is_rolling_again: bool = False  # the dice now asked for replace a throw that could not stand

    def rows_of(self, table: Table) -> set[Row]:
        if not table.no_repeats:
            return set()
        before, now = self.before(table), {m for t, m in self.taken if t.name == table.name}
        return {row for row, mark in marks(table).items() if mark in before or mark in now}

    def take(self, table: Table, row: Row) -> None:
        if table.no_repeats:
            self.taken.append((table, marks(table)[row]))


def marks(table: Table) -> dict[Row, str]:
    """A row is known by its words, so it stays drawn when an edit moves it."""
    seen, known = Counter[str](), {}
    for row in table.rows:
        seen[row.text] += 1
        known[row] = f"{crc32(row.text.encode(), seen[row.text]):x}"
    return known


def spans_left(table: Table, out: Container[Row], modifier: int = 0) -> list[range]:
    """For each row that can still come up, the places of its totals among those of the dice."""
    totals = totals_of(table.dice)
    lowest, highest = min(row.low for row in table.rows), max(row.high for row in table.rows)
    spans, reach = [], 0
    for row in sorted(table.rows, key=lambda row: row.low):
        start = bisect_left(totals, row.low - modifier)
        stop = bisect_right(totals, row.high - modifier)
        if modifier:
            start = 0 if row.low == lowest else start
            stop = len(totals) if row.high == highest else stop
        if row not in out and (span := range(max(start, reach), stop)):
            spans.append(span)
        reach = max(reach, stop)
    return spans


def pick_total(dice: str, spans: list[range], source: FaceSource) -> int:
    """One of those totals, each as likely as it is on the dice."""
    totals, below = totals_of(dice), _ways_below(dice)
    ends = [*accumulate(below[span.stop] - below[span.start] for span in spans)]
    face = source(1, 1, ends[-1])[0] if ends[-1] > 1 else 1
    place = bisect_left(ends, face)
    way = below[spans[place].stop] - (ends[place] - face)
    return totals[bisect_left(below, way) - 1]


def _ways_below(dice: str) -> Sequence[int]:
    """For each total, and for one past the last, the ways to roll less."""
    totals = totals_of(dice)
    evenly = range(totals.stop - totals.start + 1 if isinstance(totals, range) else len(totals) + 1)
    if dice.startswith("1d") and dice[2:].isdigit():
        return evenly
    try:
        chances = odds(parse(dice)).chances
    except TooCostly:
        return evenly
    ways = min(lcm(*(chance.denominator for chance in chances.values())), _FINEST)
    if len(evenly) > 10 * len(chances) + 1_000:
        return evenly
    return [*accumulate((max(int(chances.get(n, 0) * ways), 1) for n in totals), initial=0)]
