"""What "Story only" keeps of the journal, and what goes before an export."""

from dataclasses import replace

from sixfold.journal.entry import HEADINGS, Beat, Entry

Preface = dict[str, list[str]]  # lines under their headings


def as_story(entry: Entry) -> Entry | None:
    """Headings, turning points and what was put into words, with outcomes but no figures."""
    told = entry.status == "done" and (entry.text or entry.turning)
    if not (told or entry.kind in HEADINGS):
        return None
    # A new round or a track set by hand is bookkeeping, apart from what became of someone.
    if entry.kind == "change" and (states := _states(entry)):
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


def _states(entry: Entry) -> list[Beat]:
    return [
        Beat(outcome=str(change), secret=beat.secret)
        for beat in entry.beats
        for change in beat.changes
        if change.kind == "state"
    ]
