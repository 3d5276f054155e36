"""This module finds the entries of the journal that mention a loose end."""

import re
from dataclasses import dataclass

from sixfold.app.word_search import Search
from sixfold.campaign.campaign import LooseEnd
from sixfold.journal.entry import Entry
from sixfold.journal.export import spoken

_MATCHES_NOTHING = r"(?!)"


@dataclass(frozen=True)
class MentionQuery:
    """This query finds the entries that name a loose end, are about it, or gave rise to it."""

    id: int
    origin: int
    words: Search
    name: re.Pattern[str]
    stored_ids: re.Pattern[str]  # It finds either id in a list in stored JSON.

    @classmethod
    def of(cls, end: LooseEnd) -> "MentionQuery":
        name = " ".join(end.name.split()).casefold()
        # A word boundary would not do, since some scripts have no spaces between their words.
        whole_name = rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])" if name else _MATCHES_NOTHING
        stored_ids = rf"[\[,](?:{end.id}|{end.origin or end.id})[,\]]"
        return cls(end.id, end.origin, Search(name), re.compile(whole_name), re.compile(stored_ids))

    def may_find(self, text: str) -> bool:
        return self.words.may_find(text) or self.stored_ids.search(text) is not None

    def finds_entry(self, entry: Entry) -> bool:
        if self.id in entry.about or any(self.id in beat.about for beat in entry.beats):
            return True
        if self.origin and entry.id == self.origin:
            return True
        return self.name.search(spoken(entry).casefold()) is not None
