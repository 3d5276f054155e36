"""The numbers and dice on a hero's sheet, for a roll that names one, as "2d6 + @Strength" does."""

import re
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.dice.expression import DieKind
from sixfold.engine.game import AnyGameForm
from sixfold.errors import Refusal
from sixfold.games import game_of
from sixfold.games.sheet_values import sheet_values


def hero_value(form: AnyGameForm, name: str) -> int | DieKind:
    """Of the hero who acts. Letter case, spaces and punctuation in a label do not matter."""
    hero = form.acting
    if hero is None or hero.foe:
        raise Refusal(f"@{name} is read from a hero's sheet, and no hero is acting.")
    values = _values(form.campaign, hero)
    for label, value in values:
        if _as_name(label).casefold() == _as_name(name).casefold():
            return value
    names = ", ".join(dict.fromkeys(f"@{_as_name(label)}" for label, _ in values))
    raise Refusal(f"{hero} has no value called {name}. This sheet has {names or 'no numbers'}.")


def _as_name(label: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", label))


def _values(campaign: AnyCampaign, hero: Any) -> list[tuple[str, int | DieKind]]:
    tracks = [(name, g.track.now) for g in hero.gauges() for name in (g.label, g.short)]
    shown = [
        (each.label, DieKind(1, each.value) if each.is_die else each.value)
        for each in sheet_values(game_of(campaign), campaign, hero)
    ]
    return [pair for pair in (*tracks, *shown) if _as_name(pair[0])]
