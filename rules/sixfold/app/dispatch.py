"""One request is one transaction: its command is carried out and its pages drawn, or neither."""

import json
from copy import copy
from dataclasses import replace

from sixfold.app.commands import carry_out
from sixfold.app.drawing import draw
from sixfold.app.failures import reason_for
from sixfold.app.frame import frame_for
from sixfold.app.gate import check_command
from sixfold.app.live.session import LiveSession
from sixfold.app.protocol import HELD_VALUE, Reply, Request
from sixfold.app.reminders import is_a_pause, reminder
from sixfold.app.reply_json import as_json
from sixfold.app.request_context import RequestContext
from sixfold.app.view import Gone
from sixfold.campaign.codec import from_json
from sixfold.device.campaigns import open_campaign
from sixfold.device.summaries import Summary
from sixfold.dice.chances import REQUEST_ODDS
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore
from sixfold.ui.actions import Go, Submit

OUTDATED = "The save had changed since that screen, so your last tap was not made."
UNFIT = "A move in progress no longer fits the rules, so it was cancelled. Its dice are kept."


class App:
    """An `App` holds every save of one device, and answers its shell's requests."""

    def __init__(self) -> None:
        self._opened: dict[str, OpenCampaign] = {}
        self._is_reminding = False
        self._long_value = ""
        self.fault_count = 0  # This counts the errors that were not refusals.
        self.save_store = SaveStore({}, {})
        self._live = LiveSession(self.save_store, self.open)

    def handle(self, text: str) -> str:
        """Return the reply to a request, both as JSON. A failure is a refusal, and never raises.

        Only this device's own shell may call this, since the request names its seat.
        """
        # This part of the reply stands whatever becomes of the command.
        base = Reply()
        try:
            request = from_json(json.loads(text), Request, "request")
            self._restore_long_value(request)
            self._load_saves(request, base)
            self._live.receive(request, base)
        except Exception as error:
            base.refusal = self._reason_for(error)
            return as_json(_only_the_refusal(base))
        # Once a command has failed, the pages are drawn as they were without it.
        for attempt in (request, replace(request, command=None)):
            try:
                return self._run_transaction(attempt, base)
            except Exception as error:
                base.refusal = self._reason_for(error)
                self._opened = {}  # They may hold changes that were rolled back.
        return as_json(_only_the_refusal(base))

    def _reason_for(self, error: Exception) -> str:
        if not isinstance(error, Refusal):
            self.fault_count += 1
        return reason_for(error)

    def _run_transaction(self, request: Request, base: Reply) -> str:
        with self.save_store.transaction():
            reply = Reply(**{name: copy(part) for name, part in vars(base).items()})
            self.respond(request, reply)
            self._live.send(request, reply)
            reply.writes = self.save_store.take_writes()
            return as_json(reply)

    @REQUEST_ODDS.limit()
    def respond(self, request: Request, reply: Reply) -> None:
        """Carry out the request's command, if it has one, and then draw its pages."""
        context = self._context_for(request, reply)
        if request.command:
            check_command(context)
            _refuse_if_outdated(context)
            if not self._live.forward_to_host(context):
                carry_out(context)
            context = self._context_for(request, reply)
        if context.seat.is_gm:
            reply.secret = True
        if context.opened:
            reply.revision = context.opened.save.revision
            reply.frame = frame_for(context, self._live.status(context))
        if self._is_reminding or is_a_pause(context):
            reply.reminder = reminder(self.save_store, request)
            self._is_reminding = bool(reply.reminder)
        reply.panels = [draw(context, page) for page in request.pages]

    def open(self, id: str) -> OpenCampaign:
        """Return the campaign of that save from the GM's seat, or raise `Gone`."""
        save = self.save_store.get(id)
        if save is None or save.kind != "campaign" or Summary.of(save).deleted:
            raise Gone
        if id not in self._opened or self._opened[id].save is not save:
            # One other stays open, since a host may look at a second while its table plays on.
            newest = dict(list(self._opened.items())[-1:])
            self._opened = newest | {id: open_campaign(self.save_store, save)}
        return self._opened[id]

    def _restore_long_value(self, request: Request) -> None:
        """Put the last long value that was sent wherever the request holds the mark for it."""
        if request.long_value is not None:
            self._long_value = request.long_value
        pages = list(request.pages)
        if isinstance(request.command, Submit):
            pages.append(request.command.page)
        for page in pages:
            for key, value in page.values.items():
                if value == HELD_VALUE:
                    page.values[key] = self._long_value

    def _load_saves(self, request: Request, reply: Reply) -> None:
        if request.stored:
            self.save_store.load(request.stored.local, request.stored.copy)
            self._opened = {}
            reply.loaded = True
            reply.notices += self.save_store.notices

    def _context_for(self, request: Request, reply: Reply) -> RequestContext:
        """Open the request's campaign from its seat, or send the shell to the start screen."""
        presence, seat = self._live.presence(request), self._live.seat_for(request)
        context = RequestContext(self.save_store, None, seat, request, reply, presence)
        try:
            context.opened = self.open(request.campaign).seen_from(seat, request.now)
        except Gone:
            if request.campaign and not any(isinstance(step, Go) for step in reply.then):
                reply.then.append(Go("start", ""))
        except Refusal as refusal:
            save = self.save_store.get(request.campaign)
            name = Summary.of(save).name if save else ""
            reply.notices.append(f"“{name}” is left as it is. {refusal}")
            reply.then.append(Go("start", ""))
        if context.opened and not context.opened.settle_waiting_moves():
            reply.notices.append(UNFIT)
        return context


def _refuse_if_outdated(context: RequestContext) -> None:
    """Refuse a command that was given on a screen drawn from an older revision of the save."""
    request = context.request
    if not request.campaign or request.revision is None:
        return
    if context.presence.joined or context.presence.hosting:
        return  # Others change a live table's campaign all the time.
    if context.opened is None or request.revision != context.opened.save.revision:
        raise Refusal(OUTDATED)


def _only_the_refusal(base: Reply) -> Reply:
    return Reply(
        refusal=base.refusal, notices=base.notices, answered=base.answered, loaded=base.loaded
    )
