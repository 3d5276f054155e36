"""This module measures how long a book takes to make in CPython, and how that grows."""

import gc
import time
from collections.abc import Callable
from datetime import UTC, datetime

from sixfold.book.compose import book_of
from sixfold.book.epub import as_epub
from sixfold.book.model import Book
from sixfold.book.web_page import as_html
from sixfold.device.campaigns import open_campaign
from sixfold.saves import SaveStore
from tools.bench.campaigns import Saved, with_story
from tools.bench.figures import Figure
from tools.bench.lab import Lab

ENTRIES = 2000
MOST_SECONDS = 1
MOST_GROWTH = 12

Writer = Callable[[Book], str | bytes]
WRITERS: dict[str, Writer] = {
    "a web page": lambda book: as_html(book, {}),
    "an EPUB": lambda book: as_epub(book, {}, datetime.now(UTC)),
}


def measure(lab: Lab) -> list[Figure]:
    """Time a book of 2,000 entries in each format, in turns with one of ten times as many."""
    stories = [with_story(ENTRIES), with_story(10 * ENTRIES)]
    figures = []
    for name, write in WRITERS.items():
        turns = [[_seconds(story, write) for story in stories] for _ in range(lab.rounds)]
        short, long = (min(times) for times in zip(*turns, strict=True))
        detail = f"{1000 * long:.0f} against {1000 * short:.0f} ms"
        figures += [
            Figure(f"A book of {ENTRIES:,} entries, as {name}", short, MOST_SECONDS, "s", ""),
            Figure(f"Ten times as much: a book as {name}", long / short, MOST_GROWTH, "×", detail),
        ]
    return figures


def _seconds(story: Saved, write: Writer) -> float:
    """Return the processor time from a save whose journal has not been read to the whole file."""
    save_store = SaveStore(dict(story.store), {})
    save = save_store.get(story.id)
    assert save
    opened = open_campaign(save_store, save)
    gc.collect()
    start = time.process_time()
    write(book_of(opened))
    return time.process_time() - start
