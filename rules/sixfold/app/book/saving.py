"""This page writes the book as a file, when a `SaveBook` button asks for one."""

from base64 import b64encode
from datetime import UTC, datetime

from sixfold.app.book.editions import chosen_edition
from sixfold.app.downloads import file_name
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import View
from sixfold.book.epub import as_epub
from sixfold.book.layout import pictures_of
from sixfold.book.pictures import bytes_of, decoded_pictures
from sixfold.book.web_page import as_html
from sixfold.errors import Refusal
from sixfold.ui.widgets import Handout


@page("book-file", on_phone="read_only", roles=EVERYONE)
def book_file(view: View) -> None:
    """Hand out the file as base64.

    The shell holds the pictures. So until the value "hashes" says which of them come as data URLs
    in "pictures", a book that has any hands out only their hashes.
    """
    edition = chosen_edition(view).with_chosen_secrets(view)
    book = edition.book(view)
    wanted = pictures_of(book)
    if wanted and "hashes" not in view.page.values:
        view.form.add(Handout(book.title, "", pictures=wanted))
        return
    given = dict(zip(_listed(view, "hashes"), _listed(view, "pictures"), strict=False))
    pictures = decoded_pictures(given, wanted)
    if view.page.values.get("format") == "epub":
        now = datetime.fromtimestamp(view.request.now // 1000, UTC)
        ending, contents = ".epub", as_epub(book, pictures, now)
    else:
        ending, contents = ".html", as_html(book, pictures, _fonts(view)).encode()
    if edition.has_secrets:
        ending = f"-with-secrets{ending}"
    view.form.add(Handout(book.title, b64encode(contents).decode(), file_name(book.title, ending)))


def _listed(view: View, key: str) -> list[str]:
    value = view.page.values.get(key)
    return value if isinstance(value, list) else []


def _fonts(view: View) -> list[bytes]:
    try:
        return [bytes_of(font) for font in _listed(view, "fonts")]
    except ValueError:
        raise Refusal("The book's font could not be read.") from None
