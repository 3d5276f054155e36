"""This module reads and searches the journal as one seat may see it.

A save keeps its entries by number, but a seat knows them only by id. An id is the time of writing,
so the ids that a player sees say nothing of the secret entries between them.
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
from sixfold.open_campaign.projection import entry_for_seat
from sixfold.saves import Save
from sixfold.saves.pages import PAGE_SIZE, Pages

RECENT = 20  # Most entries that are asked for are among these, and a search opens old pages.


class Query(Hashable, Protocol):
    """A `Query` says which entries are wanted. Equal ones find the same, so results are cached."""

    def may_find(self, text: str) -> bool:
        """Return False to skip an entry or a whole page, since reading each in full is slow.

        For an entry, `text` is its id in square brackets and then its compact JSON. For a page, it
        is the words of those, split at spaces and double quotes, in any order. It is casefolded.
        """

    def finds_entry(self, entry: Entry) -> bool: ...


@dataclass(frozen=True)
class Headings:
    """This query finds the entries that open a scene or a session."""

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


def _searchable_text(number: int, stored: Any) -> str:
    written = json.dumps(stored, ensure_ascii=False, separators=(",", ":"))
    return f"[{_id(number, stored)}]{written}".casefold()


def _searchable_words(pages: Pages, page: int) -> str:
    def gather() -> str:
        text = " ".join(_searchable_text(*pair) for pair in pages.page(page))
        return " ".join({*text.replace('"', " ").split(" ")})

    return pages.cached(page, "words", gather)


def _first_id(pages: Pages, page: int) -> int | None:
    return pages.cached(page, "first id", lambda: next(starmap(_id, pages.page(page)), None))


class SeatJournal:
    """The entries that it returns are shared, so change one only with `dataclasses.replace`."""

    def __init__(self, save: Save, hidden: Set[int], seat: Seat) -> None:
        self._save, self._hidden, self._seat = save, hidden, seat

    def newest(self, before: int | None = None, query: Query | None = None) -> Iterator[Entry]:
        """Return the entries with ids below `before` that the query finds, newest first."""
        end = self._save.next_entry if before is None else self.place(before)
        if query is None:
            return self._seen(self._save.newest(end))
        pages = [page for page in self._save.pages.in_use() if page * PAGE_SIZE < end]
        found = (each for page in reversed(pages) for each in reversed(self._found(page, query)))
        return (entry for entry in found if before is None or entry.id < before)

    def oldest(self, start: int = 0, query: Query | None = None) -> Iterator[Entry]:
        """Return the entries with ids from `start` up that the query finds, oldest first."""
        first = self.place(start) if start else 0
        if query is None:
            return self._seen(self._save.oldest(first))
        pages = [page for page in self._save.pages.in_use() if page >= first // PAGE_SIZE]
        return (entry for page in pages for entry in self._found(page, query) if entry.id >= start)

    def last_heading(self) -> Entry | None:
        """Return the entry that opened the scene or session that is under way."""
        return next(self.newest(query=Headings()), None)

    def get(self, id: int) -> Entry | None:
        """Return an entry as this seat may see it, or None if it is gone or is a secret."""
        entry = self.as_written(id)
        return self.shown(entry) if entry else None

    def shown(self, entry: Entry) -> Entry | None:
        """Return any entry as this seat would see it, or None if it would be a secret."""
        return entry_for_seat(entry, self._hidden, self._seat)

    def is_all_seen(self, id: int) -> bool:
        """Return whether this seat sees every beat of an entry.

        A move's answers hold its secret dice too, so only such a seat may be given them.
        """
        written, shown = self.as_written(id), self.get(id)
        return bool(written and shown and len(written.beats) == len(shown.beats))

    # The rest ignore the seat and so can tell of secrets. Pages must not use them.

    def as_written(self, id: int) -> Entry | None:
        """Return an entry as it is stored, or None if it is gone."""
        number = self.number_of(id)
        return None if number is None else _read(self._save.entry(number), number)

    def number_of(self, id: int) -> int | None:
        """Return the number under which the save keeps an entry, or None if it is gone."""
        end = self._save.next_entry
        for number in reversed(range(max(0, end - RECENT), end)):
            stored = self._save.entry(number)
            if stored and _id(number, stored) <= id:
                return number if _id(number, stored) == id else None
        first = next(self._save.oldest(self.place(id)), None)
        return first[0] if first and _id(*first) == id else None

    def next_id(self, now: int) -> int:
        """Return the id for a new entry: the time `now`, unless that is not above every id."""
        last = next(self._save.newest(), None)
        after_last = _id(*last) + 1 if last else 0
        return max(now, self._save.next_entry, after_last)

    def place(self, id: int) -> int:
        """Return the number from which every entry has this id or a higher one."""
        for number, stored in islice(self._save.newest(), 3 * RECENT):
            if _id(number, stored) < id:
                return number + 1

        pages = self._save.pages
        in_use = pages.in_use()

        def first_id_from(index: int) -> int:
            """Skip any page whose entries have all been deleted."""
            firsts = (_first_id(pages, page) for page in in_use[index:])
            return next((first for first in firsts if first is not None), id)

        pages_starting_lower = bisect_left(range(len(in_use)), id, key=first_id_from)
        if not pages_starting_lower:
            return 0
        page = pages.page(in_use[pages_starting_lower - 1])
        return max(number for number, stored in page if _id(number, stored) < id) + 1

    def _found(self, page: int, query: Query) -> list[Entry]:
        pages = self._save.pages

        def search() -> list[Entry]:
            if pages.is_sealed(page) and not query.may_find(_searchable_words(pages, page)):
                return []
            likely = (pair for pair in pages.page(page) if query.may_find(_searchable_text(*pair)))
            return [entry for entry in self._seen(likely) if query.finds_entry(entry)]

        return pages.cached(page, (query, frozenset(self._hidden), self._seat), search)

    def _seen(self, numbered: Iterable[tuple[int, Any]]) -> Iterator[Entry]:
        for number, stored in numbered:
            if entry := self.shown(_read(stored, number)):
                yield entry
