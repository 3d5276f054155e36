"""A device that has joined a table: it sends its deeds to the host, and follows the host's word."""

from dataclasses import dataclass
from secrets import token_hex
from typing import Any

from sixfold.app.failures import reason_for
from sixfold.app.live.messages import (
    VERSION,
    FromHost,
    FromPhone,
    OtherVersion,
    Outcome,
    PhoneCommand,
    read,
    written,
)
from sixfold.app.live.pictures import Pictured
from sixfold.app.live.replica import Copy, Ticket
from sixfold.app.protocol import Line, Passage, Reply, Request, SeatRequest, Toast
from sixfold.app.seat_snapshot import SeatSnapshot
from sixfold.campaign.codec import from_json
from sixfold.saves import SaveStore, patched
from sixfold.ui.actions import Choose, Close, Go, Open, Page, Undo
from sixfold.ui.widgets import Button
from sixfold.words import counted

LATER = "The line is cut. That tap will be made as soon as it is back."
NEW_SEAT = (
    "This table does not remember your seat. What you had is kept as a campaign of your own, and "
    "you can bring your hero from it."
)


@dataclass
class _Connection:
    peer: str
    ticket: Ticket | None = None  # once the host has said which table it is
    number: int = 0
    seen: Any = None  # the host's last word,
    followed: SeatSnapshot | None = None  # and the last that the copy was made to match
    sent: int = 0  # the deed that is on its way
    lost: bool = False  # some news never came
    greeted: bool = False  # the player has been taken to the table


