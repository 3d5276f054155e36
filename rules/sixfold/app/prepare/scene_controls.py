"""These controls open, start and pause a prepared scene, from any page that lists one."""

from sixfold.app.request_context import dice_for
from sixfold.app.view import Gone, View
from sixfold.campaign.scenes import Scene, SceneTable, scene_by_id
from sixfold.moves.prepared_scenes import enter, leave
from sixfold.ui.actions import OBVIOUS, Act, Choose, Close, Open, Page, Press
from sixfold.ui.widgets import Button, Icon, Listing

MOST_OFFERED = 3
NO_SCENES_YET = "Prepare a scene now, and start it with one tap when the time comes."


def subject_scene_id(view: View) -> int:
    """Return the page's subject: a scene's id, or 0 for the foes that belong to no scene."""
    campaign, id = view.campaign, view.subject_number
    if id not in (0, campaign.running) and id not in campaign.scene_names():
        raise Gone
    return id


def subject_scene(view: View) -> Scene:
    """Return the scene that the page is about."""
    id = subject_scene_id(view)
    if not id:
        raise Gone
    return scene_by_id(view.campaign, id)


def open_scene_editor(id: int) -> Open:
    return Open(Page("prepare", str(id)))


def roll_scene_table(scene: Scene, table: SceneTable) -> Act:
    return Act("scene-table", values={"scene": scene.id, "row": table.id})


def run_button(view: View, id: int, started: bool) -> Button:
    """Return the button that starts, resumes or pauses a scene, and act on a press of it."""
    is_running = view.campaign.running == id
    icon: Icon
    # The keys differ, so that a second tap does not undo the first.
    if is_running:
        label, key, icon = "Pause", f"pause {id}", "pause"
    else:
        label, key, icon = "Resume" if started else "Start", f"run {id}", "play"
    if view.form.was_pressed(key, f"{label} scene"):
        if is_running:
            pause_scene(view)
        else:
            _run_scene(view, scene_by_id(view.campaign, id))
        view.then(Close(every=True))
    return Button(label, Press(key), icon)


def pause_scene(view: View) -> None:
    _stop_acting_as_a_foe(view)
    leave(view.campaign)


def offer_prepared_scenes(view: View) -> None:
    """Offer the next few prepared scenes to a GM who asks for a new scene."""
    with view.form.section("Prepared scenes", "plain"):
        list_next_scenes(view)
        view.form.link("All scenes", Open(Page("encounters")), "book", "quiet")


def list_next_scenes(view: View, most: int = MOST_OFFERED) -> list[int]:
    """List the scenes that are yet to start, from the running one on, and return their ids.

    It looks only at their stored JSON, because the GM's screen draws this at every tap.
    """
    campaign, names = view.campaign, view.campaign.scene_names()
    ids = list(names)
    started = {scene["id"] for scene in campaign.scenes.items if scene.get("started")}
    current = ids.index(campaign.running) if campaign.running else 0
    offered = [id for id in ids[current:] + ids[:current] if id not in started]
    if ids and not offered:
        view.form.say("Every prepared scene has been started.")
        if not campaign.running:
            offered = ids
    for id in offered[:most]:
        button = run_button(view, id, id in started)
        view.form.add(Listing(names[id], "", open_scene_editor(id), [button]))
    return offered[:most]


def _run_scene(view: View, scene: Scene) -> None:
    campaign = view.campaign
    _stop_acting_as_a_foe(view)
    if scene.started and scene.number in (0, campaign.scene):
        # The story has not moved on since the pause, so it gets no new heading or opening roll.
        leave(campaign)
        enter(view.game, campaign, scene)
    else:
        view.opened.act(Act("start-scene", values={"scene": scene.id}), dice_for(view.request))


def _stop_acting_as_a_foe(view: View) -> None:
    """Give the dock back to a hero, since the foes leave with their scene."""
    actor, heroes = view.game_form.acting, view.campaign.heroes
    if actor and actor.foe and heroes:
        view.then(Choose(actor=heroes[0].id, target=OBVIOUS))
