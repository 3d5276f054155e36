"""This device's part at a live table, around each request: as its host, as a phone, or none."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from sixfold.app.commands import drop_stale_target
from sixfold.app.failures import reason_for
from sixfold.app.live.host import Host
from sixfold.app.live.phone import Phone
from sixfold.app.live.replica import Copy
from sixfold.app.page_registry import PAGES
from sixfold.app.protocol import AtTable, Line, Reply, Request, Toast
from sixfold.app.request_context import Presence, RequestContext
from sixfold.campaign.seats import Seat
from sixfold.device.seating import Place, Seating
from sixfold.device.summaries import Summary
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.journal.export import spoken
from sixfold.moves.fight import Fight
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.turns import awaited, turn_line
from sixfold.saves import SaveStore
from sixfold.ui.actions import Act, Page, Submit
from sixfold.words import counted, dotted


class Live:
    def __init__(self, save_store: SaveStore, reopen: Callable[[str], OpenCampaign]) -> None:
        self._save_store, self._reopen = save_store, reopen
        self._phone = Phone(save_store)
        self._host: Host | None = None

    def hear(self, request: Request, reply: Reply) -> None:
        """Before the request's own command, and whatever becomes of that."""
        line = request.line or Line()
        before = self._looked(request) if line.heard else None
        hosting = self._can_host(line.hosting)
        if self._host and not (hosting and self._host.campaign == line.hosting):
            self._host.end(reply)
            self._host, line = None, replace(line, peers=[], heard=[])
        if hosting and not self._host:
            self._host = Host(self._save_store, line.hosting, lambda: self._reopen(line.hosting))
        if self._host:
            self._host.hear(line, request, reply)
        self._phone.hear(Line() if line.hosting else line, request, reply)
        if self._phone.is_connected:
            self._catch_up(request, reply)
        if before and (after := self._looked(request)):
            drop_stale_target(request, reply, before[0], after[0])
            if (entry := after[1]) and not reply.answered and _is_news(before[1], entry):
                reply.announce = spoken(entry)
                reply.rolled = entry.id if any(beat.is_roll for beat in entry.beats) else None
                if entry.heard_by:
                    reply.toast = Toast(reply.announce)

    def speak(self, request: Request, reply: Reply) -> None:
        if self._host and self._can_host(self._host.campaign):  # It may just have been deleted.
            self._host.speak(request, reply)
        self._phone.speak(request, reply)

    def seat_for(self, request: Request) -> Seat:
        """A phone's copy is only ever seen from that phone's seat."""
        if copy := Copy.of(self._save_store.get(request.campaign)):
            looking = request.seat == "onlooker"
            return replace(copy.seat, role="onlooker") if looking else copy.seat
        present = self._present(request)
        return Seat(request.seat, "", frozenset(h for place in present for h in place.heroes))

    def presence(self, request: Request) -> Presence:
        """Call it before the campaign is opened: a phone that is cut off changes its copy."""
        if copy := Copy.of(self._save_store.get(request.campaign)):
            if not self._phone.is_at(copy) and copy.ticket.apart is None:
                copy.go_apart(cut_off=True)
            sight = self._phone.sight_of(copy)
            return Presence(
                joined=True,
                snapshot=sight,
                played_alone_after=0 if sight else copy.last_of_the_hosts,
                leave=partial(self._phone.leave, copy),
            )
        if self._host and self._host.campaign == request.campaign:
            present = frozenset(place.id for place in self._present(request))
            return Presence(hosting=True, present=present, leave=self._host.end)
        return Presence()

    def takes(self, context: RequestContext) -> bool:
        """Whether the command goes to the host. If not, it is carried out here."""
        command, copy = (
            context.request.command,
            Copy.of(self._save_store.get(context.request.campaign)),
        )
        submitted = PAGES[command.page.name] if isinstance(command, Submit) else None
        if copy is None or (submitted and not submitted.is_submitted_to_host):
            return False
        # The host does not have this phone's own tables.
        own_table = isinstance(command, Act) and self._save_store.get(
            str(command.values.get("table"))
        )
        if context.presence.snapshot and not own_table:
            self._phone.send(copy, context.request, context.reply)
            return True
        if submitted and submitted.on_phone == "needs_host":
            raise Refusal("That needs the table, and this phone is cut off from it.")
        copy.go_apart(cut_off=False)
        return False

    def at_table(self, context: RequestContext) -> AtTable | None:
        opened, presence, page = context.opened, context.presence, Page("live-table")
        if opened is None or not (presence.hosting or presence.joined):
            return None
        turn, mine = turn_line(opened)
        if presence.hosting:
            places, here = len(Seating(opened.save).places), len(presence.present)
            words = f"{here} of {counted(places, 'phone')}" if places else "No phones yet"
            return AtTable("host", words, here == places, page, dotted(turn, awaited(opened)))
        sight, copy = presence.snapshot, Copy.of(opened.save)
        role: Literal["screen", "player"] = "screen" if copy and copy.ticket.screen else "player"
        if sight is None and self._phone.is_at(copy):
            return AtTable(role, "Catching up", True, page)
        if copy and copy.ticket.ended:
            return AtTable(role, "Table ended", False, page)
        if sight is None:
            return AtTable(role, "Cut off", False, page, "Play on: it catches up later")
        return AtTable(role, "At the table", True, page, dotted(turn, sight.awaited), mine)

    def _can_host(self, id: str) -> bool:
        save = self._save_store.get(id)
        return bool(save and not Summary.of(save).deleted and not Copy.of(save))

    def _catch_up(self, request: Request, reply: Reply) -> None:
        try:
            with self._save_store.transaction():
                self._phone.catch_up(request, reply)
        except Exception as error:
            reply.notices.append(f"The table could not be shown here. {reason_for(error)}")
            self._phone.hang_up(reply)

    def _present(self, request: Request) -> list[Place]:
        save = self._save_store.get(request.campaign)
        hosting = save and self._host and self._host.campaign == save.id
        return self._host.present(Seating(save)) if hosting and save and self._host else []

    def _looked(self, request: Request) -> tuple[Fight, Entry | None] | None:
        """What the screen shows, to tell what others have just done."""
        try:
            opened = self._reopen(request.campaign).seen_from(self.seat_for(request))
        except Refusal:
            return None
        return Fight.of(opened.campaign), next(opened.journal.newest(), None)


def _is_news(before: Entry | None, entry: Entry) -> bool:
    return before is None or (entry.id >= before.id and entry != before)
