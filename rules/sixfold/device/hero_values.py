"""This module finds the number or die that a roll names, as "2d6 + @Strength" does."""

import re
from collections.abc import Iterator
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.dice.expression import DieKind
from sixfold.engine.game import AnyGameForm
from sixfold.errors import Refusal
from sixfold.games import game_of


def hero_value(form: AnyGameForm, name: str) -> int | DieKind:
    """Return the acting hero's value of that name. Case, spaces and punctuation do not matter."""
    hero = form.acting
    if hero is None or hero.foe:
        raise Refusal(f"@{name} is read from a hero's sheet, and no hero is acting.")
    values: dict[str, int | DieKind] = {}
    for label, value in _labelled_values(form.campaign, hero):
        if word := _as_one_word(label):
            values.setdefault(word, value)
    for word, value in values.items():
        if word.casefold() == _as_one_word(name).casefold():
            return value
    names = ", ".join(f"@{word}" for word in values)
    raise Refusal(f"{hero} has no value called {name}. This sheet has {names or 'no numbers'}.")


def _as_one_word(label: str) -> str:
    """Return "HitPoints" for "Hit points" or "hit_points"."""
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", label))


def _labelled_values(campaign: AnyCampaign, hero: Any) -> Iterator[tuple[str, int | DieKind]]:
    """Yield tracks, then numbers, then lines, so that a line's name hides no stat."""
    from sixfold.games.sheet_reader import read_sheet  # A first roll does not wait for this.

    game = game_of(campaign)
    for gauge in (*hero.gauges(), *game.house_gauges(hero)):
        yield gauge.label, gauge.track.now
        yield gauge.short, gauge.track.now
    for number in read_sheet(game, campaign, hero).numbers():
        yield number.label, DieKind(1, number.value) if number.role == "die" else number.value
