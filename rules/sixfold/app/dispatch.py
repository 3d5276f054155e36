"""One request is one transaction: its command is carried out and its pages drawn, or neither."""

import json
from copy import copy
from dataclasses import replace

from sixfold.app.commands import carry_out
from sixfold.app.drawing import as_json, draw
from sixfold.app.failures import reason_for
from sixfold.app.frame import frame_for
from sixfold.app.gate import check_command
from sixfold.app.live.session import Live
from sixfold.app.protocol import HELD_VALUE, Reply, Request
from sixfold.app.reminders import is_a_pause, reminder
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


def _with_nothing_done(heard: Reply) -> Reply:
    return Reply(
        refusal=heard.refusal, notices=heard.notices, answered=heard.answered, loaded=heard.loaded
    )


class App:
    def __init__(self) -> None:
        self._opened: dict[str, OpenCampaign] = {}
        self._reminding = False
        self._long_value = ""
        self.save_store = SaveStore({}, {})
        self._live = Live(self.save_store, self._open)

    def handle(self, text: str) -> str:
        """For this device's own shell, which assigns the seat. It raises no `Exception`."""
        heard = Reply()  # what stands whatever becomes of the command
        try:
            request = from_json(json.loads(text), Request, "request")
            self._put_in_the_long_value(request)
            self._load(request, heard)
            self._live.hear(request, heard)
        except Exception as error:
            heard.refusal = reason_for(error)
            return as_json(_with_nothing_done(heard))
        # Once a command has failed, the pages are drawn as they were without it.
        for attempt in (request, replace(request, command=None)):
            try:
                with self.save_store.transaction():
                    reply = Reply(**{name: copy(part) for name, part in vars(heard).items()})
                    self.respond(attempt, reply)
                    self._live.speak(attempt, reply)
                    reply.writes = self.save_store.take_writes()
                    return as_json(reply)
            except Exception as error:
                heard.refusal, self._opened = reason_for(error), {}
        return as_json(_with_nothing_done(heard))

    @REQUEST_ODDS.limit()
    def respond(self, request: Request, reply: Reply) -> None:
        context = self._visit(request, reply)
        if request.command:
            check_command(context)
            revision = context.opened.save.revision if context.opened else None
            shared = context.presence.joined or context.presence.hosting  # Others change it too.
            if request.campaign and request.revision not in (None, revision) and not shared:
                raise Refusal(OUTDATED)
            if not self._live.takes(context):
                carry_out(context)
            context = self._visit(request, reply)
        reply.secret |= context.seat.is_gm
        if context.opened:
            reply.revision = context.opened.save.revision
            reply.frame = frame_for(context, self._live.at_table(context))
        if self._reminding or is_a_pause(context):
            reply.reminder = reminder(self.save_store, request)
            self._reminding = bool(reply.reminder)
        reply.panels = [draw(context, page) for page in request.pages]

    def _put_in_the_long_value(self, request: Request) -> None:
        if request.long_value is not None:
            self._long_value = request.long_value
        submitted = [request.command.page] if isinstance(request.command, Submit) else []
        for values in (page.values for page in (*submitted, *request.pages)):
            values.update({key: self._long_value for key in values if values[key] == HELD_VALUE})

    def _load(self, request: Request, reply: Reply) -> None:
        if request.stored:
            self.save_store.load(request.stored.local, request.stored.copy)
            reply.loaded, self._opened = True, {}
            reply.notices += self.save_store.notices

    def _open(self, id: str) -> OpenCampaign:
        save = self.save_store.get(id)
        if save is None or save.kind != "campaign" or Summary.of(save).deleted:
            raise Gone
        if id not in self._opened or self._opened[id].save is not save:
            # Two at most: a host may look at another campaign while its table plays on.
            self._opened = dict([*self._opened.items()][-1:]) | {
                id: open_campaign(self.save_store, save)
            }
        return self._opened[id]

    def _visit(self, request: Request, reply: Reply) -> RequestContext:
        presence, seat = self._live.presence(request), self._live.seat_for(request)
        context = RequestContext(self.save_store, None, seat, request, reply, presence)
        try:
            context.opened = self._open(request.campaign).seen_from(seat, request.now)
        except Gone:
            if request.campaign and not any(isinstance(step, Go) for step in reply.then):
                reply.then.append(Go("start", ""))
        except Refusal as refusal:
            name = (save := self.save_store.get(request.campaign)) and Summary.of(save).name
            reply.notices.append(f"“{name}” is left as it is. {refusal}")
            reply.then.append(Go("start", ""))
        if context.opened and not context.opened.settle_waiting_moves():
            reply.notices.append(UNFIT)
        return context
