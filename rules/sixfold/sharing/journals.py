"""This module writes a journal into a backup and reads it back, one run of entries at a time.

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
from sixfold.sharing.layout import JsonText, join_lines, one_line
from sixfold.sharing.steps import Step, Steps
from sixfold.sharing.untrusted_json import load_json

LATEST_ID = 10**13  # This is in the year 2286. A later id is no time, and is replaced.
RUN_LENGTH = 100_000  # A run of entries ends after this many characters.
LARGEST_RUN = 30_000_000  # These bytes allow for one entry far longer than a run should be.
MOST_UNPACKED = 200_000_000  # All the journals of a backup may hold this many bytes.

TOO_LONG = f"A backup holds at most {MOST_UNPACKED // 10**6} MB of journals."

_DAMAGED = "Its journal is damaged."
_DEPTH = 4  # An entry is this deep in a backup.
_ENTRIES_A_STEP = 100
_COST_OF_AN_ENTRY = 100  # The length of its text is added to this.


@dataclass
class WrittenJournal:
    """A `WrittenJournal` holds a journal's JSON. `places` says, by id, where entries wait."""

    runs: list[JsonText] = field(default_factory=list)
    size: int = 0  # This is in bytes.
    places: dict[int, int] = field(default_factory=dict)
    pictures: list[str] = field(default_factory=list)

    def add_run(self, lines: list[str]) -> Step:
        text = join_lines(lines, _DEPTH)
        self.runs.append(JsonText(text))
        self.size += len(text.encode(errors="replace"))
        self.pictures += pictures_in_text(text)
        return Step(len(text) // 2, len(lines))


def writing_journal(entries: Iterable[StoredEntry]) -> Steps[WrittenJournal]:
    """Write the entries in steps. Each step's `done` is a number of entries."""
    written, lines, length = WrittenJournal(), list[str](), 0
    for place, entry in enumerate(entries):
        if entry.get("status") == "waiting":
            written.places[entry.get("id", place)] = place
        lines.append(one_line(entry))
        length += len(lines[-1])
        if length >= RUN_LENGTH:
            yield written.add_run(lines)
            lines, length = [], 0
    if lines:
        yield written.add_run(lines)
    return written


def packing(journal: WrittenJournal) -> Steps[list[str]]:
    """Pack each run of the journal, one to a step."""
    packed = []
    for run in journal.runs:
        encoded = f"[{run.text}]".encode(errors="surrogatepass")
        packed.append(b64encode(zlib.compress(encoded)).decode())
        yield Step(len(encoded) // 8)
    return packed


class Unpacker:
    """An `Unpacker` unpacks the runs of one backup, up to the limit for all of them together."""

    def __init__(self) -> None:
        self._left = MOST_UNPACKED

    def entries(self, packed: str) -> list[Any]:
        most, inflater = min(LARGEST_RUN, self._left), zlib.decompressobj()
        try:
            encoded = inflater.decompress(b64decode(packed), most + 1)
            self._left -= min(len(encoded), most)
            if len(encoded) > most:
                raise Refusal(TOO_LONG)
            if not inflater.eof:
                raise Refusal(_DAMAGED)
            entries = load_json(encoded.decode(errors="surrogatepass"), most)
        except (zlib.error, ValueError):
            raise Refusal(_DAMAGED) from None
        if not isinstance(entries, list):
            raise Refusal(_DAMAGED)
        return entries


class JournalReader:
    """A `JournalReader` checks entries, and gives each an id above the last.

    An entry that says it is waiting is cancelled, unless its place is among those given as
    `waiting`.
    """

    def __init__(self, waiting: Container[int]) -> None:
        self.entries = SealedJournal()
        self.waiting: dict[int, int] = {}  # Each entry that still waits has its id under its place.
        self.new_ids: dict[int, int] = {}  # Each id that was too high has its replacement here.
        self.pictures: list[str] = []
        self.first_time = self.last_time = 0
        self._may_wait, self._last_id = waiting, -1

    def reading(self, entries: list[Any], size_in_file: int = 0) -> Steps[None]:
        """Read the entries in steps, emptying the list. A packed run gives its `size_in_file`."""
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
        filed_id = data.get("id") if isinstance(data, dict) else None
        if type(filed_id) is int and filed_id > LATEST_ID:
            data["id"] = self.new_ids[filed_id] = next_id
        entry = read_entry(data)
        self._last_id = id = max(entry.id, next_id)
        if entry.id or id != place:  # An entry whose place serves as its id is left without one.
            entry.id = id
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
        batch = list(reversed(entries[-_ENTRIES_A_STEP:]))
        del entries[-_ENTRIES_A_STEP:]
        yield batch
