"""What is being edited: one of this device's games, or the open campaign's house rules."""

from collections.abc import Callable
from dataclasses import dataclass

from sixfold.app.view import Gone, View
from sixfold.custom import Description
from sixfold.device import house_rules, own_games
from sixfold.errors import Refusal
from sixfold.saves import Save
from sixfold.ui.actions import Action, Page, Redo, Submit, Undo

HOUSE = "house"


@dataclass(frozen=True)
class Draft:
    game: Description  # shared, so it is copied before a change
    commit: Callable[[Description, str, str], None]  # with the undo step's label and run
    undo: Action | None
    redo: Action | None
    save: Save | None = None  # house rules have none of their own


def draft_at(view: View, where: str) -> Draft:
    return _house_rules(view) if where == HOUSE else _own_game(view, where)


def _house_rules(view: View) -> Draft:
    history = view.opened.history
    return Draft(
        house_rules.read(view.campaign),
        lambda game, label, run: house_rules.write(view.campaign, game),
        Undo() if history.undo_label else None,
        Redo() if history.redo_label else None,
    )


def _own_game(view: View, id: str) -> Draft:
    now = view.request.now
    try:
        save = own_games.stored(view.save_store, id)
    except Refusal:
        raise Gone from None
    if view.form.was_pressed("undo", "Undo"):
        view.toast(f"Undone: {own_games.undo(save, now)}.")
    if view.form.was_pressed("redo", "Redo"):
        view.toast(f"Redone: {own_games.redo(save, now)}.")
    return Draft(
        own_games.read(save),
        lambda game, label, run: own_games.commit(save, game, label, run, now),
        Submit(Page("build", id), "undo") if save.undo_label else None,
        Submit(Page("build", id), "redo") if save.redo_label else None,
        save,
    )
