"""House rules borrow a hero's scores, skills and tracks, so that a house check can name them.

Each borrowed value is a stat or a track of the house rules' description. Its id is stored with
them, so the way that ids are made here must never change.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar
from zlib import crc32

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.character import Character, Gauge, between
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.description import LARGEST_NUMBER, Check, Description, Stat, Track
from sixfold.engine.game import AnyGame
from sixfold.games.sheet_model import CharacterSheet, NumberPart
from sixfold.games.sheet_reader import read_sheet

MOST_STATS = 24
MOST_TRACKS = 4  # This leaves room for the house's own.
_LONGEST_NAME = 60
_ID_PREFIX = "lent-"

P = TypeVar("P", Stat, Track)


def is_borrowed(id: str) -> bool:
    return id.startswith(_ID_PREFIX)


def _borrowed_id(key: str) -> str:
    return f"{_ID_PREFIX}{crc32(key.encode(errors='replace')):08x}"


def borrowed_line_id(name: str) -> str:
    """Return the id of a skill or another line. It goes by name, so that heroes can share it."""
    return _borrowed_id(f"line {name.strip().casefold()}")


def borrowed_stats(sheet: CharacterSheet) -> dict[str, NumberPart]:
    """Return a sheet's scores and numbered lines, by the ids that house rules know them by."""
    stats = {}
    for number in sheet.numbers():
        if not number.label.strip():
            continue
        if number.role == "score":
            stats[_borrowed_id(number.id)] = number
        elif number.role == "line":
            stats[borrowed_line_id(number.label)] = number
    return stats


def borrowed_tracks(hero: Character) -> dict[str, Gauge]:
    """Return a hero's own tracks, by the ids that house rules know them by."""
    return {_borrowed_id(f"track {gauge.id}"): gauge for gauge in hero.gauges()}


def borrowed_ids_in(checks: Iterable[Check]) -> set[str]:
    """Return the ids of the borrowed values that these checks read, spend or change."""
    ids: set[str] = set()
    for check in checks:
        for input in check.inputs:
            ids.update(input.among)
        for result in (*check.results, *check.flags):
            ids.update(effect.of for effect in result.effects)
        ids.update(chip.cost.of for chip in check.chips if chip.cost)
        ids.update(reroll.cost.of for reroll in check.rerolls if reroll.cost)
    return {id for id in ids if is_borrowed(id)}


def without_borrowed_values(rules: Description) -> Description:
    stats = [stat for stat in rules.sheet.stats if not is_borrowed(stat.id)]
    tracks = [track for track in rules.sheet.tracks if not is_borrowed(track.id)]
    return replace(rules, sheet=replace(rules.sheet, stats=stats, tracks=tracks))


def with_borrowed_values(game: AnyGame, campaign: AnyCampaign, rules: Description) -> Description:
    """Return the rules with the party's values among their stats and tracks, as called today."""
    heroes = campaign.heroes or [_example_hero(game)]
    in_use, own = borrowed_ids_in(rules.checks), without_borrowed_values(rules).sheet
    party_stats = _party_stats(game, campaign, heroes)
    stats = _updated(rules.sheet.stats, party_stats, in_use, MOST_STATS - len(own.stats))
    tracks = _updated(rules.sheet.tracks, _hero_tracks(heroes[0]), in_use, MOST_TRACKS)
    return replace(rules, sheet=replace(own, stats=stats + own.stats, tracks=tracks + own.tracks))


def _example_hero(game: AnyGame) -> Any:
    starters = game.starters()
    return starters[0].hero if starters else game.hero_type()


def _updated(before: list[P], today: Iterable[P], in_use: set[str], room: int) -> list[P]:
    """Return as many of today's parts as there is room for, and always those that checks use."""
    parts = {part.id: part for part in today}
    for part in before:
        if part.id in in_use:
            parts.setdefault(part.id, part)
    used_first = sorted(parts, key=lambda id: id not in in_use)
    kept = used_first[:room]
    return [part for part in parts.values() if part.id in kept]


def _party_stats(game: AnyGame, campaign: AnyCampaign, heroes: list[Any]) -> Iterator[Stat]:
    """Yield a stat for each value that any hero has.

    Its range serves only the odds that are shown. A roll takes whatever the sheet says.
    """
    by_id: dict[str, list[NumberPart]] = {}
    for hero in heroes:
        for id, number in borrowed_stats(read_sheet(game, campaign, hero)).items():
            by_id.setdefault(id, []).append(number)
    for id, numbers in by_id.items():
        values = [between(-LARGEST_NUMBER, each.value, LARGEST_NUMBER - 1) for each in numbers]
        name = numbers[0].label[:_LONGEST_NAME]
        yield Stat(id=id, name=name, low=min(0, *values), high=max(0, *values) + 1, start=values[0])


def _hero_tracks(hero: Character) -> Iterator[Track]:
    described = hero.SHEET.tracks if isinstance(hero, CustomCharacter) else []
    starts = {track.id: track.starts for track in described}
    for id, gauge in borrowed_tracks(hero).items():
        name, size = gauge.short[:_LONGEST_NAME], max(gauge.track.most, 1)
        yield Track(id=id, name=name, size=size, starts=starts.get(gauge.id, "full"))
