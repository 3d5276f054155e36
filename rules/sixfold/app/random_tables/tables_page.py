"""This page lists the whole library, or one group of its tables."""

from sixfold.app.page_registry import page
from sixfold.app.random_tables.table_list import table_list
from sixfold.app.random_tables.undo_buttons import undo_deletion_button
from sixfold.app.view import Gone, View
from sixfold.ui.actions import Close, Open, Page
from sixfold.words import counted


@page("tables", on_phone="local")
def tables_page(view: View) -> None:
    """List all of the library or, with a subject, the group of that name."""
    form, group = view.form, view.subject
    view.panel.title = group or "Random tables"
    ids = [each.id for each in view.library.tables.index() if group and each.group == group]
    if group and not ids:
        raise Gone
    table_list(view, group)
    if not group:
        return
    form.link("Export this group", Open(Page("export-tables", f"group {group}")), "download")
    if form.pressed("delete", "Delete this group", "remove", "danger"):
        for id in ids:
            view.library.tables.delete(id)
        view.toast(f"Deleted {counted(len(ids), 'table')}.", undo_deletion_button(ids))
        view.then(Close())
