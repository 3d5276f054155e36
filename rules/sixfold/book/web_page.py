"""This module writes a book as one HTML file, which runs nothing and fetches nothing."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256

from sixfold.book.layout import pictures_of, styles_of, whole_book
from sixfold.book.model import Book
from sixfold.garbage import collection_paused
from sixfold.ui.elements import as_markup, element

# In the app these come from its own theme, and in an EPUB the e-reader chooses them.
_THEMES = """\
:root { color-scheme: light dark; --card: #fffdf8; --ink: #2a2430; --dim: #675f70; }
body { margin: 0; color: var(--ink); background: var(--card); }
@media screen and (prefers-color-scheme: dark) {
  :root { --card: #1d1a22; --ink: #f2ece1; --dim: #aca4b5; --brightness: 100%; }
}
@page { margin: 18mm; }
@media print {
  :root { color-scheme: light; --card: white; --ink: black; --dim: #333; font-size: 11pt; }
}
"""
_FONT_NOTICE = (
    "/* Fraunces, copyright 2020 The Fraunces Project Authors, SIL Open Font License 1.1 */\n"
)


@collection_paused()
def as_html(book: Book, pictures: Mapping[str, bytes], fonts: Iterable[bytes] = ()) -> str:
    """Return the book as a web page.

    `pictures` holds JPEGs by their hashes. `fonts` holds subsets of Fraunces as WOFF2, without
    which the page is set in one of the reader's own serif fonts.
    """
    sources = {
        hash: f"data:image/jpeg;base64,{_base64(pictures[hash])}"
        for hash in pictures_of(book)
        if hash in pictures
    }
    styles = _font_faces(fonts) + _THEMES + styles_of(book)
    digest = _base64(sha256(styles.encode()).digest())
    policy = (
        f"default-src 'none'; style-src 'sha256-{digest}'; img-src data:; font-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    head = [
        element("meta", charset="utf-8"),
        element("meta", http_equiv="Content-Security-Policy", content=policy),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("meta", name="description", content=book.subtitle),
        element("title", book.title),
    ]
    body = element("body", element("main", whole_book(book, sources)))
    lines = [
        '<!doctype html>\n<html lang="en">\n<head>',
        *map(as_markup, head),
        f"<style>{styles}</style>\n</head>",
        f"{as_markup(body)}\n</html>\n",
    ]
    return "\n".join(lines)


def _font_faces(fonts: Iterable[bytes]) -> str:
    faces = [
        '@font-face { font-family: "Fraunces Variable"; font-weight: 100 900; '
        f"src: url(data:font/woff2;base64,{_base64(font)}); }}\n"
        for font in fonts
    ]
    return _FONT_NOTICE + "".join(faces) if faces else ""


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
