"""The device that holds the campaign: it does each phone's deeds, and tells each what it sees."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from sixfold.app.commands import carry_out
from sixfold.app.failures import reason_for
from sixfold.app.gate import check_command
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
from sixfold.app.live.offline_merge import take_in
from sixfold.app.live.pictures import Pictured
from sixfold.app.live.snapshots import campaign_for_phones, sight_of
from sixfold.app.protocol import EVERY_PEER, Line, Passage, Reply, Request, SeatRequest
from sixfold.app.request_context import RequestContext
from sixfold.device.seating import Place, Seating
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore, diff
from sixfold.ui.actions import Choose, Close, Undo

BURST, EACH_SECOND = 40, 10  # messages from one phone
LONGEST_KEY = 64

FLOODING = "That was too much at once, so some of it was not heard. It will be sent again."
REMOVED = "The GM has taken this phone off the table. Your hero and the story stay here."
ENDED = "The GM has ended the table. Your hero and the story stay here."


@dataclass
class _Guest:
    """One connection. All of it may be forgotten: the phone then asks again."""

    heard_at: int
    allowance: float = BURST
    warned: bool = False
    key: str = ""
    sight: Any = None  # as last sent; None when it is to be sent whole
    revision: int = -1  # at which that was looked at
    number: int = 0
    since: int | None = None
    owed: bool = False  # an answer

    def may_speak(self, now: int) -> bool:
        earned = max(now - self.heard_at, 0) * EACH_SECOND / 1000
        self.allowance, self.heard_at = min(self.allowance + earned, BURST), now
        allowed = self.allowance >= 1
        self.allowance -= allowed
        self.warned &= self.allowance < BURST / 2
        return allowed


class Host:
    def __init__(
        self, save_store: SaveStore, campaign: str, reopen: Callable[[], OpenCampaign]
    ) -> None:
        self.campaign = campaign
        self._save_store, self._reopen = save_store, reopen
        self._guests: dict[str, _Guest] = {}
        self._last_peers: dict[str, str] = {}  # by key
        self._outcomes: dict[str, Outcome] = {}  # of the last deed, by key
        self._pictured: dict[str, Pictured] = {}  # by key, so that it outlasts a sleep

    def present(self, seating: Seating) -> list[Place]:
        keys = {guest.key for guest in self._guests.values()}
        return [place for key, place in seating.places.items() if key in keys]

    def hear(self, line: Line, request: Request, reply: Reply) -> None:
        """Each message is a transaction of its own, so a bad one harms nobody else."""
        known = self._guests
        self._guests = {peer: known.get(peer) or _Guest(request.now) for peer in line.peers}
        for message in line.heard:
            peer = message.peer
            # A phone's last words may arrive with the news that it has gone.
            guest = self._guests.get(peer) or known.get(peer) or _Guest(request.now)
            if not guest.may_speak(request.now):
                if not guest.warned:
                    reply.said.append(written(peer, FromHost(version=VERSION, refusal=FLOODING)))
                guest.warned = True
                continue
            try:
                self._heed(peer, guest, read(message.text, FromPhone), request, reply)
            except OtherVersion as refusal:
                reply.notices.append(str(refusal))
                self._part(peer, str(refusal), reply)
            except Exception as error:
                refused = FromHost(version=VERSION, refusal=reason_for(error))
                reply.said.append(written(peer, refused))

    def speak(self, request: Request, reply: Reply) -> None:
        """A seat hears nothing unless what it sees has changed, so silence keeps a secret too."""
        opened = self._reopen()
        seating, campaign = Seating(opened.save), None
        for peer, guest in [*self._guests.items()]:
            place = seating.places.get(guest.key)
            if guest.key and place is None:
                self._part(peer, REMOVED, reply, removed=True)
            if place is None or (guest.revision == opened.save.revision and not guest.owed):
                continue
            campaign = campaign or campaign_for_phones(opened)
            sight = sight_of(self._visit(place, request), seating, place, guest.since, campaign)
            news = FromHost(version=VERSION, number=guest.number + 1, done=place.done)
            if guest.sight is None:
                news.whole = sight
            else:
                news.patch = diff(guest.sight, sight)
            if guest.owed:
                news.outcome = self._outcomes.get(guest.key)
            if guest.owed or news.patch:
                reply.said.append(written(peer, news))
                guest.number, guest.sight, guest.owed = news.number, sight, False
                guest.since = sight["since"]
                pictured = self._pictured.setdefault(guest.key, Pictured())
                pictured.follow(sight)
                reply.passages.append(Passage(peer, give=pictured.all, take=pictured.own))
            guest.revision, self._last_peers[guest.key] = opened.save.revision, peer
        # One that is removed in its sleep must not come back by itself.
        for key in self._last_peers.keys() - seating.places.keys():
            self._pictured.pop(key, None)
            if (peer := self._last_peers.pop(key)) not in reply.hang_up:
                reply.hang_up.append(peer)

    def end(self, reply: Reply) -> None:
        for peer in [*self._guests]:
            self._part(peer, ENDED, reply)
        reply.hang_up.append(EVERY_PEER)

    def _part(self, peer: str, words: str, reply: Reply, *, removed: bool = False) -> None:
        reply.said.append(written(peer, FromHost(version=VERSION, farewell=words, removed=removed)))
        reply.hang_up.append(peer)
        self._guests.pop(peer, None)

    def _heed(
        self, peer: str, guest: _Guest, message: FromPhone, request: Request, reply: Reply
    ) -> None:
        opened = self._reopen()
        if not message.key:
            reply.said.append(written(peer, FromHost(version=VERSION, table=opened.campaign.uid)))
            return
        if len(message.key) > LONGEST_KEY or guest.key not in ("", message.key):
            raise Refusal("That is not this phone's seat.")
        if message.leaving:
            seating, guest.key = Seating(opened.save), ""
            if message.key in seating.places:
                seating.remove(seating.places[message.key].id)
            return
        try:
            place = Seating(opened.save).admit(message.key)
        except Refusal as refusal:
            reply.notices.append(str(refusal))
            self._part(peer, str(refusal), reply)
            return
        if not guest.key or message.have not in (None, guest.number):
            guest.key, guest.sight, guest.since, guest.owed = message.key, None, message.since, True
        if deed := message.deed:
            guest.owed = True
            if deed.number > place.done:
                self._outcomes[guest.key] = self._do(place, deed, request)
                seating = Seating(self._reopen().save)
                seating.places[guest.key].done = deed.number
                seating.keep()

    def _do(self, place: Place, deed: PhoneCommand, request: Request) -> Outcome:
        try:
            with self._save_store.transaction():
                context = self._visit(place, request, deed.request)
                if deed.alone:
                    take_in(context, deed.alone)
                else:
                    check_command(context)
                    carry_out(context)
                self._reopen().settle_waiting_moves()
                return _outcome_of(context.reply)
        except Exception as error:
            self._reopen().forget()
            return Outcome(refusal=reason_for(error))

    def _visit(
        self, place: Place, request: Request, asked: SeatRequest | None = None
    ) -> RequestContext:
        """The seat, the campaign and the time are the host's word, whatever the phone sent."""
        asked = replace(asked or SeatRequest(), pages=[])
        stamped = Request(**vars(asked), campaign=self.campaign, now=request.now)
        # A hero who was undone may be redone, but meanwhile their id may be a foe's.
        party = {hero.id for hero in self._reopen().campaign.heroes}
        seat = replace(place.seat, on_phones=place.seat.on_phones & party)
        return RequestContext(
            self._save_store, self._reopen().seen_from(seat, request.now), seat, stamped, Reply()
        )


def _outcome_of(reply: Reply) -> Outcome:
    toast = reply.toast
    return Outcome(
        toast=toast.text if toast else "",
        undoable=bool(toast and toast.button and isinstance(toast.button.action, Undo)),
        announce=reply.announce,
        rolled=reply.rolled,
        eventful=reply.eventful,
        actor=next((step.actor for step in reply.then if isinstance(step, Choose)), None),
        close=any(isinstance(step, Close) for step in reply.then),
    )
