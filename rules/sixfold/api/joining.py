"""This module works out whether a program means a ready character or a new one, and adds it."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Literal

from sixfold.api.inputs import Given, checked_values
from sixfold.api.names import find_by_name, unknown
from sixfold.errors import Refusal
from sixfold.moves.foe_names import free_name
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Values
from sixfold.ui.form import Form

Side = Literal["hero", "foe"]


def ready_characters(opened: OpenCampaign, side: Side) -> dict[str, Any]:
    """Return the game's ready heroes or foes, by their names."""
    game = opened.game
    everyone = game.ready_foes() if side == "foe" else [each.hero for each in game.starters()]
    return {str(who): who for who in everyone}


def find_ready(opened: OpenCampaign, side: Side, name: str | Given, given: Given | None) -> Any:
    """Return the ready character of that name, or None if the values ask for a new one."""
    if isinstance(name, Mapping):
        return None
    keys, on_offer = set(checked_values(given)), ready_characters(opened, side)
    found = find_by_name(name, on_offer.items())
    if not found and given is None:
        refusal = unknown(f"ready {side}", name, on_offer)
        raise Refusal(f"{refusal} For a new {side}, pass its values too, if only {{}}.")
    if side == "foe":
        keys.discard("hidden")  # A ready foe takes this one value.
    return found[0] if found and not keys else None


def values_for_new(name: str | Given, given: Given | None) -> Values:
    """Return the values for the move that makes a character. They may stand in for the name."""
    if isinstance(name, Mapping):
        return {"name": ""} | checked_values(name) | checked_values(given)
    return {"name": name} | checked_values(given)


def add_ready(opened: OpenCampaign, side: Side, ready: Any, values: Values) -> None:
    """Add a copy of a ready character, as one step that can be undone."""
    who, form = deepcopy(ready), Form(values, "add")
    form.was_pressed("add", f"New {side}")  # This gives the step its label.
    with opened.changing(form):
        campaign = opened.campaign
        if side == "foe":
            who.hidden = form.switch("hidden", "Hidden from the players")
            campaign.add_foe(who, campaign.running)
            who.name = free_name(campaign, who, str(who))
        else:
            campaign.add_hero(who)
