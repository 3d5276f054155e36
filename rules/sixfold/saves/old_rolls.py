"""This module upgrades the rolls that format 1 stored in plain notation, to roll as they did."""

from typing import Any

from sixfold.dice.plain import from_plain, row_from_plain

# In each kind of save, the rolls are somewhere under these keys.
_ROLL_KEYS = {"table": ("dice", "rows"), "library": ("favourites",)}


def with_rolls_respelt(content: Any) -> Any:
    """Return a head or a checkpoint with its rolls in today's notation.

    That reaches its undo steps too, because a patch has the keys of a state and holds whole texts.
    """
    match content:
        case {"kind": str(kind)} | {"head": {"kind": str(kind)}} if kind in _ROLL_KEYS:
            return _respelt(content, _ROLL_KEYS[kind], ())
    return content


def _respelt(value: Any, roll_keys: tuple[str, ...], path: tuple[str, ...]) -> Any:
    match value:
        case dict():
            return {key: _respelt(item, roll_keys, (*path, key)) for key, item in value.items()}
        case list():
            return [_respelt(item, roll_keys, path) for item in value]
        case str() if "!" in value and any(key in roll_keys for key in path):
            if path[-1] == "dice":
                return from_plain(value)
            return row_from_plain(value) if "rows" in path else value
    return value
