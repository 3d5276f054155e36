"""Heroes and foes of a made game. What is stored of one does not depend on its description."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import ClassVar

from sixfold.campaign.character import LONGEST_TRACK
from sixfold.custom import description as d
from sixfold.engine import Character, Gauge, Track, between
from sixfold.ui.actions import Values
from sixfold.ui.form import LONGEST_LINE, LONGEST_LIST


class _HeldTrack(Track):
    """Writes itself back into a character's values."""

    def __init__(self, values: Values, part: d.Track) -> None:
        self._values, self._part = values, part
        self.most = between(1, _number(values, f"{part.id} most", part.size), LONGEST_TRACK)
        start = self.most if part.starts == "full" else 0
        self.now = between(0, _number(values, part.id, start), self.most)

    def move_to(self, now: int) -> None:
        super().move_to(now)
        self._values[self._part.id] = self.now
        # A track of the game's size follows the game when that is edited.
        self._values[f"{self._part.id} most"] = self.most
        if self.most == self._part.size:
            del self._values[f"{self._part.id} most"]

    def resize(self, most: int) -> None:
        if most != self.most:
            super().resize(most)


def _number(values: Values, id: str, default: int) -> int:
    value = values.get(id)
    return value if type(value) is int else default


@dataclass(kw_only=True)
class CustomCharacter(Character):
    """`values` go by the ids of the sheet's parts. One whose part has gone is kept, unseen."""

    SHEET: ClassVar[d.Sheet] = d.Sheet()
    HARM: ClassVar[d.Track | None] = None

    values: Values = field(default_factory=dict)

    @classmethod
    def type_for_sheet(cls, sheet: d.Sheet, harm: str) -> "type[CustomCharacter]":
        track = next((track for track in sheet.tracks if track.id == harm), None)
        return type(cls.__name__, (cls,), {"SHEET": sheet, "HARM": track})

    @classmethod
    def ready(cls, ready: d.Ready) -> "CustomCharacter":
        tracks = {track.id for track in cls.SHEET.tracks}
        values: Values = {
            f"{id} most" if id in tracks else id: deepcopy(value)
            for id, value in ready.values.items()
        }
        who = cls(name=ready.name, about=ready.about, values=values)
        who.tidy()
        return who

    def number(self, part: d.Stat | d.Track | d.Counter) -> int:
        if isinstance(part, d.Track):
            return self.gauge(part).track.now
        low, high = (
            sorted((part.low, part.high)) if isinstance(part, d.Stat) else (0, d.LARGEST_NUMBER)
        )
        return between(low, _number(self.values, part.id, part.start), high)

    def lines(self, part: d.List) -> list[str]:
        lines = self.values.get(part.id)
        return (
            [line[:LONGEST_LINE] for line in lines[:LONGEST_LIST]]
            if isinstance(lines, list)
            else []
        )

    def gauge(self, part: d.Track) -> Gauge:
        """The engine tells tracks apart by name, so namesakes are numbered."""
        namesakes = [track.id for track in self.SHEET.tracks if str(track) == str(part)]
        place = namesakes.index(part.id) if part.id in namesakes else 0
        name = f"{part} ({place + 1})" if place else str(part)
        return Gauge(name, name, _HeldTrack(self.values, part))

    def left(self, part: d.Track | d.Counter) -> int:
        """How much more of it can be spent or lost."""
        if isinstance(part, d.Track) and part.starts == "empty":
            return self.gauge(part).track.most - self.number(part)
        return self.number(part)

    def gauges(self) -> list[Gauge]:
        tracks = sorted(self.SHEET.tracks, key=lambda track: track is not self.HARM)
        return [*map(self.gauge, tracks)]

    def vitals(self) -> list[Gauge]:
        return [self.gauge(self.HARM)] if self.HARM else []

    @property
    def down(self) -> bool:
        return bool(self.HARM and not self.left(self.HARM))

    def ending(self, track: d.Track) -> str:
        usual = "Defeated" if self.foe else "Down"
        return "" if self.left(track) else track.ending.strip() or usual * (track is self.HARM)

    def states(self) -> list[str]:
        return [*filter(None, map(self.ending, self.SHEET.tracks))]

    def spent(self) -> list[str]:
        gauges = ((track, self.gauge(track)) for track in self.SHEET.tracks)
        used = (gauge for track, gauge in gauges if self.left(track) < gauge.track.most)
        return [f"{gauge.track.now} of {gauge.track.most} {gauge.short}" for gauge in used]

    def restore(self) -> None:
        for track in self.SHEET.tracks:
            self.gauge(track).track.move_to(LONGEST_TRACK * (track.starts == "full"))

    def tidy(self) -> None:
        for id, part in self.SHEET.numbers.items():
            self.values[id] = self.number(part)
            if isinstance(part, d.Track):
                self.gauge(part).track.move_to(self.number(part))
        for each in self.SHEET.lists:
            if each.id in self.values:
                self.values[each.id] = self.lines(each)
