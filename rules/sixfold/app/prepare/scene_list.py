"""Prepare: every scene, in its order."""

from typing import Any

from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.prepare.adventures import offer_ready_adventure
from sixfold.app.prepare.scene_controls import run_encounter
from sixfold.app.view import View
from sixfold.campaign.scenes import Scene, put_scenes, reorder, scenes_of
from sixfold.ui.actions import Close, Open, Page, Press
from sixfold.ui.widgets import Button, Listing
from sixfold.words import counted, dotted

NOTHING_YET = "Prepare a scene now, and start it with one tap when the time comes."


def editor_of(id: int) -> Open:
    return Open(Page("prepare", str(id)))


def run_button(view: View, id: int, started: bool, look: Any = "plain") -> Button:
    """Start, resume or pause."""
    running = view.campaign.running == id
    label = "Pause" if running else "Resume" if started else "Start"
    key = f"{'pause' if running else 'run'} {id}"  # A second tap must not undo the first.
    if view.form.was_pressed(key, f"{label} scene"):
        run_encounter(view, 0 if running else id)
        view.then(Close(every=True))
    return Button(label, Press(key), "pause" if running else "play", look)


def scene_line(view: View, scene: Scene) -> str:
    campaign = view.campaign
    waiting = sum(foes.count for foes in scene.foes if not foes.cleared)
    foes = waiting + len(campaign.foes_in(scene.id))
    round = next((each.round for each in campaign.encounters if each.id == scene.id), 0)
    secrets = sum(not secret.revealed for secret in scene.secrets)
    return dotted(
        "Running" if campaign.running == scene.id else "Paused" if scene.started else "Prepared",
        counted(foes, "foe") if foes else "",
        counted(secrets, "secret") if secrets else "",
        f"Round {round}" if round else "",
    )


@page("encounters", on_phone="never", roles=GM_ONLY)
def scene_list(view: View) -> None:
    form, campaign = view.form, view.campaign
    view.panel.title = "Prepare"
    scenes = scenes_of(campaign)
    if not scenes:
        form.say(NOTHING_YET)
    for scene in scenes:
        button = run_button(view, scene.id, scene.started)
        form.add(Listing(str(scene), scene_line(view, scene), editor_of(scene.id), [button]))
    with form.section(look="row"):
        form.link("Import notes", Open(Page("import-notes")), "paste")
        if scenes[1:]:
            form.link("Reorder", Open(Page("reorder-scenes")), "down")
    with form.section("Adventures", "plain"):
        offer_ready_adventure(view, view.game, [*map(str, scenes)])
        if scenes:
            form.link("Pass on this adventure", Open(Page("share-adventure")), "download", "quiet")
            form.link("Export notes", Open(Page("export-notes")), "copy", "quiet")
        form.link("Open an adventure file", Open(Page("receive")), "book", "quiet")
    if view.main_button("new", "New scene"):
        put_scenes(campaign, scene := Scene())
        view.then(editor_of(scene.id))


@page("reorder-scenes", on_phone="never", roles=GM_ONLY)
def reorder_scenes(view: View) -> None:
    view.panel.title = "Order of scenes"
    names = view.campaign.scene_names()
    ids = [*names]
    for place, (id, name) in enumerate(names.items()):
        buttons = []
        for word, other in (("up", place - 1), ("down", place + 1)):
            if 0 <= other < len(ids):
                icon: Any = word
                buttons.append(Button(f"Move {name} {word}", Press(f"{word} {id}"), icon, "icon"))
                if view.form.was_pressed(f"{word} {id}", "Order of scenes"):
                    ids[place], ids[other] = ids[other], ids[place]
                    reorder(view.campaign, ids)
        view.form.add(Listing(f"{place + 1}. {name}", "", None, buttons))
