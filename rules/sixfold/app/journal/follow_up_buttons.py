"""These buttons go on from the newest result: draw a spark, tick a clock, keep it or give it."""

import re

from sixfold.app.journal.give import give_buttons
from sixfold.app.loose_ends.tokens import token_for
from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.moves.plot import STEP, is_progress, threads_to_advance
from sixfold.moves.sparks import KINDS, QUESTIONS, left_open
from sixfold.names import Name
from sixfold.sparks import Kind
from sixfold.ui.actions import Act, Open, Page, Values
from sixfold.ui.form import LONGEST_LINE
from sixfold.ui.widgets import Button, EntryView

MOST_CLOCKS = 3
LONGEST_NAME = 60  # Whatever a kept name has beyond this goes into its notes.

_FULL_STOP = r"(?<!\b[A-Z])(?<!\b[DMSP][rst])(?<!\bMrs)\.\s"  # It skips the one in "Dr. Voss".
_END_OF_SENTENCE = rf"{_FULL_STOP}|(?<=[!?…])\s|\n"
_END_OF_NAME = rf"{_FULL_STOP}|[,;:]\s|\n| — "
# Players name their own tables, so these are guesses. They decide only the order of the buttons.
_TABLE_NAMES: dict[Kind, re.Pattern[str]] = {
    "place": re.compile(
        r"\b(place|location|town|settlement|room|tavern|inn|planet)s?( names?)?$", re.I
    ),
    "person": re.compile(r"\b(person|people|npc|name|character|villain|stranger)s?$", re.I),
}


def add_follow_up_buttons(view: View, views: list[EntryView]) -> None:
    """Put the buttons on the newest result, and on a note that was written after it."""
    campaign = view.campaign
    standing = [each for each in views if not each.entry.is_undone]
    newest_first = [each for each in reversed(standing) if each.entry.kind != "change"]
    if not newest_first:
        return
    newest = newest_first[0]
    if is_own_note(newest.entry):
        newest.follow_ups = keep_buttons(campaign, newest.entry)
    result = next((each for each in newest_first if each.entry.kind != "note"), None)
    if result is None or result.entry.status != "done":
        return
    entry = result.entry
    if need := left_open(entry):
        result.follow_ups.append(_spark_button(need, entry))
    if _may_bring_a_step(campaign, [each.entry for each in standing]):
        result.follow_ups.append(Button("A step closer", Open(Page("move", STEP)), "flag"))
    if entry.kind in ("spark", "table", *HEADINGS):
        result.follow_ups += give_and_keep_buttons(view, entry)
    if entry.kind not in HEADINGS:
        clocks = [end for end in campaign.clocks if end.can_tick]
        result.clocks = [token_for(campaign, end, ticks=True) for end in clocks[-MOST_CLOCKS:]]
    elif result is newest and not _is_in_a_prepared_scene(campaign):
        result.follow_ups += _new_scene_buttons(entry)


def _may_bring_a_step(campaign: AnyCampaign, entries: list[Entry]) -> bool:
    """Return whether the last roll was a success or a Yes, and has brought no step so far.

    A spark that was drawn for it does not take the offer away.
    """
    if not threads_to_advance(campaign):
        return False
    for entry in reversed(entries):
        if entry.plot and entry.plot.event == "step":
            return False
        if entry.kind not in ("note", "change", "spark"):
            return is_progress(entry)
    return False


def give_and_keep_buttons(view: View, entry: Entry) -> list[Button]:
    """Return the buttons that put an entry's words to use. Only the first is always in view."""
    keeping, giving = keep_buttons(view.campaign, entry), give_buttons(view, entry)
    changing = []
    if keeping and may_change_parts(view, entry):
        changing = [Button("Change a part", Open(Page("parts", str(entry.id))), "edit")]
    if _likeliest_kind(entry) == "thread":  # Nothing says that it is a person or a place.
        return giving + keeping + changing
    return keeping[:1] + changing + keeping[1:] + giving


def may_change_parts(view: View, entry: Entry) -> bool:
    """Return whether an entry is a table's result with parts, and this seat may rewrite it."""
    if entry.kind != "table" or not (entry.beats and entry.beats[-1].parts):
        return False
    if not view.seat.phone:
        return True
    return entry.author_seat == view.seat.phone and entry.id > view.presence.played_alone_after


