"""This module carries out a command that the gate has let through, and reports what came of it."""

from collections.abc import Sequence
from contextlib import nullcontext

from sixfold.app.hints import note_move_as_learnt
from sixfold.app.page_registry import PAGES
from sixfold.app.protocol import Reply, Request, Toast
from sixfold.app.reminders import count_step
from sixfold.app.request_context import RequestContext, dice_for
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import ANSWERS_CALL
from sixfold.device.campaigns import note_play
from sixfold.device.library import Library
from sixfold.device.rewritten_entries import note_rewritten_entries
from sixfold.device.seating import Seating
from sixfold.device.sheet_times import timing_sheets
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.journal.wording import spoken
from sixfold.moves.fight import Fight
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.undoing import id_of
from sixfold.saves import UndoStep
from sixfold.ui.actions import (
    NOBODY,
    OBVIOUS,
    Act,
    Answer,
    Cancel,
    Choose,
    Close,
    Command,
    Note,
    Redo,
    Submit,
    Undo,
)


def carry_out(context: RequestContext) -> None:
    """Carry out the request's command, and bring what the device notes about play up to date."""
    opened, request = context.opened, context.request
    command = request.command
    if opened is None:
        if not isinstance(command, Submit):
            raise Refusal("Open a campaign first.")
        _submit(context, command)
        return
    revision_before, state_before = opened.save.revision, opened.save.state
    fight_before, steps_before = Fight.of(opened.campaign), [*opened.save.undos]
    party_before = [hero.id for hero in opened.campaign.heroes]
    page_sets_times = isinstance(command, Submit) and PAGES[command.page.name].sets_sheet_times
    with nullcontext() if page_sets_times else timing_sheets(opened, command):
        if isinstance(command, Submit):
            _submit(context, command)
        else:
            _play(context, opened)
    if context.reply.toast:
        _name_step_to_undo(context.reply.toast, steps_before, opened.save.undos)
    if len(opened.campaign.heroes) > len(party_before) and not isinstance(command, Undo | Redo):
        _hand_over_new_hero(context, opened, party_before)
    if opened.save.revision != revision_before:
        note_play(opened.save, opened.campaign, request.now)
        drop_stale_target(request, context.reply, fight_before, Fight.of(opened.campaign))
        _note_rewritten_entries(opened, command)
    is_typing = isinstance(command, Submit) and not command.press
    if opened.save.state is not state_before and not is_typing:
        count_step(opened.save, request.now)


def _note_rewritten_entries(opened: OpenCampaign, command: Command | None) -> None:
    """Have a live table's phones told of any older entry that the command has changed."""
    ways_back = opened.save.redos if isinstance(command, Undo) else opened.save.undos
    if ways_back and isinstance(command, Undo | Redo | Submit):
        note_rewritten_entries(opened, ways_back[-1])


def _name_step_to_undo(toast: Toast, before: Sequence[UndoStep], after: Sequence[UndoStep]) -> None:
    """Tie a toast's Undo to the step that the command made, or take it away if that made none."""
    if toast.button is None or not isinstance(toast.button.action, Undo):
        return
    if after and all(step is not after[-1] for step in before):
        toast.button.action = Undo(id_of(after[-1]))
    else:
        toast.button = None


def _hand_over_new_hero(
    context: RequestContext, opened: OpenCampaign, party_before: list[int]
) -> None:
    """Let a player go on as the hero that they have just made. A GM makes one for someone else."""
    seating, hero = Seating(opened.save), opened.campaign.heroes[-1].id
    seating.forget_heroes_except(party_before)
    command = context.request.command
    # The GM may answer the last question of a hero that a phone began.
    begun = opened.journal.get(command.entry) if isinstance(command, Answer) else None
    maker = begun.author_seat if begun else context.seat.phone
    if device := seating.device_by_id(maker):
        seating.claim_hero(hero, device, opened.campaign)
    if isinstance(command, Act) and command.move == "roll-hero":
        # Its button is on the page for making a hero by hand, which is now needless.
        context.reply.then.append(Close())
    if party_before and not context.seat.is_gm and not isinstance(command, Submit):
        context.reply.then.append(Choose(actor=hero))


