"""This module says what a tap on a move in a list does."""

from typing import Any

from sixfold.engine.game import Move, no_fields, the_actor
from sixfold.ui.actions import Act, Open, Page


def make_or_set_up(move: Move[Any], act: Act) -> Act | Open:
    """Return `act` if the move has nothing to fill in, and otherwise the way to its page."""
    if move.prepare in (no_fields, the_actor):
        return act
    return Open(Page("move", move.id, act.actor, act.target))
