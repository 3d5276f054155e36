"""The builder edits a draft: one of this device's games, or the open campaign's house rules."""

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
    """A `Draft` gives the builder a description, and the ways to change it and to undo that."""

    game: Description  # It is shared, so copy it before a change.
    commit: Callable[[Description, str, str], None]  # It takes an undo label and group too.
    undo: Action | None
    redo: Action | None
    save: Save | None = None  # House rules have no save of their own.


def draft_at(view: View, id: str) -> Draft:
    """Return the draft with this id, which is "house" or the id of a game's save."""
    return _house_rules(view) if id == HOUSE else _own_game(view, id)


def _house_rules(view: View) -> Draft:
    history = view.opened.history
    return Draft(
        house_rules.read(view.campaign),
        lambda game, label, group: house_rules.write(view.campaign, game),
        Undo() if history.undo_label else None,
        Redo() if history.redo_label else None,
    )


def _own_game(view: View, id: str) -> Draft:
    """Return one of this device's games, after any Undo or Redo that was pressed on it."""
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
        lambda game, label, group: own_games.commit(save, game, label, group, now),
        Submit(Page("build", id), "undo") if save.undo_label else None,
        Submit(Page("build", id), "redo") if save.redo_label else None,
        save,
    )