def drop_stale_target(request: Request, reply: Reply, before: Fight, after: Fight) -> None:
    """Forget a chosen target when it falls, and a choice of nobody when a foe arrives."""
    stale = set(before.standing - after.standing)
    if after.standing - before.standing:
        stale.add(NOBODY)
    if any(page.target in stale for page in request.pages):
        reply.then.append(Choose(target=OBVIOUS))


def _play(context: RequestContext, opened: OpenCampaign) -> None:
    request, reply, dice = context.request, context.reply, dice_for(context.request)
    match request.command:
        case Act() as act:
            act, remark = _as_asked(opened, act)
            _report(context, opened, opened.act(act, dice, request.secret, remark), None)
            note_move_as_learnt(Library(context.save_store), opened, act.move)
        case Answer() as answer:
            before = opened.journal.get(answer.entry)
            _report(context, opened, opened.answer(answer, dice), before)
        case Cancel(entry):
            _cancel(context, opened, entry)
        case Note(text):
            opened.note(text, secret=request.secret)
            reply.announce = "Note added."
        case Undo(step):
            reply.announce = f"Undone: {opened.history.undo(step)}."
            reply.toast = Toast(reply.announce)
        case Redo():
            reply.announce = f"Redone: {opened.history.redo()}."
            reply.toast = Toast(reply.announce)


def _as_asked(opened: OpenCampaign, act: Act) -> tuple[Act, str]:
    """Return the act to make, and how it differs from a roll that the GM has asked for."""
    if not opened.campaign.calls and ANSWERS_CALL not in act.values:
        return act, ""
    # It is imported late, so that a launch does not wait for it.
    from sixfold.device.asked_rolls import answer_call

    return answer_call(opened, act)


def _cancel(context: RequestContext, opened: OpenCampaign, entry_id: int | None) -> None:
    """Cancel a waiting question. If it was an offer's, the roll still stands and is reported."""
    move = opened.awaiting(entry_id)
    before = opened.journal.get(move.id) if move else None
    if id := opened.cancel(dice_for(context.request), entry_id):
        _report(context, opened, id, before)
    context.reply.announce = f"Cancelled. {context.reply.announce}".strip()


def _submit(context: RequestContext, submit: Submit) -> None:
    """Run the page's function with the submitted values, and commit what it changes."""
    view, kind = View(context, submit.page, submit.press), PAGES[submit.page.name]
    opened = context.opened
    with opened.changing(view.form, view.undo_group) if opened else nullcontext():
        kind.draw(view)
        # A draft may hold leftovers, but a press or a live edit must find its place.
        unread = view.form.unread()
        if submit.press in unread or (unread and kind.live):
            raise Gone


def _count_dice(entry: Entry | None) -> int:
    """Count the dice, and one for each roll that shows none."""
    beats = entry.beats if entry else []
    return sum(len(beat.dice) or 1 for beat in beats if beat.is_roll)


def _report(context: RequestContext, opened: OpenCampaign, id: int, before: Entry | None) -> None:
    """Tell the shell what to announce and animate for an entry, which was `before` until now."""
    reply, entry = context.reply, opened.journal.get(id)
    if entry is None:
        reply.announce = "Done in secret."
        return
    open_move = opened.in_progress.get(id)
    reply.announce = spoken(entry)
    if open_move and open_move.question:
        reply.announce += f" {open_move.question.title}"
    reply.rolled = id if _count_dice(entry) > _count_dice(before) else None
    reply.eventful = open_move is not None or _belongs_on_the_story(entry)


def _belongs_on_the_story(entry: Entry) -> bool:
    if entry.secret and entry.kind == "change":
        return False  # The GM is only preparing something, such as a foe for later.
    return _count_dice(entry) > 0 or entry.turning
