"""Each game has a ready adventure. It is a module here, imported only when it is asked for.

A module has a `SYNOPSIS`, `SCENES`, a `WORLD`, a `SETTING` for the sparks, a `QUESTION` that the
players see from the start, `heroes()`, and `foes()` for those that the notes name and the game's
bestiary lacks. `SCENES` holds each scene's notes in Markdown, by its name. There and in the
synopsis, a line that begins with two spaces goes on from the one before, since both keep their
line breaks.
"""

from collections.abc import Collection
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from sixfold.campaign.campaign import LooseEnd
from sixfold.engine.game import AnyGame

if TYPE_CHECKING:
    from sixfold.preparation.adventures import PreparedAdventure


@dataclass(frozen=True)
class ReadyAdventure:
    """This is what is known of a ready adventure without importing it."""

    title: str
    teaser: str  # It gives nothing away, since a player may read it.
    module: str


# The keys are the ids of the games.
READY: dict[str, ReadyAdventure] = {
    "tiny-2d6": ReadyAdventure(
        "Ten to Four", "One last letter, for a town where the clock has stopped.", "ten_to_four"
    ),
    "2d6-everything": ReadyAdventure(
        "Everything Must Go", "Four bailiffs call on a bankrupt god.", "everything_must_go"
    ),
    "anyone-can-try": ReadyAdventure(
        "Nobody Qualified", "A starliner is falling, and only the staff are up.", "nobody_qualified"
    ),
    "fengrave": ReadyAdventure(
        "The Drowning Post", "Find a dead man before the tide comes in.", "the_drowning_post"
    ),
    "simple-d6": ReadyAdventure(
        "Honey and Smoke", "The village's giant bees have carried off a child.", "honey_and_smoke"
    ),
}


def is_already_prepared(ready: ReadyAdventure, scene_names: Collection[str]) -> bool:
    """Return whether most of its scenes are there, since a GM may have renamed or dropped some."""
    if not scene_names:
        return False
    own_names = _module_of(ready).SCENES
    found = [name for name in own_names if name in scene_names]
    return len(found) > len(own_names) / 2


def ready_adventure(game: AnyGame) -> "PreparedAdventure":
    # These are imported late, because a launch needs only the titles above.
    from sixfold.preparation.adventures import PreparedAdventure, bestiary_of
    from sixfold.preparation.plot import Plot
    from sixfold.preparation.reading import read_notes

    ready = READY[game.id]
    written = _module_of(ready)
    bestiary = bestiary_of([*game.ready_foes(), *written.foes()])
    markdown = "\n".join(f"## {name}\n{notes}" for name, notes in written.SCENES.items())
    notes = read_notes(_unwrapped(markdown), bestiary)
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
        plot=Plot(
            synopsis=_unwrapped(written.SYNOPSIS).strip(),
            threads=[LooseEnd(name=written.QUESTION, is_question=True)],
        ),
    )


def _unwrapped(markdown: str) -> str:
    return markdown.replace("\n  ", " ")


def _module_of(ready: ReadyAdventure) -> ModuleType:
    return import_module(f"{__name__}.{ready.module}")
