"""These pages read and search the journal, and add a note to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from sixfold.app.journal.entry_views import entry_views
from sixfold.app.loose_ends.tokens import open_loose_end
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import View
from sixfold.app.word_search import Search
from sixfold.campaign.scene_notes import notes_from_other_scenes
from sixfold.journal.entry import Entry
from sixfold.journal.wording import headings
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.seat_journal import Headings
from sixfold.ui.actions import Close, Fill, Open, Page, Values
from sixfold.ui.widgets import Icon, Listing, Story
from sixfold.words import dotted

PAGE_LENGTH = 40
# These values take the reader back to the newest entries.
LATEST: Values = {"from": -1, "before": -1, "contents": False}


@dataclass
class _JournalPage:
    """One page holds some entries, oldest first, and says what lies to either side of them."""

    entries: list[Entry]
    has_earlier: bool
    has_later: bool
    is_latest: bool


@page("journal", on_phone="read_only", roles=EVERYONE, warm_up=True)
def journal(view: View) -> None:
    form = view.form
    words = form.text("search", "Search the journal", look="bare", placeholder="Search").strip()
    with form.section(look="strip"):
        form.link("The book", Open(Page("book")), "book")
        form.link("Export or print", Open(Page("export-journal")), "download")
        form.link("Jump to…", Fill({"contents": True, "search": ""}), "down")
        form.link("Write", Open(Page("write")), "edit")
        form.link("Next scene", Open(Page("move", "scene")), "next")
        form.link("Next session", Open(Page("move", "session")), "sun")
    with form.section("Secrets", "fold"):
        opened = view.opened.seen_from(view.chosen_seat("Show the GM's secrets"))
    if words:
        _draw_matches_outside_the_journal(view, opened, Search(words))
    elif view.page.values.get("contents"):
        _draw_contents(view, opened)
        return
    _draw_entries(view, opened, _read_page(view, opened, words), words)


@page("write", on_phone="submit_to_host")
def write(view: View) -> None:
    view.panel.title = "Write in the journal"
    text = view.form.text("text", "Note", look="long")
    if view.main_button("add", "Add note"):
        view.opened.note(text, secret=view.request.secret)
        view.then(Close())


def _position(view: View, key: str) -> int | None:
    """Return the id of the entry that the reader has paged to. Buttons set it, and no field."""
    value = view.page.values.get(key)
    return value if isinstance(value, int) and value >= 0 else None


def _read_page(view: View, opened: OpenCampaign, words: str) -> _JournalPage:
    start, before = _position(view, "from"), _position(view, "before")
    if words:
        start = None
        if view.page.values.get("paging") != words:  # A new search begins at the newest entry.
            before = None
    query = Search(words) if words else None
    if start is None:
        entries, has_more = _one_page(opened.journal.newest(before, query))
        is_latest = before is None
        return _JournalPage(entries, has_more, has_later=not is_latest, is_latest=is_latest)
    entries, has_more = _one_page(opened.journal.oldest(start, query))
    has_earlier = bool(entries) and any(opened.journal.newest(entries[0].id))
    return _JournalPage(entries, has_earlier, has_later=has_more, is_latest=False)


def _one_page(found: Iterable[Entry]) -> tuple[list[Entry], bool]:
    """Return the first page of what was found, oldest first, and whether there is more."""
    entries = list(islice(found, PAGE_LENGTH + 1))
    return sorted(entries[:PAGE_LENGTH], key=lambda entry: entry.id), len(entries) > PAGE_LENGTH


def _draw_entries(view: View, opened: OpenCampaign, shown: _JournalPage, words: str) -> None:
    form, entries = view.form, shown.entries
    if shown.has_earlier:
        earlier: Values = {**LATEST, "before": entries[0].id, "paging": words}
        form.link("Earlier", Fill(earlier), "up", "quiet")
    empty = f"No entry mentions “{words}”." if words else "Every roll and note will be kept here."
    view.shows_offers = False
    form.add(Story(entry_views(opened, entries, offers=False), empty, feature_last=False))
    with form.section(look="row"):
        if entries and shown.has_later and not words:
            form.link("Later", Fill(LATEST | {"from": entries[-1].id + 1}), "down", "quiet")
        if not shown.is_latest:
            form.link("Latest", Fill(LATEST), "next", "quiet")


def _draw_matches_outside_the_journal(view: View, opened: OpenCampaign, search: Search) -> None:
    """List the loose ends and characters that match. Only those that the seat can see are links."""
    searched, visible = opened.campaign, view.campaign
    scene_notes = notes_from_other_scenes(searched)
    for end in searched.loose_ends:
        later_notes = [note.text for note in scene_notes.get(end.id, ())]
        if search.finds(end.name, end.notes, end.gm_notes, *later_notes):
            link = open_loose_end(end) if end in visible.loose_ends else None
            notes = dotted(end.notes or end.gm_notes, *later_notes)
            view.form.add(Listing(str(end), notes, link, icon=searched.kind_of(end)))
    visible_ids = {who.id for who in (*visible.heroes, *visible.foes)}
    for who in (*searched.heroes, *searched.foes):
        if search.finds(who.name, who.about, who.notes, who.gm_notes):
            link = Open(Page("character", str(who.id))) if who.id in visible_ids else None
            view.form.add(Listing(str(who), who.about, link, icon="people"))


def _draw_contents(view: View, opened: OpenCampaign) -> None:
    view.form.link("Back to the latest", Fill(LATEST), "back", "quiet")
    view.form.add(Listing("Session 1", "", Fill(LATEST | {"from": 0}), icon="sun"))
    for entry in opened.journal.oldest(query=Headings()):
        for kind, words in headings(entry).items():
            icon: Icon = "sun" if kind == "session" else ""
            view.form.add(Listing(words, "", Fill(LATEST | {"from": entry.id}), icon=icon))
