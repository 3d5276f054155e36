"""This module takes the secrets out of a campaign and its entries, for the players to see.

`Campaign.hidden_ids`, `Campaign.conceals` and each class's `SECRET_FIELDS` say what is hidden.
Each result shares its unchanged parts with the argument, so change neither.
"""

from collections.abc import Iterable, Set
from copy import copy
from dataclasses import MISSING, fields, replace
from functools import lru_cache
from typing import Any, TypeVar

from sixfold.campaign.campaign import AnyCampaign, Encounter, LooseEnd
from sixfold.campaign.character import Character
from sixfold.campaign.codec import UnparsedList
from sixfold.campaign.seats import Seat
from sixfold.journal.entry import HEADINGS, Beat, Entry
from sixfold.ui.actions import NOBODY

C = TypeVar("C", bound=Character)
S = TypeVar("S", bound=AnyCampaign | Character | LooseEnd)


def public_character(who: C) -> C:
    """Return a character with its secret fields blank."""
    return _without_secret_fields(who)


def public_foes(foes: Iterable[C]) -> list[C]:
    """Return what the players may see of a bestiary, or of an encounter that is passed on."""
    return [public_character(foe) for foe in foes if not foe.hidden]


def public_loose_end(end: LooseEnd) -> LooseEnd:
    """Return a loose end without the GM's notes, and with no sign that the GM prepared it."""
    return _without_secret_fields(end)


def _without_secret_fields(value: S) -> S:
    """Return a copy whose `SECRET_FIELDS` have their defaults, or the value itself if they do."""
    kind: type = type(value)
    changes = {
        name: copy(default)
        for name, default in _secret_defaults(kind)
        if getattr(value, name) != default
    }
    return replace(value, **changes) if changes else value


@lru_cache
def _secret_defaults(kind: Any) -> list[tuple[str, Any]]:
    return [
        (each.name, each.default if each.default_factory is MISSING else each.default_factory())
        for each in fields(kind)
        if each.name in kind.SECRET_FIELDS
    ]


def in_view(campaign: AnyCampaign) -> AnyCampaign:
    """Return the part of a campaign that a player may pick from, as they set up a move.

    It holds the real characters, with their secret fields, so that the rules can change them. The
    move's `Play` has the whole campaign.
    """
    hidden = campaign.hidden_ids()
    return replace(
        campaign,
        foes=[foe for foe in campaign.foes if not campaign.conceals(foe)],
        encounters=[each for each in campaign.encounters if each.id in (0, campaign.running)],
        scenes=UnparsedList(),
        clocks=_not_hidden(campaign.clocks, hidden),
        threads=_not_hidden(campaign.threads, hidden),
        people=_not_hidden(campaign.people, hidden),
    )


def public_campaign(campaign: AnyCampaign) -> AnyCampaign:
    """Return the campaign as the players may see it. With no secret, that is the same object."""
    seen = _without_secret_fields(in_view(campaign))
    known = {who.id for who in (*seen.heroes, *seen.foes)}
    seen.heroes = [public_character(hero) for hero in seen.heroes]
    seen.foes = [public_character(foe) for foe in seen.foes]
    seen.clocks = [public_loose_end(end) for end in seen.clocks]
    seen.threads = [public_loose_end(end) for end in seen.threads]
    seen.people = [public_loose_end(end) for end in seen.people]
    seen.encounters = [_public_encounter(each, known) for each in seen.encounters]
    seen.calls = [call for call in seen.calls if not call.target or call.target in known]
    seen.disputes = [dispute for dispute in seen.disputes if dispute.character in known]
    seen.drawn = _openly_drawn(campaign.drawn)
    return campaign if seen == campaign else seen


def entry_for_seat(entry: Entry, hidden: Set[int], seat: Seat) -> Entry | None:
    """Return an entry as a seat may see it, or None if it is a secret from that seat."""
    if seat.is_gm:
        return with_secrets_marked(entry, hidden)
    if seat.role == "onlooker":
        return public_entry(entry, hidden)  # Everyone sees a shared screen, so it gets no whispers.
    return public_entry(entry, hidden, seat)


def with_secrets_marked(entry: Entry, hidden: Set[int]) -> Entry:
    """Return an entry with `secret` set on it, and on each beat, that speaks of something hidden.

    This is decided as the entry is read, so hiding or revealing something reaches back.
    """
    if entry.revealed or not hidden:
        return entry

    def speaks_of_hidden(part: Entry | Beat) -> bool:
        return not hidden.isdisjoint(part.about)

    if not speaks_of_hidden(entry) and not any(map(speaks_of_hidden, entry.beats)):
        return entry
    beats = [replace(beat, secret=beat.secret or speaks_of_hidden(beat)) for beat in entry.beats]
    return replace(entry, beats=beats, secret=entry.secret or speaks_of_hidden(entry))


def public_entry(entry: Entry, hidden: Set[int], seat: Seat | None = None) -> Entry | None:
    """Return an entry without its secrets, or None if all of it is one.

    A whisper is no secret from a `seat` that hears it.
    """
    if entry.heard_by:
        is_heard = seat is not None and _hears(seat, entry)
        entry = replace(entry, secret=not (is_heard or entry.revealed))
    entry = with_secrets_marked(entry, hidden)
    if entry.secret:
        return None
    if not entry.revealed and not any(beat.secret for beat in entry.beats):
        return entry
    beats = [_without_hidden_ids(beat, hidden) for beat in entry.beats if not beat.secret]
    about = [id for id in entry.about if id not in hidden]
    # A deciding scene's first beat names its thread. Without that, it is a scene like any other.
    is_secretly_deciding = entry.kind in HEADINGS and any(beat.secret for beat in entry.beats[:1])
    plot = None if is_secretly_deciding else entry.plot
    return replace(entry, beats=beats, about=about, plot=plot, revealed=False)


def _hears(seat: Seat, whisper: Entry) -> bool:
    """Return whether a whisper is for a seat.

    A host stores a whisper as a secret, and a phone stores its copy in the open. That copy is for
    the device's own player whatever becomes of their seat, and for no phone that joins them.
    """
    if not whisper.secret:
        return seat.on_replica or not seat.phone
    return any(seat.stands_for(phone, whisper.id) for phone in whisper.heard_by)


def _without_hidden_ids(beat: Beat, hidden: Set[int]) -> Beat:
    about = [id for id in beat.about if id not in hidden]
    changes = [replace(each, id=0) if each.id in hidden else each for each in beat.changes]
    return replace(beat, about=about, changes=changes)


def _openly_drawn(drawn: dict[str, dict[str, bool]]) -> dict[str, dict[str, bool]]:
    """Return the rows that were drawn in the open, sorted so that their order tells nothing."""
    public = {}
    for table in sorted(drawn):
        if rows := sorted(row for row, in_secret in drawn[table].items() if not in_secret):
            public[table] = dict.fromkeys(rows, False)
    return public


def _public_encounter(encounter: Encounter, known: set[int]) -> Encounter:
    order = [id for id in encounter.order if id in known]
    turns = [turn for turn in encounter.turns if turn.who in known or turn.who == NOBODY]
    return replace(encounter, order=order, turns=turns)


def _not_hidden(ends: list[LooseEnd], hidden: Set[int]) -> list[LooseEnd]:
    return [end for end in ends if not end.secret and end.id not in hidden]
