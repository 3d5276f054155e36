"""A hero's own values, lent to the house rules as stats and tracks that a check can name."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from zlib import crc32

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.character import Gauge
from sixfold.custom.description import LARGEST_NUMBER, Description, Stat, Track
from sixfold.engine.game import AnyGame
from sixfold.games.custom_rules import custom_rules_of, description_of
from sixfold.games.sheet_values import SheetValue, sheet_values

MOST_STATS = 24
MOST_TRACKS = 4  # which leaves room for the house's own
_LONGEST_NAME = 60
_LENT = "lent-"


def is_borrowed(id: str) -> bool:
    return id.startswith(_LENT)


def _id(key: str) -> str:
    return f"{_LENT}{crc32(key.encode(errors='replace')):08x}"


def _made_tracks(game: AnyGame) -> dict[str, Track]:
    made, _ = custom_rules_of(game)
    return {str(track): track for track in description_of(made).sheet.tracks} if made else {}


def lent_tracks(game: AnyGame, hero: Any) -> dict[str, Gauge]:
    """A made game's go by their ids, which outlast their names."""
    made = _made_tracks(game)
    keys = ((made[g.label].id if g.label in made else g.short, g) for g in hero.gauges())
    return {_id(f"track {key}"): gauge for key, gauge in keys}


def lent_stats(game: AnyGame, campaign: AnyCampaign, hero: Any) -> dict[str, SheetValue]:
    values = sheet_values(game, campaign, hero)
    return {_id(each.key): each for each in values if each.is_score and each.label.strip()}


def without_borrowed_values(rules: Description) -> Description:
    stats = [stat for stat in rules.sheet.stats if not is_borrowed(stat.id)]
    tracks = [track for track in rules.sheet.tracks if not is_borrowed(track.id)]
    return replace(rules, sheet=replace(rules.sheet, stats=stats, tracks=tracks))


def with_borrowed_values(game: AnyGame, campaign: AnyCampaign, rules: Description) -> Description:
    """With the party's values as they are called today. One that a check names is always kept."""
    heroes = campaign.heroes or [each.hero for each in game.starters()[:1]] or [game.hero_type()]
    named, own = repr(rules.checks), without_borrowed_values(rules).sheet

    def fitting(found: Iterator[Any], before: list[Any], room: int) -> list[Any]:
        parts = {part.id: part for part in found}
        parts |= {
            p.id: p for p in before if is_borrowed(p.id) and p.id not in parts and p.id in named
        }
        kept = sorted(parts, key=lambda id: id not in named)[:room]
        return [part for id, part in parts.items() if id in kept]

    stats = fitting(_stats(game, campaign, heroes), rules.sheet.stats, MOST_STATS - len(own.stats))
    tracks = fitting(_tracks(game, heroes[0]), rules.sheet.tracks, MOST_TRACKS)
    return replace(rules, sheet=replace(own, stats=stats + own.stats, tracks=tracks + own.tracks))


def _stats(game: AnyGame, campaign: AnyCampaign, heroes: list[Any]) -> Iterator[Stat]:
    """The range is only for the odds that are shown: a roll takes whatever the sheet says."""
    found: dict[str, list[SheetValue]] = {}
    for hero in heroes:
        for id, value in lent_stats(game, campaign, hero).items():
            found.setdefault(id, []).append(value)
    for id, values in found.items():
        numbers = [max(-LARGEST_NUMBER, min(each.value, LARGEST_NUMBER - 1)) for each in values]
        low, high = min(0, *numbers), max(0, *numbers) + 1
        yield Stat(
            id=id, name=values[0].label[:_LONGEST_NAME], low=low, high=high, start=numbers[0]
        )


def _tracks(game: AnyGame, hero: Any) -> Iterator[Track]:
    made = _made_tracks(game)
    for id, gauge in lent_tracks(game, hero).items():
        starts = made[gauge.label].starts if gauge.label in made else "full"
        size = max(gauge.track.most, 1)
        yield Track(id=id, name=gauge.short[:_LONGEST_NAME], size=size, starts=starts)
