"""This page types one of a scene's own tables, or copies one from the library."""

from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.prepare.scene_controls import subject_scene
from sixfold.app.view import Gone, View
from sixfold.campaign.scenes import LONGEST_NOTES, Scene, SceneTable, put_scenes
from sixfold.errors import Refusal
from sixfold.tables import Table
from sixfold.tables.writing import rows_as_text, table_from_rows
from sixfold.ui.actions import Close, Press
from sixfold.ui.form import within
from sixfold.ui.widgets import Listing

EXAMPLE_ROWS = "1-2 Fog\n3-5 Rain\n6 A clear sky"


@page("scene-table", on_phone="never", roles=GM_ONLY)
def scene_table(view: View) -> None:
    """Edit a table. The subject is "SCENE_ID TABLE_ID", or the scene's id alone for a new one."""
    view.subject, _, table_id = view.subject.partition(" ")
    form, scene = view.form, subject_scene(view)
    old = next((each for each in scene.tables if str(each.id) == table_id), None)
    if table_id and not old:
        raise Gone
    view.panel.title = "Edit a table" if old else "Add a table"
    view.edits_what_is_saved = old is not None
    saving = view.main_button("save", "Save")
    name = form.text("name", "Table name", old.table.name if old else "")
    dice = form.text("dice", "Dice", old.table.dice if old else "", placeholder="From the rows")
    rows = rows_as_text(old.table) if old else ""
    rows = form.text(
        "rows", "Rows", rows, look="rows", placeholder=EXAMPLE_ROWS, limit=LONGEST_NOTES
    )
    if rows.strip():
        table = table_from_rows(name, dice, rows)
        for warning in table.warnings:
            form.warn(warning)
        if saving:
            _save(view, scene, table, replacing=old)
    elif saving:
        raise Refusal("Type some rows first.")
    elif not old:
        _offer_library_tables(view, scene)


def _offer_library_tables(view: View, scene: Scene) -> None:
    with view.form.section("Or copy one of your tables", "plain"):
        for indexed in view.library.tables.index():
            key = f"copy {indexed.id}"
            view.form.add(Listing(indexed.name, indexed.group, Press(key), icon="dice"))
            if view.form.was_pressed(key, "Add a table"):
                _save(view, scene, view.library.tables.get(indexed.id))


def _save(view: View, scene: Scene, table: Table, replacing: SceneTable | None = None) -> None:
    within(rows_as_text(table), LONGEST_NOTES, "A scene's table")
    if replacing:
        replacing.table = SceneTable.of(table).table
    else:
        scene.tables.append(SceneTable.of(table))
    put_scenes(view.campaign, scene)
    view.then(Close())
