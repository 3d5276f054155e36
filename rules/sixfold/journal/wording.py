"""The plain words for an entry's facts, shared by every export."""

import re

from sixfold.journal.entry import HEADINGS, Beat, Entry

STATUS = {"done": "", "waiting": "Waiting for an answer", "cancelled": "Cancelled"}
# What `spoken` can say that a stored entry does not hold.
UNSTORED_WORDS = "scene rolled dropped total and to waiting for an answer"

# Control codes can steer a terminal, and half a surrogate pair cannot be written to a file.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("\ufffd", text).split())


def joined(separator: str, *parts: str) -> str:
    return separator.join(part for part in parts if part)


def headings(entry: Entry) -> dict[str, str]:
    """By kind, as in "Scene 3: The mill". A session opens with a scene, which takes its title."""
    numbers = {entry.kind: entry.number} if entry.kind in HEADINGS else {}
    numbers |= {"scene": entry.scene} if entry.scene else {}
    words = {kind: f"{kind.capitalize()} {number}" for kind, number in numbers.items()}
    return words | {
        kind: joined(": ", words[kind], one_line(entry.title)) for kind in [*words][-1:]
    }


def faces(beat: Beat, *, dropped: bool) -> list[str]:
    return [str(die.face) for die in beat.dice if die.dropped == dropped]


def roll(beat: Beat) -> str:
    """As in "rolled 4 and 5, dropped 2, +1 Climbing, total 10"."""
    kept, dropped = faces(beat, dropped=False), faces(beat, dropped=True)
    return joined(
        ", ",
        f"rolled {_listed(kept)}" if kept else "",
        f"dropped {_listed(dropped)}" if dropped else "",
        one_line(beat.working),
        "" if beat.total is None else f"total {beat.total}",
    )


def spoken(entry: Entry) -> str:
    """The entry as one run of plain sentences, for a screen reader and for search."""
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
