"""Writing one scene."""

from dataclasses import replace

from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.prepare.scene_controls import encounter_id, foe_line
from sixfold.app.prepare.scene_list import run_button
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import MOST_SEGMENTS, USUAL_SEGMENTS, LooseEnd
from sixfold.campaign.character import Track
from sixfold.campaign.scenes import (
    LONGEST_NOTES,
    Foes,
    Scene,
    Secret,
    put_scenes,
    remove_scene,
    scene_by_id,
    with_story_changes,
)
from sixfold.moves.foe_names import MOST_AT_ONCE
from sixfold.moves.prepared_scenes import bring
from sixfold.moves.scene_foes import bring_foes
from sixfold.ui.actions import Close, Open, Page, Press, Undo
from sixfold.ui.form import LONGEST_TEXT
from sixfold.ui.widgets import Button, Listing
from sixfold.words import dotted

AT_FIRST = "Hidden at first"
FOR_THE_GM = "Notes, for you alone"


def scene_of(view: View) -> Scene:
    if not encounter_id(view):
        raise Gone
    return scene_by_id(view.campaign, view.subject_number)


@page("prepare", on_phone="never", live=True, roles=GM_ONLY)
def editor(view: View) -> None:
    form, campaign, scene = view.form, view.campaign, scene_of(view)
    view.panel.title = "Prepare a scene"
    scene.name = form.text("name", "Scene name", scene.name, placeholder="The old mill")
    scene.aloud = form.text("aloud", "Read aloud", scene.aloud, look="long")
    scene.notes = form.text(
        "notes", "GM notes (secret)", scene.notes, look="long", limit=LONGEST_NOTES
    )
    scene.picture = form.picture("picture", "Picture", scene.picture)
    _secrets(view, scene)
    _foes(view, scene)
    _loose_ends(view, scene)
    _tables(view, scene)
    if scene != scene_of(view):
        put_scenes(campaign, scene)
        if scene.id == campaign.running:
            bring(view.game, campaign, scene)
            put_scenes(campaign, scene)
    view.panel.main = Button("Done", Close(), look="main")
    view.panel.beside = [run_button(view, scene.id, scene.started)]
    form.link("Share the fight", Open(Page("share-encounter", view.subject)), "qr")
    if form.pressed("delete", "Delete scene", "remove", "danger"):
        remove_scene(campaign, scene.id)
        view.toast(f"Deleted “{scene}”.", Button("Undo", Undo()))


def _secrets(view: View, scene: Scene) -> None:
    form = view.form

    def row(secret: Secret) -> None:
        secret.text = form.text("text", "Secret", secret.text, look="bare", limit=LONGEST_TEXT)

    def new(text: str) -> Secret:
        return Secret(text=text)

    with form.section("Secrets"):
        form.items("secrets", scene.secrets, row, add="Add a secret", new=new, limit=LONGEST_TEXT)


def _waiting_foes(view: View, scene: Scene, foes: Foes) -> None:
    form, key = view.form, f"foes.{foes.id}"
    foes.count = form.number(f"{key}.count", foes.name, foes.count, 1, MOST_AT_ONCE)
    foes.hidden = form.switch(f"{key}.hidden", f"{foes.name} is hidden", foes.hidden)
    with form.section(look="row"):
        if form.pressed(f"{key}.sheet", f"Edit {foes.name}", "edit", "quiet"):
            bring_foes(view.game, view.campaign, scene, [foes])
            view.then(Open(Page("character", str(view.campaign.foes[-1].id))))
        if form.pressed(f"{key}.remove", f"Remove {foes.name}", "remove", "quiet"):
            scene.foes = [each for each in scene.foes if each is not foes]


def _cleared_foes(view: View, scene: Scene, foes: Foes) -> None:
    key, name = f"foes.{foes.id}.remove", str(foes) if foes.count > 1 else foes.name
    remove = Button(f"Remove {foes.name}", Press(key), "remove", "icon")
    line = dotted("Defeated and cleared away", AT_FIRST if foes.hidden else "")
    view.form.add(Listing(name, line, None, [remove]))
    if view.form.was_pressed(key, "Remove a foe"):
        scene.foes = [each for each in scene.foes if each is not foes]


def _foes(view: View, scene: Scene) -> None:
    form = view.form
    with form.section("Foes"):
        for foe in view.campaign.foes_in(scene.id):
            line = dotted(foe_line(foe), AT_FIRST if foe.id in scene.hidden_at_first else "")
            form.add(Listing(str(foe), line, Open(Page("character", str(foe.id)))))
        for foes in [*scene.foes]:
            (_cleared_foes if foes.cleared else _waiting_foes)(view, scene, foes)
        if not view.game.has_foes:
            return
        with form.section(look="row"):
            here = Page("move", "new-foe", values={"encounter": view.subject})
            form.link("Add a foe", Open(here), "add")
            form.link("Bestiary", Open(Page("bestiary", view.subject)), "book")


def _loose_ends(view: View, scene: Scene) -> None:
    form = view.form
    in_play = {end.id: end for end in view.campaign.loose_ends}

    def row(listed: LooseEnd) -> LooseEnd:
        """Once it is in the story, a change here is made to the story's copy too."""
        shown = with_story_changes(view.campaign, listed)
        end = replace(shown, name=form.text("name", "Name", shown.name, look="bare"))
        if end.clock:
            most = form.number("segments", "Segments", end.clock.most, 2, MOST_SEGMENTS)
            end.clock = Track(0, most)
        else:
            end.notes = form.text(
                "notes",
                "Notes",
                end.notes,
                look="gloss",
                placeholder=FOR_THE_GM,
                limit=LONGEST_TEXT,
            )
            end.portrait = form.picture("portrait", "Portrait", end.portrait, look="portrait")
        if end == shown:
            return listed
        if copy := in_play.get(end.id):
            copy.name, copy.gm_notes, copy.portrait = end.name, end.notes, end.portrait
            copy.clock = copy.clock and end.clock and Track(copy.clock.now, end.clock.most)
        return end

    def clock(name: str) -> LooseEnd:
        return LooseEnd(name=name, clock=Track(0, USUAL_SEGMENTS))

    with form.section("Clocks"):
        form.items("clocks", scene.clocks, row, add="Add a clock", new=clock)
    with form.section("People"):
        form.items(
            "people", scene.people, row, add="Add a person", new=lambda name: LooseEnd(name=name)
        )


def _tables(view: View, scene: Scene) -> None:
    with view.form.section("Tables"):
        for each in scene.tables:
            key, edit = f"tables.{each.id}.remove", Page("scene-table", f"{scene.id} {each.id}")
            remove = Button(f"Remove {each}", Press(key), "remove", "icon")
            view.form.add(Listing(str(each), each.table.dice, Open(edit), [remove], "dice"))
            if view.form.was_pressed(key, "Remove a table"):
                scene.tables = [other for other in scene.tables if other is not each]
        view.form.link("Add a table", Open(Page("scene-table", view.subject)), "add")
