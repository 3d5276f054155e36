"""Around each request, a device plays its part at a live table: as the host, a phone or neither."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from sixfold.app.commands import drop_stale_target
from sixfold.app.failures import reason_for
from sixfold.app.live.phone import Phone
from sixfold.app.live.replica import Replica
from sixfold.app.page_registry import PAGES
from sixfold.app.protocol import AtTable, PeerReport, Reply, Request, Toast
from sixfold.app.request_context import Presence, RequestContext
from sixfold.campaign.campaign import Call
from sixfold.campaign.seats import Seat
from sixfold.device.seating import SeatedDevice, Seating
from sixfold.device.summaries import Summary
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.journal.export import spoken
from sixfold.moves.fight import Fight
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.turns import awaited, turn_line
from sixfold.saves import SaveStore
from sixfold.ui.actions import Act, Command, Page, Submit
from sixfold.words import counted, dotted

if TYPE_CHECKING:
    from sixfold.app.live.host import Host


@dataclass
class _OnScreen:
    """Comparing two of these shows what the other devices have done in between."""

    fight: Fight
    newest_entry: Entry | None
    calls: list[Call]  # Only a phone has any, which are those of its own heroes.


class LiveSession:
    """The app calls `receive` before a request's command, and `send` after it.

    `reopen` returns the campaign that has a given id, from the GM's seat.
    """

    def __init__(self, save_store: SaveStore, reopen: Callable[[str], OpenCampaign]) -> None:
        self._save_store, self._reopen = save_store, reopen
        self._phone = Phone(save_store)
        self._host: Host | None = None

    def receive(self, request: Request, reply: Reply) -> None:
        """Handle what other devices have sent. It stands even if the request's command fails."""
        peer_report = request.peer_report or PeerReport()
        before = self._on_screen(request) if peer_report.received else None
        if self._host and not self._goes_on_hosting(self._host, peer_report):
            self._host.end(reply)
            self._host = None
            # The peers and their messages were the ended table's.
            peer_report = replace(peer_report, peers=[], received=[])
        if self._host is None and self._can_host(peer_report.hosting):
            self._host = self._new_host(peer_report.hosting)
        if self._host:
            self._host.receive(peer_report, request, reply)
        self._phone.receive(PeerReport() if peer_report.hosting else peer_report, request, reply)
        if self._phone.is_connected:
            self._catch_up(request, reply)
        if before and (after := self._on_screen(request)):
            drop_stale_target(request, reply, before.fight, after.fight)
            if after.newest_entry and not reply.answered:
                _announce_if_new(after.newest_entry, before.newest_entry, reply)
            new_calls = [call for call in after.calls if call not in before.calls]
            if new_calls and not reply.answered:
                # It is imported late, so that a launch does not wait for it.
                from sixfold.app.live.call_list import announce_call

                announce_call(self._reopen(request.campaign), new_calls[0], request, reply)

    def send(self, request: Request, reply: Reply) -> None:
        """Add to the reply whatever the other devices are now to be sent."""
        self._phone.send_outbox(request, reply)
        if self._host and self._can_host(self._host.campaign_id):  # It may just have been deleted.
            self._host.send_updates(request, reply)

    def seat_for(self, request: Request) -> Seat:
        """Return the request's seat. A replica is only ever seen from its phone's own."""
        if replica := self._replica(request):
            if request.seat == "onlooker":
                return replace(replica.seat, role="onlooker")
            return replica.seat
        save = self._save_store.get(request.campaign)
        if not (save and self._host and self._host.campaign_id == save.id):
            return Seat(request.seat)
        seated = Seating(save).devices.values()
        return Seat(
            request.seat,
            on_phones=_heroes_of(self._connected_devices(request)),
            seated_phones=frozenset(device.id for device in seated),
            seated_heroes=_heroes_of(seated),
        )

    def presence(self, request: Request) -> Presence:
        """Return how this device takes part in the request's campaign.

        Call it before the campaign is opened, because a phone that is cut off changes its replica.
        """
        if replica := self._replica(request):
            if not self._phone.is_connected_for(replica):
                replica.begin_offline_play(cut_off=True)
            snapshot = self._phone.snapshot_of(replica)
            return Presence(
                joined=True,
                snapshot=snapshot,
                played_alone_after=0 if snapshot else replica.last_entry_from_host,
                leave=partial(self._phone.leave, replica),
            )
        if self._host and self._host.campaign_id == request.campaign:
            present = frozenset(device.id for device in self._connected_devices(request))
            return Presence(hosting=True, present=present, leave=self._host.end)
        return Presence()

    def forward_to_host(self, context: RequestContext) -> bool:
        """Queue the command for the host, or return False if it is to be carried out here."""
        command, replica = context.request.command, self._replica(context.request)
        page = PAGES[command.page.name] if isinstance(command, Submit) else None
        if replica is None or (page and not page.is_submitted_to_host):
            return False
        if context.presence.snapshot and not self._rolls_own_table(command):
            self._phone.queue_command(replica, context.request, context.reply)
            return True
        if page and page.on_phone == "needs_host":
            raise Refusal("That needs the table, and this phone is cut off from it.")
        replica.begin_offline_play(cut_off=False)
        return False

    def status(self, context: RequestContext) -> AtTable | None:
        """Return what the top bar says of the table, or None if there is none."""
        opened, presence = context.opened, context.presence
        if opened and presence.hosting:
            return _status_of_host(opened, len(presence.present))
        if opened and presence.joined:
            return self._status_of_phone(opened, presence)
        return None

    def _status_of_phone(self, opened: OpenCampaign, presence: Presence) -> AtTable:
        replica, page = Replica.of(opened.save), Page("live-table")
        is_screen = replica and replica.membership.screen
        role: Literal["screen", "player"] = "screen" if is_screen else "player"
        if presence.snapshot is None and self._phone.is_connected_for(replica):
            return AtTable(role, "Catching up", True, page)
        if replica and replica.membership.ended:
            return AtTable(role, "Table ended", False, page)
        if presence.snapshot is None:
            return AtTable(role, "Cut off", False, page, "Play on: it catches up later")
        whose_turn, is_my_turn = turn_line(opened)
        turn = dotted(whose_turn, presence.snapshot.awaited)
        return AtTable(role, "At the table", True, page, turn, is_my_turn)

    def _replica(self, request: Request) -> Replica | None:
        return Replica.of(self._save_store.get(request.campaign))

    def _rolls_own_table(self, command: Command | None) -> bool:
        """Return whether this rolls one of the phone's own random tables, which the host lacks."""
        if not isinstance(command, Act):
            return False
        return self._save_store.get(str(command.values.get("table"))) is not None

    def _can_host(self, campaign_id: str) -> bool:
        save = self._save_store.get(campaign_id)
        return bool(save and not Summary.of(save).deleted and not Replica.of(save))

    def _goes_on_hosting(self, host: "Host", peer_report: PeerReport) -> bool:
        return host.campaign_id == peer_report.hosting and self._can_host(peer_report.hosting)

    def _new_host(self, campaign_id: str) -> "Host":
        # It is imported late, so that a launch does not wait for it.
        from sixfold.app.live.host import Host

        return Host(self._save_store, campaign_id, partial(self._reopen, campaign_id))

    def _catch_up(self, request: Request, reply: Reply) -> None:
        try:
            with self._save_store.transaction():
                self._phone.catch_up(request, reply)
        except Exception as error:
            reply.notices.append(f"The table could not be shown here. {reason_for(error)}")
            self._phone.hang_up(reply)

    def _connected_devices(self, request: Request) -> list[SeatedDevice]:
        if self._host is None or self._host.campaign_id != request.campaign:
            return []
        save = self._save_store.get(request.campaign)
        return self._host.connected_devices(Seating(save)) if save else []

    def _on_screen(self, request: Request) -> _OnScreen | None:
        try:
            opened = self._reopen(request.campaign).seen_from(self.seat_for(request))
        except Refusal:
            return None
        calls = opened.campaign.calls if opened.seat.phone else []
        return _OnScreen(Fight.of(opened.campaign), next(opened.journal.newest(), None), calls)


def _status_of_host(opened: OpenCampaign, connected: int) -> AtTable:
    seated = len(Seating(opened.save).devices)
    words = f"{connected} of {counted(seated, 'phone')}" if seated else "No phones yet"
    whose_turn, _ = turn_line(opened)
    turn = dotted(whose_turn, awaited(opened))
    return AtTable("host", words, connected == seated, Page("live-table"), turn)


def _heroes_of(devices: Iterable[SeatedDevice]) -> frozenset[int]:
    return frozenset(hero for device in devices for hero in device.heroes)


def _announce_if_new(entry: Entry, newest_before: Entry | None, reply: Reply) -> None:
    """Announce the newest entry, unless it is unchanged or an undo has uncovered it."""
    if newest_before and (entry == newest_before or entry.id < newest_before.id):
        return
    reply.announce = spoken(entry)
    if not entry.is_undone and any(beat.is_roll for beat in entry.beats):
        reply.rolled = entry.id
    if entry.heard_by:  # A whisper is easy to miss.
        reply.toast = Toast(reply.announce)
