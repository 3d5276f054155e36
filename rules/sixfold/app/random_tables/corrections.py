"""This module finds which pasted table a correction belongs to, after the paste has changed.

The key of a correction's field describes the table as it was read: its place, and checksums of its
name, of all its rows, and of a few single rows.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from zlib import crc32

from sixfold.tables import Table
from sixfold.tables.writing import rows_as_text

MOST_SAMPLED = 8

_FIELD_KEY = re.compile(
    r"(?P<prefix>table/(?P<start>\d{1,9})/\d+/(?P<name>\w+)/(?P<whole>\w+)/(?P<rows>[\w.]+)) \w+"
)


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()):x}"


@dataclass(frozen=True)
class Fingerprint:
    """A `Fingerprint` holds checksums of a table's name, of its rows together, and of each row."""

    name: str
    whole: str
    rows: frozenset[str]

    @classmethod
    def of(cls, table: Table) -> "Fingerprint":
        rows = frozenset(_checksum(row.text) for row in table.rows if row.text)
        return cls(_checksum(table.name), _checksum(rows_as_text(table)), rows)

    def key(self, start: int, place: int) -> str:
        sample = ".".join(nsmallest(MOST_SAMPLED, self.rows))
        return f"table/{start}/{place}/{self.name}/{self.whole}/{sample}"

    def made_with_these_rows(self, prefix: str) -> bool:
        """Tell whether the prefix was made for a table with exactly these rows."""
        *_, whole, _sample = prefix.split("/")
        return whole == self.whole


def keys_for(tables: Sequence[Fingerprint], typed: Iterable[str], start: int) -> list[str]:
    """Return the prefix of each table's fields. `start` goes up when corrections are dropped.

    A table takes over earlier corrections if it has the same rows as the one they were made to, or
    the same name and half of its rows.
    """
    keys = [table.key(start, place) for place, table in enumerate(tables)]
    matches = []
    for key, earlier in _corrected_tables(typed, start).items():
        for place, table in enumerate(tables):
            same_name, same_rows = earlier.name == table.name, earlier.whole == table.whole
            shared = len(earlier.rows & table.rows) / len(earlier.rows)
            if same_rows or (same_name and shared >= 0.5):
                likeness = key == keys[place], same_name, same_rows, shared
                matches.append((likeness, key, place))
    given: dict[int, str] = {}
    for _, key, place in sorted(matches, reverse=True):
        if place not in given and key not in given.values():
            given[place] = key
    return [given.get(place, key) for place, key in enumerate(keys)]


def _corrected_tables(typed: Iterable[str], start: int) -> dict[str, Fingerprint]:
    """Return what the keys of the typed fields say of their tables, by the keys' prefix."""
    tables = {}
    for key in typed:
        found = _FIELD_KEY.fullmatch(key)
        if found and found["start"] == str(start):
            rows = frozenset(found["rows"].split("."))
            tables[found["prefix"]] = Fingerprint(found["name"], found["whole"], rows)
    return tables
