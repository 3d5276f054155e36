"""The host holds the campaign. It runs each phone's commands, and sends each what it may see."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sixfold.app.failures import reason_for
from sixfold.app.live.messages import (
    CommandResult,
    HostMessage,
    PhoneCommand,
    PhoneMessage,
    VersionMismatch,
    decode,
    encode,
)
from sixfold.app.live.phone_commands import context_for_phone, run_phone_command
from sixfold.app.live.pictures import SeatPictures
from sixfold.app.live.snapshots import campaign_for_phones, take_snapshot
from sixfold.app.protocol import PeerReport, PicturePermit, Reply, Request
from sixfold.device.seating import SeatedDevice, Seating
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore, diff

MESSAGES_IN_A_BURST = 40
MESSAGES_A_SECOND = 10
LONGEST_KEY = 64
# A removed phone's connections are kept for so many milliseconds, so that Undo needs no scan.
UNDO_REMOVAL_MS = 60_000

FLOODING = "That was too much at once, so some of it was not heard. It will be sent again."
ENDED = "The GM has ended the table. Your hero and the story stay here."


@dataclass
class _RateLimit:
    """This is a token bucket, from which each message of one phone takes a token."""

    refilled_at: int
    tokens: float = MESSAGES_IN_A_BURST
    warned: bool = False

    def take_token(self, now: int) -> bool:
        earned = max(now - self.refilled_at, 0) * MESSAGES_A_SECOND / 1000
        self.tokens, self.refilled_at = min(self.tokens + earned, MESSAGES_IN_A_BURST), now
        if self.tokens < 1:
            return False
        self.tokens -= 1
        if self.tokens >= MESSAGES_IN_A_BURST / 2:  # The flood is over, so another gets a warning.
            self.warned = False
        return True


@dataclass
class _PhoneConnection:
    """This is what the host knows of one connection. If it is lost, the phone asks again."""

    peer: str
    rate_limit: _RateLimit
    on_a_spare: bool = False
    key: str = ""
    removed_key: str = ""  # While its phone is off the table, the key is kept here instead.
    last_update: int = 0
    last_snapshot: Any = None  # While this is None, the next snapshot is sent whole.
    checked_revision: int = -1  # The snapshot was last taken at this revision of the save.
    since: int | None = None
    awaits_answer: bool = False


class Host:
    """A `Host` serves one campaign's table. `reopen` returns that campaign from the GM's seat."""

    def __init__(
        self, save_store: SaveStore, campaign_id: str, reopen: Callable[[], OpenCampaign]
    ) -> None:
        self.campaign_id = campaign_id
        self._save_store, self._reopen = save_store, reopen
        self._connections: dict[str, _PhoneConnection] = {}
        # These go by a phone's key and not by its peer, so they outlast a connection.
        self._last_peers: dict[str, str] = {}
        self._hang_up_at: dict[str, int] = {}
        self._last_results: dict[str, CommandResult] = {}
        self._pictures: dict[str, SeatPictures] = {}

    def connected_devices(self, seating: Seating) -> list[SeatedDevice]:
        keys = {connection.key for connection in self._connections.values()}
        return [device for key, device in seating.devices.items() if key in keys]

    def seats_by_peer(self, seating: Seating) -> dict[str, str]:
        """Return the id of the seat at each connection that has one."""
        return {
            peer: seating.devices[connection.key].id
            for peer, connection in self._connections.items()
            if connection.key in seating.devices
        }

    @property
    def has_an_unknown_peer(self) -> bool:
        """Tell whether a phone has connected, and has yet to say who it is."""
        return any(not (each.key or each.removed_key) for each in self._connections.values())

    def receive(self, peer_report: PeerReport, request: Request, reply: Reply) -> None:
        """Handle the phones' messages one at a time, so that a bad one harms nobody else."""
        before = self._connections

        def connection_of(peer: str) -> _PhoneConnection:
            on_a_spare = peer in peer_report.on_spares
            return before.get(peer) or _PhoneConnection(peer, _RateLimit(request.now), on_a_spare)

        self._connections = {peer: connection_of(peer) for peer in peer_report.peers}
        for message in peer_report.received:
            # A phone's last message may come in the same request that finds it gone.
            connection = self._connections.get(message.peer) or connection_of(message.peer)
            self._receive_one(connection, message.text, request.now, reply)

    def send_updates(self, request: Request, reply: Reply) -> None:
        """Update each phone whose snapshot has changed, or that waits for an answer.

        Any other is sent nothing, since even an empty update would tell of a secret step.
        """
        opened = self._reopen()
        seating = Seating(opened.save)
        self._follow_removals(seating, reply)
        self._hang_up_on_removed_phones(seating, request.now, reply)
        stale = [
            connection
            for connection in self._connections.values()
            if connection.key
            and (connection.awaits_answer or connection.checked_revision != opened.save.revision)
        ]
        if not stale:
            return
        campaign = campaign_for_phones(opened)
        for connection in stale:
            device = seating.devices[connection.key]
            context = context_for_phone(self._save_store, opened, device, request.now)
            snapshot = take_snapshot(context, seating, device, connection.since, campaign)
            self._send_update(connection, device, snapshot, reply)
            connection.checked_revision = opened.save.revision

    def end(self, reply: Reply) -> None:
        """End the table. Each phone keeps its seat for next time."""
        for connection in list(self._connections.values()):
            if not connection.removed_key:
                self._disconnect(connection.peer, ENDED, reply)

    def _receive_one(self, connection: _PhoneConnection, text: str, now: int, reply: Reply) -> None:
        peer, rate_limit = connection.peer, connection.rate_limit
        if not rate_limit.take_token(now):
            if not rate_limit.warned:
                reply.outgoing.append(encode(peer, HostMessage(refusal=FLOODING)))
            rate_limit.warned = True
            return
        try:
            self._handle(connection, decode(text, PhoneMessage), now, reply)
        except VersionMismatch as refusal:
            self._turn_away(peer, refusal, reply)
        except Exception as error:
            reply.outgoing.append(encode(peer, HostMessage(refusal=reason_for(error))))

    def _handle(
        self, connection: _PhoneConnection, message: PhoneMessage, now: int, reply: Reply
    ) -> None:
        opened = self._reopen()
        if connection.removed_key:
            self._tell_of_removal(connection, connection.removed_key, reply)
            return
        if not message.key:
            reply.outgoing.append(encode(connection.peer, HostMessage(table=opened.campaign.uid)))
            return
        if len(message.key) > LONGEST_KEY or connection.key not in ("", message.key):
            raise Refusal("That is not this phone's seat.")
        seating = Seating(opened.save)
        if message.leaving:
            connection.key = ""
            self._last_peers.pop(message.key, None)
            if device := seating.devices.get(message.key):
                seating.remove(device.id)
            return
        if not connection.key and connection.peer in self._connections:
            self._replace_last_peer(message.key, connection.peer, reply)
        # Only a scan, which is the GM's own doing, seats a phone that was removed.
        if message.key in seating.former and connection.on_a_spare:
            self._tell_of_removal(connection, message.key, reply)
            return
        try:
            present = [device.id for device in self.connected_devices(seating)]
            device = seating.join(message.key, present)
        except Refusal as refusal:
            self._turn_away(connection.peer, refusal, reply)
            return
        missed_an_update = message.last_update not in (None, connection.last_update)
        if not connection.key or missed_an_update:
            connection.key, connection.since = message.key, message.since
            connection.last_snapshot, connection.awaits_answer = None, True
        if message.command:
            connection.awaits_answer = True
            if message.command.number > device.done:
                self._run_command(message.key, device, message.command, now)

    def _run_command(self, key: str, device: SeatedDevice, command: PhoneCommand, now: int) -> None:
        """Run a command and store its number with the campaign, so that it never runs again."""
        opened = self._reopen()
        self._last_results[key] = run_phone_command(self._save_store, opened, device, command, now)
        seating = Seating(self._reopen().save)  # The command may have changed the seating.
        seating.devices[key].done = command.number
        seating.store()

    def _send_update(
        self, connection: _PhoneConnection, device: SeatedDevice, snapshot: Any, reply: Reply
    ) -> None:
        message = HostMessage(update=connection.last_update + 1, done=device.done)
        if connection.last_snapshot is None:
            message.snapshot = snapshot
        else:
            message.patch = diff(connection.last_snapshot, snapshot)
        if connection.awaits_answer:
            message.result = self._last_results.get(connection.key)
        elif not message.patch:
            return
        reply.outgoing.append(encode(connection.peer, message))
        connection.last_update, connection.last_snapshot = message.update, snapshot
        connection.since, connection.awaits_answer = snapshot["since"], False
        pictures = self._pictures.setdefault(connection.key, SeatPictures())
        pictures.update(snapshot)
        reply.picture_permits.append(
            PicturePermit(connection.peer, give=pictures.visible, take=pictures.own_portraits)
        )

    def _replace_last_peer(self, key: str, peer: str, reply: Reply) -> None:
        """Hang up on a phone's earlier peer, which closes the spares of an earlier pairing.

        If the phone has come back on one of those, the shell has already forgotten that peer.
        """
        earlier = self._last_peers.get(key, peer)
        if earlier != peer:
            reply.hang_up.append(earlier)
            self._connections.pop(earlier, None)
        self._last_peers[key] = peer

    def _follow_removals(self, seating: Seating, reply: Reply) -> None:
        """Tell each phone that has been removed, and invite back each whose removal is undone."""
        for connection in self._connections.values():
            if connection.key and connection.key not in seating.devices:
                self._tell_of_removal(connection, connection.key, reply)
            elif connection.removed_key in seating.devices:
                connection.removed_key = ""
                table = self._reopen().campaign.uid
                reply.outgoing.append(encode(connection.peer, HostMessage(table=table)))

    def _tell_of_removal(self, connection: _PhoneConnection, key: str, reply: Reply) -> None:
        connection.key, connection.removed_key = "", key
        reply.outgoing.append(encode(connection.peer, HostMessage(seat_removed=True)))
        if self._pictures.pop(key, None):
            reply.picture_permits.append(PicturePermit(connection.peer, give=[], take=[]))

    def _hang_up_on_removed_phones(self, seating: Seating, now: int, reply: Reply) -> None:
        """Hang up on each phone that has had no seat for a while, even if it is asleep."""
        self._hang_up_at = {
            key: self._hang_up_at.get(key, now + UNDO_REMOVAL_MS)
            for key in self._last_peers.keys() - seating.devices.keys()
        }
        for key, time in self._hang_up_at.items():
            if now < time:
                reply.needs_tick = True
            else:
                self._pictures.pop(key, None)
                reply.hang_up.append(self._last_peers.pop(key))

    def _turn_away(self, peer: str, refusal: Refusal, reply: Reply) -> None:
        """Disconnect a phone that cannot join, and say why on both screens."""
        reply.notices.append(str(refusal))
        self._disconnect(peer, str(refusal), reply)

    def _disconnect(self, peer: str, reason: str, reply: Reply) -> None:
        reply.outgoing.append(encode(peer, HostMessage(disconnect_reason=reason)))
        reply.hang_up.append(peer)
        self._connections.pop(peer, None)
