"""This module picks from lists by chance, for a game that rolls a whole hero."""

from collections.abc import Sequence
from typing import TypeVar

from sixfold.engine.play import AnyPlay

T = TypeVar("T")


def pick(play: AnyPlay, step: str, options: Sequence[T]) -> T:
    """Return one of the options at random.

    The pick replays like any roll, but it never asks for real dice and leaves none in the entry.
    """
    (die,) = play.roll_without_beat(f"pick {step}", 1, secret=True, high=len(options))
    return options[die.face - 1]


def pick_several(play: AnyPlay, step: str, options: Sequence[T], number: int) -> list[T]:
    """Return `number` of the options at random, with none picked twice."""
    left, picked = list(options), []
    for place in range(number):
        picked.append(pick(play, f"{step} {place}", left))
        left.remove(picked[-1])
    return picked


def full_names(given: str, family: str) -> list[str]:
    """Return every pairing of a given name and a family name. Spaces separate the names."""
    return [f"{first} {last}" for first in given.split() for last in family.split()]
