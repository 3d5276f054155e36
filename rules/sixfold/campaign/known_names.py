"""This module says which of a campaign's heroes and loose ends an entry names."""

from collections.abc import Sequence

from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.campaign.character import Character
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.names import Name


def kind_of(subject: Character | LooseEnd, campaign: AnyCampaign) -> str:
    """Return a loose end's kind, or "person" for a hero."""
    return campaign.kind_of(subject) if isinstance(subject, LooseEnd) else "person"


def name_of(subject: Character | LooseEnd, campaign: AnyCampaign) -> Name:
    """Return a name as it stands among the campaign's others. Pass the campaign as a seat sees it.

    A thread such as "Where is Pavel?" leaves the word "Pavel" to the person.
    """
    kind = kind_of(subject, campaign)
    others: Sequence[Character | LooseEnd] = [*campaign.heroes, *campaign.people]
    if kind in ("thread", "clock"):
        others = [*campaign.heroes, *campaign.loose_ends]
    return Name.of(subject.name, (each.name for each in others if each.id != subject.id), kind)


def is_named(subject: Character | LooseEnd, campaign: AnyCampaign, text: str) -> bool:
    # Comparing a name with all the others is slow, and can only narrow what finds it.
    by_itself = Name.of(subject.name, kind=kind_of(subject, campaign))
    return by_itself.is_in(text) and name_of(subject, campaign).is_in(text)


def story_words(entry: Entry) -> str:
    """Return what an entry says of the story, without the names of moves or the rules' results."""
    words = [entry.text]
    if entry.kind in HEADINGS:
        words.append(entry.title)
    if entry.kind == "table":
        words += (beat.outcome for beat in entry.beats)
    return " · ".join(words)


def ids_spoken_of(entry: Entry) -> set[int]:
    """Return the ids of all that a move has said the entry is about."""
    return {*entry.about, *(id for beat in entry.beats for id in beat.about)}