def keep_buttons(campaign: AnyCampaign, entry: Entry) -> list[Button]:
    """Return buttons that keep an entry's words as a thread, person or place, likeliest first."""
    words = _words_to_keep(campaign, entry)
    is_kept_already = entry.id != 0 and any(end.origin == entry.id for end in campaign.loose_ends)
    if not words.strip() or is_kept_already:
        return []
    likeliest = _likeliest_kind(entry)
    if _subject_of_spark(entry):  # Its words are news of something known, and name nothing new.
        return [_keep_button(entry, words, "thread")]
    kinds = [likeliest, *(kind for kind in KINDS if kind != likeliest)]
    return [_keep_button(entry, words, kind) for kind in kinds]


def is_own_note(entry: Entry) -> bool:
    """Return whether this is a line that somebody typed. The notes that moves write have titles."""
    return entry.kind == "note" and not (entry.title or entry.supplied)


def _keep_button(entry: Entry, words: str, kind: Kind) -> Button:
    name, notes = _name_and_notes(words, kind)
    values: Values = {"as": kind, "name": name, "notes": notes, "origin": entry.id}
    values |= _inherited_secrecy(entry)
    if subject := _subject_of_spark(entry):
        values["about"] = subject
    return Button(f"Keep as a {kind}", Act("keep", values=values), kind)


def _likeliest_kind(entry: Entry) -> Kind:
    if entry.kind == "table":
        for kind, names in _TABLE_NAMES.items():
            if names.search(entry.title):
                return kind
    elif entry.leaves in ("person", "group") and not entry.about:
        return "person"
    return "thread"


def _words_to_keep(campaign: AnyCampaign, entry: Entry) -> str:
    if entry.status != "done":
        return ""
    if entry.kind not in ("spark", "table", *HEADINGS):
        return entry.text
    if not entry.beats:
        return ""
    last = entry.beats[-1]
    if entry.kind in HEADINGS and last.dice:  # Only a scene's spark is worth keeping.
        return ""
    for subject in (*campaign.heroes, *campaign.loose_ends):
        if subject is campaign.question:
            continue  # No spark says its name.
        # The spark lacks the name if that has changed since, or an earlier release drew it.
        if subject.id == _subject_of_spark(entry) and not Name.of(subject.name).is_in(last.outcome):
            return f"{subject}: {last.outcome}"
    return last.outcome


def _subject_of_spark(entry: Entry) -> int:
    """Return the id of the hero or loose end that an entry's spark is about, or else 0."""
    about: list[int] = []
    if entry.kind == "spark":
        about = entry.about
    elif entry.kind in HEADINGS and entry.beats:
        about = entry.beats[-1].about
    return about[0] if about else 0


def _name_and_notes(words: str, kind: Kind) -> tuple[str, str]:
    """Split off a name: the first sentence for a thread, and otherwise the first clause."""
    if kind == "thread":
        separator, longest = _END_OF_SENTENCE, LONGEST_LINE
    else:
        separator, longest = _END_OF_NAME, LONGEST_NAME
    name, *rest = re.split(separator, words.strip(), maxsplit=1)
    if len(name) > longest:
        return name[: LONGEST_NAME - 1].rsplit(" ", 1)[0] + "…", words
    return name.removesuffix("."), "".join(rest)


def _inherited_secrecy(entry: Entry) -> Values:
    """Return the values that make whatever follows from a secret entry secret too."""
    return {"secret": True} if entry.secret else {}


def _spark_button(need: str, entry: Entry) -> Button:
    values: Values = {"need": need, "after": entry.id, **_inherited_secrecy(entry)}
    return Button(QUESTIONS[need], Act("spark", values=values), "spark")


def _new_scene_buttons(heading: Entry) -> list[Button]:
    buttons = []
    if not any(beat.outcome for beat in heading.beats):
        buttons.append(_spark_button("opening", heading))
    if not heading.title:
        buttons.append(Button("Name this scene", Open(Page("entry", str(heading.id))), "edit"))
    return buttons


def _is_in_a_prepared_scene(campaign: AnyCampaign) -> bool:
    """Return whether the story's scene is a prepared one, which has a name and an opening."""
    running = (scene for scene in campaign.scenes.items if scene["id"] == campaign.running)
    return any(scene.get("number") == campaign.scene for scene in running)
