"""The journal as one seat may read it. Entries are known by their ids, never by their places.

An id is the time of writing, so the ids that a player sees say nothing of the entries between them.
"""

import json
from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import islice, starmap
from typing import Any, Protocol

from sixfold.campaign.codec import from_json
from sixfold.campaign.seats import Seat
from sixfold.identity_cache import cache_by_identity
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.open_campaign.projection import public_entry, with_secrets_marked
from sixfold.saves import Save
from sixfold.saves.pages import PAGE_SIZE, Pages

RECENT = 20  # Most entries that are asked for are among these, and a search opens old pages.


class Query(Hashable, Protocol):
    """Which entries are wanted. Equal queries find the same, so their results are remembered."""

    def may_find(self, text: str) -> bool:
        """Return False to skip an entry or a whole page, since reading each in full is slow.

        `text` is in its casefold. It is an entry's id in square brackets and its compact JSON, or
        else every run of those, for a whole page, that has no space or double quote in it.
        """

    def finds_entry(self, entry: Entry) -> bool: ...


@dataclass(frozen=True)
class Headings:
    """Finds the entries that open a scene or a session."""

    def may_find(self, text: str) -> bool:
        return any(kind in text for kind in HEADINGS)

    def finds_entry(self, entry: Entry) -> bool:
        return entry.kind in HEADINGS


@cache_by_identity(maxsize=4 * RECENT)
def _read(stored: Any, number: int) -> Entry:
    entry = from_json(stored, Entry, "journal entry")
    entry.id = _id(number, stored)
    return entry


def _id(number: int, stored: Any) -> int:
    id: int = stored.get("id", number)  # Format 1 had none.
    return id


def _text(number: int, stored: Any) -> str:
    written = json.dumps(stored, ensure_ascii=False, separators=(",", ":"))
    return f"[{_id(number, stored)}]{written}".casefold()


def _words(pages: Pages, page: int) -> str:
    def gather() -> str:
        text = " ".join(_text(*pair) for pair in pages.page(page))
        return " ".join({*text.replace('"', " ").split(" ")})

    return pages.answer(page, "words", gather)


def _first_id(pages: Pages, page: int) -> int | None:
    return pages.answer(page, "first id", lambda: next(starmap(_id, pages.page(page)), None))


class SeatJournal:
    """Change none of the entries that it gives: `dataclasses.replace` them."""

    def __init__(self, save: Save, hidden: Set[int], seat: Seat) -> None:
        self._save, self._hidden, self._seat = save, hidden, seat

    def newest(self, before: int | None = None, query: Query | None = None) -> Iterator[Entry]:
        place = self._save.next_entry if before is None else self.place(before)
        if query is None:
            return self._seen(self._save.newest(place))
        pages = [page for page in self._save.pages.in_use() if page * PAGE_SIZE < place]
        found = (each for page in reversed(pages) for each in reversed(self._found(page, query)))
        return (entry for entry in found if before is None or entry.id < before)

    def oldest(self, start: int = 0, query: Query | None = None) -> Iterator[Entry]:
        place = start and self.place(start)
        if query is None:
            return self._seen(self._save.oldest(place))
        pages = [page for page in self._save.pages.in_use() if page >= place // PAGE_SIZE]
        return (entry for page in pages for entry in self._found(page, query) if entry.id >= start)

    def last_heading(self) -> Entry | None:
        """Return the entry that opened the scene or session that is under way."""
        return next(self.newest(query=Headings()), None)

    def get(self, id: int) -> Entry | None:
        entry = self.as_written(id)
        return entry and self.shown(entry)

    def shown(self, entry: Entry) -> Entry | None:
        if self._seat.is_gm:
            return with_secrets_marked(entry, self._hidden)
        ear = self._seat.phone if self._seat.role == "player" else ""  # A screen is for everyone.
        return public_entry(entry, self._hidden, ear)

    def is_all_seen(self, id: int) -> bool:
        """A move's answers hold its secret dice too, so they go only where all its beats do."""
        written, shown = self.as_written(id), self.get(id)
        return bool(written and shown and len(written.beats) == len(shown.beats))

    # The rest is for the engine.

    def as_written(self, id: int) -> Entry | None:
        number = self.number_of(id)
        return None if number is None else _read(self._save.entry(number), number)

    def number_of(self, id: int) -> int | None:
        for number in range(self._save.next_entry)[: -RECENT - 1 : -1]:
            if (stored := self._save.entry(number)) and _id(number, stored) <= id:
                return number if _id(number, stored) == id else None
        first = next(self._save.oldest(self.place(id)), None)
        return first[0] if first and _id(*first) == id else None

    def next_id(self, now: int) -> int:
        last = next(self._save.newest(), None)
        return max(now, self._save.next_entry, _id(*last) + 1 if last else 0)

    def place(self, id: int) -> int:
        """The number from which every entry has this id or a higher one."""
        recent = self._save.newest()
        for number, stored in islice(recent, 3 * RECENT):
            if _id(number, stored) < id:
                return number + 1

        pages = self._save.pages
        in_use = pages.in_use()

        def id_from(index: int) -> int:
            firsts = (_first_id(pages, page) for page in in_use[index:])
            return next((first for first in firsts if first is not None), id)

        starting_lower = bisect_left(range(len(in_use)), id, key=id_from)
        if not starting_lower:
            return 0
        page = pages.page(in_use[starting_lower - 1])
        return max(number for number, stored in page if _id(number, stored) < id) + 1

    def _found(self, page: int, query: Query) -> list[Entry]:
        pages = self._save.pages

        def search() -> list[Entry]:
            if pages.is_sealed(page) and not query.may_find(_words(pages, page)):
                return []
            likely = (pair for pair in pages.page(page) if query.may_find(_text(*pair)))
            return [*filter(query.finds_entry, self._seen(likely))]

        return pages.answer(page, (query, frozenset(self._hidden), self._seat), search)

    def _seen(self, stored: Iterable[tuple[int, Any]]) -> Iterator[Entry]:
        for number, data in stored:
            if entry := self.shown(_read(data, number)):
                yield entry
