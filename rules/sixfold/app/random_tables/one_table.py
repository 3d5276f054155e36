"""These pages roll, pin, delete and export a random table."""

from dataclasses import replace

from sixfold.app.downloads import hand_out_parts
from sixfold.app.page_registry import page
from sixfold.app.random_tables.just_dice import open_just_dice
from sixfold.app.random_tables.table_widgets import (
    ROLL_IN_JUST_DICE,
    reshuffle_button,
    roll_button,
    show_rows,
    subject_table,
    undrawn_rows,
    undrawn_words,
)
from sixfold.app.random_tables.undo_buttons import undo_deletion_button
from sixfold.app.random_tables.warnings import warn_of_dead_links
from sixfold.app.view import View
from sixfold.device.library_tables import IndexedTable
from sixfold.device.table_rolls import drawn_rows
from sixfold.tables import Table
from sixfold.tables.writing import markdown_parts
from sixfold.ui.actions import Act, Open, Page
from sixfold.words import counted


@page("table", on_phone="local")
def table_page(view: View) -> None:
    form, indexed = view.form, subject_table(view)
    table = view.library.tables.get(indexed.id)
    view.panel.title = table.name
    undrawn = undrawn_rows(view, indexed)
    drawn = drawn_rows(view.campaign, indexed.id, table) if view.in_campaign else set()
    _show_roll(view, indexed, undrawn)
    _show_actions(view, indexed)
    if table.no_repeats:
        form.say(f"{undrawn_words(undrawn)}. A row that comes up stays out until you reshuffle.")
        if drawn and undrawn:  # With no row left, Reshuffle is the main button.
            form.add(replace(reshuffle_button(indexed), icon="reroll", hint=""))
    if not indexed.starter:
        _show_repeats_button(view, indexed.id, table)
    for warning in table.warnings:
        form.warn(warning)
    warn_of_dead_links(form, view.library, [table])
    show_rows(view, table, drawn)
    if not indexed.starter and form.pressed("delete", "Delete table", "remove", "danger"):
        view.library.tables.delete(indexed.id)
        view.toast(f"Deleted “{table.name}”.", undo_deletion_button([indexed.id]))


def _show_roll(view: View, indexed: IndexedTable, undrawn: int | None) -> None:
    modifier = view.form.number("modifier", "Modifier", 0, -999, 999)
    if view.in_campaign:
        view.panel.main = replace(roll_button(view, indexed, undrawn), look="main", hint="")
    elif view.main_button(ROLL_IN_JUST_DICE, "Roll"):
        # A roll needs a journal, for its result, its undo, and the rows that it uses up.
        open_just_dice(view)
        view.then(Act("table", values={"table": indexed.id, "modifier": modifier}))


def _show_actions(view: View, indexed: IndexedTable) -> None:
    form, lists = view.form, view.library.lists()
    is_pinned = indexed.id in lists.pinned
    with form.section(look="strip"):
        if form.pressed("pin", "Unpin" if is_pinned else "Pin", "pin"):
            if is_pinned:
                lists.pinned.remove(indexed.id)
            else:
                lists.pinned.append(indexed.id)
            view.library.save_lists(lists)
        edit = "Edit a copy" if indexed.starter else "Edit"
        form.link(edit, Open(Page("edit-table", indexed.id)), "edit")
        form.link("Share", Open(Page("share-table", indexed.id)), "qr")
        form.link("Export", Open(Page("export-tables", indexed.id)), "download")


def _show_repeats_button(view: View, id: str, table: Table) -> None:
    if table.no_repeats:
        pressed = view.form.pressed("allow", "Allow repeats", look="quiet")
    else:
        pressed = view.form.pressed("forbid", "Draw without repeats", look="quiet")
    if pressed:
        view.library.tables.update(id, replace(table, no_repeats=not table.no_repeats))


@page("export-tables", on_phone="local")
def export_tables(view: View) -> None:
    """Export the table whose id is the subject, or "group NAME", or with no subject all."""
    own = [indexed for indexed in view.library.tables.index() if not indexed.starter]
    if view.subject.startswith("group "):
        chosen = [each for each in own if each.group == view.subject.removeprefix("group ")]
    else:
        chosen = [subject_table(view)] if view.subject else own
    view.panel.title = "Export as Markdown"
    parts = markdown_parts(view.library.tables.get(indexed.id) for indexed in chosen)
    hand_out_parts(view.form, counted(len(chosen), "table"), parts, "sixfold-tables")
