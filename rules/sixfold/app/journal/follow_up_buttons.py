"""The one-tap ways on from the newest result: a spark, a clock's tick, or keeping what it says."""

import re

from sixfold.app.loose_ends.overview import token_for
from sixfold.campaign.campaign import AnyCampaign
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.moves.sparks import KINDS, QUESTIONS, left_open
from sixfold.sparks import Kind
from sixfold.ui.actions import Act, Open, Page, Values
from sixfold.ui.form import LONGEST_LINE
from sixfold.ui.widgets import Button, EntryView

MOST_CLOCKS = 3
LONGEST_NAME = 60  # of something that is kept; the rest goes into its notes

_FULL_STOP = r"(?<!\b[A-Z])(?<!\b[DMSP][rst])(?<!\bMrs)\.\s"  # not that of "Dr. Voss"
_TABLES: dict[Kind, re.Pattern[str]] = {
    "place": re.compile(
        r"\b(place|location|town|settlement|room|tavern|inn|planet)s?( names?)?$", re.I
    ),
    "person": re.compile(r"\b(person|people|npc|name|character|villain|stranger)s?$", re.I),
}


def _likeliest(entry: Entry) -> Kind:
    if entry.kind == "table":
        return next(
            (kind for kind, words in _TABLES.items() if words.search(entry.title)), "thread"
        )
    if entry.about:
        return "thread"
    return "person" if entry.leaves in ("person", "group") else "thread"


def _words(entry: Entry) -> str:
    if entry.kind in HEADINGS:
        return "".join(beat.outcome for beat in entry.beats[-1:] if not beat.dice)  # its spark
    if entry.kind not in ("spark", "table"):
        return entry.text
    line, (_, _, subject) = entry.beats[-1].outcome, entry.title.partition(" · about ")
    return f"{subject.strip('“”')}: {line}" if subject and entry.kind == "spark" else line


def _name_and_notes(words: str, kind: Kind) -> tuple[str, str]:
    """A thread is its first sentence, and anyone or anywhere is what comes before a comma."""
    stop = rf"{_FULL_STOP}|(?<=[!?…])\s|\n" if kind == "thread" else rf"{_FULL_STOP}|[,;:]\s|\n| — "
    name, *rest = re.split(stop, words.strip(), maxsplit=1)
    longest = LONGEST_LINE if kind == "thread" else LONGEST_NAME
    if len(name) > longest:
        return name[: LONGEST_NAME - 1].rsplit(" ", 1)[0] + "…", words
    return name.removesuffix("."), "".join(rest)


def keep_buttons(campaign: AnyCampaign, entry: Entry) -> list[Button]:
    """The likeliest first."""
    words = _words(entry) if entry.status == "done" and (entry.beats or entry.text) else ""
    if not words.strip() or any(end.origin == entry.id != 0 for end in campaign.loose_ends):
        return []
    buttons = []
    for kind in sorted(KINDS, key=lambda kind: kind != _likeliest(entry)):
        name, notes = _name_and_notes(words, kind)
        values: Values = {"as": kind, "name": name, "notes": notes, "origin": entry.id}
        values |= _secrecy(entry) | (
            {"about": entry.about[0]} if entry.kind == "spark" and entry.about else {}
        )
        buttons.append(Button(f"Keep as a {kind}", Act("keep", values=values), kind))
    return buttons


def _secrecy(entry: Entry) -> Values:
    """What follows from a secret entry is secret."""
    return {"secret": True} if entry.secret else {}


def _spark_button(need: str, entry: Entry) -> Button:
    return Button(QUESTIONS[need], Act("spark", values={"need": need, **_secrecy(entry)}), "spark")


def _is_prepared(campaign: AnyCampaign) -> bool:
    """Such a scene has its name and its opening already."""
    running = (scene for scene in campaign.scenes.items if scene["id"] == campaign.running)
    return any(scene.get("number") == campaign.scene for scene in running)


def lead_onward(campaign: AnyCampaign, entries: list[EntryView]) -> None:
    """Put the buttons on the newest result, and on a line that was written after it."""
    told = [each for each in entries if each.entry.kind != "change"]
    last = told[-1].entry if told else None
    if last and last.kind == "note" and not (last.title or last.supplied):
        told[-1].follow_ups = keep_buttons(campaign, last)
    result = next((each for each in reversed(told) if each.entry.kind != "note"), None)
    if result is None or result.entry.status != "done":
        return
    entry = result.entry
    if need := left_open(entry):
        result.follow_ups.append(_spark_button(need, entry))
    if entry.kind in ("spark", "table", *HEADINGS):
        result.follow_ups += keep_buttons(campaign, entry)
    if entry.kind not in HEADINGS:
        running = [
            end
            for end in campaign.clocks
            if end.clock and end.clock.now < end.clock.most and not end.done
        ]
        result.clocks = [token_for(campaign, end, ticks=True) for end in running[-MOST_CLOCKS:]]
    elif result is told[-1] and not _is_prepared(campaign):
        result.follow_ups += [] if entry.beats else [_spark_button("opening", entry)]
        if not entry.title:
            result.follow_ups.append(
                Button("Name this scene", Open(Page("entry", str(entry.id))), "edit")
            )
