"""The move that rolls one of a prepared scene's tables."""

from typing import Any

from sixfold.campaign.campaign import RANDOM_IDS
from sixfold.campaign.scenes import scenes_of
from sixfold.device.library import Library
from sixfold.device.table_rolls import TablePlan
from sixfold.device.tray import roll_on_table
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.moves.prepared_scenes import chosen_scene
from sixfold.tables import Table


def _choose(form: AnyGameForm) -> TablePlan:
    scene, id = chosen_scene(form), form.number("row", "Table", 0, 0, RANDOM_IDS[-1])

    def nearer(name: str) -> Table | None:
        tables = (t.table for each in (scene, *scenes_of(form.campaign)) for t in each.tables)
        return next((each for each in tables if each.name.casefold() == name.casefold()), None)

    for each in scene.tables:
        if each.id == id:
            return TablePlan(str(id), each.table, 0, reshuffle=False, by_gm=True, nearer=nearer)
    raise Refusal("That table is no longer in the scene.")


def scene_table_move(library: Library) -> Move[Any]:
    def roll(play: AnyPlay, plan: TablePlan) -> None:
        play.entry.secret = True  # The table is part of the scene, and so is the GM's.
        roll_on_table(library, play, plan)

    return Move("scene-table", "Table", _choose, roll, "button", "table", kind="table")
