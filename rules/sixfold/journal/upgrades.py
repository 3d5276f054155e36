"""This module finds, in the words that earlier releases stored, the facts that they did not."""

import re
from dataclasses import replace

from sixfold.journal.change import GIFT, Change
from sixfold.journal.entry import Beat, Entry, Gist
from sixfold.journal.plot import PlotEvent, PlotPoint

_CLOSINGS: dict[str, PlotEvent] = {
    "A thread is closed": "closed",
    "A thread is open again": "reopened",
}
_KEEPINGS = ("New thread", "New person", "New place")
_FULL_CLOCK = ": the clock is full"
_BLOWS: dict[str, Gist] = {"Hit": "hit", "Miss": "miss"}
_DRAWS = ("Stalemate", "Nobody succeeds", "Near miss")
_SPARK_SUBJECT = re.compile(r"(?:^| · )about (.+?)(?: · played apart)?$")


def change_from_sentence(sentence: str) -> Change:
    """Return the change that a sentence stands for. Before format 3, each was only a sentence.

    Only bookkeeping, such as "Ines 6 → 5 LE", was written with an arrow.
    """
    return Change(kind="bookkeeping" if "→" in sentence else "news", words=sentence)


def with_facts_for_the_book(entry: Entry) -> Entry:
    """Return an entry with the facts that the book tells, if it was stored without them."""
    if entry.plot or not entry.beats:
        return entry
    if entry.kind == "change" and (plot := _plot_point(entry)):
        return replace(entry, plot=plot, beats=[])
    beats = [_beat_with_facts(entry, beat) for beat in entry.beats]
    return entry if beats == entry.beats else replace(entry, beats=beats)


def _plot_point(entry: Entry) -> PlotPoint | None:
    title = entry.title.partition(" · ")[0]
    if title in _CLOSINGS:
        return PlotPoint(_CLOSINGS[title], entry.beats[0].outcome)
    if title in _KEEPINGS and entry.changes:
        return PlotPoint("kept", entry.changes[0].words)
    for beat in entry.beats:
        if beat.outcome.endswith(_FULL_CLOCK):
            return PlotPoint("filled", beat.outcome.removesuffix(_FULL_CLOCK))
    return None


def _beat_with_facts(entry: Entry, beat: Beat) -> Beat:
    if not beat.gist and (gist := _gist(entry, beat)):
        beat = replace(beat, gist=gist)
    if any(change.kind == "news" for change in beat.changes):
        beat = replace(beat, changes=[_news_with_facts(entry, each) for each in beat.changes])
    caption = entry.title if entry.kind == "spark" else beat.label
    if not (beat.dice or beat.gist) and (about := _SPARK_SUBJECT.search(caption)):
        beat = replace(beat, outcome=_spark_with_subject(beat.outcome, about[1]))
    return beat


def _gist(entry: Entry, beat: Beat) -> Gist:
    if beat.label == "Twist" and beat.total is None and entry.kind != "table":
        return "twist"
    if entry.kind == "table" and beat.outcome not in ("", "No row"):
        return "row"
    if entry.title.startswith(("Attack", "Defend", "Melee", "Contest")):
        if beat.outcome in _DRAWS and beat.tone == "mixed":
            return "draw"
        if beat.tone in ("best", "worst"):
            return _BLOWS.get(beat.outcome, "")
    return "remark" if beat.detail.startswith("Actually… ") else ""


def _news_with_facts(entry: Entry, change: Change) -> Change:
    if change.kind != "news" or change.what:
        return change
    who, is_gift, item = change.words.partition(" receives: ")
    if is_gift:
        return replace(change, what=GIFT, who=who, item=item)
    # Before format 3, a fall or a rescue was news, in an entry that was marked as a turning point.
    is_only_a_sentence = change == change_from_sentence(change.words)
    has_states = any(each.kind == "state" for each in entry.changes)
    if entry.turning and is_only_a_sentence and not has_states and ":" not in change.words:
        return replace(change, kind="state", told=change.words)
    return change


def _spark_with_subject(line: str, subject: str) -> str:
    """Name the subject of a spark that said only "they" or "it", and had the name as a caption."""
    return f"As for {subject}, {line[:1].lower()}{line[1:]}"
