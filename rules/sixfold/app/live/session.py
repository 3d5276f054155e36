"""Around each request, a device plays its part at a live table: as the host, a phone or neither."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from sixfold.app.commands import drop_stale_target
from sixfold.app.failures import reason_for
from sixfold.app.live.phone import Phone
from sixfold.app.page_registry import PAGES
from sixfold.app.protocol import EVERY_PEER, AtTable, PeerReport, Reply, Request, Toast
from sixfold.app.request_context import Presence, RequestContext, RunningTable
from sixfold.campaign.campaign import Call
from sixfold.campaign.seats import Seat
from sixfold.device.seating import SeatedDevice, Seating
from sixfold.device.summaries import CampaignSummary, Summary
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.journal.wording import spoken
from sixfold.moves.fight import Fight
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import Save, SaveStore
from sixfold.ui.actions import Act, Command, Submit

if TYPE_CHECKING:
    from sixfold.app.live.connection_states import ConnectionStates
    from sixfold.app.live.host import Host
    from sixfold.app.live.replica import Replica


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
        self._is_returning = False  # A lost connection may come back by itself.

    def receive(self, request: Request, reply: Reply) -> None:
        """Handle what other devices have sent. It stands even if the request's command fails."""
        peer_report = request.peer_report or PeerReport()
        before = self._on_screen(request) if peer_report.received else None
        if self._host and not self._goes_on_hosting(self._host, peer_report):
            if self._host.campaign_id == peer_report.hosting:  # It has been deleted.
                self._end_table(peer_report.hosting, reply)
            else:
                self._host.end(reply)
            self._host = None
            # The peers and their messages were the ended table's.
            peer_report = replace(peer_report, peers=[], returning=[], received=[])
        if self._host is None and self._can_host(peer_report.hosting):
            self._host = self._new_host(peer_report.hosting)
        if self._host:
            self._host.receive(peer_report, request, reply)
            if save := self._save_store.get(self._host.campaign_id):
                self._states.follow_host(self._host, save, peer_report, request.now)
        self._is_returning = bool(peer_report.returning)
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
            is_on_its_way = self._is_returning or self._phone.is_connected
            at_it = self._phone.is_connected_for(replica)
            if not at_it:
                replica.begin_offline_play(cut_off=True)
            snapshot = self._phone.snapshot_of(replica)
            return Presence(
                joined=True,
                versions_differ=self._phone.versions_differ,
                connection=self._states.of_phone(
                    replica, request.now, at_it=at_it, is_on_its_way=is_on_its_way
                ),
                running_table=self._running_table,
                snapshot=snapshot,
                played_alone_after=0 if snapshot else replica.last_entry_from_host,
                leave=partial(self._phone.leave, replica),
            )
        save = self._save_store.get(request.campaign)
        hosting = bool(self._host and self._host.campaign_id == request.campaign)
        if save is None or not (hosting or CampaignSummary.of(save).attendance):
            return Presence(running_table=self._running_table)
        present = frozenset(device.id for device in self._connected_devices(request))
        return Presence(
            hosting=hosting,
            present=present,
            seats=self._states.of_seats(save, present, request.now, hosting=hosting),
            leave=partial(self._end_table, save.id),
            running_table=self._running_table,
        )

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
        if not (opened and (presence.joined or presence.is_host)):
            return None
        # It is imported late, so that a launch does not wait for it.
        from sixfold.app.live.status import status_of_host, status_of_phone

        if replica := _replica_in(opened.save):
            return status_of_phone(opened, presence, replica)
        return status_of_host(opened, presence)

    @cached_property
    def _states(self) -> "ConnectionStates":
        # It is imported late, so that a launch does not wait for it.
        from sixfold.app.live.connection_states import ConnectionStates

        return ConnectionStates()

    def _end_table(self, campaign_id: str, reply: Reply) -> None:
        """End a table that is running or has dropped, so that nobody is expected back."""
        # It is imported late, so that a launch does not wait for it.
        from sixfold.device.calls import end_calls

        if self._host and self._host.campaign_id == campaign_id:
            self._host.end(reply)
            self._host, self._is_returning = None, False
            reply.hang_up.append(EVERY_PEER)
        if save := self._save_store.get(campaign_id):
            with CampaignSummary.editing(save) as summary:
                summary.attendance = {}
            with suppress(Refusal):  # The campaign may just have been deleted.
                end_calls(self._reopen(campaign_id))

    def _running_table(self) -> RunningTable | None:
        if self._host and (save := self._save_store.get(self._host.campaign_id)):
            is_in_use = self._is_returning or bool(self._host.connected_devices(Seating(save)))
            end = partial(self._end_table, save.id)
            return RunningTable(Summary.of(save).name, True, is_in_use, end)
        for save in self._save_store.saves("campaign"):
            if self._phone.is_connected_for(_replica_in(save)):
                return RunningTable(Summary.of(save).name, False, True, self._phone.hang_up)
        return None

    def _replica(self, request: Request) -> "Replica | None":
        return _replica_in(self._save_store.get(request.campaign))

    def _rolls_own_table(self, command: Command | None) -> bool:
        """Return whether this rolls one of the phone's own random tables, which the host lacks."""
        if not isinstance(command, Act):
            return False
        return self._save_store.get(str(command.values.get("table"))) is not None

    def _can_host(self, campaign_id: str) -> bool:
        save = self._save_store.get(campaign_id)
        return bool(save and not Summary.of(save).deleted and not _replica_in(save))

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


def _replica_in(save: Save | None) -> "Replica | None":
    """Return the replica that a save holds. Only a save with a ticket can hold one."""
    if save is None or not CampaignSummary.of(save).ticket:
        return None
    # It is imported late, so that a launch does not wait for it.
    from sixfold.app.live.replica import Replica

    return Replica.of(save)


def _heroes_of(devices: Iterable[SeatedDevice]) -> frozenset[int]:
    return frozenset(hero for device in devices for hero in device.heroes)


def _announce_if_new(entry: Entry, newest_before: Entry | None, reply: Reply) -> None:
    """Announce the newest entry, unless it is unchanged or an undo has uncovered it."""
    if newest_before and (entry == newest_before or entry.id < newest_before.id):
        return
    reply.announce = spoken(entry)
    if not entry.is_undone and any(beat.is_roll for beat in entry.beats):
        reply.rolled = entry.id
    if entry.heard_by and not reply.toast:  # A whisper is easy to miss.
        reply.toast = Toast(reply.announce)