class Phone:
    def __init__(self, save_store: SaveStore) -> None:
        self._save_store = save_store
        self._line: _Connection | None = None
        self._last_peers: dict[str, str] = {}  # by key
        self._pictured: dict[str, Pictured] = {}  # by key
        self._awaited: int | None = None  # the deed whose outcome the shell waits for

    @property
    def is_connected(self) -> bool:
        return self._line is not None

    def sight_of(self, copy: Copy) -> SeatSnapshot | None:
        """None unless the copy is in step with its table."""
        line = self._line
        if line and line.ticket and line.ticket.key == copy.ticket.key and not copy.has_news:
            return line.followed
        return None

    def is_at(self, copy: Copy | None) -> bool:
        ticket = self._line and self._line.ticket
        return bool(copy and ticket and ticket.key == copy.ticket.key)

    def hear(self, line: Line, request: Request, reply: Reply) -> None:
        peer, again = next(reversed(line.peers), ""), line.tick
        for message in line.heard:  # The host's last words come with the news that it has gone.
            if self._line and message.peer == self._line.peer != peer:
                self._heed(self._line, message.text, request, reply)
        if peer != (self._line.peer if self._line else ""):
            self._line, again = _Connection(peer) if peer else None, True
            self._give_up_waiting(reply)
        for message in line.heard:
            if self._line and message.peer == peer:
                again |= self._heed(self._line, message.text, request, reply)
        if self._line and again:
            self._hail(self._line, reply)

    def send(self, copy: Copy, request: Request, reply: Reply) -> None:
        asked = SeatRequest([], request.command, request.actor, request.real_dice)
        copy.post(deed := PhoneCommand(0, asked))
        self._awaited, reply.awaiting = deed.number, True

    def speak(self, request: Request, reply: Reply) -> None:
        line, copy = self._line, self._copy()
        if line and copy and line.seen is not None:
            waits = any(move.get("waiting") for move in copy.save.state.get("moves", ()))
            if copy.ticket.apart is not None and not waits:
                if too_long := copy.pack_up():
                    name = copy.set_aside(self._save_store, request.now)
                    reply.notices.append(
                        f"The table has what you played, but for {counted(too_long, 'result')} "
                        f"too long to send. All of it is kept on this phone as “{name}”."
                    )
                line.followed = None
            if copy.ticket.outbox and line.sent != copy.ticket.outbox[0].number:
                self._hail(line, reply, checking=False)
        reply.unsettled = bool(
            line and (line.lost or not line.followed or (copy and copy.ticket.outbox))
        )

    def catch_up(self, request: Request, reply: Reply) -> None:
        """Make the copy match the host's last word, unless it has news of its own."""
        line, copy = self._line, self._copy()
        if line and line.followed and copy is None:  # The player has deleted it.
            self.hang_up(reply)
            return
        if not (line and line.ticket and line.seen is not None):
            return
        if copy and copy.ticket.apart is not None:
            self.speak(request, reply)
            copy = self._copy()
        if (copy and copy.has_news) or (line.followed and vars(line.followed) == line.seen):
            return
        sight = _read_sight(line.seen)
        if copy and not sight.reaches(copy.ticket.since):
            line.seen, line.followed, line.lost = None, None, True
            self._hail(line, reply)
            return
        copy = copy or Copy.begun(self._save_store, line.ticket, sight, request.now)
        was_screen = copy.ticket.screen
        copy.follow(sight, line.followed, request.now)
        line.followed, self._last_peers[copy.ticket.key] = sight, line.peer
        pictured = self._pictured.setdefault(copy.ticket.key, Pictured())
        pictured.follow(vars(sight))
        reply.passages.append(Passage(line.peer, give=pictured.own, take=pictured.all))
        here = request.campaign == copy.save.id
        if (
            sight.screen != was_screen
            or not (line.greeted or here)
            or (sight.screen and not line.greeted)
        ):
            reply.then.append(Go("players" if sight.screen else "play", copy.save.id))
        elif not line.greeted and any(page.name == "join" for page in request.pages):
            reply.then.append(Close(every=True))
        if not (line.greeted or sight.heroes or sight.screen):
            reply.then.append(Open(Page("seat", "first")))
        line.greeted = True

    def leave(self, copy: Copy, reply: Reply) -> None:
        if self._line and self.is_at(copy):
            goodbye = FromPhone(version=VERSION, key=copy.ticket.key, leaving=True)
            reply.said.append(written(self._line.peer, goodbye))
            self.hang_up(reply)
        elif peer := self._last_peers.pop(copy.ticket.key, ""):  # or it would come back by itself
            reply.hang_up.append(peer)
        copy.leave()

    def hang_up(self, reply: Reply) -> None:
        if self._line:
            reply.hang_up.append(self._line.peer)
        self._line = None
        self._give_up_waiting(reply)

    def _copy(self) -> Copy | None:
        key = self._line and self._line.ticket and self._line.ticket.key
        return next((copy for copy in self._copies() if copy.ticket.key == key), None)

    def _copies(self) -> list[Copy]:
        return [*filter(None, map(Copy.of, self._save_store.saves("campaign")))]

    def _give_up_waiting(self, reply: Reply) -> None:
        if self._awaited is not None:
            self._awaited, reply.answered, reply.toast = None, True, Toast(LATER)

    def _hail(self, line: _Connection, reply: Reply, *, checking: bool = True) -> None:
        message, copy = FromPhone(version=VERSION), self._copy()
        if line.ticket:
            message.key = line.ticket.key
            message.have = -1 if line.lost else line.number if checking else None
        if copy:
            message.since = copy.ticket.since
            if copy.ticket.outbox and line.seen is not None:
                message.deed = copy.ticket.outbox[0]
                line.sent = message.deed.number
        reply.said.append(written(line.peer, message))

    def _heed(self, line: _Connection, text: str, request: Request, reply: Reply) -> bool:
        """Whether the host is to be hailed again."""
        try:
            with self._save_store.transaction():
                return self._take(line, read(text, FromHost), request, reply)
        except Exception as error:
            reply.notices.append(f"The host could not be understood. {reason_for(error)}")
            if isinstance(error, OtherVersion):
                self.hang_up(reply)
            return False

    def _take(self, line: _Connection, news: FromHost, request: Request, reply: Reply) -> bool:
        copy = self._copy()
        if news.farewell:
            reply.notices.append(news.farewell)
            if copy and news.removed:
                copy.leave()
            elif copy:
                copy.ticket.ended = True
                copy.keep()
            self.hang_up(reply)
        elif news.refusal:
            reply.toast = Toast(news.refusal)
        elif news.table and not line.ticket:
            known = (copy.ticket for copy in self._copies() if copy.ticket.table == news.table)
            line.ticket = next(known, Ticket(table=news.table[:100], key=token_hex(12)))
            return True
        elif line.ticket and news.number > line.number:
            if news.whole is None and (line.seen is None or news.number != line.number + 1):
                first, line.lost = not line.lost, True
                return first
            line.seen = patched(line.seen, news.patch) if news.whole is None else news.whole
            line.number, line.lost = news.number, False
            if copy and copy.ticket.seat != line.seen["seat"]:
                copy.leave()
                reply.notices.append(NEW_SEAT)
                line.ticket, copy = Ticket(table=line.ticket.table, key=line.ticket.key), None
            if copy:
                self._settle(copy, news, request, reply)
            else:
                line.ticket.numbered = news.done
        return False

    def _settle(self, copy: Copy, news: FromHost, request: Request, reply: Reply) -> None:
        ticket = copy.ticket
        done = [deed for deed in ticket.outbox if deed.number <= news.done]
        ticket.outbox, ticket.numbered = ticket.outbox[len(done) :], max(ticket.numbered, news.done)
        copy.keep()
        for deed in done:
            outcome = news.outcome or Outcome()
            if deed.number == self._awaited:
                self._awaited = None
                _report(outcome, reply)
            elif outcome.refusal and deed.alone:
                name = copy.set_aside(self._save_store, request.now)
                reply.notices.append(
                    f"The table could not take what you played alone, so it is kept as “{name}”. "
                    f"{outcome.refusal}"
                )
            elif outcome.refusal:
                reply.notices.append(f"An earlier tap was not made. {outcome.refusal}")


def _read_sight(seen: Any) -> SeatSnapshot:
    """Its parts stay the same objects, which tells what has not changed."""
    from_json(seen, SeatSnapshot, "table")
    return SeatSnapshot(**seen)


def _report(outcome: Outcome, reply: Reply) -> None:
    reply.answered, reply.refusal, reply.announce = True, outcome.refusal, outcome.announce
    reply.rolled, reply.eventful = outcome.rolled, outcome.eventful
    if outcome.toast:
        reply.toast = Toast(outcome.toast, Button("Undo", Undo()) if outcome.undoable else None)
    reply.then += [Close()] * outcome.close
    reply.then += [Choose(actor=outcome.actor)] * (outcome.actor is not None)
