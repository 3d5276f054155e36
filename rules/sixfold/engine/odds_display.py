"""This module gives odds the shapes that screens show: bars, tables and a foe's danger."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sixfold.journal.entry import Tone
from sixfold.ui.widgets import Grid, OddsBar, Slice
from sixfold.words import percent


def odds_bar(shares: Iterable[tuple[str, Tone, Fraction]], caption: str, summary: str) -> OddsBar:
    slices = [Slice(label, tone, float(p), percent(p), str(p)) for label, tone, p in shares if p]
    return OddsBar(slices, caption, summary)


def success_bar(success: Fraction, caption: str, verb: str = "succeed") -> OddsBar:
    shares: list[tuple[str, Tone, Fraction]] = [
        ("Failure", "worst", 1 - success),
        ("Success", "best", success),
    ]
    return odds_bar(shares, caption, f"{percent(success)} to {verb}")


def hit_bar(hit: Fraction, caption: str, *, incoming: bool) -> OddsBar:
    """Coloured as the one who is looking feels about it."""
    blow: tuple[str, Tone, Fraction] = ("Hit", "worst" if incoming else "best", hit)
    miss: tuple[str, Tone, Fraction] = ("Miss", "best" if incoming else "worst", 1 - hit)
    summary = f"{percent(hit)} to {'be hit' if incoming else 'hit'}"
    return odds_bar([blow, miss] if incoming else [miss, blow], caption, summary)


@dataclass(frozen=True)
class OddsTable:
    title: str
    columns: Sequence[str]  # the first heads the rows' labels
    rows: Sequence[tuple[str, Sequence[Fraction]]]

    def grid(self) -> Grid:
        """Each cell has two lines: the percentage, then the exact fraction."""
        rows = [[label, *(f"{percent(p)}\n{p}" for p in row)] for label, row in self.rows]
        return Grid(self.title, list(self.columns), rows)


class LazyOddsTables(Sequence[OddsTable]):
    """Each table is worked out when it is asked for, since the GM screen shows only the first."""

    def __init__(self, makers: Iterable[Callable[[], OddsTable]]) -> None:
        self._makers = [*makers]

    def __len__(self) -> int:
        return len(self._makers)

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            return LazyOddsTables(self._makers[place])
        return self._makers[place]()


@dataclass(frozen=True)
class Danger:
    """A hero against a foe: the first exchange, and the fight to its end."""

    hit: Fraction
    hurt: Fraction
    win: Fraction
    assumes: str
    given: str = ""  # what the scene adds, shown beside the figures
