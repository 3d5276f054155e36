"""This module holds the values of a described sheet, for custom games and house rules alike.

What is stored of a character does not depend on the description. Each value is brought into
range as it is read, so the description can be edited under a campaign.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import ClassVar

from sixfold.campaign.character import LONGEST_TRACK
from sixfold.custom import description as d
from sixfold.engine import Character, Gauge, Track, between
from sixfold.ui.actions import Values
from sixfold.ui.form import LONGEST_LINE, LONGEST_LIST

NumberedPart = d.Stat | d.Track | d.Counter


def parts_of(sheet: d.Sheet) -> list[NumberedPart | d.List]:
    return [*sheet.numbers.values(), *sheet.lists]


def limits_of(part: d.Stat | d.Counter) -> tuple[int, int]:
    """Return the lowest and the highest value that a part can have."""
    if isinstance(part, d.Stat):
        return min(part.low, part.high), max(part.low, part.high)
    return 0, d.LARGEST_NUMBER


def size_key(track_id: str) -> str:
    """Return the key under which a character's values hold a track's size."""
    return f"{track_id} most"


def _stored_number(values: Values, key: str, default: int) -> int:
    value = values.get(key)
    return value if type(value) is int else default


class _StoredTrack(Track):
    """This track writes each change back into a character's values."""

    def __init__(self, values: Values, part: d.Track) -> None:
        self._values, self._part = values, part
        self.most = between(1, _stored_number(values, size_key(part.id), part.size), LONGEST_TRACK)
        start = self.most if part.starts == "full" else 0
        self.now = between(0, _stored_number(values, part.id, start), self.most)

    def move_to(self, now: int) -> None:
        super().move_to(now)
        self._values[self._part.id] = self.now
        if self.most == self._part.size:  # Such a track follows the game when that is edited.
            self._values.pop(size_key(self._part.id), None)
        else:
            self._values[size_key(self._part.id)] = self.most

    def resize(self, most: int) -> None:
        if most != self.most:
            super().resize(most)


@dataclass(kw_only=True)
class CustomCharacter(Character):
    """A `CustomCharacter` keeps its `values` by the ids of the sheet's parts.

    A value whose part has been removed is kept, unseen.
    """

    SHEET: ClassVar[d.Sheet] = d.Sheet()
    HARM: ClassVar[d.Track | None] = None  # Blows fall on this track.

    values: Values = field(default_factory=dict)

    @classmethod
    def type_for_sheet(cls, sheet: d.Sheet, harm: str) -> "type[CustomCharacter]":
        """Return the subclass for one sheet. `harm` is the id of the track that takes blows."""
        track = next((track for track in sheet.tracks if track.id == harm), None)
        return type(cls.__name__, (cls,), {"SHEET": sheet, "HARM": track})

    @classmethod
    def ready(cls, ready: d.Ready) -> "CustomCharacter":
        """Return one of the game's ready heroes or foes."""
        tracks = {track.id for track in cls.SHEET.tracks}
        who = cls(name=ready.name, about=ready.about)
        for id, value in ready.values.items():
            who.values[size_key(id) if id in tracks else id] = deepcopy(value)
        who.tidy()
        return who

    def number(self, part: NumberedPart) -> int:
        if isinstance(part, d.Track):
            return _StoredTrack(self.values, part).now
        low, high = limits_of(part)
        return between(low, _stored_number(self.values, part.id, part.start), high)

    def set_number(self, part: d.Stat | d.Counter, number: int) -> None:
        """Store the number if it differs, so that drawing a sheet changes nothing."""
        if number != self.number(part):
            self.values[part.id] = number

    def lines(self, part: d.List) -> list[str]:
        """Return a copy of a list's lines."""
        lines = self.values.get(part.id)
        if not isinstance(lines, list):
            return []
        return [line[:LONGEST_LINE] for line in lines[:LONGEST_LIST]]

    def set_lines(self, part: d.List, lines: list[str]) -> None:
        """Store the lines if they differ, so that drawing a sheet changes nothing."""
        if lines != self.lines(part):
            self.values[part.id] = lines

    def gauge(self, part: d.Track) -> Gauge:
        """Return a track with its name. Namesakes are numbered, since moves name a track."""
        namesakes = [track.id for track in self.SHEET.tracks if str(track) == str(part)]
        name = str(part)
        if part.id in namesakes[1:]:
            name = f"{part} ({namesakes.index(part.id) + 1})"
        return Gauge(name, name, _StoredTrack(self.values, part), part_id=part.id)

    def left(self, part: d.Track | d.Counter) -> int:
        """Return how much more of a track or a counter can be spent or lost."""
        if isinstance(part, d.Track) and part.starts == "empty":
            track = _StoredTrack(self.values, part)
            return track.most - track.now
        return self.number(part)

    def ending(self, track: d.Track) -> str:
        """Return the state that a track puts the character in once it has run out, or ""."""
        if self.left(track):
            return ""
        if track is self.HARM and not track.ending.strip():
            return "Defeated" if self.foe else "Down"
        return track.ending.strip()

    def gauges(self) -> list[Gauge]:
        others = [self.gauge(track) for track in self.SHEET.tracks if track is not self.HARM]
        return self.vitals() + others

    def vitals(self) -> list[Gauge]:
        return [self.gauge(self.HARM)] if self.HARM else []

    @property
    def down(self) -> bool:
        return self.HARM is not None and self.left(self.HARM) == 0

    def states(self) -> list[str]:
        endings = (self.ending(track) for track in self.SHEET.tracks)
        return [ending for ending in endings if ending]

    def spent(self) -> list[str]:
        lines = []
        for track in self.SHEET.tracks:
            gauge = self.gauge(track)
            if self.left(track) < gauge.track.most:
                lines.append(f"{gauge.track.now} of {gauge.track.most} {gauge.short}")
        return lines

    def restore(self) -> None:
        for part in self.SHEET.tracks:
            track = _StoredTrack(self.values, part)
            track.move_to(track.most if part.starts == "full" else 0)

    def tidy(self) -> None:
        for id, part in self.SHEET.numbers.items():
            if isinstance(part, d.Track):
                _StoredTrack(self.values, part).move_to(self.number(part))
            else:
                self.values[id] = self.number(part)
        for each in self.SHEET.lists:
            if each.id in self.values:
                self.values[each.id] = self.lines(each)
