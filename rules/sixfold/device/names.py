"""This module numbers a name that is taken, as in "Weather (2)"."""

from collections.abc import Container, Iterator
from itertools import count

from sixfold.tables.model import MAX_NAME

_LONGEST_STEM = MAX_NAME - 10  # This leaves room for the number.


def numbered_names(name: str) -> Iterator[str]:
    """Yield the name, then "Name (2)", "Name (3)" and so on without end."""
    yield name
    for number in count(2):
        yield f"{name[:_LONGEST_STEM].rstrip()} ({number})"


def unused_name(name: str, taken: Container[str]) -> str:
    """Return the name, numbered if it is among the casefolded names in `taken`."""
    return next(each for each in numbered_names(name) if each.casefold() not in taken)
