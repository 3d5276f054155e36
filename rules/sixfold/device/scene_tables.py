"""This module has the move that rolls one of a prepared scene's tables."""

from typing import Any

from sixfold.campaign.campaign import RANDOM_IDS
from sixfold.campaign.scenes import scenes_of
from sixfold.device.library import Library
from sixfold.device.table_rolls import TablePlan, roll_on_table
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.moves.prepared_scenes import chosen_scene
from sixfold.tables import Table


def _choose(form: AnyGameForm) -> TablePlan:
    scene = chosen_scene(form)
    id = form.number("row", "Table", 0, 0, RANDOM_IDS[-1])

    def find_in_scenes(name: str) -> Table | None:
        """Look in this scene first, and then in the others."""
        for searched in (scene, *scenes_of(form.campaign)):
            for each in searched.tables:
                if each.table.name.casefold() == name.casefold():
                    return each.table
        return None

    for each in scene.tables:
        if each.id == id:
            return TablePlan(str(id), each.table, by_gm=True, find_first=find_in_scenes)
    raise Refusal("That table is no longer in the scene.")


def scene_table_move(library: Library) -> Move[Any]:
    def roll(play: AnyPlay, plan: TablePlan) -> None:
        play.entry.secret = True  # The table is part of the scene, and so is the GM's.
        roll_on_table(library, play, plan)

    return Move("scene-table", "Table", _choose, roll, "button", "table", kind="table")
