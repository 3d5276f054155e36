"""A scene's fight: its foes, and starting or pausing it."""

from typing import Any

from sixfold.app.request_context import dice_for
from sixfold.app.view import Gone, View
from sixfold.campaign.scenes import scene_by_id
from sixfold.moves.prepared_scenes import enter, leave
from sixfold.ui.actions import OBVIOUS, Act, Choose
from sixfold.words import dotted


def foe_line(foe: Any) -> str:
    about = foe.about or ", ".join(foe.states())
    return dotted(*map(str, foe.gauges()[:1]), "Hidden" * foe.hidden, about)


def encounter_id(view: View) -> int:
    """Return the page's subject: a scene's id, or 0 for the foes at hand."""
    campaign, id = view.campaign, view.subject_number
    if id not in (0, campaign.running) and id not in campaign.scene_names():
        raise Gone
    return id


def run_encounter(view: View, number: int) -> None:
    """Start a scene or, with 0, pause the one that runs. A foe that leaves gives up the dock."""
    campaign, actor = view.campaign, view.game_form.acting
    scene = scene_by_id(campaign, number) if number else None
    if scene and not (scene.started and scene.number in (0, campaign.scene)):
        view.opened.act(Act("start-scene", values={"scene": number}), dice_for(view.request))
    else:  # The story has not moved on, so nothing that comes once a scene comes again.
        leave(campaign)
        if scene:
            enter(view.game, campaign, scene)
    if actor and actor.foe and campaign.heroes:
        view.then(Choose(actor=campaign.heroes[0].id, target=OBVIOUS))
