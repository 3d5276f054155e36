"""The host repeats what a phone played while it was cut off, entry by entry.

An entry keeps a change only if the change was made at the table too. It tells any other as
something that happened on the phone, so the story never says what the sheets do not.
"""

from dataclasses import replace
from typing import Any

from sixfold.app.live.messages import OfflinePlay, OfflineSheet
from sixfold.app.live.sheet_merge import SheetMerge, check_length, hero_with_uid
from sixfold.campaign.campaign import AnyCampaign
from sixfold.errors import Refusal
from sixfold.journal.change import ROUNDS, Change, OfflineMove
from sixfold.journal.entry import HEADINGS, Beat, Entry
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.sheet_fields import changed_fields, fields_of
from sixfold.sharing.checks import read_character, read_entry
from sixfold.ui.form import LONGEST_TEXT, within
from sixfold.words import dotted

MOST_ENTRIES_A_COMMAND = 200
MOST_NAMED_IN_AN_ENTRY = 20  # A longer list of ids could be used to guess those of hidden foes.


def merge_offline_play(opened: OpenCampaign, played: OfflinePlay) -> None:
    """Add a phone's entries to the journal and their changes to the sheets, for good."""
    if opened.seat.role != "player":
        raise Refusal("That cannot be done from this seat.")
    if len(played.entries) > MOST_ENTRIES_A_COMMAND:
        raise Refusal(f"A phone sends at most {MOST_ENTRIES_A_COMMAND} entries at a time.")
    entries = [_read_offline_entry(data) for data in played.entries]
    _withdraw_move_that_was_made_again(opened, entries)
    opened.change_and_tell(
        "Played apart",
        lambda campaign: _Return(opened, campaign, played).repeat(entries),
        permanent=True,
    )


class _Return:
    """A `_Return` repeats one command's play on `campaign`, which has all its secrets."""

    def __init__(self, opened: OpenCampaign, campaign: AnyCampaign, played: OfflinePlay) -> None:
        self._seat, self._campaign = opened.seat, campaign
        # Both go by the ids that the phone knows. A character who has gone is in neither.
        self._merges: dict[int, SheetMerge] = {}
        self._last_sheets: dict[int, Any] = {}
        for sheet in played.heroes:
            self._follow(sheet, opened.game.hero_type)
        for sheet in played.foes:
            self._follow(sheet, opened.game.foe_type)

    def repeat(self, entries: list[Entry]) -> list[Entry]:
        """Make the changes in their order, and return the entries as the table may tell them."""
        applied = [self._repeat_move(entry) for entry in entries]
        for id, merge in self._merges.items():
            merge.repeat_edits(changed_fields(merge.on_phone, fields_of(self._last_sheets[id])))
            merge.finish()
        return [self._as_told(*pair) for pair in zip(entries, applied, strict=True)]

    def _follow(self, sheet: OfflineSheet, kind: type[Any]) -> None:
        then, now = (read_character(side, kind, "sheet") for side in (sheet.then, sheet.now))
        if then.foe:
            at_table = next((foe for foe in self._campaign.foes if foe.id == then.id), None)
        else:
            at_table = hero_with_uid(self._campaign, then.uid)
        if at_table:
            self._merges[then.id] = SheetMerge(self._campaign, self._seat, at_table.id, then)
            self._last_sheets[then.id] = now

    def _repeat_move(self, entry: Entry) -> dict[int, bool]:
        """Repeat an entry's move. Return, for each sheet that it changed, whether that was done."""
        move = _finished_move(entry)
        if move is None:
            return {}
        self._campaign.calls = [
            call
            for call in self._campaign.calls
            if not (call.key in move.calls and self._seat.runs(call.id))
        ]
        applied = {}
        for sheet in move.sheets:
            applied[sheet.id] = False
            if merge := self._merges.get(sheet.id):
                merge.repeat_edits(sheet.before)
                told = [change for change in entry.changes if change.id == sheet.id]
                applied[sheet.id] = merge.repeat_move(sheet, told)
        return applied

    def _as_told(self, entry: Entry, applied: dict[int, bool]) -> Entry:
        """Return an entry in which each change that was not made is said to be the phone's."""
        beats = [self._beat_as_told(beat, entry, applied) for beat in entry.beats]
        told = replace(entry, beats=beats, offline=None)
        if _tells_a_state(entry) and not _tells_a_state(told):
            told.turning = False
        return told

    def _beat_as_told(self, beat: Beat, entry: Entry, applied: dict[int, bool]) -> Beat:
        told = replace(beat, changes=[])
        for change in beat.changes:
            merge = self._merges.get(change.id)
            if self._was_made(change, entry, applied):
                told.changes.append(replace(change, id=merge.id) if merge else change)
                continue
            told.changes.append(Change(kind="bookkeeping", words=f"On the phone: {change}"))
            # An outcome such as "Stabilised" says a hero's fate too, and would mislead.
            if beat.outcome and change.kind == "state" and change.id not in entry.about:
                told.outcome = f"{beat.outcome} (on the phone)"
                told.tone, told.gist = "plain", ""
        return told

    def _was_made(self, change: Change, entry: Entry, applied: dict[int, bool]) -> bool:
        if change.id in applied:
            return applied[change.id]
        is_only_words = change.kind in ("news", "bookkeeping")
        if entry.offline:  # Mere words are true unless none of the move was made.
            return is_only_words and (not applied or any(applied.values()))
        # The entry of an edit, or of a move made after leaving, does not say which fields changed.
        if merge := self._merges.get(change.id):
            return merge.is_own and merge.went_as_on_the_phone
        return is_only_words and all(each.went_as_on_the_phone for each in self._merges.values())


def _tells_a_state(entry: Entry) -> bool:
    return any(change.kind == "state" for change in entry.changes)


def _finished_move(entry: Entry) -> OfflineMove | None:
    return entry.offline if entry.status == "done" else None


def _withdraw_move_that_was_made_again(opened: OpenCampaign, entries: list[Entry]) -> None:
    """Withdraw the phone's own move that waited when the line dropped, if it was made again."""
    made = {(move.move, move.actor) for move in map(_finished_move, entries) if move}
    for move in opened.open_moves:
        is_own = opened.entry(move.id).author_seat == opened.seat.phone
        is_waiting = move.waiting and move.is_for(opened.seat)
        if is_own and is_waiting and (move.act.move, move.act.actor) in made:
            opened.withdraw_for_good(move)


def _read_offline_entry(data: Any) -> Entry:
    """Return a phone's entry with only the parts that a player may write."""
    entry = read_entry(data)
    if entry.kind in HEADINGS:
        raise Refusal("Only the GM begins a scene.")
    within(entry.text, LONGEST_TEXT, "A note")
    check_length(data, "An entry")
    beats = []
    for beat in entry.beats:
        # The rounds are the table's, whatever a phone counted by itself.
        changes = [change for change in beat.changes if not _is_about_rounds(change)]
        if not beat.secret:
            beats.append(replace(beat, changes=changes, about=beat.about[:1]))
    return Entry(
        kind=entry.kind,
        title=dotted(entry.title, "played apart"),
        who=entry.who,
        text=entry.text,
        beats=beats,
        leaves=entry.leaves,
        turning=entry.turning,
        left_out=entry.left_out,
        about=entry.about[:MOST_NAMED_IN_AN_ENTRY],
        status="cancelled" if entry.status == "waiting" else entry.status,
        offline=entry.offline,
    )


def _is_about_rounds(change: Change) -> bool:
    return change.kind == "bookkeeping" and change.what == ROUNDS
