"""This module lists who and what an exported journal tags."""

from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.campaign.character import Character
from sixfold.journal.lonelog import Tag


def cast_of(campaign: AnyCampaign) -> list[Tag]:
    """Return a tag for each character and loose end. Give it only what its reader may see."""
    return [
        *(Tag("PC", str(hero), _tracks(hero)) for hero in campaign.heroes),
        *(Tag("L" if end.place else "N", str(end)) for end in campaign.people),
        *(Tag("Thread", str(end), ("Closed" if end.done else "Open",)) for end in campaign.threads),
        *map(_clock, campaign.clocks),
        *(Tag("F", str(foe), _tracks(foe)) for foe in campaign.foes),
    ]


def _tracks(who: Character) -> tuple[str, ...]:
    return tuple(f"{gauge.short} {gauge.track.now}/{gauge.track.most}" for gauge in who.gauges())


def _clock(end: LooseEnd) -> Tag:
    filled = f" {end.clock.now}/{end.clock.most}" if end.clock else ""
    return Tag("Clock", f"{end}{filled}")
