"""A journal on its way into a backup or out of one, a run of entries at a time.

In a backup that would otherwise be too large, each run is packed: deflated, and then base64.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from sixfold.campaign.codec import to_json
from sixfold.errors import Refusal
from sixfold.journal.entry import FIRST_DATED_ID
from sixfold.picture_ids import pictures_in_text
from sixfold.saves.pages import StoredEntry
from sixfold.saves.sealed import SealedJournal
from sixfold.sharing.checks import read_entry
from sixfold.sharing.layout import Written, joined, one_line
from sixfold.sharing.steps import Step, Steps
from sixfold.sharing.untrusted_json import load_json

LATEST_ID = 10**13  # The year 2286. A later id is no time, and is given again.
RUN = 100_000  # characters, after which a run of entries ends
LARGEST_RUN = 30_000_000  # bytes, since one entry can be far longer than a run should be
MOST_UNPACKED = 200_000_000  # bytes in all the journals of a backup

TOO_LONG = f"A backup holds at most {MOST_UNPACKED // 10**6} MB of journals."

_DEPTH = 4  # of an entry in a backup
_ENTRIES_A_STEP = 100
_COST_OF_AN_ENTRY = 100  # beside its characters


@dataclass
class WrittenJournal:
    runs: list[Written] = field(default_factory=list)
    size: int = 0  # in bytes
    places: dict[int, int] = field(default_factory=dict)  # of the entries that wait, by id
    pictures: list[str] = field(default_factory=list)

    def add_run(self, lines: list[str]) -> Step:
        text = joined(lines, _DEPTH)
        self.runs.append(Written(text))
        self.size += len(text.encode(errors="replace"))
        self.pictures += pictures_in_text(text)
        return Step(len(text) // 2, len(lines))


def writing_journal(entries: Iterable[StoredEntry]) -> Steps[WrittenJournal]:
    """Each step's `done` is a number of entries."""
    written, lines, length = WrittenJournal(), list[str](), 0
    for place, entry in enumerate(entries):
        if entry.get("status") == "waiting":
            written.places[entry.get("id", place)] = place
        lines.append(one_line(entry))
        length += len(lines[-1])
        if length >= RUN:
            yield written.add_run(lines)
            lines, length = [], 0
    if lines:
        yield written.add_run(lines)
    return written


def packing(journal: WrittenJournal) -> Steps[list[str]]:
    packed = []
    for run in journal.runs:
        raw = f"[{run.text}]".encode(errors="surrogatepass")
        packed.append(b64encode(zlib.compress(raw)).decode())
        yield Step(len(raw) // 8)
    return packed


class Unpacker:
    """Unpacks the runs of one backup, up to the limit for all of them."""

    def __init__(self) -> None:
        self._left = MOST_UNPACKED

    def entries(self, packed: str) -> list[Any]:
        most, inflater = min(LARGEST_RUN, self._left), zlib.decompressobj()
        try:
            raw = inflater.decompress(b64decode(packed), most + 1)
            self._left -= min(len(raw), most)
            if len(raw) > most:
                raise Refusal(TOO_LONG)
            entries = inflater.eof and load_json(raw.decode(errors="surrogatepass"), most)
        except (zlib.error, ValueError):
            entries = None
        if not isinstance(entries, list):
            raise Refusal("Its journal is damaged.")
        return entries


class JournalReader:
    """Checks entries, and gives each an id above the last. `waiting` holds places that may wait."""

    def __init__(self, waiting: Container[int]) -> None:
        self.entries = SealedJournal()
        self.waiting: dict[int, int] = {}  # the ids of the entries that still wait, by place
        self.new_ids: dict[int, int] = {}  # by the id in the file, where that was too high
        self.pictures: list[str] = []
        self.first_time = self.last_time = 0
        self._may_wait, self._last_id = waiting, -1

    def reading(self, entries: list[Any], size_in_file: int = 0) -> Steps[None]:
        """Take the entries out of the list. Give the size of a packed run, for `done`."""
        total = len(entries)
        for batch in _taken_in_batches(entries):
            text = json.dumps(batch)
            self.pictures += pictures_in_text(text)
            for data in batch:
                self._add(data)
            done = size_in_file * len(batch) // total if size_in_file else len(text)
            yield Step(len(text) + _COST_OF_AN_ENTRY * len(batch), done)

    def _add(self, data: Any) -> None:
        place, next_id = len(self.entries), self._last_id + 1
        if isinstance(data, dict) and type(id := data.get("id")) is int and id > LATEST_ID:
            data["id"] = self.new_ids[id] = next_id
        entry = read_entry(data)
        self._last_id = id = max(entry.id, next_id)
        entry.id = id if entry.id or id != place else 0  # With none, its place is its id.
        if id >= FIRST_DATED_ID:
            self.first_time, self.last_time = self.first_time or id, id
        if entry.status == "waiting":
            if place in self._may_wait:
                self.waiting[place] = id
            else:
                entry.status = "cancelled"
        self.entries.append(to_json(entry))


def _taken_in_batches(entries: list[Any]) -> Iterator[list[Any]]:
    """Empty the list from its start, so that the memory of what has been read is given back."""
    entries.reverse()
    while entries:
        batch = entries[: -_ENTRIES_A_STEP - 1 : -1]
        del entries[-_ENTRIES_A_STEP:]
        yield batch
