"""This module finds things by the names that a program gives, and keeps labels distinct."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import TypeVar

from sixfold.device.names import unused_name
from sixfold.errors import Refusal

T = TypeVar("T")

_DIGIT = re.compile(r"[0-9]")


def unknown(what: str, name: object, choices: Iterable[str], labels: Iterable[str] = ()) -> Refusal:
    """Return the refusal of a name that is not known, which lists the choices."""
    listed = ", ".join(_quoted(choice, label) for choice, label in zip_longest(choices, labels))
    return Refusal(f"There is no {what} “{str(name)[:60]}”. The choices are: {listed or 'none'}.")


def _quoted(choice: str, label: str | None) -> str:
    """Quote a choice. One with a number in it, such as "skill 1:0", needs its label too."""
    if label and label != choice and _DIGIT.search(choice):
        return f"“{choice}” ({label})"
    return f"“{choice}”"


def find_by_name(name: object, named: Iterable[tuple[str, T]]) -> list[T]:
    """Return the things of that name. Case and outer spaces count only to tell two apart."""
    pairs, loose = list(named), str(name).strip().casefold()
    exact = [thing for each, thing in pairs if each == name]
    return exact or [thing for each, thing in pairs if each.strip().casefold() == loose]


def with_distinct_labels(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Return the values by their labels. A label that is taken is numbered, as in "Oil (2)"."""
    values: dict[str, T] = {}
    taken: set[str] = set()
    for label, value in pairs:
        distinct = unused_name(label, taken)
        values[distinct] = value
        taken.add(distinct.casefold())
    return values
