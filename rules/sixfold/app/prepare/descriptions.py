"""This module sums up a foe or a prepared scene in one line, for a list."""

from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.scenes import Scene
from sixfold.words import counted, dotted


def describe_foe(foe: Any) -> str:
    about = foe.about or ", ".join(foe.states())
    return dotted(*map(str, foe.gauges()[:1]), "Hidden" if foe.hidden else "", about)


def describe_scene(campaign: AnyCampaign, scene: Scene) -> str:
    waiting_foes = sum(foes.count for foes in scene.foes if not foes.cleared)
    foes = waiting_foes + len(campaign.foes_in(scene.id))
    secrets = [secret for secret in scene.secrets if not secret.revealed]
    round = next((each.round for each in campaign.encounters if each.id == scene.id), 0)
    return dotted(
        _status(campaign, scene),
        counted(foes, "foe") if foes else "",
        counted(len(secrets), "secret") if secrets else "",
        f"Round {round}" if round else "",
    )


def _status(campaign: AnyCampaign, scene: Scene) -> str:
    if campaign.running == scene.id:
        return "Running"
    return "Paused" if scene.started else "Prepared"
