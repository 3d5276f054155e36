"""The one place that says what is secret: a campaign and its entries as the players may see them.

What comes back shares its unchanged parts with what went in.
"""

from collections.abc import Iterable, Set
from dataclasses import replace
from typing import TypeVar

from sixfold.campaign.campaign import AnyCampaign, Encounter, LooseEnd
from sixfold.campaign.character import Character
from sixfold.campaign.codec import UnparsedList
from sixfold.campaign.hidden import hidden_ids
from sixfold.journal.entry import Entry
from sixfold.ui.actions import NOBODY

C = TypeVar("C", bound=Character)


def public_character(who: C) -> C:
    blank = type(who)()
    secrets = [name for name in who.SECRET_FIELDS if getattr(who, name) != getattr(blank, name)]
    return replace(who, **{name: getattr(blank, name) for name in secrets}) if secrets else who


def public_foes(foes: Iterable[C]) -> list[C]:
    """Of a bestiary, or of an encounter that is passed on."""
    return [public_character(foe) for foe in foes if not foe.hidden]


def in_view(campaign: AnyCampaign) -> AnyCampaign:
    """What a player's move can reach. These are the real characters, for the rules to change."""
    hidden = hidden_ids(campaign)
    return replace(
        campaign,
        foes=[foe for foe in campaign.foes if not campaign.conceals(foe)],
        encounters=[each for each in campaign.encounters if each.id in (0, campaign.running)],
        scenes=UnparsedList(),
        clocks=_open(campaign.clocks, hidden),
        threads=_open(campaign.threads, hidden),
        people=_open(campaign.people, hidden),
    )


def public_campaign(campaign: AnyCampaign) -> AnyCampaign:
    """The very same campaign, if it has no secret."""
    seen = in_view(campaign)
    known = {who.id for who in (*seen.heroes, *seen.foes)}
    seen.heroes = [*map(public_character, seen.heroes)]
    seen.foes = [*map(public_character, seen.foes)]
    seen.clocks, seen.threads, seen.people = (
        [*map(_public_end, ends)] for ends in (seen.clocks, seen.threads, seen.people)
    )
    seen.encounters = [_public_encounter(each, known) for each in seen.encounters]
    seen.calls = [call for call in seen.calls if not call.target or call.target in known]
    seen.gm_notes, seen.buried = "", []
    seen.drawn = _openly_drawn(campaign.drawn)
    return campaign if seen == campaign else seen


def with_secrets_marked(entry: Entry, hidden: Set[int]) -> Entry:
    """With `secret` set on whatever is secret now, since hiding something reaches back."""
    if entry.revealed or not hidden:
        return entry
    if hidden.isdisjoint(entry.about) and all(hidden.isdisjoint(b.about) for b in entry.beats):
        return entry
    beats = [replace(b, secret=b.secret or not hidden.isdisjoint(b.about)) for b in entry.beats]
    return replace(entry, beats=beats, secret=entry.secret or not hidden.isdisjoint(entry.about))


def public_entry(entry: Entry, hidden: Set[int], guest: str = "") -> Entry | None:
    if entry.heard_by:
        entry = replace(entry, secret=guest not in entry.heard_by and not entry.revealed)
    entry = with_secrets_marked(entry, hidden)
    if entry.secret:
        return None
    if not entry.revealed and not any(beat.secret for beat in entry.beats):
        return entry
    beats = [
        replace(
            beat,
            about=[id for id in beat.about if id not in hidden],
            changes=[replace(each, id=0) if each.id in hidden else each for each in beat.changes],
        )
        for beat in entry.beats
        if not beat.secret
    ]
    about = [id for id in entry.about if id not in hidden]
    return replace(entry, beats=beats, about=about, revealed=False)


def _openly_drawn(drawn: dict[str, dict[str, bool]]) -> dict[str, dict[str, bool]]:
    seen = {id: sorted(m for m, secret in drawn[id].items() if not secret) for id in sorted(drawn)}
    return {id: dict.fromkeys(marks, False) for id, marks in seen.items() if marks}


def _public_encounter(encounter: Encounter, known: set[int]) -> Encounter:
    order = [number for number in encounter.order if number in known]
    turns = [turn for turn in encounter.turns if turn.who in known or turn.who == NOBODY]
    return replace(encounter, order=order, turns=turns)


def _public_end(end: LooseEnd) -> LooseEnd:
    return replace(end, gm_notes="", prepared=False) if end.gm_notes or end.prepared else end


def _open(ends: list[LooseEnd], hidden: Set[int]) -> list[LooseEnd]:
    return [end for end in ends if not end.secret and end.id not in hidden]
