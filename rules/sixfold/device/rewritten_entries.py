"""This module lists the entries that a host has changed after its phones may have had them.

A snapshot holds only the newest entries. From this list a phone learns of an older one that was
undone or corrected, and asks for a snapshot that goes back to it.
"""

from typing import Any

from sixfold.campaign.codec import from_json
from sixfold.campaign.seats import PLAYER
from sixfold.device.summaries import CampaignSummary
from sixfold.journal.entry import Entry
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import UndoStep

MOST_LISTED = 60


def note_rewritten_entries(opened: OpenCampaign, way_back: UndoStep) -> None:
    """List the entries that a step has just changed. `way_back` holds what they were before.

    Only a change that the players can see is listed, since every phone is sent the list.
    """
    save, journal = opened.save, opened.seen_from(PLAYER).journal
    if not CampaignSummary.of(save).seats:
        return

    def as_shown(stored: Any) -> Entry | None:
        return journal.shown(from_json(stored, Entry, "journal entry")) if stored else None

    for number, stored_before in way_back["entries"]:
        before, after = as_shown(stored_before), as_shown(save.entry(number))
        entry = before or after
        is_new = stored_before is None and number == save.next_entry - 1
        if entry and before != after and not is_new:
            with CampaignSummary.editing(save) as summary:
                summary.rewritten = _with_newest(summary.rewritten, str(entry.id))


def oldest_rewritten_since(rewritten: dict[str, int], count: int, first_id: int) -> int | None:
    """Return the lowest id, from `first_id` up, of the entries listed after `count` changes."""
    ids = (int(id) for id, change in rewritten.items() if change > count)
    return min((id for id in ids if id >= first_id), default=None)


def count_of_changes(rewritten: dict[str, int]) -> int:
    return max(rewritten.values(), default=0)


def _with_newest(rewritten: dict[str, int], id: str) -> dict[str, int]:
    changed = rewritten | {id: count_of_changes(rewritten) + 1}
    newest_last = sorted(changed.items(), key=lambda pair: pair[1])
    return dict(newest_last[-MOST_LISTED:])
