"""This module finds the entries of the journal that mention a loose end."""

import re
from dataclasses import dataclass

from sixfold.app.word_search import Search
from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.campaign.known_names import ids_spoken_of, name_of, story_words
from sixfold.journal.entry import Entry
from sixfold.journal.wording import spoken
from sixfold.names import Name, folded


@dataclass(frozen=True)
class MentionQuery:
    """This query finds the entries that name a loose end, are about it, or gave rise to it."""

    id: int
    origin: int
    name: Name
    spellings: tuple[Search, ...]
    stored_ids: re.Pattern[str]  # It finds either id in a list in stored JSON.

    @classmethod
    def of(cls, end: LooseEnd, campaign: AnyCampaign) -> "MentionQuery":
        name = name_of(end, campaign)
        stored_ids = re.compile(rf"[\[,](?:{end.id}|{end.origin or end.id})[,\]]")
        return cls(end.id, end.origin, name, tuple(map(Search, name.spellings)), stored_ids)

    def may_find(self, text: str) -> bool:
        plain = folded(text)
        if any(spelling.may_find(plain) for spelling in self.spellings):
            return True
        return self.stored_ids.search(text) is not None

    def finds_entry(self, entry: Entry) -> bool:
        if self.id in ids_spoken_of(entry) or (self.origin and entry.id == self.origin):
            return True
        # One word of "Survive the attack" must not find every roll of the move Attack.
        return self.name.is_in(story_words(entry)) or self.name.is_whole_in(spoken(entry))
