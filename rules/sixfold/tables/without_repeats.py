"""This module rolls a table so that its drawn rows cannot come up, with the others' odds kept."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import lcm
from zlib import crc32

from sixfold.dice import FaceSource, TooCostly, odds, parse
from sixfold.tables.formulas import totals_of
from sixfold.tables.model import Row, Table

_FINEST = 10**9  # The die that picks has at most about this many sides.


@dataclass
class DrawnRows:
    """`DrawnRows` tracks, through one roll, which rows of tables without repeats are out.

    Attributes:
        before: This gives the keys of a table's rows that earlier rolls drew.
        picker: This makes a choice that no real dice could.
        taken: This roll has drawn the rows with these keys.
        is_rolling_again: The dice now asked for replace a throw that landed on a drawn row.
    """

    before: Callable[[Table], Container[str]] = lambda table: ()
    picker: FaceSource | None = None
    taken: list[tuple[Table, str]] = field(default_factory=list)
    is_rolling_again: bool = False

    def rows_of(self, table: Table) -> set[Row]:
        """Return the rows of the table that cannot come up."""
        if not table.no_repeats:
            return set()
        before = self.before(table)
        now = {key for other, key in self.taken if other.name == table.name}
        return {row for row, key in row_keys(table).items() if key in before or key in now}

    def take(self, table: Table, row: Row) -> None:
        if table.no_repeats:
            self.taken.append((table, row_keys(table)[row]))


def row_keys(table: Table) -> dict[Row, str]:
    """Return each row's key. It is made of the words, so a row stays drawn if an edit moves it."""
    seen, keys = Counter[str](), {}
    for row in table.rows:
        seen[row.text] += 1
        keys[row] = f"{crc32(row.text.encode(), seen[row.text]):x}"
    return keys


def spans_left(table: Table, out: Container[Row], modifier: int = 0) -> list[range]:
    """Return, for each row that can still come up, its totals' places among those of the dice."""
    totals = totals_of(table.dice)
    lowest, highest = min(row.low for row in table.rows), max(row.high for row in table.rows)
    spans, reach = [], 0
    for row in sorted(table.rows, key=lambda row: row.low):
        start = bisect_left(totals, row.low - modifier)
        stop = bisect_right(totals, row.high - modifier)
        # A modified roll past either end takes the end row.
        if modifier and row.low == lowest:
            start = 0
        if modifier and row.high == highest:
            stop = len(totals)
        if row not in out and (span := range(max(start, reach), stop)):
            spans.append(span)
        reach = max(reach, stop)
    return spans


def pick_total(dice: str, spans: list[range], source: FaceSource) -> int:
    """Pick a total from `spans_left`, each as likely as it is on the dice."""
    totals, below = totals_of(dice), _ways_below(dice)
    ends = [*accumulate(below[span.stop] - below[span.start] for span in spans)]
    face = source(1, 1, ends[-1])[0] if ends[-1] > 1 else 1
    place = bisect_left(ends, face)
    way = below[spans[place].stop] - (ends[place] - face)
    return totals[bisect_left(below, way) - 1]


def _ways_below(dice: str) -> Sequence[int]:
    """Return, for each total and for one past the last, the ways to roll less."""
    totals = totals_of(dice)
    # A range may be too long for `len`.
    count = totals.stop - totals.start if isinstance(totals, range) else len(totals)
    evenly = range(count + 1)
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
