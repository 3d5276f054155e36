"""These buttons go on a toast and undo a change to the library. `undoing.py` answers them."""

from sixfold.ui.actions import Page, Submit
from sixfold.ui.widgets import Button


def undo_change_button(token: str) -> Button:
    """Return a button that undoes the change that gave the token."""
    return Button("Undo", Submit(Page("take-back", token), "undo"))


def undo_deletion_button(table_ids: list[str]) -> Button:
    return Button("Undo", Submit(Page("bring-back-table", " ".join(table_ids)), "undo"))
