"""This module reads a hero's house values into a `CustomCharacter`, and stores them again.

So a house value behaves just as a custom game's does, and differs only in how it is stored. A
number is stored as its distance from the start, so that two devices' changes to it can both count
even where the hero held nothing before.
"""

from dataclasses import replace
from typing import NamedTuple

from sixfold.campaign.character import USED, Character, Gauge
from sixfold.custom import description as d
from sixfold.custom.characters import CustomCharacter, NumberedPart


class _Scale(NamedTuple):
    """A `_Scale` says under which key a number is stored, and how it is counted from its start."""

    key: str
    start: int
    direction: int


def _scale_of(part: NumberedPart) -> _Scale:
    if not isinstance(part, d.Track):
        return _Scale(f"{part.id} gained", part.start, 1)
    if part.starts == "full":
        return _Scale(part.id + USED, part.size, -1)
    return _Scale(part.id + USED, 0, 1)


class HouseValues:
    """`HouseValues` reads and writes any hero's values for the parts that house rules add."""

    def __init__(self, sheet: d.Sheet) -> None:
        self.sheet = sheet
        self._character_type = CustomCharacter.type_for_sheet(sheet, harm="")

    def read(self, hero: Character) -> CustomCharacter:
        """Return a character who has only the hero's house values. It is a copy until written."""
        copy = self._character_type()
        for part in self.sheet.numbers.values():
            scale = _scale_of(part)
            distance = hero.house.get(scale.key)
            if type(distance) is int:
                copy.values[part.id] = scale.start + scale.direction * distance
        for each in self.sheet.lists:
            if each.id in hero.house:
                copy.values[each.id] = hero.house[each.id]
        return copy

    def write(self, hero: Character, copy: CustomCharacter) -> None:
        """Store in the hero those house values that have changed in the copy."""
        before = self.read(hero)
        for part in self.sheet.numbers.values():
            if copy.number(part) != before.number(part):
                scale = _scale_of(part)
                distance = scale.direction * (copy.number(part) - scale.start)
                hero.house = hero.house | {scale.key: distance}
        for each in self.sheet.lists:
            if copy.lines(each) != before.lines(each):
                hero.house = hero.house | {each.id: copy.lines(each)}

    def gauges(self, who: Character) -> list[Gauge]:
        """Return the house tracks, to show. Foes have none."""
        if who.foe or not self.sheet.tracks:
            return []
        return [replace(gauge, house=True) for gauge in self.read(who).gauges()]

    def states(self, who: Character) -> list[str]:
        """Return the ending of each house track that has run out."""
        if who.foe or not self.sheet.tracks:
            return []
        return self.read(who).states()


def keep_counters_in_place(hero: Character, old: d.Sheet, new: d.Sheet) -> None:
    """Leave each counter that the hero has used where it is, though its start has been edited."""
    old_starts = {counter.id: counter.start for counter in old.counters}
    for counter in new.counters:
        key = _scale_of(counter).key
        distance = hero.house.get(key)
        if type(distance) is int and counter.id in old_starts:
            hero.house = hero.house | {key: distance + old_starts[counter.id] - counter.start}
