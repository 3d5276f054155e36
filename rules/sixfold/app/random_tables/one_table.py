"""One random table: rolling, pinning, deleting and exporting it."""

from dataclasses import replace

from sixfold.app.downloads import hand_out_parts
from sixfold.app.page_registry import page
from sixfold.app.random_tables.just_dice import open_just_dice
from sixfold.app.random_tables.new_tables import warn_of_dead_links
from sixfold.app.random_tables.table_widgets import (
    ROLL_IN_JUST_DICE,
    reshuffle_button,
    roll_button,
    show_rows,
    subject_table,
    undrawn_rows,
    undrawn_words,
)
from sixfold.app.view import View
from sixfold.tables.without_repeats import DrawnRows
from sixfold.tables.writing import markdown_parts
from sixfold.ui.actions import Act, Open, Page, Submit
from sixfold.ui.widgets import Button
from sixfold.words import counted


@page("table", on_phone="local")
def table_page(view: View) -> None:
    form, library, indexed = view.form, view.library, subject_table(view)
    table, lists = library.tables.get(indexed.id), library.lists()
    view.panel.title = table.name
    undrawn = undrawn_rows(view, indexed)
    roll, left = roll_button(view, indexed, undrawn), undrawn_words(undrawn)
    drawn = DrawnRows(lambda _: view.campaign.drawn.get(indexed.id, ()) if view.in_campaign else ())
    modifier = form.number("modifier", "Modifier", 0, -999, 999)
    if view.in_campaign:
        view.panel.main = replace(roll, look="main", hint="")
    elif view.main_button(ROLL_IN_JUST_DICE, "Roll"):
        # A roll needs a journal, for its result, its undo, and the rows that it uses up.
        open_just_dice(view)
        view.then(Act("table", values={"table": indexed.id, "modifier": modifier}))
    with form.section(look="strip"):
        pinned = indexed.id in lists.pinned
        if form.pressed("pin", "Unpin" if pinned else "Pin", "pin"):
            (lists.pinned.remove if pinned else lists.pinned.append)(indexed.id)
            library.save_lists(lists)
        form.link(
            "Edit a copy" if indexed.starter else "Edit",
            Open(Page("edit-table", indexed.id)),
            "edit",
        )
        form.link("Share", Open(Page("share-table", indexed.id)), "qr")
        form.link("Export", Open(Page("export-tables", indexed.id)), "download")
    if table.no_repeats:
        form.say(f"{left}. A row that comes up stays out until you reshuffle.")
        if drawn.rows_of(table) and undrawn != 0:
            form.add(replace(reshuffle_button(indexed), icon="reroll", hint=""))
    if not indexed.starter:
        label = "Allow repeats" if table.no_repeats else "Draw without repeats"
        if form.pressed("allow" if table.no_repeats else "forbid", label, look="quiet"):
            library.tables.update(indexed.id, replace(table, no_repeats=not table.no_repeats))
    for warning in table.warnings:
        form.warn(warning)
    warn_of_dead_links(form, library, [table])
    show_rows(view, table, drawn.rows_of(table))
    if not indexed.starter and form.pressed("delete", "Delete table", "remove", "danger"):
        library.tables.delete(indexed.id)
        undo = Button("Undo", Submit(Page("bring-back-table", indexed.id), "undo"))
        view.toast(f"Deleted “{table.name}”.", undo)


@page("export-tables", on_phone="local")
def export_tables(view: View) -> None:
    own = [indexed for indexed in view.library.tables.index() if not indexed.starter]
    if view.subject.startswith("group "):
        lines = [each for each in own if each.group == view.subject.removeprefix("group ")]
    else:
        lines = [subject_table(view)] if view.subject else own
    view.panel.title = "Export as Markdown"
    parts = markdown_parts(view.library.tables.get(indexed.id) for indexed in lines)
    hand_out_parts(view.form, counted(len(lines), "table"), parts, "sixfold-tables")
