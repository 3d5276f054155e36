"""A phone's replica of the table is an ordinary campaign, whose summary holds a `Membership`."""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from sixfold.app.live.messages import OfflinePlay, PhoneCommand
from sixfold.app.protocol import SeatRequest
from sixfold.app.seat_snapshot import SeatSnapshot, first_covered_id
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.seats import Role, Seat
from sixfold.device.campaigns import add_campaign, note_play
from sixfold.device.names import unused_name
from sixfold.device.rewritten_entries import count_of_changes, oldest_rewritten_since
from sixfold.device.summaries import CampaignSummary, campaigns_on
from sixfold.games import game_of
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.open_campaign.state import OpenMove
from sixfold.saves import Save, SaveStore, patched
from sixfold.sharing.checks import read_campaign, read_entry

HOSTS_STEP = "At the table"  # This labels each undo step that is not the phone's own play.


@dataclass(kw_only=True)
class Membership:
    """This is a phone's record of its seat at one table. It is stored as a summary's `ticket`."""

    table: str  # This is the uid of the host's campaign.
    key: str  # The phone proves with this secret that the seat is its own.
    ended: bool = False  # The GM has ended the table, so the phone will not return by itself.
    # These six repeat the last snapshot's.
    seat: str = ""
    heroes: list[int] = field(default_factory=list)
    screen: bool = False
    since: int | None = None
    request: Any = None
    oldest_whisper: int | None = None
    newest_seen: int = 0  # This is the id of the newest entry in any update, applied or not.
    rewritten: int = 0  # The last snapshot had this many changes to older entries.
    numbered: int = 0  # This is the number of the newest command.
    outbox: list[PhoneCommand] = field(default_factory=list)  # The host has yet to run these.
    # While the phone plays offline, `apart` holds the sheets as they were when it began, and
    # `first_own` says where in the journal its own entries start.
    apart: list[Any] | None = None
    first_own: int = 0
    # Up to this id, the journal keeps the entries that the host lacks. They are an earlier seat's.
    kept_until: int | None = None
    left_as: str = ""  # This is a checksum of the campaign as it left: see `rejoining.py`.

    @property
    def acknowledged(self) -> int:
        """Return the number of the last command that the host is known to have run."""
        return self.numbered - len(self.outbox)

    def is_known_to(self, seat: str, done: int) -> bool:
        """Return whether a host that names this seat and last command remembers all of them."""
        return seat == self.seat and done >= self.acknowledged


