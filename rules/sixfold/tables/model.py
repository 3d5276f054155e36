"""This module defines a random table, and the limits that every table keeps."""

import re
import unicodedata
from dataclasses import dataclass, field

from sixfold.errors import Refusal

COLUMN_GAP = " — "
MAX_BYTES = 10_000_000
MAX_ROWS = 1_000_000
MAX_TEXT = 10_000
MAX_NAME = 200
MAX_WARNINGS = 50

# A table that is newly saved in the app is held to what a browser can store and roll quickly.
MOST_SAVED_ROWS = 20_000
MOST_SAVED_BYTES = 1_000_000  # Only the rows' text counts.
MOST_SAVED_LINES = 3 * MOST_SAVED_ROWS  # A pasted row may take three lines.

# One import in the app may spend this many steps of `budget.READING`, at these prices.
APP_BUDGET = 6_000_000
STEPS_A_TABLE, STEPS_A_ROW, STEPS_A_LINE, STEPS_A_CELL = 300, 10, 8, 3

UNNAMED = "Table"

# This finds terminal colours, control characters, soft hyphens, zero-width spaces and surrogates.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff\ud800-\udfff]"
)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


class TableError(Refusal):
    """A `TableError` says why something cannot be read or kept as a table."""


@dataclass(frozen=True, slots=True)
class Row:
    """The totals from `low` to `high`, both included, give `text`: one line of plain text."""

    low: int
    high: int
    text: str


@dataclass(frozen=True)
class Table:
    """A `Table` has its `dice` in their tidy spelling. Where rows overlap, the first one wins."""

    name: str
    dice: str
    rows: tuple[Row, ...]
    warnings: tuple[str, ...] = ()
    no_repeats: bool = False  # A row that has come up stays out until the table is reshuffled.
    group: str = field(
        default="", compare=False
    )  # This names the folder or file that it came from.


def visible(text: str) -> str:
    """Return the text without its invisible characters."""
    return _INVISIBLE.sub("", text)


def one_line(text: str) -> str:
    """Return the text as a name or a row keeps it, with single spaces and nothing invisible."""
    if not (text.isascii() and text.isprintable()):
        text = visible(text).translate(_LIGATURES)
        if len(text) <= MAX_TEXT:
            text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def quoted(text: str) -> str:
    """Return enough of the text, in quotation marks, for a message to name it."""
    start = one_line(text[:200])
    return f"“{start[:39].rstrip()}…”" if len(start) > 40 else f"“{start}”"


def write_range(low: int, high: int) -> str:
    """Return a range as "3", "3-5" or "-2 to 1"."""
    if low == high:
        return str(low)
    return f"{low} to {high}" if low < 0 else f"{low}-{high}"


def name_row(row: Row) -> str:
    """Return the row as a message names it: its range, and the start of its text."""
    return f"{write_range(row.low, row.high)} {quoted(row.text)}"
