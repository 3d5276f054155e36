"""This module lays a book out as elements, for the app's reader, the web page and the EPUB.

`sources` gives the address of each picture by its hash. A picture that has none is left out.
"""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from sixfold.book.art import cover_picture, dice_picture, ornament
from sixfold.book.model import (
    Book,
    CastMember,
    Chapter,
    Illustration,
    Paragraph,
    Passage,
    SideRoll,
    Span,
)
from sixfold.ui.covers import colour_rule
from sixfold.ui.elements import element
from sixfold.ui.widgets import Element

CAST_TITLE = "The cast"
EMPTY = "Nothing has been written yet."

_STYLES = Path(__file__).with_name("book.css").read_text("utf-8")
_SCRIPTS_WITH_CAPITALS = ("LATIN", "GREEK", "CYRILLIC")

Sources = Mapping[str, str]


def styles_of(book: Book) -> str:
    """Return the book's style sheet, in the colours of its cover."""
    return f"{_STYLES}{colour_rule('.book', book.cover)}\n"


def chapters_of(book: Book) -> list[Chapter]:
    """Return the chapters, with the ending as the last."""
    return [*book.chapters, book.ending] if book.ending else book.chapters


def pictures_of(book: Book) -> list[str]:
    """Return the hash of each picture and portrait, once each."""
    shown = [passage.picture for passage in _passages(book) if isinstance(passage, Illustration)]
    portraits = [member.portrait for member in book.cast if member.portrait]
    return list(dict.fromkeys([*portraits, *shown]))


def whole_book(book: Book, sources: Sources) -> Element:
    """Return the book as one article, from its cover to its credit."""
    chapters = [chapter_section(chapter, sources) for chapter in chapters_of(book)]
    pages = [*front_matter(book), *chapters, *back_matter(book, sources)]
    cover = element("header", cover_picture(book.cover), title_block(book), class_="cover")
    look = "pages with-dice" if _has_rolls(book) else "pages"
    return element("article", cover, element("div", *pages, class_=look), class_="book")


def title_block(book: Book) -> Element:
    title, subtitle = _words("h1", book.title), _words("p", book.subtitle)
    return element("div", title, subtitle, class_="titles")


def front_matter(book: Book) -> list[Element]:
    """Return what stands between the title and the first chapter."""
    parts = []
    if book.question:
        parts.append(_words("p", book.question, class_="question"))
    if not chapters_of(book):
        parts.append(_words("p", EMPTY, class_="question"))
    return parts


def chapter_section(chapter: Chapter, sources: Sources) -> Element:
    parts = [_heading(chapter.label, chapter.title)]
    has_begun = False
    for passage in chapter.passages:
        if isinstance(passage, Paragraph):
            parts.append(_paragraph(passage, is_first=not has_begun))
            has_begun = has_begun or bool(passage.spans)
        elif passage.picture in sources:
            picture = element("img", src=sources[passage.picture], alt="A picture from this scene")
            parts.append(element("figure", picture))
    closing = element("div", ornament(), class_="ornament")
    return element("section", *parts, closing, class_="chapter")


def back_matter(book: Book, sources: Sources) -> list[Element]:
    """Return the cast and the credit."""
    parts = []
    if book.cast:
        members = element("ul", *(_cast_member(member, sources) for member in book.cast))
        parts.append(element("section", _heading("", CAST_TITLE), members, class_="cast"))
    if book.credit:
        parts.append(_words("p", book.credit, class_="credit"))
    return parts


def _passages(book: Book) -> list[Passage]:
    return [passage for chapter in chapters_of(book) for passage in chapter.passages]


def _has_rolls(book: Book) -> bool:
    return any(isinstance(passage, Paragraph) and passage.rolls for passage in _passages(book))


def _heading(label: str, title: str) -> Element:
    if not (label and title):
        return _words("h2", title or label)
    return element("h2", _words("span", label, class_="label"), " ", _words("span", title))


def _paragraph(paragraph: Paragraph, *, is_first: bool) -> Element:
    parts, classes = [], ["passage"]
    if paragraph.secret:
        classes.append("secret")
        parts.append(element("div", "GM’s secret", class_="label"))
    if paragraph.spans:
        words = [part for span in paragraph.spans for part in _span(span)]
        parts.append(element("p", *words, dir="auto"))
        if is_first and _takes_a_drop_cap(paragraph.spans[0].text):
            classes.append("opening")
    if paragraph.rolls:
        classes.append("rolled")
        parts.append(element("div", *map(_roll, paragraph.rolls), class_="rolls"))
    return element("div", *parts, class_=" ".join(classes))


def _takes_a_drop_cap(text: str) -> bool:
    """Return whether the first letter can stand alone, which it cannot in most other scripts."""
    first = text.lstrip("\"'“‘")[:1]
    return first.isupper() and unicodedata.name(first, "").startswith(_SCRIPTS_WITH_CAPITALS)


def _span(span: Span) -> list[str | Element]:
    first, *others = span.text.split("\n")
    parts: list[str | Element] = [first]
    for line in others:
        parts += [element("br"), line]
    return [element("em", *parts)] if span.italic else parts


def _roll(roll: SideRoll) -> Element:
    dice = [dice_picture(roll.dice)] if roll.dice else []
    return element("div", *dice, _words("span", roll.caption), class_="roll")


def _cast_member(member: CastMember, sources: Sources) -> Element:
    parts = [_words("h3", member.name)]
    if member.portrait in sources:
        parts.insert(0, element("img", src=sources[member.portrait], alt=""))
    if member.description:
        parts.append(_words("p", member.description))
    return element("li", *parts)


def _words(tag: str, text: str, **attributes: str) -> Element:
    return element(tag, text, dir="auto", **attributes)
