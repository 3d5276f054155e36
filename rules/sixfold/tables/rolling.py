"""This module rolls on a table, and on the dice and tables that its row names."""

import re
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from sixfold.dice import FaceSource, Rolled, SeparateRolls, roll
from sixfold.tables.formulas import DICE, tidy_dice, tidy_roll, totals_of
from sixfold.tables.model import (
    COLUMN_GAP,
    Row,
    Table,
    TableError,
    name_row,
    one_line,
    quoted,
    write_range,
)
from sixfold.tables.without_repeats import DrawnRows, pick_total, spans_left

MAX_DEPTH = 10
MAX_NESTED = 50
MAX_THROWS = 3  # After this many throws for one result, the app picks among the rows left.

# Bare dice need their count: "2d6 wolves" is a roll, and "a knife (d6)" is not.
_ROLL = rf"(?=[0-9]){DICE.pattern}"
_FIGURE = r"[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15}(?:\.5)?"
# A link holds a table's name, or a roll, which may have labels in brackets of their own.
_LINK = r"\[\[(?P<name>[^\[\]](?:[^\[\]]|\[[^\[\]]{0,250}\]){0,249})\]\]"
# Books print the average beside the dice, as "17 (5d6)" or as "5d6 (17)".
_ROLL_OR_LINK = re.compile(
    rf"(?<![\w.,])(?P<before>{_FIGURE}) ?\((?P<inner>{_ROLL})\)"
    rf"|(?:{_LINK}|(?P<bare>{_ROLL}))(?P<aside> ?\((?P<after>{_FIGURE})\))?",
    re.IGNORECASE,
)
# "Roll twice on Loot" and "Roll twice for harm" mean something else.
_TWICE = re.compile(
    r"(?:re-?)?roll (?:again,? )?(?:twice|(?P<thrice>thrice|(?:three|3) (?:more )?times)"
    r"|(?:two|2) (?:more )?times)(?: more| again)?"
    r"(?: on this (?:table|list))?(?:$| ?[.,;:!(–—]| and | ignor)",
    re.IGNORECASE,
)


class Link(NamedTuple):
    """A `Link` says which stretch of a result came from the table with this name."""

    table: str
    start: int
    end: int


@dataclass(frozen=True)
class TableRoll:
    """A `TableRoll` is the result of rolling on a table.

    Attributes:
        total: This includes the modifier.
        text: This is empty if the roll fell in a gap.
        notes: These are the `problems` and the `steps` together, in the order that they arose.
        problems: Each says why a part of the row was not rolled.
        steps: These say how the result came about.
        links: These are the row's own links or, if it is only one link, those of that table's row.
    """

    rolled: Rolled
    total: int
    text: str
    notes: tuple[str, ...]
    problems: tuple[str, ...]
    steps: tuple[str, ...]
    links: tuple[Link, ...] = ()


class _Note(NamedTuple):
    text: str
    is_problem: bool


def roll_table(
    table: Table,
    source: FaceSource,
    *,
    modifier: int = 0,
    find: Callable[[str], Table | None] = lambda name: None,
    show_dice: bool = True,
    drawn: DrawnRows | None = None,
) -> TableRoll:
    """Roll on the table. `find` gives the table that a row names as [[Name]].

    "2d6 wolves" gives "2d6 (7) wolves", or "7 wolves" without `show_dice`.
    """
    rolling = _Rolling(source, find, show_dice, drawn or DrawnRows())
    if not (result := rolling.draw(table, modifier)):
        raise TableError(_all_drawn(table))
    rolled, row = result
    resolved = rolling.resolve(((table, row),)) if row else ""
    text = one_line(resolved)
    return TableRoll(
        rolled,
        rolled.total + modifier,
        text,
        notes=tuple(note.text for note in rolling.notes),
        problems=tuple(dict.fromkeys(note.text for note in rolling.notes if note.is_problem)),
        steps=tuple(note.text for note in rolling.notes if not note.is_problem),
        links=tuple(rolling.links[:MAX_NESTED]) if text == resolved else (),
    )


