"""These pages are never shown. The buttons of `undo_buttons.py` submit them."""

from sixfold.app.page_registry import page
from sixfold.app.view import View


@page("bring-back-table", on_phone="local")
def undo_deletion(view: View) -> None:
    if view.form.pressed("undo", "Undo"):
        ids = view.subject.split(" ")
        name = view.library.tables.bring_back(*ids)
        view.toast(f"{len(ids):,} tables are back." if len(ids) > 1 else f"“{name}” is back.")


@page("take-back", on_phone="local")
def undo_change(view: View) -> None:
    if view.form.pressed("undo", "Undo"):
        view.library.undo(view.subject)
