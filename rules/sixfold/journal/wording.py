"""This module puts an entry's facts into the plain words that every export shares."""

import re

from sixfold.journal.entry import HEADINGS, Beat, Entry

Preface = dict[str, list[str]]  # An export begins with these lines, under their headings.

STATUS = {
    "done": "",
    "waiting": "Waiting for an answer",
    "cancelled": "Cancelled",
    "undone": "Undone",
    "undone_by_gm": "Undone by the GM",
}
# `spoken` can say these words although a stored entry does not hold them.
UNSTORED_WORDS = "scene rolled dropped total and to waiting for an answer"

# Control codes can steer a terminal, and half a surrogate pair cannot be written to a file.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")


def one_line(text: str) -> str:
    """Return text as one line that is safe to print."""
    return " ".join(_UNPRINTABLE.sub("\ufffd", text).split())


def joined(separator: str, *parts: str) -> str:
    """Join the parts that are not empty."""
    return separator.join(part for part in parts if part)


def headings(entry: Entry) -> dict[str, str]:
    """Return an entry's headings by kind, as in {"scene": "Scene 3: The mill"}.

    A session may open with a scene, and then the title is the scene's.
    """
    words: dict[str, str] = {}
    if entry.kind in HEADINGS:
        words[entry.kind] = f"{entry.kind.capitalize()} {entry.number}"
    if entry.scene:
        words["scene"] = f"Scene {entry.scene}"
    titled = "scene" if entry.scene else entry.kind
    if titled in words:
        words[titled] = joined(": ", words[titled], one_line(entry.title))
    return words


def faces(beat: Beat, *, dropped: bool) -> list[str]:
    return [str(die.face) for die in beat.dice if die.dropped == dropped]


def roll(beat: Beat) -> str:
    """Return words such as "rolled 4 and 5, dropped 2, +1 Climbing, total 10"."""
    kept, dropped = faces(beat, dropped=False), faces(beat, dropped=True)
    return joined(
        ", ",
        f"rolled {_listed(kept)}" if kept else "",
        f"dropped {_listed(dropped)}" if dropped else "",
        one_line(beat.working),
        "" if beat.total is None else f"total {beat.total}",
    )


def spoken(entry: Entry) -> str:
    """Return an entry as one run of plain sentences, for a screen reader and for search."""
    if entry.kind in HEADINGS:
        parts = [*headings(entry).values(), entry.text]
    else:
        parts = [joined(": ", entry.who, entry.title), entry.text]
    for beat in entry.beats:
        dice = roll(beat)
        parts.append(joined(": ", beat.label, dice) if beat.label else dice[:1].upper() + dice[1:])
        parts += [beat.outcome, beat.warning, beat.detail]
        # Screen readers skip an arrow, or call it "right arrow".
        parts += (text.replace("→", "to") for text in beat.change_lines)
    lines = (one_line(part) for part in (*parts, STATUS[entry.status]))
    return " ".join(_sentence(line) for line in lines if line)


def _sentence(text: str) -> str:
    return text if text.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else f"{text}."


def _listed(items: list[str]) -> str:
    return joined(" and ", ", ".join(items[:-1]), items[-1])
