"""One clock, thread, person or place: its notes, and every entry that names it."""

import re
from dataclasses import dataclass
from itertools import islice

from sixfold.app.loose_ends.overview import fields_of
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.app.word_search import Search
from sixfold.campaign.campaign import LooseEnd
from sixfold.journal.entry import Entry
from sixfold.journal.export import spoken
from sixfold.ui.actions import Open, Page, Submit, Undo
from sixfold.ui.widgets import Button, EntryView, Picture, Story

PAGE_LENGTH = 30
WHILE_RENAMING = 50  # entries


def _subject(view: View) -> LooseEnd:
    for end in view.campaign.loose_ends:
        if end.id == view.subject_number:
            return end
    raise Gone


@dataclass(frozen=True)
class _Naming:
    """Finds the entries that name a loose end, are about it, or gave rise to it."""

    id: int
    origin: int
    words: Search
    name: re.Pattern[str]
    ids: re.Pattern[str]  # as they are stored in a list

    @classmethod
    def of(cls, end: LooseEnd) -> "_Naming":
        name = " ".join(end.name.split()).casefold()
        # Scripts that have no spaces between their words have no word's edge to find either.
        pattern = re.compile(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])" if name else r"(?!)")
        ids = re.compile(rf"[\[,](?:{end.id}|{end.origin or end.id})[,\]]")
        return cls(end.id, end.origin, Search(name), pattern, ids)

    def may_find(self, text: str) -> bool:
        return self.words.may_find(text) or self.ids.search(text) is not None

    def finds_entry(self, entry: Entry) -> bool:
        if self.id in entry.about or any(self.id in beat.about for beat in entry.beats):
            return True
        return entry.id == self.origin != 0 or bool(self.name.search(spoken(entry).casefold()))


def _mentions(view: View, end: LooseEnd, before: int | None = None) -> None:
    found = [*islice(view.opened.journal.newest(before, _Naming.of(end)), PAGE_LENGTH + 1)]
    _show(view, found[:PAGE_LENGTH], "No entry names it yet.", more=len(found) > PAGE_LENGTH)


def _recent_mentions(view: View, end: LooseEnd) -> None:
    """Each key in the name asks a new question, which must not read the whole journal."""
    recent = [*islice(view.opened.journal.newest(), WHILE_RENAMING + 1)]
    if len(recent) <= WHILE_RENAMING:
        _mentions(view, end)
        return
    found = [*filter(_Naming.of(end).finds_entry, recent)]
    _show(view, found[:PAGE_LENGTH], "No recent entry names it.", more=True)


def _show(view: View, newest_first: list[Entry], empty: str, *, more: bool) -> None:
    shown = [EntryView(entry.id, entry) for entry in reversed(newest_first)]
    with view.form.section("In the story", "plain"):
        if more:
            earlier = Page(
                "mentions", view.subject, values={"before": shown[0].id} if shown else {}
            )
            view.form.link("Earlier", Open(earlier), "up", "quiet")
        view.form.add(Story(shown, empty, feature_last=False))


@page("loose-end", on_phone="never", live=True)
def loose_end(view: View) -> None:
    form, campaign, end = view.form, view.campaign, _subject(view)
    kind = campaign.kind_of(end)
    view.panel.title = f"A {kind}"
    with form.section():
        fields_of(view, end, whole=True)
    command = view.request.command
    if isinstance(command, Submit) and "name" in command.page.values:
        _recent_mentions(view, end)
    elif not form.values:  # With values, the page is only taking an edit, and is not shown.
        _mentions(view, end)
    if form.pressed("remove", f"Remove the {kind}", "remove", "danger"):
        for ends in (campaign.clocks, campaign.threads, campaign.people):
            ends[:] = [each for each in ends if each is not end]
        view.toast(f"Removed “{end}”.", Button("Undo", Undo()))


@page("mentions", on_phone="read_only")
def mentions(view: View) -> None:
    end, before = _subject(view), view.page.values.get("before")
    view.panel.title = str(end)
    if end.portrait:
        view.form.add(Picture(end.portrait, str(end), "portrait"))
    if before is None:
        for notes in filter(None, (end.notes, end.gm_notes)):
            view.form.say(notes, "body")
    _mentions(view, end, before if isinstance(before, int) else None)
