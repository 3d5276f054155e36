"""The whole journal, as a file or on paper."""

from collections.abc import Iterable
from itertools import islice

from sixfold.app.downloads import file_name
from sixfold.app.journal.reading import wants_rolls
from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.campaign.preface import preface_of
from sixfold.journal.entry import Entry
from sixfold.journal.export import as_lonelog, as_markdown
from sixfold.journal.story import as_story
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Open, Page, Print
from sixfold.ui.widgets import Button, EntryView, Handout, Story

MOST_PRINTED = 1000  # entries at a time; a phone cannot lay out many more
FORMATS = {"markdown": "Markdown", "lonelog": "Lonelog"}


def _options(view: View) -> tuple[OpenCampaign, bool]:
    """The campaign with or without its secrets, and whether the rolls are wanted."""
    rolls = wants_rolls(view)
    return view.opened.seen_from(view.seat_for_export()), rolls


def _kept(entries: Iterable[Entry], rolls: bool) -> Iterable[Entry]:
    return entries if rolls else filter(None, map(as_story, entries))


@page("export-journal", on_phone="read_only")
def export_journal(view: View) -> None:
    form, title = view.form, str(view.campaign)
    view.panel.title = "Export or print the journal"
    kind = form.choice("format", "Format", FORMATS, "markdown")
    opened, rolls = _options(view)
    entries, preface = opened.journal.oldest(), preface_of(opened.campaign)
    if kind == "markdown":
        text, ending = as_markdown(title, entries, preface, rolls=rolls), "-journal.md"
    else:
        text, ending = as_lonelog(title, _kept(entries, rolls), preface), "-lonelog.md"
    form.add(Handout(FORMATS[kind], text, file_name(title, ending)))
    form.link("Print the journal", Open(Page("print-journal", values=view.page.values)), "print")


@page("print-journal", on_phone="read_only")
def print_journal(view: View) -> None:
    form = view.form
    view.panel.title = str(view.campaign)
    view.panel.main = Button("Print", Print(), "print", "main")
    (opened, rolls), part = _options(view), 0
    entries = [*_kept(opened.journal.oldest(), rolls)]
    if len(firsts := range(0, len(entries), MOST_PRINTED)) > 1:
        parts = {first: f"Part {n} of {len(firsts)}" for n, first in enumerate(firsts, 1)}
        part = form.choice("part", "A long journal prints in parts", parts, 0, look="menu")
    for title, lines in () if part else preface_of(opened.campaign).items():
        with form.section(title, "plain"):
            for line in lines:
                form.say(line, "body")
    shown = [EntryView(entry.id, entry) for entry in islice(entries, part, part + MOST_PRINTED)]
    form.add(Story(shown, "There is nothing to print yet.", feature_last=False))
