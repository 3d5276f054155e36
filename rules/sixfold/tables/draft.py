"""A draft is a table as a reader found it, before `finalise` works out its dice and ranges."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sixfold.tables.labels import Label

"""This goes between the text columns of one row."""

NO_REPEATS = "Result, without repeats"
"""This heads the text column when a table without repeats is exported."""

_GENERIC_HEADERS = frozenset(
    ("result", "results", "text", "entry", "outcome", "description", "value", "roll", "table")
)


class DraftLine(NamedTuple):
    """A `DraftLine` is one line of the text that is being read, numbered from 1.

    A `heading` begins a section. One that was written as a heading has a `level`, from 1 to 6.
    """

    number: int
    text: str
    heading: bool = False
    level: int = 0


class Target(NamedTuple):
    """A `Target` says where a link leads, in the terms of the program that wrote it.

    Attributes:
        fallback: The row says this if the table is not found. It is plain words or a [[Name]].
        anchor: This is a table's id, a "^block" or a "#Heading".
        note: This is the file to look in, where "" means the link's own and None means any.
        column: If this is set, the link rolls only the column with this header.
    """

    fallback: str
    anchor: str = ""
    note: str | None = None
    column: str = ""

    @property
    def falls_back_to_a_link(self) -> bool:
        return "[[" in self.fallback


@dataclass
class DraftTable:
    """A `DraftTable` is what every reader returns. Only `texts` must be given.

    Attributes:
        texts: Each row has its text here.
        labels: Each row has its numbers here. With no labels, the texts are a plain list.
        column: This is the header of the text column, which tells apart tables under one title.
        dice: The table itself states these dice, in the words of `header`.
        hints: The words near the table mention these dice.
        exact: A program or the editor wrote the table, so its numbers mean what they say.
        line: The table is at this line of its file.
        id: A link may find the table by this, or by the `heading` that it is under.
        outline: The table stands under these headings, the nearest first.
        aside: The title came from this line, which may be only a credit or an instruction.
        targets: Each [[key]] in the texts that is found here leads to that target.
        columns: The texts were joined from these columns, which are kept by their headers.
        row_warnings: Those of the `warnings` that doubt one row are kept here too, by its text.
    """

    texts: list[str]
    labels: list[Label] = field(default_factory=list)
    title: str = ""
    column: str = ""
    dice: str = ""
    hints: list[str] = field(default_factory=list)
    exact: bool = False
    line: int = 0
    warnings: list[str] = field(default_factory=list)
    header: str = ""
    no_repeats: bool = False
    id: str = ""
    heading: str = ""
    outline: tuple[DraftLine, ...] = ()
    aside: str = ""
    targets: dict[str, Target] = field(default_factory=dict)
    columns: dict[str, list[str]] = field(default_factory=dict)
    row_warnings: dict[str, list[str]] = field(default_factory=dict)

    def warn_of_row(self, text: str, warning: str) -> None:
        """Add a warning that holds only as long as `text` is a row."""
        self.warnings.append(warning)
        self.row_warnings.setdefault(text, []).append(warning)

    def make_first_row_the_title(self) -> None:
        """Take the first text of a plain list for its title, and drop the warnings about it."""
        self.title = self.texts.pop(0)
        outdated = self.row_warnings.pop(self.title, [])
        self.warnings = [warning for warning in self.warnings if warning not in outdated]

    def add_rows_of(self, other: "DraftTable") -> None:
        """Append the numbered rows and the warnings of a table that continues this one."""
        self.labels += other.labels
        self.texts += other.texts
        self.warnings += other.warnings
        self.columns = {}


def distinctive_header(header: str) -> str:
    """Return the header, or "" if it is one that any table could have, such as "Result"."""
    return "" if header.lower() in _GENERIC_HEADERS or header == NO_REPEATS else header
