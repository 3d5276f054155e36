"""This module keeps a save's journal in pages of a hundred entries.

A full page is sealed: it is compressed, stored once, and read only when it is needed. Entries that
are newer than the pages, or have been changed since, are loose and go with the checkpoint.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from sixfold.saves.parts import Parts, add_part, page_of
from sixfold.saves.values import decode

StoredEntry: TypeAlias = dict[str, Any]

T = TypeVar("T")

PAGE_SIZE = 100
MOST_QUESTIONS = 8  # `Pages.cached` keeps the answers to so many.


@lru_cache(maxsize=4)
def _decoded_page(name: str, text: str) -> dict[int, StoredEntry]:
    return dict(decode(name, text))


class Pages:
    """`Pages` finds entries by number, whether they are sealed or loose."""

    def __init__(self, parts: Parts, names: Iterable[str]) -> None:
        self._parts = parts
        self.names = {page_of(name): name for name in names}
        # These lie over the sealed pages, where None hides a deleted entry.
        self.loose: dict[int, StoredEntry | None] = {}
        # The answers go by question, and then by the page's name.
        self._answers: dict[Hashable, dict[str, Any]] = {}

    def entry(self, number: int) -> StoredEntry | None:
        if number in self.loose:
            return self.loose[number]
        return self._sealed(number // PAGE_SIZE).get(number)

    def oldest(self, start: int) -> Iterator[tuple[int, StoredEntry]]:
        for page in self.in_use():
            if page >= start // PAGE_SIZE:
                yield from (pair for pair in self.page(page) if pair[0] >= start)

    def newest(self, before: int) -> Iterator[tuple[int, StoredEntry]]:
        for page in reversed(self.in_use()):
            if page * PAGE_SIZE < before:
                yield from (pair for pair in reversed(self.page(page)) if pair[0] < before)

    def page(self, page: int) -> list[tuple[int, StoredEntry]]:
        """Return the entries of one page with their numbers, oldest first."""
        numbers = range(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
        entries = self._sealed(page) | {n: self.loose[n] for n in numbers if n in self.loose}
        return [(n, entry) for n in numbers if (entry := entries.get(n)) is not None]

    def is_sealed(self, page: int) -> bool:
        """Return whether no loose entry lies over a page that is in use."""
        return self.loose.keys().isdisjoint(range(page * PAGE_SIZE, (page + 1) * PAGE_SIZE))

    def cached(self, page: int, question: Hashable, work_out: Callable[[], T]) -> T:
        """Return the answer to a question about a page, worked out once if the page is sealed.

        A sealed page never changes under its name.
        """
        answers = self._answers.pop(question, {})
        self._answers[question] = answers  # It is now the last to be forgotten.
        if len(self._answers) > MOST_QUESTIONS:
            del self._answers[next(iter(self._answers))]
        if not self.is_sealed(page):
            return work_out()
        name = self.names[page]
        if name not in answers:
            answers[name] = work_out()
        answer: T = answers[name]
        return answer

    def seal(self, next_entry: int, revision: int) -> None:
        """Move loose entries into new pages, except on the page that is still being filled."""
        for page in sorted({number // PAGE_SIZE for number in self.loose}):
            if page < next_entry // PAGE_SIZE:
                self.names[page] = add_part(self._parts, f"page{page}", revision, self.page(page))
        unsealed = next_entry - next_entry % PAGE_SIZE
        self.loose = {number: entry for number, entry in self.loose.items() if number >= unsealed}

    def in_use(self) -> list[int]:
        """Return the numbers of the pages that are sealed or have loose entries, in order."""
        return sorted({*self.names, *(number // PAGE_SIZE for number in self.loose)})

    def _sealed(self, page: int) -> dict[int, StoredEntry]:
        name = self.names.get(page)
        return _decoded_page(name, self._parts[name]) if name else {}
