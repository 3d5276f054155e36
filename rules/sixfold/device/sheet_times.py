"""This module records when each hero's sheet changed, to tell an older link from a newer one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sixfold.device.summaries import CampaignSummary
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import Save
from sixfold.ui.actions import Command, Redo, Undo

# An update from a link takes none of these, so a change to one makes no link out of date.
_NOT_IN_AN_UPDATE = frozenset(("portrait", "away", "uid", "mark", "line_ids"))


def sheet_time(save: Save, hero: int) -> int:
    """Return when the sheet last changed, or 0 if that is not known."""
    return CampaignSummary.of(save).sheet_times.get(str(hero), 0)


def time_for_a_link(save: Save, hero: int) -> int:
    """Return when the sheet last changed, or else when its campaign was made."""
    return sheet_time(save, hero) or CampaignSummary.of(save).made


def set_sheet_time(save: Save, hero: int, time: int) -> None:
    with CampaignSummary.editing(save) as summary:
        summary.sheet_times = times_of_party(save, summary.sheet_times | {str(hero): time})


def times_of_party(save: Save, times: dict[str, int]) -> dict[str, int]:
    """Return the times without those of heroes who are not in the campaign."""
    party = {*map(str, _sheets(save))}
    return {id: time for id, time in times.items() if id in party}


@contextmanager
def timing_sheets(opened: OpenCampaign, command: Command | None) -> Iterator[None]:
    """Record the time of each sheet that changes inside, unless only its secrets do."""
    save = opened.save
    before = _sheets(save)
    yield
    after = _sheets(save)
    if after == before:
        return
    for hero in opened.campaign.heroes:
        if hero.away and isinstance(command, Undo | Redo):
            continue  # Going back makes a copy no newer than the links that it took.
        ignored = _NOT_IN_AN_UPDATE.union(hero.SECRET_FIELDS)
        old, new = before.get(hero.id, {}), after[hero.id]
        if any(old.get(key) != new.get(key) for key in (old | new).keys() - ignored):
            # A change is later than what it changes, even where two devices' clocks disagree.
            set_sheet_time(save, hero.id, max(opened.now, time_for_a_link(save, hero.id) + 1))


def _sheets(save: Save) -> dict[int, dict[str, Any]]:
    return {hero["id"]: hero for hero in save.state["campaign"].get("heroes", ())}
