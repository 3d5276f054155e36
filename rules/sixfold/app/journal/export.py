"""These pages put the whole journal into a file, or on paper."""

from sixfold.app.downloads import file_name
from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.campaign.preface import preface_of
from sixfold.journal.export import as_lonelog, as_markdown
from sixfold.open_campaign.cast import cast_of
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Open, Page, Print
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button, EntryView, Handout, Story

MOST_PRINTED = 1000  # A phone cannot lay out many more entries at a time.
FORMATS = {"markdown": "Markdown", "lonelog": "Lonelog"}
CONTENTS = {"all": "Story and rolls", "story": "The book"}


@page("export-journal", on_phone="read_only")
def export_journal(view: View) -> None:
    form, title = view.form, str(view.campaign)
    view.panel.title = "Export or print the journal"
    kind = form.choice("format", "Format", FORMATS, "markdown")
    is_book = kind == "markdown" and form.choice("show", "Show", CONTENTS, "all") == "story"
    opened = view.opened.seen_from(view.seat_for_export())
    campaign, entries = opened.campaign, opened.journal.oldest()
    if is_book:
        text, name = _text_of_book(opened), file_name(title, "-book.md")
    elif kind == "markdown":
        text = as_markdown(title, entries, preface_of(campaign))
        name = file_name(title, "-journal.md")
    else:
        text = as_lonelog(title, entries, preface_of(campaign), cast_of(campaign))
        name = file_name(title, "-lonelog.md")
    form.add(Handout(FORMATS[kind], text, name))
    form.link("Print the journal", Open(Page("print-journal", values=view.page.values)), "print")


@page("print-journal", on_phone="read_only")
def print_journal(view: View) -> None:
    form = view.form
    view.panel.title = str(view.campaign)
    view.panel.main = Button("Print", Print(), "print", "main")
    opened = view.opened.seen_from(view.seat_for_export())
    entries = list(opened.journal.oldest())
    start = _choose_part(form, len(entries))
    if start == 0:
        for title, lines in preface_of(opened.campaign).items():
            with form.section(title, "plain"):
                for line in lines:
                    form.say(line, "body")
    shown = [EntryView(entry.id, entry) for entry in entries[start : start + MOST_PRINTED]]
    form.add(Story(shown, "There is nothing to print yet.", feature_last=False))


def _text_of_book(opened: OpenCampaign) -> str:
    from sixfold.book.compose import book_of
    from sixfold.book.markdown import book_as_markdown

    return book_as_markdown(book_of(opened, "story"))


def _choose_part(form: Form, entry_count: int) -> int:
    """Return the index of the first entry to print. A long journal offers a choice of parts."""
    starts = range(0, entry_count, MOST_PRINTED)
    if len(starts) <= 1:
        return 0
    parts = {start: f"Part {number} of {len(starts)}" for number, start in enumerate(starts, 1)}
    return form.choice("part", "A long journal prints in parts", parts, 0, look="menu")
