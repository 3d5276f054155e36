"""A phone has at most one connection to a host, and a replica for each table that it has joined.

What only a phone at a table needs is imported late, so that a launch does not wait for it.
"""

from typing import TYPE_CHECKING

from sixfold.app.protocol import PeerReport, Reply, Request
from sixfold.app.seat_snapshot import SeatSnapshot
from sixfold.saves import SaveStore

if TYPE_CHECKING:
    from sixfold.app.live.host_connection import HostConnection
    from sixfold.app.live.pictures import SeatPictures
    from sixfold.app.live.replica import Replica


class Phone:
    """A `Phone` follows the shell's newest connection, and keeps what outlasts one."""

    def __init__(self, save_store: SaveStore) -> None:
        self._save_store = save_store
        self._newest: HostConnection | None = None
        # These go by a membership's key.
        self._last_peers: dict[str, str] = {}
        self._pictures: dict[str, SeatPictures] = {}

    @property
    def is_connected(self) -> bool:
        return self._connection is not None

    @property
    def versions_differ(self) -> bool:
        """Tell whether the last host that this phone reached has another version."""
        return bool(self._newest and self._newest.versions_differ)

    def is_connected_for(self, replica: "Replica | None") -> bool:
        """Return whether the connection is to this replica's table."""
        return bool(replica and self._connection and self._connection.is_for(replica))

    def snapshot_of(self, replica: "Replica") -> SeatSnapshot | None:
        """Return the snapshot that a replica matches, or None if it is cut off or catching up."""
        if self._connection and self.is_connected_for(replica) and not replica.has_unmerged_play:
            return self._connection.applied
        return None

    def receive(self, peer_report: PeerReport, request: Request, reply: Reply) -> None:
        """Follow the newest connection, and handle the host's messages."""
        peer, earlier = peer_report.peers[-1] if peer_report.peers else "", self._connection
        is_new = peer != (earlier.peer if earlier else "")
        if is_new:
            if earlier:
                # The host's last message may come in the same request that finds it gone.
                earlier.receive(peer_report, request.now, reply)
                earlier.stop_waiting(reply)
            self._newest = self._new_connection(peer) if peer else None
        if connection := self._connection:
            must_answer = connection.receive(peer_report, request.now, reply)
            if not connection.is_closed and (is_new or must_answer or peer_report.tick):
                connection.send(reply)

    def queue_command(self, replica: "Replica", request: Request, reply: Reply) -> None:
        assert self._connection
        self._connection.queue_command(replica, request, reply)

    def send_outbox(self, request: Request, reply: Reply) -> None:
        if self._connection:
            self._connection.send_outbox(request, reply)

    def catch_up(self, request: Request, reply: Reply) -> None:
        if connection := self._connection:
            self._last_peers[connection.key] = connection.peer
            connection.catch_up(request, reply)

    def leave(self, replica: "Replica", reply: Reply) -> None:
        """Give up the seat, and keep the replica as the player's own campaign."""
        from sixfold.app.live.messages import PhoneMessage, encode
        from sixfold.app.live.rejoining import leave_table

        key = replica.membership.key
        if self._connection and self.is_connected_for(replica):
            leaving = PhoneMessage(key=key, leaving=True)
            reply.outgoing.append(encode(self._connection.peer, leaving))
            self.hang_up(reply)
        elif peer := self._last_peers.pop(key, ""):
            reply.hang_up.append(peer)  # Otherwise the shell would reconnect by itself.
        leave_table(replica)

    def hang_up(self, reply: Reply) -> None:
        if self._connection:
            self._connection.hang_up(reply)

    @property
    def _connection(self) -> "HostConnection | None":
        return None if self._newest is None or self._newest.is_closed else self._newest

    def _new_connection(self, peer: str) -> "HostConnection":
        from sixfold.app.live.host_connection import HostConnection

        return HostConnection(self._save_store, peer, self._pictures)
