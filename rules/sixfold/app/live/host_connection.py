"""A phone sends its commands over one connection, and keeps a replica of what comes back."""

from dataclasses import dataclass
from typing import Any

from sixfold.app.failures import reason_for
from sixfold.app.live.messages import (
    CommandResult,
    HostMessage,
    OfflinePlay,
    PhoneCommand,
    PhoneMessage,
    VersionMismatch,
    decode,
    encode,
)
from sixfold.app.live.pictures import SeatPictures
from sixfold.app.live.rejoining import change_seat, leave_table, membership_for, rejoin
from sixfold.app.live.replica import Membership, Replica
from sixfold.app.protocol import PeerReport, PicturePermit, Reply, Request, SeatRequest, Toast
from sixfold.app.seat_snapshot import SeatSnapshot
from sixfold.campaign.codec import from_json
from sixfold.device.seating import HeroRequest
from sixfold.saves import SaveStore, patched
from sixfold.ui.actions import Choose, Close, Go, Open, Page
from sixfold.ui.widgets import Button
from sixfold.words import counted, listed

NO_SUCH_UPDATE = -1  # Claiming to have this makes the host send a whole snapshot.

TAP_IS_QUEUED = "The line is cut. That tap will be made as soon as it is back."
REMOVED = "The GM has taken this phone off the table. Your hero and the story stay here."
PUT_BACK = "The GM has put this phone back at the table."


@dataclass
class _Progress:
    """This says how far a phone has come with its host. None of it is stored."""

    membership: Membership | None = None  # It is known once the host has named its table.
    last_update: int = 0
    received: Any = None  # This is the newest snapshot, as JSON.
    applied: SeatSnapshot | None = None  # The replica was last made to match this one.
    sent_command: int = 0
    missed_an_update: bool = False
    has_shown_the_table: bool = False
    back_to: int | None = None  # It has asked for the entries from this one on.
    is_removed: bool = False  # The GM has removed this phone, but may yet undo that.


