"""Long work as a generator, so that its caller can stop between two steps and go on later."""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")


class Step(NamedTuple):
    cost: int  # about as many characters of JSON as could be checked in the same time
    done: int = 0  # of whatever the whole is measured in: characters of a file, or entries


Steps: TypeAlias = Generator[Step, None, T]


def finished(steps: Steps[T]) -> T:
    """Return the result of taking every step at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
