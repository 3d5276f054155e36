"""The house's part of a hero's sheet.

A number is stored as its distance from the start, so that two changes to it can both count even
where the hero held nothing before.
"""

from typing import Any

from sixfold.campaign.character import USED, Character, Gauge, Track, between
from sixfold.custom import description as d
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.ui import widgets as w
from sixfold.ui.actions import Act
from sixfold.words import dotted

MARK = "house rule"
SET_BY_HAND = "house-track"

Numbered = d.Stat | d.Track | d.Counter
Kept = Numbered | d.List


def parts_of(sheet: d.Sheet) -> list[Kept]:
    return [*sheet.numbers.values(), *sheet.lists]


def _scale(part: Numbered) -> tuple[str, int, int]:
    """Its key, its start, and the way that it is counted from there."""
    if not isinstance(part, d.Track):
        return f"{part.id} gained", part.start, 1
    return part.id + USED, *((part.size, -1) if part.starts == "full" else (0, 1))


def _range(part: Numbered) -> tuple[int, int]:
    if isinstance(part, d.Stat):
        return part.low, part.high
    return 0, part.size if isinstance(part, d.Track) else d.LARGEST_NUMBER


def value_of(hero: Character, part: Kept) -> Any:
    """Whatever the hero holds is fitted to the part as it is today."""
    if isinstance(part, d.List):
        return [*lines] if isinstance(lines := hero.house.get(part.id), list) else []
    (key, start, way), (low, high) = _scale(part), _range(part)
    held = hero.house.get(key)
    return between(low, start + way * held if type(held) is int else start, high)


def set_value(hero: Character, part: Kept, value: Any) -> None:
    if value == value_of(hero, part):
        return
    if isinstance(part, d.List):
        hero.house = hero.house | {part.id: value}
    else:
        key, start, way = _scale(part)
        hero.house = hero.house | {key: way * (value - start)}


def keep_counts(hero: Character, old: d.Sheet, new: d.Sheet) -> None:
    """A counter that has been used stays where it is when its start is edited."""
    starts = {counter.id: counter.start for counter in old.counters}
    for counter in new.counters:
        key, start, _ = _scale(counter)
        if type(held := hero.house.get(key)) is int:
            hero.house = hero.house | {key: held + starts.get(counter.id, start) - start}


def meters(sheet: d.Sheet, hero: Character, editable: bool) -> list[w.Meter]:
    def meter(track: d.Track) -> w.Meter:
        change = Act(SET_BY_HAND, hero.id, values={"track": track.id}) if editable else None
        name = str(track)
        return w.Meter(name, name, value_of(hero, track), track.size, False, change, house=True)

    return [] if hero.foe else [*map(meter, sheet.tracks)]


def endings(sheet: d.Sheet, hero: Character) -> list[str]:
    ended = (t for t in sheet.tracks if value_of(hero, t) == (0 if t.starts == "full" else t.size))
    return [] if hero.foe else [track.ending for track in ended if track.ending.strip()]


def draw(form: AnyGameForm, sheet: d.Sheet, hero: Character, first: int) -> None:
    """After the game's own part, which begins at the form's widget number `first`."""
    tracks: list[w.Widget] = [*meters(sheet, hero, True)]
    if not _put_below_the_meters(form.widgets[first:], tracks):
        with form.section():
            form.add(*tracks)
    with form.section("House rules"):
        numbers: list[d.Stat | d.Counter] = [*sheet.stats, *sheet.counters]
        for part in numbers:
            number = form.number(f"house {part.id}", str(part), value_of(hero, part), *_range(part))
            set_value(hero, part, number)
    for each in sheet.lists:
        with form.section(dotted(str(each), MARK)):
            lines, add = value_of(hero, each), f"Add to {each}"
            form.phrases(
                f"house {each.id}", str(each), lines, add=add, suggestions=each.suggestions
            )
            set_value(hero, each, lines)


def _put_below_the_meters(widgets: list[w.Widget], tracks: list[w.Widget]) -> bool:
    for section in (each for each in widgets if isinstance(each, w.Section)):
        places = [n for n, each in enumerate(section.widgets) if isinstance(each, w.Meter)]
        if places:
            section.widgets[places[-1] + 1 : places[-1] + 1] = tracks
            return True
    return False


def set_by_hand(sheet: d.Sheet) -> Move[Any]:
    def prepare(form: AnyGameForm) -> tuple[Character, d.Track, int]:
        tracks = {track.id: track for track in sheet.tracks}
        names = {id: str(track) for id, track in tracks.items()}
        id = form.choice("track", "Track", names, sheet.tracks[0].id)
        if form.strays:
            raise Refusal("That track is no longer among the house rules.")
        now, most = value_of(form.actor, tracks[id]), d.LARGEST_NUMBER
        to = form.number("to", str(tracks[id]), now, 0, most)
        return form.actor, tracks[id], to - now + form.number("by", "Change", 0, -most, most)

    def resolve(play: AnyPlay, plan: tuple[Character, d.Track, int]) -> None:
        hero, track, by = plan
        gauge = Gauge(str(track), str(track), Track(value_of(hero, track), track.size))
        if not play.shift(hero, gauge, by):
            raise Refusal(f"{hero} is already at {gauge.track.now} {track}.")
        set_value(hero, track, gauge.track.now)

    return Move(SET_BY_HAND, "Set by hand", prepare, resolve, "button", kind="change")
