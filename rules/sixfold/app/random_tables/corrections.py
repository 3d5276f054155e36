"""Which pasted table a correction belongs to, when the paste has changed since it was made.

A correction's key describes the table as it was read: its place, its name and a few of its rows.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from zlib import crc32

from sixfold.tables import Table, rows_as_text

MOST_SAMPLED = 8

_KEY = re.compile(r"(table/(\d{1,9})/\d+/(\w+)/(\w+)/([\w.]+)) \w+")


def _mark(text: str) -> str:
    return f"{crc32(text.encode()):x}"


@dataclass(frozen=True)
class Fingerprint:
    name: str
    whole: str
    rows: frozenset[str]

    @classmethod
    def of(cls, table: Table) -> "Fingerprint":
        rows = frozenset(_mark(row.text) for row in table.rows if row.text)
        return cls(_mark(table.name), _mark(rows_as_text(table)), rows)

    def key(self, start: int, place: int) -> str:
        sample = ".".join(nsmallest(MOST_SAMPLED, self.rows))
        return f"table/{start}/{place}/{self.name}/{self.whole}/{sample}"

    def made_with_these_rows(self, key: str) -> bool:
        return key.split("/")[4] == self.whole


def keys_for(tables: Sequence[Fingerprint], typed: Iterable[str], start: int) -> list[str]:
    """The prefix of each table's fields. `start` counts how often the corrections were dropped.

    A table takes over earlier corrections if it has the same rows as the one they were made to,
    or the same name and half of its rows.
    """
    keys = [table.key(start, place) for place, table in enumerate(tables)]
    found = (_KEY.fullmatch(key) for key in typed)
    matches = []
    for key, _, name, whole, sample in {m.groups() for m in found if m and m[2] == str(start)}:
        rows = {*sample.split(".")}
        for place, table in enumerate(tables):
            shared = len(rows & table.rows) / len(rows)
            if whole == table.whole or (name == table.name and shared >= 0.5):
                likeness = key == keys[place], name == table.name, whole == table.whole, shared
                matches.append((likeness, key, place))
    given: dict[int, str] = {}
    for _, key, place in sorted(matches, reverse=True):
        if place not in given and key not in given.values():
            given[place] = key
    return [given.get(place, key) for place, key in enumerate(keys)]
