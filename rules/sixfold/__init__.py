"""Sixfold has the rules, dice and exact odds of five tiny d6 role-playing games.

Only the names in `__all__` are public.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sixfold.api import Adventure, Character, Input, Result
    from sixfold.dice import odds, roll
    from sixfold.engine import Danger
    from sixfold.errors import Refusal
    from sixfold.tables import read_tables

__all__ = [
    "Adventure",
    "Character",
    "Danger",
    "Input",
    "Refusal",
    "Result",
    "odds",
    "read_tables",
    "roll",
]

_PACKAGE_OF = {
    "Adventure": "api",
    "Character": "api",
    "Input": "api",
    "Result": "api",
    "Danger": "engine",
    "Refusal": "errors",
    "odds": "dice",
    "roll": "dice",
    "read_tables": "tables",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that rolling a die does not load five games."""
    if name not in _PACKAGE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_PACKAGE_OF[name]}"), name)
