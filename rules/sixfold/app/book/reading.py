"""These pages show the book in the app: its controls, and its text."""

from sixfold.app.book.editions import chosen_edition
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import View
from sixfold.book import epub
from sixfold.book.layout import pictures_of, styles_of, whole_book
from sixfold.book.parts import parts_of
from sixfold.ui.actions import Fill, Print
from sixfold.ui.widgets import BookText, Deferred, SaveBook

PARTIAL = (
    "This phone has the story from about when it joined the table, so the book may lack its "
    "beginning. The host's device has all of it."
)
HOW_TO_LEAVE_OUT = (
    "To leave something out, edit its entry in the journal and turn off “In the book”."
)


@page("book", on_phone="read_only", roles=EVERYONE)
def book(view: View) -> None:
    """Draw the controls. The subject is the id of a save, or is empty for the open campaign."""
    form = view.form
    view.panel.title = "The book"
    edition = chosen_edition(view)
    with form.section("Save or print", "fold"):
        edition = edition.with_chosen_secrets(view)
        as_html = edition.page(view, "book-file", format="html")
        as_epub = edition.page(view, "book-file", format="epub")
        form.add(SaveBook("Save as a web page", as_html, "text/html", takes_fonts=True))
        form.add(SaveBook("Save as EPUB", as_epub, epub.MEDIA_TYPE))
        form.link("Print", Print(), "print")
        if view.holds_the_device:
            form.say(HOW_TO_LEAVE_OUT)
    snapshot = view.presence.snapshot
    if edition.is_of_a_replica and not (snapshot and snapshot.from_start):
        form.say(PARTIAL)
    part = view.page.values.get("part", "0")
    form.add(Deferred(edition.page(view, "book-text", part=part), "Setting the book…"))


@page("book-text", on_phone="read_only", roles=EVERYONE)
def book_text(view: View) -> None:
    """Draw one part of the book. This reads the whole journal, so it is a `Deferred` page."""
    form = view.form
    whole = chosen_edition(view).with_chosen_secrets(view).book(view)
    form.widgets.clear()  # The page "book" shows those fields.
    parts, place = parts_of(whole), 0
    if len(parts) > 1:
        names = {place: f"Part {place + 1} of {len(parts)}" for place in range(len(parts))}
        label = "A long book is read and printed in parts"
        place = form.choice("part", label, names, 0, look="menu")
    shown = parts[place]
    sources = {hash: hash for hash in pictures_of(shown)}
    form.add(BookText(whole_book(shown, sources), styles_of(shown)))
    if place + 1 < len(parts):
        form.link("Read on", Fill({"part": str(place + 1)}), "next")
