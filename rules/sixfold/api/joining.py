"""Bringing in a hero or a foe: a ready one, or a new one by the app's own move."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from sixfold.api.inputs import Given, values_of
from sixfold.api.names import find_by_name, unknown
from sixfold.errors import Refusal
from sixfold.moves.foe_names import free_name
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Values
from sixfold.ui.form import Form


def ready(opened: OpenCampaign, side: str) -> dict[str, Any]:
    game = opened.game
    everyone = game.ready_foes() if side == "foe" else [each.hero for each in game.starters()]
    return {str(who): who for who in everyone}


def add_ready(opened: OpenCampaign, side: str, name: str | Given, given: Given | None) -> Values:
    """Gives the values for a new one instead, where that is what was asked for."""
    if isinstance(name, Mapping):
        return {"name": ""} | values_of(name) | values_of(given)
    values, on_offer = values_of(given), ready(opened, side)
    found = find_by_name(name, on_offer.items())
    if not found and given is None:
        refusal = unknown(f"ready {side}", name, on_offer)
        raise Refusal(f"{refusal} For a new {side}, pass its values too, if only {{}}.")
    if not found or values.keys() - ({"hidden"} if side == "foe" else ()):
        return {"name": name} | values
    who, form = deepcopy(found[0]), Form(values, "add")
    form.was_pressed("add", f"New {side}")
    with opened.changing(form):
        campaign = opened.campaign
        if side == "foe":
            who.hidden = form.switch("hidden", "Hidden from the players")
            campaign.add_foe(who, campaign.running)
            who.name = free_name(campaign, who, str(who))
        else:
            campaign.add_hero(who)
    return {}
