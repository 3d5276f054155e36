"""This page lists the whole library, or one group of its tables."""

from sixfold.app.page_registry import page
from sixfold.app.random_tables.table_list import table_list
from sixfold.app.view import Gone, View
from sixfold.ui.actions import Close, Open, Page, Submit
from sixfold.ui.widgets import Button
from sixfold.words import counted


@page("tables", on_phone="local")
def tables_page(view: View) -> None:
    """All of the library or, with a subject, that group."""
    form, group = view.form, view.subject
    view.panel.title = group or "Random tables"
    held = [each.id for each in view.library.tables.index() if group and each.group == group]
    if group and not held:
        raise Gone
    table_list(view, group)
    if not group:
        return
    form.link("Export this group", Open(Page("export-tables", f"group {group}")), "download")
    if form.pressed("delete", "Delete this group", "remove", "danger"):
        for id in held:
            view.library.tables.delete(id)
        undo = Button("Undo", Submit(Page("bring-back-table", " ".join(held)), "undo"))
        view.toast(f"Deleted {counted(len(held), 'table')}.", undo)
        view.then(Close())
