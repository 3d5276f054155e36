"""This module merges two changes to a campaign or to a part of one, as `to_full_json` writes it.

It puts a player's edit among secrets that they never saw, takes a move or a step back from under
later ones, and joins a sheet that was played apart to the table's.
"""

from typing import Any

from sixfold.open_campaign.merging import Merger, Path

# These fields of a character are dicts of values: a custom game's sheet, and the house rules'.
VALUE_MAPS = ("values", "house")


def _is_counter(path: Path) -> bool:
    """Count a track's points and a value map's numbers, so that two blows to a hero both land."""
    if len(path) >= 2 and path[-2] in VALUE_MAPS:
        return True
    return len(path) >= 1 and path[-1] == "now"


def _is_house_value(path: Path) -> bool:
    return len(path) >= 2 and path[-2] == "house"


_MERGER = Merger(is_counter=_is_counter, is_sparse=_is_house_value)


def merge(base: Any, mine: Any, theirs: Any, field: str = "") -> Any:
    """Return `theirs` with the change that turned `base` into `mine`.

    When the three are one field of a character, `field` names it, as in "name" or "house/luck".
    """
    return _MERGER.merge(base, mine, theirs, _path_of(field))


def has_conflict(base: Any, mine: Any, theirs: Any, field: str = "") -> bool:
    """Return whether both sides changed one thing. The arguments are those of `merge`."""
    return _MERGER.has_conflict(base, mine, theirs, _path_of(field))


def _path_of(field: str) -> Path:
    return tuple(field.split("/", 1))
