"""This module gathers a journal for a new save, compressing each page as it fills."""

from collections.abc import Iterator

from sixfold.saves.pages import PAGE_SIZE, StoredEntry
from sixfold.saves.values import compressed, decompressed


class SealedJournal:
    """A `SealedJournal` takes little memory, and leaves the new save no page to compress."""

    def __init__(self) -> None:
        self.pages: list[str] = []  # These are the stored bodies of the full pages.
        self.loose: list[tuple[int, StoredEntry]] = []  # These entries come after them.

    def append(self, entry: StoredEntry) -> None:
        self.loose.append((len(self), entry))
        if len(self.loose) == PAGE_SIZE:
            self.pages.append(compressed(self.loose))
            self.loose = []

    def __len__(self) -> int:
        return PAGE_SIZE * len(self.pages) + len(self.loose)

    def __iter__(self) -> Iterator[StoredEntry]:
        for page in self.pages:
            yield from (entry for _, entry in decompressed(page))
        yield from (entry for _, entry in self.loose)
