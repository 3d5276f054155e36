"""These functions count lines and cells, since a reader's guesses go by the majority."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

T = TypeVar("T")


def how_many(values: Iterable[object]) -> int:
    """Count the values that are true, such as matches or cells that are not empty."""
    return sum(map(bool, values))


def most(test: Callable[[T], object], items: Collection[T]) -> bool:
    """Tell whether more than half of the items pass the test."""
    return how_many(map(test, items)) > len(items) / 2
