"""These pages import and edit tables. Each shows what was understood before anything is saved."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import lru_cache

from sixfold.app.page_registry import page
from sixfold.app.random_tables.corrections import Fingerprint, keys_for
from sixfold.app.random_tables.new_tables import NewTables, plan_tables
from sixfold.app.random_tables.table_widgets import show_rows, subject_table
from sixfold.app.random_tables.undo_buttons import undo_change_button
from sixfold.app.random_tables.warnings import warn_of_all, warn_of_dead_links
from sixfold.app.view import View
from sixfold.budget import READING
from sixfold.errors import Refusal
from sixfold.tables import MAX_BYTES, Table
from sixfold.tables.checks import check_lines, check_savable
from sixfold.tables.importing.formats import ENDINGS
from sixfold.tables.links import renamed
from sixfold.tables.model import APP_BUDGET, one_line
from sixfold.tables.writing import rows_as_text, table_from_rows
from sixfold.ui.actions import Close, Fill, Values
from sixfold.ui.form import Form
from sixfold.ui.widgets import FilePick
from sixfold.words import counted

LONGEST_EDITABLE = 300_000  # A phone's text field crawls with more characters than this.


_Files = tuple[tuple[str, str], ...]  # Each file has its path, and its bytes as base64.


@lru_cache(maxsize=1)
def _read(text: str, files: _Files) -> tuple[list[Table], list[Fingerprint], list[str]]:
    """Return the tables, their fingerprints, and a line for each file that was left out."""
    from sixfold.tables.importing.files import read_files  # A launch needs no reader.

    try:
        decoded: list[tuple[str, str | bytes]] = [(path, b64decode(data)) for path, data in files]
    except ValueError:
        raise Refusal("That file could not be read. Choose it again.") from None
    result = read_files(decoded or [("", text)], to_save=True)
    return result.tables, [*map(Fingerprint.of, result.tables)], result.left_out


def _chosen_files(values: Values) -> _Files:
    paths, data = values.get("file name", ""), values.get("file", "")
    if isinstance(paths, list) and isinstance(data, list):
        return tuple(zip(paths, data, strict=False))
    return ((str(paths), str(data)),) if data else ()


def _correct(form: Form, key: str, table: Table, *, with_group: bool = False) -> Table:
    """Show the fields that correct a table, and return the table as they leave it.

    Every field is drawn before any is judged, so that a slip in one hides no other.
    """
    name = form.text(f"{key} name", "Table name", table.name)
    dice = form.text(f"{key} dice", "Dice", table.dice, placeholder="Work it out")
    rows = text = rows_as_text(table)
    if len(text) <= LONGEST_EDITABLE:
        rows = form.text(f"{key} rows", "Rows", text, look="rows", limit=MAX_BYTES)
    no_repeats = form.switch(f"{key} once", "Draw without repeats", table.no_repeats)
    group = one_line(form.text("group", "Group", table.group)) if with_group else table.group
    corrected = table
    if (dice, rows) != (table.dice, text):
        check_lines(rows.count("\n"))
        corrected = replace(table_from_rows(name, dice, rows), name=table.name)
    corrected = replace(corrected, no_repeats=no_repeats, group=group)
    # A new name alone must not lose the warnings about how the table was read.
    return renamed(corrected, one_line(name) or table.name)


def _show_how_it_was_read(form: Form, table: Table) -> None:
    with form.section(f"Read as {table.dice}, {counted(len(table.rows), 'row')}", "plain"):
        form.say(table.name, "story")
        for warning in table.warnings:
            form.warn(warning)


@contextmanager
def _above_the_fields(form: Form) -> Iterator[None]:
    """Put what was understood above the last widget, where it is seen before Save is."""
    fields = form.widgets.pop()
    try:
        yield
    finally:
        form.add(fields)


def _save(view: View, plan: NewTables) -> None:
    plan.store(view.library)
    added = [*plan.added.values()]
    warned = len([table for table in added if table.warnings])
    aside = f", {warned} with warnings" if warned and len(added) > 1 else ""
    view.toast(f"Saved {counted(len(added), 'table')}{aside}." if added else "Nothing was added.")


@page("import-tables", on_phone="local")
@READING.limit(APP_BUDGET)
def import_tables(view: View) -> None:
    form, values = view.form, view.page.values
    view.panel.title = "Paste or import a table"
    saving = view.main_button("save", "Save")
    files = _chosen_files(values)
    text = _show_source(form, files)
    if not (files or text.strip()):
        if saving:
            raise Refusal("Paste a table, type some rows, or choose a file first.")
        form.say(
            "Lists, text from a PDF or a web page, Markdown, CSV, Obsidian, Foundry, Datasworn, "
            "Perchance, Inspiration Pad, Roll20 and Lonelog all work. In a row, [[2d6]] rolls dice "
            "and [[Name]] rolls another table."
        )
        return

    tables, fingerprints, left_out = _read(text, files)
    warn_of_all(form, f"{len(left_out):,} files were left out", left_out)
    chosen, shown = _choose_and_correct(form, tables, fingerprints)
    with _above_the_fields(form):
        if shown:
            _show_how_it_was_read(form, shown)
        others = [f"{t.name}: {w}" for t in chosen.values() if t is not shown for w in t.warnings]
        with form.section("Among all of them", "plain") if len(tables) > 1 else nullcontext():
            warn_of_all(form, f"{len(others):,} warnings about the other tables", others)
            for table in chosen.values():
                check_savable(table)
            plan = plan_tables(form, view.library, chosen)
    if shown:
        show_rows(view, shown)
    if saving:
        if not chosen:
            raise Refusal("Every table is switched off, so there is nothing to save.")
        _save(view, plan)
        view.then(Close())


def _show_source(form: Form, files: _Files) -> str:
    """Show the files that were chosen, or else the field for a paste. Return what was pasted."""
    if files:
        what = f"{len(files):,} files" if len(files) > 1 else files[0][0]
        form.link(f"Put away {what}", Fill({"file": "", "file name": ""}), "remove")
        return ""
    hint = "1-2 Fog\n3-5 Rain\n6 A clear sky"
    label = "Paste or type the table"
    text = form.text("text", label, look="rows", placeholder=hint, limit=MAX_BYTES)
    too_large = f"That is over the limit of {MAX_BYTES // 10**6} MB. Bring it in parts."
    pick = FilePick("file", "Choose a file, or several", MAX_BYTES, too_large, takes="files")
    form.add(pick, replace(pick, label="Choose a folder", takes="folder", endings=[*ENDINGS]))
    return text


def _choose_shown(form: Form, tables: list[Table]) -> int:
    """Return the place of the table to show, which is asked for if there are several."""
    if len(tables) == 1:
        return 0
    names = {
        place: f"{table.name} (has warnings)" if table.warnings else table.name
        for place, table in enumerate(tables)
    }
    return form.choice("shown", f"{len(tables)} tables found", names, 0, look="menu")


def _choose_and_correct(
    form: Form, tables: list[Table], fingerprints: list[Fingerprint]
) -> tuple[dict[str, Table], Table | None]:
    """Return the corrected tables that are to be saved, and the one on show if it is among them."""
    start = form.values.get("start")
    start = start if isinstance(start, int) else 0
    keys = keys_for(fingerprints, form.values, start)
    shown = _choose_shown(form, tables)
    rows_were_corrected = f"{keys[shown]} rows" in form.values
    if rows_were_corrected and not fingerprints[shown].made_with_these_rows(keys[shown]):
        form.warn("The pasted rows have changed. The rows are still as you corrected them.")
        form.link("Drop the corrections", Fill({"start": start + 1}), "undo")
    chosen, links = {}, dict[str, str]()
    # The one on show comes first, so that its fields are there to mend whatever is refused.
    for index in (shown, *(other for other in range(len(tables)) if other != shown)):
        fields = form if index == shown else Form(form.values)  # The others are read, not shown.
        key = keys[index]
        if len(tables) == 1 or fields.switch(f"{key} keep", "Save this one", True):
            with fields.section("Correct the name, dice or rows", "fold"):
                chosen[index] = _correct(fields, key, tables[index])
    for index in sorted(chosen):
        links.setdefault(tables[index].name.casefold(), chosen[index].name)
    linked = {str(n): renamed(chosen[n], chosen[n].name, links) for n in sorted(chosen)}
    return linked, linked.get(str(shown))


@page("edit-table", on_phone="local")
@READING.limit(APP_BUDGET)
def edit_table(view: View) -> None:
    """Edit one of the player's tables, or save an edited copy of a starter."""
    form, library, indexed = view.form, view.library, subject_table(view)
    view.panel.title = "Edit a table"
    view.edits_what_is_saved = True
    saving, before = view.main_button("save", "Save"), library.tables.get(indexed.id)
    with form.section(look="plain"):
        table = _correct(form, "table", before, with_group=True)
    if indexed.starter:
        _edit_copy(view, table, saving=saving)
        return
    with _above_the_fields(form):
        _show_how_it_was_read(form, table)
        warn_of_dead_links(form, library, [table])
    library.tables.check_update(indexed.id, table)
    if saving:
        if table != before or table.group != before.group:  # Equality ignores the group.
            token = library.tables.update(indexed.id, table)
            view.toast(f"Saved “{table.name}”.", undo_change_button(token))
        view.then(Close())


def _edit_copy(view: View, table: Table, *, saving: bool) -> None:
    with _above_the_fields(view.form):
        _show_how_it_was_read(view.form, table)
        plan = plan_tables(view.form, view.library, {"": table})
    check_savable(table)
    if saving:
        plan.store(view.library)
        added = plan.added.get("")
        view.toast(f"Saved your own “{added.name}”." if added else "Nothing was added.")
        view.then(Close(every=True))
