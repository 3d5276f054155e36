"""This module prepares journal entries for a screen, with the buttons that the seat may use."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sixfold.engine.game_form import button_for
from sixfold.journal.entry import Entry
from sixfold.moves.run_move import MoveInProgress
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Answer, Cancel, Open, Page
from sixfold.ui.widgets import Button, EntryView


def entry_views(
    opened: OpenCampaign, entries: Iterable[Entry], *, offers: bool = True
) -> list[EntryView]:
    """Return a view of each entry. With `offers`, an open move's entry has that move's buttons."""
    views = [EntryView(entry.id, entry, lead=entry.lead) for entry in entries]
    if opened.seat.role == "onlooker":
        return views
    edit_page = "gm-entry" if opened.seat.is_gm else "entry"
    in_progress = opened.in_progress if offers else {}
    for view in views:
        view.edit = Open(Page(edit_page, str(view.id)))
        if move := in_progress.get(view.id):
            view.buttons = _buttons_of_open_move(opened, view.entry, move)
    return views


def changes_to_reveal(opened: OpenCampaign, entry: Entry) -> dict[str, Any]:
    """Return the changes that make an entry public, even if it speaks of something hidden."""
    unmarked = opened.journal.shown(replace(entry, secret=False))
    speaks_of_something_hidden = bool(unmarked and unmarked.secret)
    return {"secret": False, "revealed": speaks_of_something_hidden}


def _buttons_of_open_move(opened: OpenCampaign, entry: Entry, move: MoveInProgress) -> list[Button]:
    if move.question:
        waiting = next((each for each in opened.others_waiting if each.id == entry.id), None)
        if waiting and opened.may_withdraw(waiting):
            return [Button("Withdraw this move", Cancel(entry.id), "undo")]
        return []
    buttons = [offer for offer in move.offers if _may_take(opened, offer)]
    if opened.seat.phone in ("", entry.author_seat):
        buttons += map(button_for, move.follow_ups)
    return buttons


def _may_take(opened: OpenCampaign, offer: Button) -> bool:
    answer = offer.action
    return isinstance(answer, Answer) and opened.may_answer(answer.entry, answer.step)
