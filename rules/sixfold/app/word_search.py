"""A search finds text that holds every one of some words, in any order."""

import re
from collections.abc import Iterable

from sixfold.journal.entry import Entry
from sixfold.journal.wording import UNSTORED_WORDS, spoken


class Search:
    def __init__(self, wanted: str) -> None:
        words = wanted.casefold().split()
        self._patterns = [_pattern(word) for word in words]
        # A few words are made only as an entry is shown, and a stored entry leaves out its zeros.
        runs = (run for word in words for run in re.findall(r"\w+", word))
        self._stored_runs = [run for run in runs if run not in UNSTORED_WORDS and run != "0"]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Search) and self._patterns == other._patterns

    def __hash__(self) -> int:
        return hash(tuple(self._patterns))

    def finds(self, *texts: str) -> bool:
        text = " ".join(texts).casefold()
        return all(pattern.search(text) for pattern in self._patterns)

    def excerpt(self, texts: Iterable[str], length: int) -> str:
        """Return a stretch of the first text that has one of the words, from a little before it."""
        for text in texts:
            words = text.split()
            for at, word in enumerate(words):
                if any(pattern.search(word.casefold()) for pattern in self._patterns):
                    start = max(at - 4, 0)
                    rest = " ".join(words[start:])
                    if start > 0:
                        rest = f"… {rest}"
                    return rest if len(rest) <= length else rest[:length].rstrip() + "…"
        return ""

    def finds_entry(self, entry: Entry) -> bool:
        return not self._patterns or self.finds(spoken(entry))

    def may_find(self, text: str) -> bool:
        """Return False if stored entries with this text cannot match, so they need no reading."""
        return all(run in text for run in self._stored_runs)


def _pattern(word: str) -> re.Pattern[str]:
    """Return a pattern that finds part of a word, but not part of a number: 2 is not in 12."""
    before = r"(?<!\d)" if word[0].isdigit() else ""
    after = r"(?!\d)" if word[-1].isdigit() else ""
    return re.compile(before + re.escape(word) + after)
