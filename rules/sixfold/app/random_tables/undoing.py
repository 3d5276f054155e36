"""These pages are never shown. The buttons of `undo_buttons.py` submit them."""

from sixfold.app.page_registry import page
from sixfold.app.view import View


@page("bring-back-table", on_phone="local")
def bring_back_page(view: View) -> None:
    if view.form.pressed("undo", "Undo"):
        name = view.library.tables.bring_back(*(ids := view.subject.split(" ")))
        view.toast(f"{len(ids):,} tables are back." if ids[1:] else f"“{name}” is back.")


@page("take-back", on_phone="local")
def take_back_page(view: View) -> None:
    if view.form.pressed("undo", "Undo"):
        view.library.undo(view.subject)