class HostConnection:
    """This is a phone's end of one connection. `pictures` outlasts it, and goes by a seat's key."""

    def __init__(self, save_store: SaveStore, peer: str, pictures: dict[str, SeatPictures]) -> None:
        self.peer, self.is_closed = peer, False
        self.versions_differ = False  # That is why it was closed.
        self._save_store, self._pictures = save_store, pictures
        self._progress = _Progress()
        self._awaited_command: int | None = None  # The shell is waiting for this one's result.

    @property
    def key(self) -> str:
        """Return the key of the phone's seat, or "" until the host has named its table."""
        return self._progress.membership.key if self._progress.membership else ""

    @property
    def applied(self) -> SeatSnapshot | None:
        return self._progress.applied

    def is_for(self, replica: Replica) -> bool:
        return replica.membership.key == self.key

    def queue_command(self, replica: Replica, request: Request, reply: Reply) -> None:
        """Put the request's command into the outbox, and make the shell wait for its result."""
        for_host = SeatRequest([], request.command, request.actor, request.real_dice)
        self._awaited_command = replica.queue(for_host)
        reply.awaiting = True

    def send_outbox(self, request: Request, reply: Reply) -> None:
        """Send the oldest command, unless it is on its way. Offline play is queued first."""
        replica = self._replica()
        if replica and self._progress.received is not None:
            if replica.is_playing_offline and not replica.has_a_waiting_move:
                self._end_offline_play(replica, request.now, reply)
                self._progress.applied = None
            outbox = replica.membership.outbox
            if outbox and outbox[0].number != self._progress.sent_command:
                self.send(reply, check_updates=False)
        is_behind = self._progress.missed_an_update or self._progress.applied is None
        reply.needs_tick = is_behind or bool(replica and replica.membership.outbox)

    def catch_up(self, request: Request, reply: Reply) -> None:
        """Make the replica match the newest snapshot, unless it holds play that the host lacks."""
        replica = self._replica()
        if self._progress.applied and replica is None:  # The player has deleted it.
            self.hang_up(reply)
            return
        if self._progress.membership is None or self._progress.received is None:
            return
        if replica and replica.is_playing_offline:
            self.send_outbox(request, reply)
            replica = self._replica()
        if replica and replica.has_unmerged_play:
            return
        if self._progress.applied and vars(self._progress.applied) == self._progress.received:
            return
        snapshot = _read_snapshot(self._progress.received)
        if replica is None:
            replica = Replica.create(
                self._save_store, self._progress.membership, snapshot, request.now
            )
        elif not snapshot.reaches(wanted := replica.oldest_entry_wanted(snapshot)):
            self._progress.back_to = wanted
            self._progress.received = self._progress.applied = None
            self._progress.missed_an_update = True
            self.send(reply)
            return
        self._apply(replica, snapshot, request, reply)

    def hang_up(self, reply: Reply) -> None:
        reply.hang_up.append(self.peer)
        self.is_closed = True
        self.stop_waiting(reply)

    def stop_waiting(self, reply: Reply) -> None:
        if self._awaited_command is not None:
            self._awaited_command = None
            reply.answered, reply.toast = True, Toast(TAP_IS_QUEUED)

    def send(self, reply: Reply, *, check_updates: bool = True) -> None:
        """Tell the host who this is and what it has, along with the oldest command."""
        message, replica = PhoneMessage(), self._replica()
        if self._progress.membership:
            message.key = self._progress.membership.key
            since = replica.membership.since if replica else self._progress.membership.since
            message.since = since if self._progress.back_to is None else self._progress.back_to
            if self._progress.missed_an_update:
                message.last_update = NO_SUCH_UPDATE
            elif check_updates:
                message.last_update = self._progress.last_update
        if replica and replica.membership.outbox and self._progress.received is not None:
            message.command = replica.membership.outbox[0]
            self._progress.sent_command = message.command.number
        reply.outgoing.append(encode(self.peer, message))

    def receive(self, peer_report: PeerReport, now: int, reply: Reply) -> bool:
        """Handle this connection's messages, and return whether one needs an answer."""
        must_answer = False
        for message in peer_report.received:
            if self.is_closed or message.peer != self.peer:
                continue
            try:
                with self._save_store.transaction():
                    if self._handle(decode(message.text, HostMessage), now, reply):
                        must_answer = True
            except Exception as error:
                reply.notices.append(f"The host could not be understood. {reason_for(error)}")
                if isinstance(error, VersionMismatch):
                    self.versions_differ = True
                    self.hang_up(reply)
        return must_answer

    def _handle(self, message: HostMessage, now: int, reply: Reply) -> bool:
        """Handle one message, and return whether it needs an answer."""
        if message.disconnect_reason:
            self._handle_disconnect(message, reply)
        elif message.seat_removed:
            self._handle_removal(reply)
        elif message.refusal:
            reply.toast = Toast(message.refusal)
        elif self._progress.membership is None:
            if message.table:
                self._progress.membership = self._membership_of(message.table)
                if self._progress.is_removed:
                    self._progress.is_removed = False
                    reply.toast = Toast(PUT_BACK)
                return True
        elif message.update > self._progress.last_update:
            if not _can_apply(self._progress, message):
                has_asked_already = self._progress.missed_an_update
                self._progress.missed_an_update = True
                return not has_asked_already
            self._handle_update(self._progress.membership, message, now, reply)
        return False

    def _handle_disconnect(self, message: HostMessage, reply: Reply) -> None:
        reply.notices.append(message.disconnect_reason)
        if replica := self._replica():
            replica.membership.ended = True
            replica.store_membership()
        self.hang_up(reply)

    def _handle_removal(self, reply: Reply) -> None:
        """Leave the table, but keep the connection, on which an Undo names the table again."""
        if not self._progress.is_removed:
            reply.notices.append(REMOVED)
        if replica := self._replica():
            leave_table(replica)
        self._progress = _Progress(is_removed=True)
        self.stop_waiting(reply)

    def _replica(self) -> Replica | None:
        """Return the replica of this table, if the phone has one yet."""
        return next(filter(self.is_for, _replicas(self._save_store)), None)

    def _membership_of(self, table: str) -> Membership:
        """Return the stored membership of a table, or a new one."""
        for replica in _replicas(self._save_store):
            if replica.membership.table == table:
                return replica.membership
        return membership_for(self._save_store, table)

    def _handle_update(
        self,
        membership: Membership,
        message: HostMessage,
        now: int,
        reply: Reply,
    ) -> None:
        if message.snapshot is None:
            self._progress.received = patched(self._progress.received, message.patch)
        else:
            self._progress.received = message.snapshot
        self._progress.last_update, self._progress.missed_an_update = message.update, False
        replica, snapshot, done = self._replica(), self._progress.received, message.done
        if replica is None:
            replica = rejoin(self._save_store, membership, snapshot, done, now, reply)
            reply.outdated_notices.append(REMOVED)
        elif not replica.membership.is_known_to(snapshot["seat"], done):
            change_seat(replica, snapshot, done)
        if replica:
            finished = replica.acknowledge(done, snapshot["entries"])
            self._report_finished_commands(replica, finished, message, now, reply)
        else:
            membership.numbered = done

    def _report_finished_commands(
        self,
        replica: Replica,
        finished: list[PhoneCommand],
        message: HostMessage,
        now: int,
        reply: Reply,
    ) -> None:
        result = message.result or CommandResult()
        for command in finished:
            if command.number == self._awaited_command:
                self._awaited_command = None
                _pass_to_the_shell(result, reply)
            elif result.refusal and (command.alone or command.rejoining):
                name = replica.copy_as_own_campaign(self._save_store, now)
                reply.notices.append(
                    f"The table could not take what you played alone, so it is kept as “{name}”. "
                    f"{result.refusal}"
                )
            elif result.refusal:
                reply.notices.append(f"An earlier tap was not made. {result.refusal}")
            elif command.alone and (gone := self._own_heroes_gone(replica, command.alone)):
                self._keep_a_copy(replica, f"but no longer has {listed(gone)}", now, reply)

    def _own_heroes_gone(self, replica: Replica, played: OfflinePlay) -> list[str]:
        """Return the names of the phone's heroes who were removed while it played them apart."""
        party = {hero["uid"] for hero in self._progress.received["campaign"].get("heroes", ())}
        gone = {sheet.now.get("uid") for sheet in played.heroes} - party
        heroes = replica.read_campaign().heroes if gone else []
        return [str(hero) for hero in heroes if hero.uid in gone and not hero.away]

    def _end_offline_play(self, replica: Replica, now: int, reply: Reply) -> None:
        if too_long := replica.end_offline_play():
            lacking = f"but for {counted(too_long, 'result')} too long to send"
            self._keep_a_copy(replica, lacking, now, reply)

    def _keep_a_copy(self, replica: Replica, lacking: str, now: int, reply: Reply) -> None:
        name = replica.copy_as_own_campaign(self._save_store, now)
        reply.notices.append(
            f"The table has what you played, {lacking}. "
            f"All of it is kept on this phone as “{name}”."
        )

    def _apply(
        self,
        replica: Replica,
        snapshot: SeatSnapshot,
        request: Request,
        reply: Reply,
    ) -> None:
        key, was_screen = replica.membership.key, replica.membership.screen
        is_answered = snapshot.request != replica.membership.request
        replica.apply(snapshot, self._progress.applied, request.now)
        if snapshot.request and is_answered:
            _tell_of_answer(replica, from_json(snapshot.request, HeroRequest, "table"), reply)
        self._progress.back_to = None
        self._progress.applied = snapshot
        pictures = self._pictures.setdefault(key, SeatPictures())
        pictures.update(vars(snapshot))
        reply.picture_permits.append(
            PicturePermit(self.peer, give=pictures.own_portraits, take=pictures.visible)
        )
        go_to_the_table = Go("players" if snapshot.screen else "play", replica.save.id)
        if self._progress.has_shown_the_table:
            if snapshot.screen != was_screen:
                reply.then.append(go_to_the_table)
            return
        self._progress.has_shown_the_table = True
        # A campaign that had left its table may be on the GM screen, which a phone has not.
        is_elsewhere = request.campaign != replica.save.id or request.seat == "gm"
        if snapshot.screen or was_screen or is_elsewhere:
            reply.then.append(go_to_the_table)
        elif any(page.name == "join" for page in request.pages):
            reply.then.append(Close(every=True))
        if not (snapshot.heroes or snapshot.screen):
            reply.then.append(Open(Page("seat", "first")))


