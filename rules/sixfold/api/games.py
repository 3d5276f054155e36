"""This module finds the game that a program names: Sixfold's own, a template or a file."""

from os import PathLike
from os.path import exists

from sixfold import custom
from sixfold.api.names import unknown
from sixfold.custom.checking import blocking_problems
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.games import GAMES, JUST_DICE
from sixfold.games.custom_rules import custom_game, snapshot_of


def game_from(source: str | PathLike[str]) -> AnyGame:
    """Return the game for an id or a path, or refuse one that cannot be played as it is."""
    if source == JUST_DICE.id:
        raise Refusal("Just dice has no hero. Use `roll` and `read_tables`.")
    if isinstance(source, str) and source in GAMES:
        return GAMES[source]
    if not isinstance(source, str | PathLike) or not (source in custom.TEMPLATES or exists(source)):
        raise unknown("game or file", source, (*GAMES, *custom.TEMPLATES))
    description = custom.load(source)
    # The app plays a draft without the check at fault, and shows why. A program would not be told.
    if faults := [each.text for check in description.checks for each in blocking_problems(check)]:
        raise Refusal(f"{description} cannot be played as it is. {' '.join(faults[:5])}")
    return custom_game(snapshot_of(description))
