"""This module says what "Story only" keeps of the journal."""

from dataclasses import replace

from sixfold.journal.entry import HEADINGS, Beat, Entry

Preface = dict[str, list[str]]  # An export begins with these lines, under their headings.


def as_story(entry: Entry) -> Entry | None:
    """Return an entry with its outcomes and no figures, or None if it is no part of the story."""
    if not _is_story(entry):
        return None
    # A new round or a track set by hand is bookkeeping, apart from what became of someone.
    if entry.kind == "change" and (states := _beats_of_states(entry)):
        return replace(entry, title="", who="", beats=states)
    beats = [
        Beat(
            outcome=beat.outcome,
            tone=beat.tone,
            changes=[change for change in beat.changes if change.kind in ("state", "news")],
            secret=beat.secret,
        )
        for beat in entry.beats
        if not beat.discarded
    ]
    return replace(entry, beats=[beat for beat in beats if beat.outcome or beat.change_lines])


def _is_story(entry: Entry) -> bool:
    """Count headings, turning points, and whatever someone put into words."""
    if entry.kind in HEADINGS:
        return True
    return entry.status == "done" and (entry.turning or bool(entry.text))


def _beats_of_states(entry: Entry) -> list[Beat]:
    return [
        Beat(outcome=str(change), secret=beat.secret)
        for beat in entry.beats
        for change in beat.changes
        if change.kind == "state"
    ]
