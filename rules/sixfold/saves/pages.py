"""A save's journal: sealed pages of entries, and the loose entries that are not in them yet."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from sixfold.saves.parts import Parts, add_part, page_of
from sixfold.saves.values import decode

StoredEntry: TypeAlias = dict[str, Any]  # an entry as plain JSON

T = TypeVar("T")

PAGE_SIZE = 100
MOST_QUESTIONS = 8  # whose answers are remembered


@lru_cache(maxsize=4)
def _opened(name: str, text: str) -> dict[int, StoredEntry]:
    return dict(decode(name, text))


class Pages:
    def __init__(self, parts: Parts, names: Iterable[str]) -> None:
        self._parts = parts
        self.names = {page_of(name): name for name in names}
        # These lie over the sealed pages, where None hides a deleted entry.
        self.loose: dict[int, StoredEntry | None] = {}
        self._answers: dict[Hashable, dict[str, Any]] = {}  # by question, then by the page's name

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
        answers = self._answers[question] = self._answers.pop(question, {})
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
        return sorted({*self.names, *(number // PAGE_SIZE for number in self.loose)})

    def _sealed(self, page: int) -> dict[int, StoredEntry]:
        name = self.names.get(page)
        return _opened(name, self._parts[name]) if name else {}
