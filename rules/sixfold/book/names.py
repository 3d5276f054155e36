"""This module says what a sentence calls the story's characters."""

import re
from collections import Counter
from collections.abc import Sequence

from sixfold.book.prose import mid_sentence, uncapitalised
from sixfold.campaign.campaign import AnyCampaign
from sixfold.engine.game import AnyGame
from sixfold.journal.change import Change
from sixfold.journal.entry import Entry
from sixfold.moves.foe_names import stem_of

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_LINKS = frozenset({"the", "a", "an"})  # "Vey the grey" is a name, for all its small letters.
_AFTER_AN_ARTICLE = re.compile(r"\b(?:[Tt]he|[Aa]n?) ([^\W\d_]+)")


class Names:
    """`Names` knows the heroes as the story goes along, and which foes need a "the"."""

    def __init__(self, game: AnyGame, campaign: AnyCampaign, entries: Sequence[Entry]) -> None:
        changes = [change for entry in entries for change in entry.changes if change.who]
        arrivals = {change.id: change.who for change in changes if change.what == "joined"}
        self.heroes = arrivals | {hero.id: str(hero) for hero in campaign.heroes}
        self._present_names = {
            change.who: self.heroes[change.id] for change in changes if change.id in self.heroes
        } | {name: name for name in self.heroes.values()}
        self._party = {id: name for id, name in self.heroes.items() if id not in arrivals}
        foes = {*map(str, campaign.foes), *(change.who for change in changes)}
        self._foes_by_stem = Counter(map(stem_of, foes))
        typed = " ".join(entry.text for entry in entries)
        self._common_nouns = {word for word in _AFTER_AN_ARTICLE.findall(typed) if word.islower()}
        self._common_nouns |= {str(foe).lower() for foe in game.ready_foes()} | {"foe"}

    def follow(self, change: Change) -> None:
        """Keep the party up to date with a turning point."""
        if change.what == "dead":
            self._party.pop(change.id, None)
        elif change.id in self.heroes:
            self._party[change.id] = self.heroes[change.id]

    @property
    def only_hero(self) -> str:
        """Return the hero's name while there is just one, and otherwise nothing."""
        return next(iter(self._party.values())) if len(self._party) == 1 else ""

    @property
    def is_party(self) -> bool:
        return len(self._party) > 1

    def hero_called(self, name: str) -> str:
        """Return the present name of the hero who once had this one, or "" if none did."""
        return self._present_names.get(name, "")

    def of(self, change: Change) -> str:
        """Return whom a change is about, for the middle of a sentence."""
        if change.id in self.heroes:
            return mid_sentence(self.heroes[change.id])
        return self._of_foe(change.who)

    def of_actor(self, name: str) -> str:
        """Return who made a move, for the middle of a sentence."""
        return mid_sentence(self.hero_called(name)) or self._of_foe(name)

    def _of_foe(self, name: str) -> str:
        """Return "the second goblin" for "Goblin 2"."""
        stem = stem_of(name)
        if mid_sentence(name) != name:
            return mid_sentence(name)
        if stem != name and (self._foes_by_stem[stem] > 1 or self._is_common_noun(stem)):
            ordinals = dict(enumerate(_ORDINALS.split(), 1))
            ordinal = ordinals.get(int(name.removeprefix(stem)))
            kind = uncapitalised(stem) if stem[1:].islower() else stem
            return f"the {ordinal} {kind}" if ordinal else f"another {kind}"
        return f"the {uncapitalised(name)}" if self._is_common_noun(name) else name

    def _is_common_noun(self, name: str) -> bool:
        """Return whether a name is like "Cave troll", or is one that is known to take "the"."""
        first, _, rest = name.partition(" ")
        if not rest:
            return name.lower() in self._common_nouns
        return (
            first.replace("-", "").isalpha() and rest.islower() and _LINKS.isdisjoint(rest.split())
        )
