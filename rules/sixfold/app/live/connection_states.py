"""This module works out the state of each connection, on the host and on a phone.

The shell knows who is connected and who may still come back by itself. A reload loses both, so a
campaign's summary keeps its `attendance`: when each seat was last connected. Whoever was there this
evening must scan. Anyone else is merely absent, which is no alarm.
"""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from sixfold.app.live.replica import Replica
from sixfold.app.protocol import PeerReport
from sixfold.app.request_context import ConnectionState
from sixfold.device.seating import Seating
from sixfold.device.summaries import CampaignSummary
from sixfold.saves import Save

if TYPE_CHECKING:
    from sixfold.app.live.host import Host

EVENING_MS = 4 * 60 * 60 * 1000
NOTE_EVERY_MS = 10 * 60 * 1000  # Noting every request would add a write to each.
THE_HOST = "host"  # A phone's attendance has only this.


class ConnectionStates:
    """This follows the shell's reports, and is asked for the states as pages are drawn."""

    def __init__(self) -> None:
        self._seats_by_peer: dict[str, str] = {}  # A host has here those that are or may be back.
        self._last_replica = ""

    def follow_host(self, host: "Host", save: Save, report: PeerReport, now: int) -> None:
        """Note who is connected, and keep the lost peers that may come back."""
        connected = host.seats_by_peer(Seating(save))
        # A phone that has just come back has a new peer, and says a moment later who it is.
        returning = {
            peer: seat
            for peer, seat in self._seats_by_peer.items()
            if peer in report.returning or host.has_an_unknown_peer
        }
        self._seats_by_peer = returning | connected
        _note_attendance(save, connected.values(), now)

    def of_seats(
        self, save: Save, present: Collection[str], now: int, *, hosting: bool
    ) -> dict[str, ConnectionState]:
        """Return the state of each seat at a campaign's table, by its id."""
        tonight = _attended_tonight(save, now)
        states: dict[str, ConnectionState] = {}
        for device in Seating(save).devices.values():
            if device.id in present:
                states[device.id] = "connected"
            elif hosting and device.id in self._seats_by_peer.values():
                states[device.id] = "coming_back"
            else:
                states[device.id] = "must_scan" if device.id in tonight else "absent"
        return states

    def of_phone(
        self, replica: Replica, now: int, *, at_it: bool, is_on_its_way: bool
    ) -> ConnectionState:
        """Return a phone's state at a replica's table. It may be on its way back to another's."""
        if at_it:
            self._last_replica = replica.save.id
            _note_attendance(replica.save, [THE_HOST], now)
            return "connected"
        if replica.membership.ended:
            return "absent"
        if replica.save.id == self._last_replica and is_on_its_way:
            return "coming_back"
        return "must_scan" if _attended_tonight(replica.save, now) else "absent"


def forget_attendance(save: Save, seats: Collection[str]) -> None:
    """Stop expecting these seats back."""
    with CampaignSummary.editing(save) as summary:
        summary.attendance = {
            seat: time for seat, time in summary.attendance.items() if seat not in seats
        }


def _attended_tonight(save: Save, now: int) -> dict[str, int]:
    attendance = CampaignSummary.of(save).attendance
    return {seat: time for seat, time in attendance.items() if abs(now - time) < EVENING_MS}


def _note_attendance(save: Save, seats: Iterable[str], now: int) -> None:
    tonight = _attended_tonight(save, now)
    due = {seat: now for seat in seats if now - tonight.get(seat, 0) > NOTE_EVERY_MS}
    if due:
        with CampaignSummary.editing(save) as summary:
            summary.attendance = tonight | due
