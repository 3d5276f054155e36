"""Notes in Markdown, on their way in and out."""

from base64 import b64decode
from copy import deepcopy
from functools import lru_cache
from json import dumps, loads

from sixfold.app.conflicts import (
    scenes_already_here,
    warn_keeps_both,
)
from sixfold.app.downloads import file_name, hand_out_parts
from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.view import View
from sixfold.campaign.codec import from_json
from sixfold.campaign.scenes import Scene, put_scenes
from sixfold.errors import Refusal
from sixfold.preparation.adventures import as_prepared, bestiary_of
from sixfold.preparation.items import Bestiary
from sixfold.preparation.plot import add_campaign_notes
from sixfold.preparation.reading import LONGEST_FILE, TOO_LONG, Notes, read_notes
from sixfold.preparation.writing import write_parts
from sixfold.sharing.scenes import check_scene
from sixfold.ui.actions import Close, Fill, Undo
from sixfold.ui.widgets import Button, FilePick
from sixfold.words import counted, dotted, listed, some

EXAMPLE = """## The old mill
> The wheel turns, though the stream is dry.

### Secrets
- The miller is in the loft."""
FORM = (
    "A heading such as “## The old mill” begins a scene, and a block quote is read aloud. List "
    "things under the headings Secrets, Foes, Clocks and People. A table can be rolled. All the "
    "rest is kept as GM notes."
)
MOST_WARNINGS = 10
LONGEST_PREVIEW = 300


def _bestiary(view: View) -> Bestiary:
    game = view.game
    own = view.library.lists().bestiary.get(game.id, [])
    return bestiary_of([*game.ready_foes(), *(from_json(foe, game.foe_type, "foe") for foe in own)])


def _known_to_every_gm(view: View) -> Bestiary:
    """Return the ready foes, less any that this GM's own namesake would be read in place of."""
    here, ready = _bestiary(view), bestiary_of(view.game.ready_foes())
    own = {name.casefold() for name, sheet in here.items() if ready.get(name) != sheet}
    return {name: sheet for name, sheet in ready.items() if name.casefold() not in own}


@lru_cache(maxsize=1)
def _read(text: str, file: str, name: str, bestiary: str) -> Notes:
    try:
        data = b64decode(file) if file else text
    except ValueError:
        raise Refusal("That file could not be read. Choose it again.") from None
    return read_notes(data, loads(bestiary), name if file else "")


@page("import-notes", on_phone="never", roles=GM_ONLY)
def import_notes(view: View) -> None:
    form, values, campaign = view.form, view.page.values, view.campaign
    view.panel.title = "Import notes"
    importing = view.main_button("import", "Import")
    file, name, text = str(values.get("file", "")), str(values.get("file name", "")), ""
    if file:
        form.link(f"Put away {name}", Fill({"file": "", "file name": ""}), "remove")
    else:
        text = form.text(
            "text", "Paste your notes", look="rows", placeholder=EXAMPLE, limit=LONGEST_FILE
        )
        form.add(FilePick("file", "Choose a file", LONGEST_FILE, TOO_LONG))
    if not (file or text.strip()):
        if importing:
            raise Refusal("Paste your notes or choose a file first.")
        form.say(FORM)
        return
    notes = deepcopy(_read(text, file, name, dumps(_bestiary(view))))
    for scene in notes.scenes:
        check_scene(scene, view.game)
    form.say(f"{counted(len(notes.scenes), 'scene')} found.", "body")
    for warning in notes.warnings[:MOST_WARNINGS]:
        form.warn(warning)
    if more := len(notes.warnings[MOST_WARNINGS:]):
        form.warn(f"And {counted(more, 'more warning')}.")
    if twice := scenes_already_here(campaign, notes.scenes):
        warn_keeps_both(form, f"You have {some(twice)} already.", "Importing")
    if notes.campaign_notes:
        form.say("They come with campaign notes, which go after any that you have.", "body")
    for scene in notes.scenes:
        _preview(view, scene)
    if importing:
        add_campaign_notes(campaign, notes.campaign_notes)
        put_scenes(campaign, *notes.scenes)
        view.toast(f"Imported {counted(len(notes.scenes), 'scene')}.", Button("Undo", Undo()))
        view.then(Close())


def _preview(view: View, scene: Scene) -> None:
    def short(text: str) -> str:
        return text if len(text) <= LONGEST_PREVIEW else f"{text[:LONGEST_PREVIEW].rstrip()}…"

    form = view.form
    with form.section(str(scene)):
        if scene.aloud:
            form.say(short(scene.aloud), "story")
        for title, lines in (
            ("Foes", [f"{foes}{' (hidden)' * foes.hidden}" for foes in scene.foes]),
            ("Clocks", [*map(str, scene.clocks)]),
            ("People", [*map(str, scene.people)]),
            ("Tables", [f"{each} ({each.table.dice})" for each in scene.tables]),
        ):
            if lines:
                form.say(f"{title}: {listed(lines)}", "body")
        for secret in scene.secrets:
            form.say(f"Secret: {short(secret.text)}", "body")
        notes = scene.notes and f"GM notes: {short(scene.notes)}"
        form.say(dotted("A picture" * bool(scene.picture), notes) or "No GM notes")


@page("export-notes", on_phone="never", roles=GM_ONLY)
def export_notes(view: View) -> None:
    view.panel.title = "Export notes"
    if not (scenes := as_prepared(view.campaign)):
        raise Refusal("There is no prepared scene to export.")
    parts = write_parts(scenes, _known_to_every_gm(view), view.campaign.gm_notes)
    view.form.say(
        "Your campaign notes and every scene as Markdown, secrets included, which Import notes "
        "reads back. It names the pictures and does not hold them. An adventure file does, "
        "and also has the clocks, threads and people that belong to no scene."
    )
    hand_out_parts(view.form, "Notes", parts, file_name(str(view.campaign), "-notes"))
