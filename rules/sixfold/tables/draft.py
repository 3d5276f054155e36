"""A table as a reader found it, before its dice and ranges are settled."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sixfold.tables.labels import Label

COLUMN_GAP = " — "
"""Joins the text columns of one row."""

NO_REPEATS = "Result, without repeats"
"""Heads the text column when such a table is exported."""

_GENERIC = frozenset(
    ("result", "results", "text", "entry", "outcome", "description", "value", "roll", "table")
)


class Line(NamedTuple):
    number: int
    text: str
    heading: bool = False


class Target(NamedTuple):
    """Where a link leads in its own tool's terms, and what its row says if that is not found."""

    otherwise: str
    anchor: str = ""  # a table's id, "^block" or "#Heading"
    note: str | None = None  # the file to look in: "" is the link's own, and None is any
    column: str = ""


@dataclass
class DraftTable:
    """Without `labels`, the `texts` are a plain list.

    `dice` is what the table itself states, and `hints` are dice that the words near it mention.
    An `exact` one was written by a program or the editor, so its numbers mean what they say.
    `column` is the header of the text column, which tells apart tables under one title.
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
    header: str = ""  # the words that gave `dice`
    no_repeats: bool = False
    # How links find it, where its own links lead, and the columns that its texts were joined from.
    id: str = ""
    heading: str = ""
    targets: dict[str, Target] = field(default_factory=dict)
    columns: dict[str, list[str]] = field(default_factory=dict)


def distinctive_header(header: str) -> str:
    """The header, unless it is one that any table could have."""
    return "" if header.lower() in _GENERIC or header == NO_REPEATS else header