def _all_drawn(table: Table) -> str:
    return f"Every row of {quoted(table.name)} has been drawn. Reshuffle it to go on."


def _is_average(figure: str | None, dice: str) -> bool:
    """Tell whether a figure is the dice's average, rounded either way, and not just text."""
    if not (figure and dice):
        return False
    totals = totals_of(dice)
    return abs(2 * float(figure.replace(",", "")) - totals[0] - totals[-1]) <= 1


_Path = tuple[tuple[Table, Row], ...]  # These rows have led to a roll, the outermost first.


@dataclass
class _Rolling:
    """A `_Rolling` holds the state of one roll while it follows the row's dice and links."""

    source: FaceSource
    find: Callable[[str], Table | None]
    show_dice: bool
    drawn: DrawnRows
    notes: list[_Note] = field(default_factory=list)
    nested: int = 0
    links: list[Link] = field(default_factory=list)  # These are of the text that was rolled last.

    def note_step(self, text: str) -> None:
        self.notes.append(_Note(text, is_problem=False))

    def note_problem(self, text: str) -> None:
        self.notes.append(_Note(text, is_problem=True))

    def draw(
        self, table: Table, modifier: int = 0, above: Iterable[Row] = ()
    ) -> tuple[Rolled, Row | None] | None:
        """Roll one row, or return None if all are drawn. Avoid the rows `above` if any is left."""
        drawn = self.drawn.rows_of(table)
        out = drawn.union(above)
        spans = spans_left(table, out, modifier) if out else []
        if drawn and not spans:
            return None
        noted = len(self.notes)
        for _ in range(MAX_THROWS):
            rolled = roll(table.dice, self.source)
            row = self.look_up(table, rolled.total, modifier)
            # A throw that fails leaves no trace, which could tell of a row drawn in secret.
            self.drawn.is_rolling_again = bool(spans) and row in out
            if not self.drawn.is_rolling_again:
                break
            del self.notes[noted:]
        else:
            self.drawn.is_rolling_again = False
            total = pick_total(table.dice, spans, self.drawn.picker or self.source)
            rolled, row = Rolled(total, (), ""), self.look_up(table, total, modifier, out)
            self.note_step(f"{total} was picked among the rows left in {quoted(table.name)}.")
        if row:
            self.drawn.take(table, row)
        return rolled, row

    def look_up(
        self, table: Table, natural: int, modifier: int, out: Container[Row] = ()
    ) -> Row | None:
        """Return the row for a roll, and note any gap or overlap."""
        total = natural + modifier
        if modifier or "!" in table.dice:
            total = max(total, min(row.low for row in table.rows))
            total = min(total, max(row.high for row in table.rows))
        rows = [row for row in table.rows if row.low <= total <= row.high and row not in out]
        if not rows and modifier and table.dice in ("d66", "d666"):
            # A modifier can make 17 of a d66, which no row is expected to cover.
            rows = [min((row for row in table.rows if row.low > total), key=lambda row: row.low)]
            self.note_step(f"{total} is between rows, so it takes the next one up.")
        if not rows:
            self.note_problem(f"{quoted(table.name)} has no row for {total}.")
            return None
        if len(rows) > 1:
            others = ", ".join(map(name_row, rows[1:6]))
            if len(rows) > 6:
                others += " and more"
            self.note_step(f"In {quoted(table.name)}, {total} also gives {others}.")
        return rows[0]

    def resolve(self, path: _Path) -> str:
        """Return the text of the last row on the path, with everything that it names rolled."""
        table, row = path[-1]
        text = self.roll_within(row.text, path)
        said = _TWICE.match(row.text)
        if not said or "[[" in row.text:
            return text
        times = 3 if said["thrice"] else 2
        results = (self.follow(table.name, "", path, link=True) for _ in range(times))
        text += COLUMN_GAP + " and ".join(results)
        self.links = []
        return text

    def roll_within(self, text: str, path: _Path) -> str:
        """Return a text with its dice and links rolled, and note where each link's result is."""
        result, copied = "", 0
        links: list[Link] = []
        for found in _ROLL_OR_LINK.finditer(text):
            result += text[copied : found.start()]
            start, copied, self.links = len(result), found.end(), []
            result += self.roll_match(found, path)
            name = (found["name"] or "").strip()
            if not name or "[" in name or tidy_roll(name):
                continue
            if found[0] == text and self.links:
                links = self.links
            else:
                links.append(Link(name, start, len(result) - len(found["aside"] or "")))
        self.links = links
        return result + text[copied:]

    def roll_match(self, found: re.Match[str], path: _Path) -> str:
        """Return the text for one roll or link in a row, with any printed average replaced."""
        name = (found["name"] or found["bare"] or found["inner"]).strip()
        dice, before = tidy_roll(name), found["before"]
        if "[" in name and not dice:
            return "[[" + self.roll_within(found[0][2:], path)
        # Past the limit nothing is looked up, since nothing will be rolled.
        if (
            dice
            and self.nested < MAX_NESTED
            and not tidy_dice(name)
            and self.table_named(name, path)
        ):
            dice = ""
        text = figure = self.follow(name, dice, path, link=bool(found["name"]))
        rolled = bool(dice) and self.nested <= MAX_NESTED
        if rolled and self.show_dice and not found["name"]:
            text = f"{name} ({figure})"
        if rolled and _is_average(before, dice):
            return f"{figure} ({name})" if self.show_dice else figure
        if rolled and _is_average(found["after"], dice):
            return text
        return f"{before} ({text})" if before else text + (found["aside"] or "")

    def follow(self, name: str, dice: str, path: _Path, *, link: bool) -> str:
        """Return the total of the dice or the result of the table, or else the name itself."""
        self.nested += 1
        if self.nested > MAX_NESTED:
            if self.nested == MAX_NESTED + 1:
                self.note_problem(f"Stopped at {quoted(name)}, after {MAX_NESTED} further rolls.")
            return name
        if dice:
            rolled = roll(dice, self.source)
            if isinstance(rolled, SeparateRolls):
                self.note_step(f"{dice}: {rolled.working}")
                return ", ".join(map(str, rolled.totals))
            self.note_step(f"{dice}: {rolled.working} = {rolled.total}")
            return str(rolled.total)
        return self.roll_link(name, path) if link else name

    def table_named(self, name: str, path: _Path) -> Table | None:
        own = path[-1][0]
        return own if name.casefold() == own.name.casefold() else self.find(name)

    def roll_link(self, name: str, path: _Path) -> str:
        """Roll the table that a link names. If that cannot be done, note why and give its name."""
        table = self.table_named(name, path)
        if table is None:
            self.note_problem(f"There is no table named {quoted(name)}.")
            return name
        if len(path) >= MAX_DEPTH:
            self.note_stop(table, path)
            return name
        rows_on_path = [row for step, row in path if step.name == table.name]
        # A table that rolls itself avoids the row that said so, or "roll twice" could be a result.
        rolls_itself = table.name == path[-1][0].name
        drawn = self.draw(table, above=rows_on_path if rolls_itself else ())
        if not drawn:
            self.note_problem(_all_drawn(table))
            return name
        rolled, row = drawn
        if row is None:
            return name
        if row in rows_on_path:  # Only a row that comes back is a loop.
            self.note_stop(table, path)
            return name
        span = write_range(row.low, row.high)
        self.note_step(f"{table.name}: {table.dice} = {rolled.total}, row {span}")
        return self.resolve((*path, (table, row)))

    def note_stop(self, table: Table, path: _Path) -> None:
        names = [step.name for step, _ in path]
        what = "a loop" if table.name in names else f"at {MAX_DEPTH} tables deep"
        self.note_problem(f"Stopped {what}: {' → '.join([*names, table.name])}.")
