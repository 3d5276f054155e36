"""Long work is a generator of steps, so that its caller can stop between two and go on later."""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")


class Step(NamedTuple):
    """A `Step` reports on one piece of the work.

    Its `cost` is about as many characters of JSON as could be checked in the same time. `done` is
    its share of the whole, in the job's own unit, such as entries.
    """

    cost: int
    done: int = 0


Steps: TypeAlias = Generator[Step, None, T]


def finished(steps: Steps[T]) -> T:
    """Return the result of taking every step at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
