"""This module gives odds the shapes that screens show: bars, tables and a foe's danger."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sixfold.journal.entry import Tone
from sixfold.ui.widgets import Grid, OddsBar, Slice
from sixfold.words import percent


def odds_bar(shares: Iterable[tuple[str, Tone, Fraction]], caption: str, summary: str) -> OddsBar:
    """Return a bar with a slice for each (label, tone, chance) that can happen."""
    slices = [Slice(label, tone, float(p), percent(p), str(p)) for label, tone, p in shares if p]
    return OddsBar(slices, caption, summary)


def success_bar(success: Fraction, caption: str, verb: str = "succeed") -> OddsBar:
    """Return the bar for a roll that either fails or succeeds."""
    shares: list[tuple[str, Tone, Fraction]] = [
        ("Failure", "worst", 1 - success),
        ("Success", "best", success),
    ]
    return odds_bar(shares, caption, f"{percent(success)} to {verb}")


def hit_bar(hit: Fraction, caption: str, *, incoming: bool) -> OddsBar:
    """Return the bar for a blow. A hit is bad news if the blow is `incoming`, and good if not."""
    shares: list[tuple[str, Tone, Fraction]]
    if incoming:
        shares = [("Hit", "worst", hit), ("Miss", "best", 1 - hit)]
        return odds_bar(shares, caption, f"{percent(hit)} to be hit")
    shares = [("Miss", "worst", 1 - hit), ("Hit", "best", hit)]
    return odds_bar(shares, caption, f"{percent(hit)} to hit")


@dataclass(frozen=True)
class OddsTable:
    """An `OddsTable` holds rows of exact chances, each row under a label."""

    title: str
    columns: Sequence[str]  # The first one heads the rows' labels.
    rows: Sequence[tuple[str, Sequence[Fraction]]]

    def grid(self) -> Grid:
        """Return the table to draw. Each cell has the percentage, and the fraction below it."""
        rows = [[label, *(f"{percent(p)}\n{p}" for p in row)] for label, row in self.rows]
        return Grid(self.title, list(self.columns), rows)


class LazyOddsTables(Sequence[OddsTable]):
    """This list works out a table only when asked, since the GM screen shows only the first."""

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
    """A `Danger` rates a hero against a foe.

    `hit` and `hurt` are the hero's chances in the first exchange, and `win` is for the whole fight.
    """

    hit: Fraction
    hurt: Fraction
    win: Fraction
    assumes: str
    given: str = ""  # This says what the scene adds, and is shown beside the figures.
