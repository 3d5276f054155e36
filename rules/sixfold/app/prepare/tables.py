"""A scene's own tables: typed, or copied from the library."""

from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.prepare.editor import scene_of
from sixfold.app.view import Gone, View
from sixfold.campaign.scenes import LONGEST_NOTES, Scene, SceneTable, put_scenes
from sixfold.errors import Refusal
from sixfold.tables import Table, rows_as_text, table_from_rows
from sixfold.ui.actions import Close, Press
from sixfold.ui.form import within
from sixfold.ui.widgets import Listing


@page("scene-table", on_phone="never", roles=GM_ONLY)
def scene_table(view: View) -> None:
    """Its subject is the scene's id and, unless the table is new, a space and the table's."""
    view.subject, _, id = view.subject.partition(" ")
    form, scene = view.form, scene_of(view)
    old = next((each for each in scene.tables if str(each.id) == id), None)
    if id and not old:
        raise Gone
    view.panel.title = "Edit a table" if old else "Add a table"
    view.edits_what_is_saved = old is not None
    saving = view.main_button("save", "Save")
    name = form.text("name", "Table name", old.table.name if old else "")
    dice = form.text("dice", "Dice", old.table.dice if old else "", placeholder="From the rows")
    rows = rows_as_text(old.table) if old else ""
    hint = "1-2 Fog\n3-5 Rain\n6 A clear sky"
    rows = form.text("rows", "Rows", rows, look="rows", placeholder=hint, limit=LONGEST_NOTES)
    if rows.strip():
        table = table_from_rows(name, dice, rows)
        for warning in table.warnings:
            form.warn(warning)
        if saving:
            _put(view, scene, table, old)
    elif saving:
        raise Refusal("Type some rows first.")
    if not (old or rows.strip()):
        with form.section("Or copy one of your tables", "plain"):
            for indexed in view.library.tables.index():
                copy = Press(f"copy {indexed.id}")
                form.add(Listing(indexed.name, indexed.group, copy, icon="dice"))
                if form.was_pressed(f"copy {indexed.id}", "Add a table"):
                    _put(view, scene, view.library.tables.get(indexed.id), None)


def _put(view: View, scene: Scene, table: Table, old: SceneTable | None) -> None:
    within(rows_as_text(table), LONGEST_NOTES, "A scene's table")
    if old:
        old.table = SceneTable.of(table).table
    else:
        scene.tables.append(SceneTable.of(table))
    put_scenes(view.campaign, scene)
    view.then(Close())
