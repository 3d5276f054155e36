"""This module says how two versions of a custom game differ, in the words of its rules page."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from sixfold.custom.description import Check, Description, Foes, Part, Result, Sheet
from sixfold.custom.wording import formula, result_words

ChangeRow = tuple[str, str]

# These fields are lists of parts, and each has the noun for one of its parts.
_PART_NOUNS = {
    "stats": "stat", "tracks": "track", "counters": "counter", "lists": "list", "checks": "check",
    "inputs": "input", "results": "result", "flags": "flag", "chips": "chip", "rerolls": "reroll",
    "tables": "table", "heroes": "ready hero", "ready": "ready foe", "rules": "rule",
}  # fmt: skip
# These fields have values that are short enough to show.
_VALUE_LABELS = {
    "low": "Lowest", "high": "Highest", "start": "Starts at", "starts": "Starts", "size": "Size",
    "ending": "At its end", "at_once": "At once", "cover": "Cover",
}  # fmt: skip
_ROLL_FIELDS = ("dice", "edge", "better", "empty", "keep", "kept", "count", "bonus", "cap")
_OTHER_CHANGES = {
    "effects": "It does something else",
    "gives": "It gives something else",
    "inventory": "Whether it is an inventory changes",
    "cost": "Its cost changes",
    "harm": "Harm falls elsewhere",
    "oracle": "The oracle changes",
    "rows": "Its rows change",
    "question": "Their story's question changes",
    "values": "Their sheet changes",
    "source": "It is read from elsewhere",
    "among": "It is read from elsewhere",
    **dict.fromkeys(("text", "tagline", "credit", "about", "opening"), "Its words change"),
}


def game_changes(old: Description, new: Description) -> list[list[str]]:
    """Return a row for each change, which names a part and says what becomes of it."""
    return [[*row] for row in dict.fromkeys(_changes("", old, new))]


def _changes(place: str, old: Any, new: Any) -> Iterator[ChangeRow]:
    """Yield the changes between two versions of one part, field by field."""
    what = place or "The game"
    if isinstance(old, Check):
        yield from _roll_changes(place, old, new)
    for name in (field.name for field in fields(old) if field.name not in ("id", "edited")):
        was, now = getattr(old, name), getattr(new, name)
        if was == now:
            continue
        if name == "name":
            yield what, f"Renamed “{new}”"
        elif name in _PART_NOUNS:
            yield from _list_changes(place, _PART_NOUNS[name], was, now)
        elif isinstance(was, Sheet):
            yield from _changes(place, was, now)
        elif isinstance(was, Foes) and now:
            yield from _changes("Foes", was, now)
        elif name == "foes":
            yield "Foes", "Added" if now else "Removed"
        elif name in _VALUE_LABELS:
            yield what, f"{_VALUE_LABELS[name]}: {_value(was)} → {_value(now)}"
        elif name not in (*_ROLL_FIELDS, "when"):
            yield what, _OTHER_CHANGES.get(name, "A detail changes")


def _roll_changes(place: str, old: Check, new: Check) -> Iterator[ChangeRow]:
    """Yield the changes to what a check rolls, and to when each of its results comes up."""
    if any(getattr(old, name) != getattr(new, name) for name in _ROLL_FIELDS):
        yield place, _from_to(formula(old), formula(new), "The roll changes")
    before: dict[str, Result] = {each.id: each for each in (*old.results, *old.flags)}
    for now in (*new.results, *new.flags):
        if (was := before.get(now.id)) and was.when != now.when:
            words = result_words(old, was), result_words(new, now)
            yield f"{place}: {was}", _from_to(*words, "It comes up on other rolls")


def _from_to(was: str, now: str, otherwise: str) -> str:
    return otherwise if was == now else f"{was} → {now}"


def _list_changes(place: str, kind: str, old: list[Part], new: list[Part]) -> Iterator[ChangeRow]:
    """Yield the changes to a list of parts, which are matched by their ids."""
    before, after = {part.id: part for part in old}, {part.id: part for part in new}
    for id, part in (after | before).items():
        what = f"{place}: {part}" if place else str(part)
        if id not in before:
            yield what, f"A new {kind}"
        elif id not in after:
            yield what, f"The {kind} is removed"
        else:
            yield from _changes(what, part, after[id])
    if [id for id in before if id in after] != [id for id in after if id in before]:
        yield place or "The game", "The order of its parts changes"


def _value(value: object) -> str:
    return "none" if value == "" else str(value).replace("-", "−")
