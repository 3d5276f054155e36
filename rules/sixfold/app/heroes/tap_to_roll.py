"""This module makes a tap on a line of a hero's card set up the roll that uses it."""

from dataclasses import replace
from typing import Any

from sixfold.app.view import View
from sixfold.engine.game import SheetRoll
from sixfold.games.sheet_model import CharacterSheet, ListPart, SheetPart
from sixfold.games.sheet_rolls import sheet_rolls
from sixfold.ui.actions import Action, Choose, Open, Page
from sixfold.ui.widgets import Listing


class TapToRoll:
    """A `TapToRoll` holds the roll for each part of one hero's sheet, by the part's id."""

    def __init__(self, view: View, hero: Any, sheet: CharacterSheet) -> None:
        self._hero_id = hero.id
        self._moves = {move.id: move for move in view.game.moves}
        self._rolls: dict[str, SheetRoll] = {}
        lines = {each.id: each.lines for each in sheet.parts_of_type(ListPart)}
        for roll in sheet_rolls(view.game, view.game_form, hero):
            part_id = roll.part if roll.line is None else lines[roll.part][roll.line].id
            self._rolls.setdefault(part_id, roll)

    def with_roll(self, listing: Listing, part: SheetPart) -> Listing:
        """Return the listing with the tap that sets up the part's roll, if it has one."""
        roll = self._rolls.get(part.id)
        if roll is None:
            return listing
        move = self._moves[roll.move]
        action: Action
        if move.place == "dock":
            action = Choose(move.id, self._hero_id, values=roll.values)
        else:
            action = Open(Page("move", move.id, self._hero_id, values=roll.values))
        return replace(listing, action=action, icon=move.icon)
