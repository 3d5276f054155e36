"""This module keeps in the journal, marked as undone, what a live table must not lose to Undo.

That is any roll of a phone's, and any entry of a phone's that the host takes back. The undo step
itself writes such a trace, so it is no step of its own, and Redo takes it away again.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from sixfold.campaign.codec import from_json, to_json
from sixfold.campaign.seats import Seat
from sixfold.journal.entry import Entry
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.saves import Save, UndoStep

TRACES = "traces"  # This mark of a step lists the numbers of the traces that it writes.


def with_traces(step: UndoStep, save: Save, journal: SeatJournal, seat: Seat, now: int) -> UndoStep:
    """Return a phone's undo step, changed to leave the traces that this seat's Undo must."""
    traces: dict[int, Entry] = {}
    for number, stored_before in step["entries"]:
        entry = _read(save.entry(number))
        if entry is None or entry.is_undone:
            continue
        before = _read(stored_before) or _before_it_moved(entry, step, save)
        has_new_rolls = bool(_rolls(entry, journal) - _rolls(before, journal))
        trace = _as_trace(entry, step["label"], seat)
        if before is None and (has_new_rolls or entry.author_seat != seat.phone):
            traces[number] = trace
        elif has_new_rolls:  # The entry goes back to what it was, so the trace is a new one.
            offset = len(traces)
            traces[save.next_entry + offset] = replace(trace, id=journal.next_id(now) + offset)
    if not traces:
        return step
    changed = step.copy()
    written = {number: to_json(trace) for number, trace in traces.items()}
    changed["entries"] = list((dict(step["entries"]) | written).items())
    changed["marks"] = step["marks"] | {TRACES: " ".join(map(str, traces))}
    return changed


def without_traces(step: UndoStep, save: Save) -> UndoStep:
    """Return a step that has just been redone as it first was, since the next Undo may differ."""
    marks, entries = dict(step["marks"]), dict(step["entries"])
    for number in map(int, marks.pop(TRACES).split()):
        if save.entry(number):
            entries[number] = None
        else:
            del entries[number]
    changed = step.copy()
    changed["entries"], changed["marks"] = list(entries.items()), marks
    return changed


def _read(stored: Any) -> Entry | None:
    return from_json(stored, Entry, "journal entry") if stored else None


def _before_it_moved(entry: Entry, step: UndoStep, save: Save) -> Entry | None:
    """Return what an entry was, if the step answered it late and so put it at the story's end."""
    removed = (_read(stored) for number, stored in step["entries"] if not save.entry(number))
    maker = entry.author_seat, entry.who
    return next((old for old in removed if old and (old.author_seat, old.who) == maker), None)


def _rolls(entry: Entry | None, journal: SeatJournal) -> Counter[tuple[int, ...]]:
    """Count an entry's rolls by their faces. A secret one is left out, or a trace would show it."""
    shown = journal.shown(entry) if entry else None
    beats = shown.beats if shown else []
    return Counter(beat.faces for beat in beats if beat.is_roll)


def _as_trace(entry: Entry, label: str, seat: Seat) -> Entry:
    """Return an entry with its words, dice and outcomes, and none of what it changed."""
    beats = [replace(beat, changes=[]) for beat in entry.beats if beat.is_roll or beat.outcome]
    if entry.kind == "move":  # A move's details say what follows from it, and nothing did.
        beats = [replace(beat, detail="") for beat in beats]
    return replace(
        entry,
        title=entry.title or ("" if entry.text else label),
        beats=beats,
        leaves="",
        turning=False,
        status="undone" if seat.phone else "undone_by_gm",
        offline=None,
    )
