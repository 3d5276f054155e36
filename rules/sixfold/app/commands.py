"""Carries out a command that the gate has let through, and says what came of it."""

from contextlib import nullcontext

from sixfold.app.hints import note_use
from sixfold.app.page_registry import PAGES
from sixfold.app.protocol import Reply, Request, Toast
from sixfold.app.reminders import count_step
from sixfold.app.request_context import RequestContext, dice_for
from sixfold.app.view import Gone, View
from sixfold.device.campaigns import note_play
from sixfold.device.library import Library
from sixfold.device.seating import Seating
from sixfold.device.sheet_times import timing_sheets
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.journal.export import spoken
from sixfold.moves.fight import Fight
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import (
    NOBODY,
    OBVIOUS,
    Act,
    Answer,
    Cancel,
    Choose,
    Close,
    Note,
    Redo,
    Submit,
    Undo,
)


def carry_out(context: RequestContext) -> None:
    opened, request = context.opened, context.request
    if opened is None:
        if not isinstance(request.command, Submit):
            raise Refusal("Open a campaign first.")
        _submit(context, request.command)
        return
    revision, fight = opened.save.revision, Fight.of(opened.campaign)
    state = opened.save.state
    party = [hero.id for hero in opened.campaign.heroes]
    with timing_sheets(opened, request.command):
        if isinstance(request.command, Submit):
            _submit(context, request.command)
        else:
            _play(context, opened)
    if not isinstance(request.command, Undo | Redo) and len(opened.campaign.heroes) > len(party):
        _welcome(context, opened, party)
    if opened.save.revision != revision:
        note_play(opened.save, opened.campaign, request.now)
        drop_stale_target(request, context.reply, fight, Fight.of(opened.campaign))
    typing = isinstance(request.command, Submit) and not request.command.press
    if opened.save.state is not state and not typing:
        count_step(opened.save, request.now)


def _welcome(context: RequestContext, opened: OpenCampaign, party: list[int]) -> None:
    """A player goes on as the hero they have just made. A GM is making it for someone else."""
    seating, hero = Seating(opened.save), opened.campaign.heroes[-1].id
    seating.forget_all_but(party)
    command = context.request.command
    begun = opened.journal.get(command.entry) if isinstance(command, Answer) else None
    if place := seating.place(
        begun.author_seat if begun else context.seat.phone
    ):  # The GM may finish it.
        seating.seat_hero(hero, place, opened.campaign)
    if isinstance(command, Act) and command.move == "roll-hero":
        context.reply.then.append(Close())  # Its button is on the page that it makes needless.
    if party and not context.seat.is_gm and not isinstance(command, Submit):
        context.reply.then.append(Choose(actor=hero))


def drop_stale_target(request: Request, reply: Reply, before: Fight, after: Fight) -> None:
    """A chosen target lapses when it falls, and "nobody" when somebody arrives."""
    lapsed = {*before.standing - after.standing, *[NOBODY][: len(after.standing - before.standing)]}
    if any(page.target in lapsed for page in request.pages):
        reply.then.append(Choose(target=OBVIOUS))


def _play(context: RequestContext, opened: OpenCampaign) -> None:
    request, reply, dice = context.request, context.reply, dice_for(context.request)
    match request.command:
        case Act() as act:
            _report(context, opened, opened.act(act, dice, request.secret), None)
            note_use(Library(context.save_store), opened, act.move)
        case Answer() as answer:
            before = opened.journal.get(answer.entry)
            _report(context, opened, opened.answer(answer, dice), before)
        case Cancel(entry):
            move = opened.awaiting(entry)
            before = opened.journal.get(move.id) if move else None
            opened.cancel(dice, entry)
            after = before and opened.journal.get(before.id)
            if after and after.status != "cancelled":
                _report(context, opened, after.id, before)
            reply.announce = f"Cancelled. {reply.announce}".strip()
        case Note(text):
            opened.note(text, secret=request.secret)
            reply.announce = "Note added."
        case Undo():
            reply.announce = f"Undone: {opened.history.undo()}."
            reply.toast = Toast(reply.announce)
        case Redo():
            reply.announce = f"Redone: {opened.history.redo()}."
            reply.toast = Toast(reply.announce)


def _submit(context: RequestContext, submit: Submit) -> None:
    view, kind = View(context, submit.page, submit.press), PAGES[submit.page.name]
    with context.opened.changing(view.form, view.undo_group) if context.opened else nullcontext():
        kind.draw(view)
        # A draft may hold leftovers, but a press or a live edit must find its place.
        unread = view.form.unread()
        if submit.press in unread or (unread and kind.live):
            raise Gone


def _rolls_in(entry: Entry | None) -> int:
    """Count the dice, and one for each roll that shows none."""
    beats = entry.beats if entry else []
    return sum(len(beat.dice) or 1 for beat in beats if beat.is_roll)


def _report(context: RequestContext, opened: OpenCampaign, id: int, before: Entry | None) -> None:
    reply, entry, now = context.reply, opened.journal.get(id), opened.in_progress.get(id)
    if entry is None:
        reply.announce = "Done in secret."
        return
    reply.announce = spoken(entry) + (f" {now.question.title}" if now and now.question else "")
    reply.rolled = id if _rolls_in(entry) > _rolls_in(before) else None
    backstage = entry.secret and entry.kind == "change"  # such as a foe prepared for later
    reply.eventful = bool(now or ((_rolls_in(entry) or entry.turning) and not backstage))