def _replicas(save_store: SaveStore) -> list[Replica]:
    return list(filter(None, map(Replica.of, save_store.saves("campaign"))))


def _tell_of_answer(replica: Replica, request: HeroRequest, reply: Reply) -> None:
    heroes = replica.read_campaign().heroes
    name = next((str(hero) for hero in heroes if hero.id == request.hero), "that hero")
    if request.status == "granted":
        reply.toast = Toast(f"The GM has given you {name}.")
        reply.then.append(Choose(actor=request.hero))
    elif request.status == "declined":
        reply.toast = Toast(f"The GM has declined to give you {name}.")


def _can_apply(progress: _Progress, message: HostMessage) -> bool:
    """Return whether an update is whole, or a patch on the very snapshot that the phone has."""
    if message.snapshot is not None:
        return True
    return progress.received is not None and message.update == progress.last_update + 1


def _read_snapshot(data: Any) -> SeatSnapshot:
    """Check a snapshot's JSON. Its parts stay the same objects, which shows what is unchanged."""
    from_json(data, SeatSnapshot, "table")
    return SeatSnapshot(**data)


def _pass_to_the_shell(result: CommandResult, reply: Reply) -> None:
    reply.answered, reply.refusal, reply.announce = True, result.refusal, result.announce
    reply.rolled, reply.eventful = result.rolled, result.eventful
    if result.toast:
        reply.toast = Toast(result.toast, Button("Undo", result.undo) if result.undo else None)
    if result.close:
        reply.then.append(Close())
    if result.actor is not None:
        reply.then.append(Choose(actor=result.actor))
