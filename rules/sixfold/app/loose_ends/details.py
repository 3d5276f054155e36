"""These pages show one clock, thread, person or place, with every entry that mentions it."""

from itertools import islice

from sixfold.app.loose_ends.fields import draw_fields, draw_notes_from_other_scenes
from sixfold.app.loose_ends.mentions import MentionQuery
from sixfold.app.loose_ends.threads import draw_history
from sixfold.app.loose_ends.tokens import loose_end_of
from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.campaign.campaign import LooseEnd
from sixfold.campaign.scene_notes import notes_from_other_scenes
from sixfold.journal.entry import Entry
from sixfold.ui.actions import Open, Page, Submit, Undo, Values
from sixfold.ui.widgets import Button, EntryView, Picture, Story

PAGE_LENGTH = 30
ENTRIES_SEARCHED_WHILE_RENAMING = 50


@page("loose-end", on_phone="never", live=True)
def loose_end(view: View) -> None:
    form, campaign, end = view.form, view.campaign, loose_end_of(view)
    kind = campaign.kind_of(end)
    view.panel.title = "What this story is about" if end is campaign.question else f"A {kind}"
    with form.section(look="plain" if kind == "thread" else "card"):
        draw_fields(view, end, notes_from_other_scenes(campaign), in_full=True)
    command = view.request.command
    if isinstance(command, Submit) and "name" in command.page.values:
        _draw_recent_mentions(view, end)
    elif not form.values:  # With values, the page is only taking an edit, and is not shown.
        _draw_mentions(view, end)
    if form.pressed("remove", f"Remove the {kind}", "remove", "danger"):
        for ends in (campaign.clocks, campaign.threads, campaign.people):
            ends[:] = [each for each in ends if each is not end]
        view.toast(f"Removed “{end}”.", Button("Undo", Undo()))


@page("mentions", on_phone="read_only")
def mentions(view: View) -> None:
    """Show a loose end without its fields: on a phone, or when paging back through its entries."""
    end, before = loose_end_of(view), view.page.values.get("before")
    view.panel.title = str(end)
    if end.portrait:
        view.form.add(Picture(end.portrait, str(end), "portrait"))
    if before is None:
        if view.campaign.kind_of(end) == "thread":
            draw_history(view, end)
        for notes in filter(None, (end.notes, end.gm_notes)):
            view.form.say(notes, "body")
        draw_notes_from_other_scenes(view.form, end, notes_from_other_scenes(view.campaign))
    _draw_mentions(view, end, before if isinstance(before, int) else None)


def _draw_mentions(view: View, end: LooseEnd, before: int | None = None) -> None:
    query = MentionQuery.of(end, view.campaign)
    found = list(islice(view.opened.journal.newest(before, query), PAGE_LENGTH + 1))
    _draw_entries(view, found, "No entry names it yet.", has_earlier=len(found) > PAGE_LENGTH)


def _draw_recent_mentions(view: View, end: LooseEnd) -> None:
    """Search only the newest entries, since each key typed in the name makes a new query."""
    recent = list(islice(view.opened.journal.newest(), ENTRIES_SEARCHED_WHILE_RENAMING + 1))
    if len(recent) <= ENTRIES_SEARCHED_WHILE_RENAMING:
        _draw_mentions(view, end)
        return
    found = list(filter(MentionQuery.of(end, view.campaign).finds_entry, recent))
    _draw_entries(view, found, "No recent entry names it.", has_earlier=True)


def _draw_entries(view: View, newest_first: list[Entry], empty: str, *, has_earlier: bool) -> None:
    shown = [EntryView(entry.id, entry) for entry in reversed(newest_first[:PAGE_LENGTH])]
    with view.form.section("In the story", "plain"):
        if has_earlier:
            position: Values = {"before": shown[0].id} if shown else {}
            earlier = Page("mentions", view.subject, values=position)
            view.form.link("Earlier", Open(earlier), "up", "quiet")
        view.form.add(Story(shown, empty, feature_last=False))
