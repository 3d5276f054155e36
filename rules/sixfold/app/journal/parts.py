"""This page rolls again or rewords each part of a table's result, such as a person's name."""

from collections import Counter
from dataclasses import replace

from sixfold.app.journal.follow_up_buttons import keep_buttons, may_change_parts
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.campaign.scenes import scenes_of
from sixfold.device.table_rolls import TablePlan, draw_from_table
from sixfold.engine.play import Play
from sixfold.errors import Refusal
from sixfold.journal.entry import Beat, Entry, Part
from sixfold.open_campaign.open_campaign import APP_DICE
from sixfold.tables import Table
from sixfold.tables.model import MAX_TEXT, one_line
from sixfold.tables.starters import starter_tables
from sixfold.ui.actions import Act, Close, Press
from sixfold.ui.widgets import Button, Item

MOST_TRIES = 5  # A part is rolled up to this often, to get words that differ.
CHANGED = "Parts of it were rolled again or reworded."


@page("parts", on_phone="submit_to_host", live=True)
def parts_page(view: View) -> None:
    """Change the entry whose id is the subject. Whatever is kept then agrees with the journal."""
    form, entry = view.form, view.opened.journal.get(view.subject_number)
    if entry is None or not may_change_parts(view, entry):
        raise Gone
    if not keep_buttons(view.campaign, entry):  # It has been kept.
        raise Gone
    view.panel.title = entry.title
    *earlier, rolled = entry.beats
    form.say(rolled.outcome, "story")
    beat = rolled
    for place, label in enumerate(_labels(rolled.parts)):
        beat = _with_part(beat, place, _draw_part(view, entry, place, label))
    if beat != rolled:
        if not beat.outcome.strip():
            raise Refusal("Leave some words to keep.")
        changes = {"beats": [*earlier, replace(beat, detail=CHANGED)]}
        view.opened.rewrite(entry.id, changes, view.undo_group)
    if not view.seat.phone:
        _offer_to_keep(view, view.opened.entry(entry.id))


def _offer_to_keep(view: View, entry: Entry) -> None:
    """Draw the buttons as presses, so that what is kept has the words that were typed last."""
    with view.form.section(look="row"):
        for place, button in enumerate(keep_buttons(view.campaign, entry)):
            key = f"keep {place}"
            if place == 0:
                pressed = view.main_button(key, button.label)
            else:
                pressed = view.form.pressed(key, button.label, button.icon)
            if pressed and isinstance(button.action, Act):
                view.opened.act(button.action, APP_DICE)
                view.then(Close())


def _labels(parts: list[Part]) -> list[str]:
    """Return the name of each part's table, with a number where one table gave several."""
    labels, seen = [], Counter[str]()
    for part in parts:
        seen[part.table] += 1
        labels.append(part.table if seen[part.table] == 1 else f"{part.table} {seen[part.table]}")
    return labels


def _draw_part(view: View, entry: Entry, place: int, label: str) -> str:
    """Draw one part's field and its button, and return the words that it is to have."""
    form, beat, key = view.form, entry.beats[-1], f"roll {place}"
    part = beat.parts[place]
    words = beat.outcome[part.start : part.end]
    plan = _plan_for(view, entry, part.table)
    if plan is None:
        return one_line(form.text(f"part {place}", label, words, limit=MAX_TEXT))
    line = Item([], Button(f"Roll {label} again", Press(key), "reroll"))
    form.add(line)
    with form.inside(line.widgets):
        words = one_line(form.text(f"part {place}", label, words, limit=MAX_TEXT))
    if form.was_pressed(key, "Roll a part again"):
        return _roll_again(view, entry, plan, words)
    return words


def _plan_for(view: View, entry: Entry, name: str) -> TablePlan | None:
    """Return how to roll the table of this name, or None if this seat has no such table."""
    if view.seat.phone:  # The host rolls for it, and they share only the starters.
        starter = next((each for each in starter_tables() if each.name == name), None)
        return TablePlan(f"starter:{name}", starter, by_gm=False) if starter else None

    def find_in_scenes(wanted: str) -> Table | None:
        scenes = scenes_of(view.campaign) if entry.secret else []
        tables = (each.table for scene in scenes for each in scene.tables)
        return next((each for each in tables if each.name.casefold() == wanted.casefold()), None)

    table = find_in_scenes(name) or view.library.tables.finder()(name)
    if table is None:
        return None
    id, *_ = view.library.tables.ids_by_name().get(name.casefold(), [name])
    return TablePlan(id, table, by_gm=view.is_gm, find_first=find_in_scenes)


def _roll_again(view: View, entry: Entry, plan: TablePlan, before: str) -> str:
    """Return a new result from the app's dice. A table without repeats uses up its row."""
    for _ in range(MOST_TRIES):
        play = Play(view.campaign, entry.blank_for_replay(), {}, APP_DICE)
        words = draw_from_table(view.library, play, plan).text
        if words and words != before:
            return words
    return before


def _with_part(beat: Beat, place: int, words: str) -> Beat:
    """Return the beat with other words in one part, and the later parts moved to suit."""
    part = beat.parts[place]
    growth = len(words) - (part.end - part.start)
    later = [Part(each.table, each.start + growth, each.end + growth) for each in beat.parts]
    return replace(
        beat,
        outcome=beat.outcome[: part.start] + words + beat.outcome[part.end :],
        parts=[*beat.parts[:place], replace(part, end=part.end + growth), *later[place + 1 :]],
    )
