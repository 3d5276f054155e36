"""Reading and searching the journal."""

from dataclasses import dataclass
from itertools import islice

from sixfold.app.journal.entries import told
from sixfold.app.loose_ends.overview import page_of
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import View
from sixfold.app.word_search import Search
from sixfold.journal.entry import Entry
from sixfold.journal.story import as_story
from sixfold.journal.wording import headings
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.seat_journal import Headings
from sixfold.ui.actions import Close, Fill, Open, Page, Values
from sixfold.ui.widgets import Icon, Listing, Story

PAGE_LENGTH = 40
LATEST: Values = {"from": -1, "before": -1, "contents": False}


@dataclass(frozen=True)
class _Wanted:
    search: Search
    rolls: bool

    def may_find(self, text: str) -> bool:
        return self.search.may_find(text)

    def finds_entry(self, entry: Entry) -> bool:
        shown = entry if self.rolls else as_story(entry)
        return shown is not None and self.search.finds_entry(shown)


def _position(view: View, key: str) -> int | None:
    """Where the reader has paged to. Buttons set it, so it has no field."""
    value = view.page.values.get(key)
    return value if isinstance(value, int) and value >= 0 else None


def wants_rolls(view: View) -> bool:
    shows = {"all": "Story and rolls", "story": "Story only"}
    return view.form.choice("show", "Show", shows, "all") == "all"


@page("journal", on_phone="read_only", roles=EVERYONE, warm_up=True)
def journal(view: View) -> None:
    form = view.form
    wanted = form.text("search", "Search the journal", look="bare", placeholder="Search").strip()
    rolls = wants_rolls(view)
    with form.section(look="strip"):
        form.link("Export or print", Open(Page("export-journal")), "download")
        form.link("Jump to…", Fill({"contents": True, "search": ""}), "book")
        form.link("Write", Open(Page("write")), "edit")
        form.link("Next scene", Open(Page("move", "scene")), "next")
        form.link("Next session", Open(Page("move", "session")), "sun")
    with form.section("Secrets", "fold"):
        opened = view.opened.seen_from(view.chosen_seat("Show the GM's secrets"))
    if view.page.values.get("contents") and not wanted:
        _contents(view, opened)
        return

    start, before, search = _position(view, "from"), _position(view, "before"), Search(wanted)
    if wanted:
        start, before = None, before if view.page.values.get("paging") == wanted else None
        _found_elsewhere(view, opened, search)
    read = opened.journal
    query = _Wanted(search, rolls) if wanted or not rolls else None
    shown = read.newest(before, query) if start is None else read.oldest(start, query)
    entries = list(islice(shown if rolls else filter(None, map(as_story, shown)), PAGE_LENGTH + 1))
    more, entries = len(entries) > PAGE_LENGTH, entries[:PAGE_LENGTH]
    entries.sort(key=lambda entry: entry.id)

    if entries and (more if start is None else any(read.newest(entries[0].id))):
        earlier: Values = {**LATEST, "before": entries[0].id, "paging": wanted}
        form.link("Earlier", Fill(earlier), "up", "quiet")
    empty = f"No entry mentions “{wanted}”." if wanted else "Every roll and note will be kept here."
    view.shows_offers = False
    form.add(Story(told(opened, entries, offers=view.shows_offers), empty, feature_last=False))
    with form.section(look="row"):
        if entries and not wanted and (more if start is not None else before is not None):
            form.link("Later", Fill(LATEST | {"from": entries[-1].id + 1}), "down", "quiet")
        if start is not None or before is not None:
            form.link("Latest", Fill(LATEST), "next", "quiet")


def _found_elsewhere(view: View, opened: OpenCampaign, search: Search) -> None:
    campaign, known = opened.campaign, view.campaign
    for end in campaign.loose_ends:
        if search.finds(end.name, end.notes, end.gm_notes):
            to = page_of(end) if end in known.loose_ends else None
            view.form.add(
                Listing(str(end), end.notes or end.gm_notes, to, icon=campaign.kind_of(end))
            )
    here = {who.id for who in (*known.heroes, *known.foes)}
    for who in (*campaign.heroes, *campaign.foes):
        if search.finds(who.name, who.about, who.notes, who.gm_notes):
            to = Open(Page("character", str(who.id))) if who.id in here else None
            view.form.add(Listing(str(who), who.about, to, icon="people"))


def _contents(view: View, opened: OpenCampaign) -> None:
    view.form.link("Back to the latest", Fill(LATEST), "back", "quiet")
    view.form.add(Listing("Session 1", "", Fill(LATEST | {"from": 0}), icon="sun"))
    for entry in opened.journal.oldest(query=Headings()):
        for kind, words in headings(entry).items():
            icon: Icon = "sun" if kind == "session" else ""
            view.form.add(Listing(words, "", Fill(LATEST | {"from": entry.id}), icon=icon))


@page("write", on_phone="submit_to_host")
def write(view: View) -> None:
    view.panel.title = "Write in the journal"
    text = view.form.text("text", "Note", look="long")
    if view.main_button("add", "Add note"):
        view.opened.note(text, secret=view.request.secret)
        view.then(Close())