class Replica:
    """A `Replica` follows the host's snapshots, and keeps what is played while it cannot."""

    def __init__(self, save: Save, membership: Membership) -> None:
        self.save, self.membership = save, membership

    @classmethod
    def of(cls, save: Save | None) -> "Replica | None":
        """Return the replica that a save holds, or None if it is any other save."""
        if save is None:
            return None
        summary = CampaignSummary.of(save)
        if summary.deleted or not summary.ticket:
            return None
        return cls(save, from_json(summary.ticket, Membership, "ticket"))

    @classmethod
    def create(
        cls, save_store: SaveStore, membership: Membership, snapshot: SeatSnapshot, now: int
    ) -> "Replica":
        campaign = read_campaign(snapshot.campaign)
        campaign.uid = f"{campaign.uid}-{snapshot.seat[:8]}"
        return cls(add_campaign(save_store, campaign, now), membership)

    @property
    def seat(self) -> Seat:
        role: Role = "onlooker" if self.membership.screen else "player"
        return Seat(role, self.membership.seat, frozenset(self.membership.heroes), on_replica=True)

    @property
    def is_playing_offline(self) -> bool:
        return self.membership.apart is not None

    @property
    def has_unmerged_play(self) -> bool:
        """Tell whether it holds play that the host lacks, and that a snapshot would overwrite."""
        outbox = self.membership.outbox
        return self.is_playing_offline or any(each.alone or each.rejoining for each in outbox)

    @property
    def has_a_waiting_move(self) -> bool:
        """Tell whether a move waits for this phone. Nobody else could answer on a replica."""
        moves = from_json(self.save.state.get("moves", []), list[OpenMove], "move")
        return any(move.waiting and move.is_for(self.seat) for move in moves)

    @property
    def last_entry_from_host(self) -> int:
        """Return the id of the entry before those that were played offline."""
        number, entry = next(self.save.newest(self.membership.first_own), (0, {}))
        return int(entry.get("id", number))

    def store_membership(self) -> None:
        with CampaignSummary.editing(self.save) as summary:
            summary.ticket = to_json(self.membership)

    def queue(self, request: SeatRequest | None = None, played: OfflinePlay | None = None) -> int:
        """Put a command into the outbox, and return its number."""
        membership = self.membership
        membership.numbered += 1
        membership.outbox.append(PhoneCommand(membership.numbered, request, played))
        self.store_membership()
        return membership.numbered

    def acknowledge(self, done: int, entries: list[Any]) -> list[PhoneCommand]:
        """Take the commands up to number `done` out of the outbox, and return them.

        `entries` are those of the snapshot that came with that number.
        """
        membership = self.membership
        membership.newest_seen = _id_of(entries[-1]) if entries else 0
        finished = [command for command in membership.outbox if command.number <= done]
        membership.outbox = membership.outbox[len(finished) :]
        membership.numbered = max(membership.numbered, done)
        self.store_membership()
        return finished

    def oldest_entry_wanted(self, snapshot: SeatSnapshot) -> int | None:
        """Return the id that a snapshot must go back to.

        Entries that the host has rewritten count, and so do whispers that are handed over.
        """
        ids = [self.membership.since]
        if count_of_changes(snapshot.rewritten) != self.membership.rewritten:
            first_id = _id_of(next(self.save.oldest(), (0, {}))[1])
            known = self.membership.rewritten
            ids.append(oldest_rewritten_since(snapshot.rewritten, known, first_id))
        if snapshot.oldest_whisper != self.membership.oldest_whisper:
            ids.append(snapshot.oldest_whisper)
        return min((id for id in ids if id is not None), default=None)

    def apply(self, snapshot: SeatSnapshot, previous: SeatSnapshot | None, now: int) -> None:
        """Make the replica match a snapshot. Give `previous` only if it still matches that."""
        membership, state = self.membership, self.save.state
        membership.seat, membership.heroes = snapshot.seat, snapshot.heroes
        membership.screen, membership.request = snapshot.screen, snapshot.request
        membership.oldest_whisper = snapshot.oldest_whisper
        membership.rewritten = count_of_changes(snapshot.rewritten)
        if _campaign_differs(snapshot, previous):
            campaign = self._local_campaign(snapshot)
            state = {"campaign": _stored(campaign)}
            note_play(self.save, campaign, now)
        self.save.commit(state, self._journal_changes(snapshot, previous), label=HOSTS_STEP)
        membership.since, membership.ended = snapshot.since, False
        with CampaignSummary.editing(self.save) as summary:
            summary.ticket, summary.played = to_json(membership), now

    def begin_offline_play(self, *, cut_off: bool) -> None:
        """Note where the phone's own play begins, unless it has begun.

        A phone that is cut off plays outside the rounds, with the foes and the asked rolls that it
        last saw. Once the table has ended it has no use for those.
        """
        if self.is_playing_offline:
            return
        campaign = self.read_campaign()
        if cut_off and not self.membership.screen:
            campaign.disputes = []
            campaign.encounter.go_to_round(0)
        if self.membership.ended:
            campaign.foes, campaign.calls = [], []
        self.note_start_of_offline_play(campaign)
        self.commit_undo_barrier(campaign)

    def note_start_of_offline_play(self, campaign: AnyCampaign) -> None:
        self.membership.apart = [to_json(who) for who in (*campaign.heroes, *campaign.foes)]
        self.membership.first_own = self.save.next_entry
        self.store_membership()

    def end_offline_play(self) -> int:
        """Put what was played offline into the outbox. Return how many entries are too long."""
        # It is imported late, so that a launch does not wait for it.
        from sixfold.app.live.offline_batches import can_be_sent, offline_batches

        membership, campaign = self.membership, self.read_campaign()
        entries = [entry for _, entry in self.save.oldest(membership.first_own)]
        sendable = [entry for entry in entries if can_be_sent(entry)]
        for batch in offline_batches(self._sheets_before_offline_play(), campaign, sendable):
            self.queue(played=batch)
        membership.apart = None
        self.store_membership()
        self.commit_undo_barrier(campaign)
        return len(entries) - len(sendable)

    def copy_as_own_campaign(self, save_store: SaveStore, now: int) -> str:
        """Keep all of it as a campaign of the player's own, and return that one's name."""
        campaign = self.read_campaign()
        taken = {summary.name.casefold() for summary in campaigns_on(save_store).values()}
        name = unused_name(f"{campaign} (played apart)", taken)
        copy = replace(campaign, name=name, uid=f"{campaign.uid}-{now:x}")
        add_campaign(save_store, copy, now, [entry for _, entry in self.save.oldest()])
        return copy.name

    def read_campaign(self) -> AnyCampaign:
        return read_campaign(self.save.state["campaign"])

    def _sheets_before_offline_play(self) -> list[Any]:
        """Return the sheets as they were when the phone's own play began.

        Earlier releases noted only its own heroes. The undo steps lead back to the others.
        """
        state = self.save.state
        for step in takewhile(lambda step: step["label"] != HOSTS_STEP, reversed(self.save.undos)):
            state = patched(state, step["patch"])
        sheets = {hero.id: to_json(hero) for hero in read_campaign(state["campaign"]).heroes}
        sheets |= {sheet["id"]: sheet for sheet in self.membership.apart or ()}
        return list(sheets.values())

    def _local_campaign(self, snapshot: SeatSnapshot) -> AnyCampaign:
        """Return the snapshot's campaign, with the few things that are this phone's own."""
        campaign, stored = read_campaign(snapshot.campaign), self.save.state["campaign"]
        campaign.uid, campaign.invited_to = stored["uid"], self.membership.table
        campaign.drawn = stored.get("drawn", {})
        for hero in campaign.heroes:
            hero.away = hero.id not in snapshot.heroes
        return campaign

    def commit_undo_barrier(self, campaign: AnyCampaign) -> None:
        """Commit a step that Undo cannot pass: a seat undoes only its own, and this is nobody's."""
        state = {"campaign": _stored(campaign), "barred": self.save.revision}
        self.save.commit(state, label=HOSTS_STEP)

    def _journal_changes(
        self, snapshot: SeatSnapshot, previous: SeatSnapshot | None
    ) -> dict[int, Any]:
        """Return the changes that make the journal end as the host's does. None deletes."""
        first_id = first_covered_id(snapshot.entries, from_start=snapshot.from_start)
        if self.membership.since is not None:
            # What was played offline comes after this, and the host has its own copy by now.
            first_id = min(first_id, self.membership.since + 1)
        next_number = SeatJournal(self.save, frozenset(), self.seat).place(first_id)
        held, wanted = list(self.save.oldest(next_number)), snapshot.entries
        if (kept_until := self.membership.kept_until) is not None and first_id <= kept_until:
            # One that the host had a moment ago has been undone or hidden, and is not kept.
            hosts = set(map(_id_of, [*wanted, *(previous.entries if previous else ())]))
            earlier = (entry for _, entry in held if _id_of(entry) <= kept_until)
            kept = [entry for entry in earlier if _id_of(entry) not in hosts]
            wanted = sorted([*kept, *wanted], key=_id_of)
        matching = 0
        for (number, held_entry), wanted_entry in zip(held, wanted, strict=False):
            if held_entry != wanted_entry:
                break
            matching, next_number = matching + 1, number + 1
        changes: dict[int, Any] = {number: None for number, _ in held[matching:]}
        for number, entry in enumerate(wanted[matching:], next_number):
            changes[number] = to_json(read_entry(entry))
        return changes


def _id_of(entry: Any) -> int:
    return int(entry.get("id", 0))


def _campaign_differs(snapshot: SeatSnapshot, previous: SeatSnapshot | None) -> bool:
    if previous is None:
        return True
    # A patch leaves whatever it does not change as the very same object.
    return snapshot.campaign is not previous.campaign or snapshot.heroes != previous.heroes


def _stored(campaign: AnyCampaign) -> Any:
    return to_json(campaign, game_of(campaign).campaign_type)
