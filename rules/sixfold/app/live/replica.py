"""A phone's copy of the table: a campaign like any other, whose summary holds its ticket."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from sixfold.app.live.messages import PhoneCommand, PlayedAlone, Sheets
from sixfold.app.live.offline_merge import LONGEST_PIECE, MOST_AT_ONCE, length_of
from sixfold.app.seat_snapshot import SeatSnapshot
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.seats import Seat
from sixfold.device.campaigns import add_campaign, note_play
from sixfold.device.summaries import CampaignSummary
from sixfold.games import game_of
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.saves import Save, SaveStore
from sixfold.sharing.checks import read_campaign, read_entry

LONGEST_DEED = 300_000  # characters of entries


@dataclass(kw_only=True)
class Ticket:
    table: str
    key: str
    seat: str = ""
    heroes: list[int] = field(default_factory=list)
    screen: bool = False
    since: int | None = None  # as in the host's last word
    ended: bool = False  # by the GM, so it will not come back by itself
    numbered: int = 0  # deeds so far
    outbox: list[PhoneCommand] = field(default_factory=list)
    # While it plays alone: its heroes as they were, and the first entry that is its own.
    apart: list[Any] | None = None
    first_own: int = 0


class Copy:
    def __init__(self, save: Save, ticket: Ticket) -> None:
        self.save, self.ticket = save, ticket

    @classmethod
    def of(cls, save: Save | None) -> "Copy | None":
        if save is None or (summary := CampaignSummary.of(save)).deleted or not summary.ticket:
            return None
        return cls(save, from_json(summary.ticket, Ticket, "ticket"))

    @classmethod
    def begun(cls, save_store: SaveStore, ticket: Ticket, sight: SeatSnapshot, now: int) -> "Copy":
        campaign = read_campaign(sight.campaign)
        campaign.uid = f"{campaign.uid}-{sight.seat[:8]}"
        return cls(add_campaign(save_store, campaign, now), ticket)

    @property
    def seat(self) -> Seat:
        ticket = self.ticket
        return Seat(
            "onlooker" if ticket.screen else "player", ticket.seat, frozenset(ticket.heroes)
        )

    @property
    def has_news(self) -> bool:
        """Play that the host has not had yet, and that its word must not overwrite."""
        return self.ticket.apart is not None or any(deed.alone for deed in self.ticket.outbox)

    @property
    def last_of_the_hosts(self) -> int:
        """The id of the entry before those that it has played alone."""
        number, entry = next(self.save.newest(self.ticket.first_own), (0, {}))
        return int(entry.get("id", number))

    def keep(self) -> None:
        with CampaignSummary.editing(self.save) as summary:
            summary.ticket = to_json(self.ticket)

    def leave(self) -> None:
        """From here on it is the player's own campaign."""
        with CampaignSummary.editing(self.save) as summary:
            summary.ticket = None

    def post(self, deed: PhoneCommand) -> None:
        self.ticket.numbered = deed.number = self.ticket.numbered + 1
        self.ticket.outbox.append(deed)
        self.keep()

    def follow(self, sight: SeatSnapshot, before: SeatSnapshot | None, now: int) -> None:
        """Take the host's word. `before` is the last taken, if nothing has changed since."""
        ticket, state = self.ticket, self.save.state
        ticket.seat, ticket.heroes, ticket.screen = sight.seat, sight.heroes, sight.screen
        if not before or before.campaign is not sight.campaign or before.heroes != sight.heroes:
            campaign = read_campaign(sight.campaign)
            campaign.uid, campaign.invited_to = state["campaign"]["uid"], ticket.table
            campaign.drawn = state["campaign"].get("drawn", {})  # from the phone's own tables
            for hero in campaign.heroes:
                hero.away = hero.id not in sight.heroes
            state = {"campaign": _stored(campaign)}
            note_play(self.save, campaign, now)
        self.save.commit(state, self._entries(sight), label="At the table")
        ticket.since, ticket.ended = sight.since, False
        with CampaignSummary.editing(self.save) as summary:
            summary.ticket, summary.played = to_json(ticket), now

    def go_apart(self, *, cut_off: bool) -> None:
        """Cut off, it has no foes: they are the GM's to track, as when they are on paper."""
        ticket, campaign = self.ticket, read_campaign(self.save.state["campaign"])
        if cut_off:
            campaign.foes, campaign.calls, campaign.disputes = [], [], []
            campaign.encounter.go_to_round(0)
        if ticket.apart is None:
            ticket.apart, ticket.first_own = self._own(campaign), self.save.next_entry
            self.keep()
            self._bar_undo(campaign)

    def pack_up(self) -> int:
        """Put what was played alone into the outbox, and return how many entries are too long."""
        ticket, campaign = self.ticket, read_campaign(self.save.state["campaign"])
        pairs = zip(ticket.apart or (), self._own(campaign), strict=False)
        played = PlayedAlone([Sheets(then, now) for then, now in pairs if then != now])
        length, too_long = 0, 0
        for _, entry in self.save.oldest(ticket.first_own):
            if length_of(entry) > LONGEST_PIECE:
                too_long += 1
                continue
            length += (size := len(json.dumps(entry)))
            if played.entries and (length > LONGEST_DEED or len(played.entries) == MOST_AT_ONCE):
                self.post(PhoneCommand(0, alone=PlayedAlone([], played.entries)))
                played.entries, length = [], size
            played.entries.append(entry)
        if played.heroes or played.entries:
            self.post(PhoneCommand(0, alone=played))
        ticket.apart = None
        self.keep()
        self._bar_undo(campaign)
        return too_long

    def set_aside(self, save_store: SaveStore, now: int) -> str:
        """Keep all of it as a campaign of the player's own, and give its name."""
        campaign = read_campaign(self.save.state["campaign"])
        campaign = replace(
            campaign, name=f"{campaign} (played apart)", uid=f"{campaign.uid}-{now:x}"
        )
        add_campaign(save_store, campaign, now, [entry for _, entry in self.save.oldest()])
        return campaign.name

    def _own(self, campaign: AnyCampaign) -> list[Any]:
        return [to_json(hero) for hero in campaign.heroes if hero.id in self.ticket.heroes]

    def _bar_undo(self, campaign: AnyCampaign) -> None:
        """A seat undoes only its own steps, and this one is nobody's."""
        state = {"campaign": _stored(campaign), "barred": self.save.revision}
        self.save.commit(state, label="At the table")

    def _entries(self, sight: SeatSnapshot) -> dict[int, Any]:
        """The changes that make the journal end as the host's does."""
        first = sight.entries[0].get("id", 0) if sight.entries and not sight.from_start else 0
        if self.ticket.since is not None:  # What it played alone is later, and the host has it now.
            first = min(first, self.ticket.since + 1)
        start = SeatJournal(self.save, frozenset(), self.seat).place(first)
        held, wanted = [*self.save.oldest(start)], sight.entries
        same = 0
        while same < min(len(held), len(wanted)) and held[same][1] == wanted[same]:
            same += 1
        place = held[same - 1][0] + 1 if same else start
        changes: dict[int, Any] = {number: None for number, _ in held[same:]}
        return changes | dict(enumerate((to_json(read_entry(e)) for e in wanted[same:]), place))


def _stored(campaign: AnyCampaign) -> Any:
    return to_json(campaign, game_of(campaign).campaign_type)
