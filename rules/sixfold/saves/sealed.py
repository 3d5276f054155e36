"""A journal that is compressed page by page as it is gathered, ready for a new save."""

from collections.abc import Iterator

from sixfold.saves.pages import PAGE_SIZE, StoredEntry
from sixfold.saves.values import compressed, decompressed


class SealedJournal:
    """It takes little memory, and a save made from it has no page left to compress."""

    def __init__(self) -> None:
        self.pages: list[str] = []  # the stored bodies of the full pages
        self.loose: list[tuple[int, StoredEntry]] = []  # the entries after them, with their numbers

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
