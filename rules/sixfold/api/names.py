"""Finding something by the name that a program gave."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import TypeVar

from sixfold.errors import Refusal

T = TypeVar("T")

_FIGURE = re.compile(r"[0-9]")


def unknown(what: str, name: object, choices: Iterable[str], labels: Iterable[str] = ()) -> Refusal:
    """A choice with a number in it, such as "skill 1:0", says little without its label."""
    named = ", ".join(
        f"“{choice}”" + f" ({label})" * bool(label and label != choice and _FIGURE.search(choice))
        for choice, label in zip_longest(choices, labels)
    )
    return Refusal(f"There is no {what} “{str(name)[:60]}”. The choices are: {named or 'none'}.")


def called(name: object, named: Iterable[tuple[str, T]]) -> list[T]:
    """Letter case and outer spaces count only where they tell two apart."""
    pairs, loose = [*named], str(name).strip().casefold()
    exact = [thing for each, thing in pairs if each == name]
    return exact or [thing for each, thing in pairs if each.strip().casefold() == loose]
