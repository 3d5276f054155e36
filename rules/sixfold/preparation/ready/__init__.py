"""The games' ready adventures. Each is a module here, imported only when it is asked for.

A module has `NOTES` in Markdown, a `WORLD`, a `SETTING` for the sparks, `heroes()`, and `foes()`
for those that the notes name and the game's bestiary lacks. A line of the notes that begins with
two spaces goes on from the one before, since GM notes keep their line breaks.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from sixfold.engine.game import AnyGame

if TYPE_CHECKING:
    from sixfold.preparation.adventures import PreparedAdventure


@dataclass(frozen=True)
class Ready:
    title: str
    teaser: str  # It gives nothing away, since a player may read it.
    module: str


READY: dict[str, Ready] = {  # by game
    "tiny-2d6": Ready(
        "Ten to Four", "One last letter, for a town where the clock has stopped.", "ten_to_four"
    ),
    "2d6-everything": Ready(
        "Everything Must Go", "Four bailiffs call on a bankrupt god.", "everything_must_go"
    ),
    "anyone-can-try": Ready(
        "Nobody Qualified", "A starliner is falling, and only the staff are up.", "nobody_qualified"
    ),
    "fengrave": Ready(
        "The Drowning Post", "Find a dead man before the tide comes in.", "the_drowning_post"
    ),
    "simple-d6": Ready(
        "Honey and Smoke", "The village's giant bees have carried off a child.", "honey_and_smoke"
    ),
}


def is_already_prepared(ready: Ready, scene_names: Collection[str]) -> bool:
    """Whether most of its scenes are there, since a GM may have renamed or dropped some."""
    if not scene_names:
        return False
    names = re.findall(r"^## (.+)", import_module(f"{__name__}.{ready.module}").NOTES, re.M)
    return 2 * sum(name in scene_names for name in names) > len(names)


def ready_adventure(game: AnyGame) -> "PreparedAdventure":
    from sixfold.preparation.adventures import PreparedAdventure, bestiary_of
    from sixfold.preparation.reading import read_notes

    ready = READY[game.id]
    written = import_module(f"{__name__}.{ready.module}")
    bestiary = bestiary_of([*game.ready_foes(), *written.foes()])
    notes = read_notes(written.NOTES.replace("\n  ", " ").strip(), bestiary)
    if notes.warnings:
        raise ValueError(notes.warnings)
    # A table is written once, and is at hand in every scene whose notes call for it.
    tables = [table for scene in notes.scenes for table in scene.tables]
    for scene in notes.scenes:
        scene.tables = [table for table in tables if f"on {table}" in scene.notes]
    return PreparedAdventure(
        game=game,
        name=ready.title,
        scenes=notes.scenes,
        heroes=written.heroes(),
        settings=game.settings_type(),
        world=written.WORLD,
        setting=written.SETTING,
    )
