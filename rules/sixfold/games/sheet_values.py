"""The numbers on a hero's sheet, read off whatever the game draws there."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.engine.game import AnyGame
from sixfold.engine.game_form import GameForm
from sixfold.ui import widgets as w


@dataclass(frozen=True)
class SheetValue:
    key: str  # the same on every sheet of the game
    label: str
    value: int
    is_score: bool = True  # not a track, its maximum, or something that the sheet folds away
    is_die: bool = False  # The value is its sides.


def sheet_values(game: AnyGame, campaign: AnyCampaign, hero: Any) -> list[SheetValue]:
    """A line of a list goes by its own name, and comes last so that it hides no stat."""
    hero = deepcopy(hero)  # A sheet writes its fields back.
    sheet = GameForm(campaign, hero, None, secrets=False)
    game.hero_sheet(sheet, hero)
    fields, values = [*_flat(sheet.widgets)], []
    sizes = {key.casefold() for g in hero.gauges() for key in (g.short, f"most {g.short}")}
    folds = (s for s in sheet.widgets if isinstance(s, w.Section) and s.look == "fold")
    folded = [*_flat(folds)]
    for field in fields:
        if isinstance(field, w.Number):
            is_score = field.key.casefold() not in sizes and field not in folded
            values.append(SheetValue(field.key, field.label, field.value, is_score))
        elif isinstance(field, w.Meter):
            values.append(SheetValue(field.short, field.label, field.now, is_score=False))
        elif (
            isinstance(field, w.Choice)
            and w.Option(field.value, f"d{field.value}") in field.options
        ):
            sides = int(field.value)
            values.append(SheetValue(field.key, field.label, sides, is_score=False, is_die=True))
    for item in (field for field in fields if isinstance(field, w.Item)):
        names = [each.value for each in item.widgets if isinstance(each, w.Text)]
        numbers = [each.value for each in item.widgets if isinstance(each, w.Number)]
        if names and len(numbers) == 1:
            values.append(SheetValue(f"line {names[0].strip().casefold()}", names[0], numbers[0]))
    return values


def _flat(widgets: Iterable[w.Widget]) -> Iterator[w.Widget]:
    for widget in widgets:
        yield from _flat(widget.widgets) if isinstance(widget, w.Section) else [widget]
