"""A phone packs what it played while it was cut off into commands that each fit one message."""

import json
from typing import Any

from sixfold.app.live.messages import OfflinePlay, OfflineSheet
from sixfold.app.live.offline_merge import MOST_ENTRIES_A_COMMAND
from sixfold.app.live.sheet_merge import LONGEST_ENTRY_OR_SHEET, json_length, with_fields
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import from_json, to_json
from sixfold.journal.change import SheetChange
from sixfold.journal.entry import Entry

LONGEST_BATCH = 300_000  # This counts the characters of the entries in one command.


def can_be_sent(entry: Any) -> bool:
    return json_length(entry) <= LONGEST_ENTRY_OR_SHEET


def offline_batches(
    sheets_before: list[Any], campaign: AnyCampaign, entries: list[Any]
) -> list[OfflinePlay]:
    """Return the play that led from these sheets to the campaign, with nothing if there was none.

    The sheets and the entries are JSON. A batch has only the sheets that change in it.
    """
    last = {who.id: who for who in (*campaign.heroes, *campaign.foes)}
    sheets = {
        sheet["id"]: from_json(sheet, type(last[sheet["id"]]), "sheet")
        for sheet in sheets_before
        if sheet["id"] in last
    }
    batches = _in_batches(entries)
    played = []
    for batch in batches:
        changes = [change for change in _sheet_changes(batch) if change.id in sheets]
        after = last if batch is batches[-1] else _with_changes(sheets, changes)
        moved = {change.id for change in changes}
        play = OfflinePlay(entries=batch)
        for id, who in sheets.items():
            if id in moved or after[id] != who:
                side = play.foes if who.foe else play.heroes
                side.append(OfflineSheet(to_json(who), to_json(after[id])))
        if play != OfflinePlay():
            played.append(play)
        sheets = {id: after[id] for id in sheets}
    return played


def _sheet_changes(entries: list[Any]) -> list[SheetChange]:
    moves = (from_json(entry, Entry, "journal entry") for entry in entries if "offline" in entry)
    done = (entry.offline for entry in moves if entry.offline and entry.status == "done")
    return [change for move in done for change in move.sheets]


def _with_changes(sheets: dict[int, Any], changes: list[SheetChange]) -> dict[int, Any]:
    changed = dict(sheets)
    for change in changes:
        changed[change.id] = with_fields(changed[change.id], change.after)
    return changed


def _in_batches(entries: list[Any]) -> list[list[Any]]:
    """Split entries into batches that each fit one command. There is always at least one."""
    batches: list[list[Any]] = [[]]
    batch_length = 0
    for entry in entries:
        length = len(json.dumps(entry))
        batch_length += length
        is_full = batch_length > LONGEST_BATCH or len(batches[-1]) == MOST_ENTRIES_A_COMMAND
        if batches[-1] and is_full:
            batches.append([])
            batch_length = length
        batches[-1].append(entry)
    return batches
