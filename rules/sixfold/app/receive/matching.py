"""This module finds, for each campaign of a backup, the save that holds it already."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from sixfold.campaign.codec import to_json
from sixfold.device.summaries import Summary, campaigns_on
from sixfold.errors import Refusal
from sixfold.saves import Save, SaveStore
from sixfold.saves.pages import StoredEntry
from sixfold.sharing.campaign_copies import COST_OF_A_CAMPAIGN, CampaignCopy
from sixfold.sharing.checks import read_entry
from sixfold.sharing.steps import Step, Steps

_COST_OF_AN_ENTRY = 200


@dataclass
class Match:
    """A `Match` is a save of a backup's campaign. `is_same` ignores what a restore changes."""

    save: Save
    session: int = 0
    entries: int = 0
    is_same: bool = False
    can_be_opened: bool = True


def finding_matches(save_store: SaveStore, copies: list[CampaignCopy]) -> Steps[list[Match | None]]:
    """Return each campaign's match, or None.

    Of several saves, one that is the same is taken, or else the last played of that name.
    """
    if not copies:
        return []
    by_uid = defaultdict(list)
    for save in campaigns_on(save_store):
        by_uid[save.state["campaign"].get("uid")].append(save)
        yield Step(COST_OF_A_CAMPAIGN // 10)
    best: list[Match | None] = []
    for copy in copies:
        saves, name = by_uid[copy.campaign.uid], str(copy.campaign)
        matches = []
        for save in sorted(saves, key=lambda save: Summary.of(save).name != name):
            matches.append((yield from _comparing(save, copy)))
            if matches[-1].is_same:
                break
        best.append(max(matches, key=lambda match: match.is_same, default=None))
    return best


def _comparing(save: Save, copy: CampaignCopy) -> Steps[Match]:
    yield Step(COST_OF_A_CAMPAIGN)
    try:
        here = CampaignCopy.of(save)
    except Refusal:
        return Match(save, can_be_opened=False)
    match = Match(
        save, here.campaign.session, is_same=_comparable_state(here) == _comparable_state(copy)
    )
    theirs = iter(copy.journal)
    for entry in here.journal:
        match.entries += 1
        match.is_same = match.is_same and _is_same_entry(entry, next(theirs, {}))
        yield Step(_COST_OF_AN_ENTRY, 1)
    match.is_same = match.is_same and match.entries == copy.length
    return match


def _comparable_state(copy: CampaignCopy) -> Any:
    """Return what is compared. A restore may have had to change the name and the tables' ids."""
    campaign = copy.campaign
    drawn = sorted(sorted(rows.items()) for rows in campaign.drawn.values())
    waiting = [(move.act.move, move.answers) for move in copy.waiting]
    return replace(campaign, name="", drawn={}), drawn, waiting


def _is_same_entry(in_save: StoredEntry, in_backup: StoredEntry) -> bool:
    """Compare two entries. Reading may have given one another id, or today's form."""
    if in_save == in_backup:
        return True
    try:
        return bool(to_json(read_entry(in_save | {"id": in_backup.get("id", 0)})) == in_backup)
    except Refusal:
        return False
