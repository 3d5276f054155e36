"""A book's web page and EPUB hold all of it, and whatever a user typed stays text in both."""

import json
import re
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from html.parser import HTMLParser
from typing import get_args
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixfold.book.epub import as_epub
from sixfold.book.model import Chapter, Paragraph, Span
from sixfold.book.parts import MOST_PASSAGES, parts_of
from sixfold.book.pictures import decoded_pictures
from sixfold.book.web_page import as_html
from sixfold.ui.covers import covers_json
from sixfold.ui.widgets import Cover
from tests.helpers.books import (
    FACE,
    FORBIDDEN,
    JPEG,
    JPEG_URL,
    LOST,
    MAP,
    MARKUP,
    NOON,
    PICTURES,
    RIGHT_TO_LEFT,
    files_of,
    full_book,
)

IN_ORDER = [
    *("Title", "Subtitle", "Question", "Label", "Scene", "Prose", "Asked", "Caption", "Total"),
    *("Hushed", "Bare", "End", "Ending", "Last", "Name", "About", "Other", "Credit"),
]


class Parsed(HTMLParser):
    """This holds a document's tags, their attributes and its runs of text."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)

    def all(self, wanted):
        return [attributes for tag, attributes in self.tags if tag == wanted]

    @property
    def shape(self):
        # The cover's title takes as many lines of text as it needs.
        return [(tag, sorted(attributes)) for tag, attributes in self.tags if tag != "text"]


def web_page(book):
    return as_html(book, PICTURES).encode().decode()


def epub_documents(book):
    """Return the EPUB's XML files end to end, having checked that each is well formed."""
    files = files_of(as_epub(book, PICTURES, NOON))
    documents = [data for name, data in files.items() if data.startswith(b"<?xml")]
    for document in documents:
        ElementTree.fromstring(document)
    return b"".join(documents).decode()


FORMATS = pytest.mark.parametrize("written", [web_page, epub_documents])


def test_the_web_page_has_every_string_in_the_order_of_the_book():
    body = web_page(full_book()).partition("<body>")[2]
    assert [text for text in Parsed(body).texts if text in IN_ORDER] == IN_ORDER


@FORMATS
@pytest.mark.parametrize("typed", [MARKUP, RIGHT_TO_LEFT])
def test_what_a_user_typed_stays_text_in_every_string_of_the_book(written, typed):
    parsed = Parsed(written(full_book(lambda name: name + typed)))
    assert parsed.shape == Parsed(written(full_book())).shape
    assert [name for name in IN_ORDER if name + typed not in parsed.texts] == []


@FORMATS
def test_characters_that_a_format_forbids_are_replaced(written):
    text = written(full_book(lambda name: name + FORBIDDEN))
    assert set(text) & set(FORBIDDEN) == {" "}
    assert "Prose\ufffd" in text


@FORMATS
@settings(max_examples=25)
@given(typed=st.text(st.characters(exclude_characters="\n") | st.sampled_from("<>&\"'/!-]")))
def test_no_text_changes_the_elements(written, typed):
    parsed = Parsed(written(full_book(lambda name: name + typed)))
    assert parsed.shape == Parsed(written(full_book())).shape


def test_the_web_page_runs_nothing_and_fetches_nothing():
    page = as_html(full_book(), PICTURES, [b"font"])
    parsed = Parsed(page)
    addresses = [each[key] for _, each in parsed.tags for key in ("src", "href") if key in each]
    assert addresses == [JPEG_URL, JPEG_URL]
    styles = re.search("<style>(.*)</style>", page, re.DOTALL)[1]
    assert re.findall(r"url\((.*?)\)|@import", styles) == ["data:font/woff2;base64,Zm9udA=="]
    assert "Open Font License" in styles
    assert not parsed.all("script")
    (policy,) = (meta["content"] for meta in parsed.all("meta") if "http-equiv" in meta)
    digest = b64encode(sha256(styles.encode()).digest()).decode()
    assert policy.startswith(f"default-src 'none'; style-src 'sha256-{digest}';")


@FORMATS
def test_dice_have_pips_or_numbers_and_are_named_for_a_screen_reader(written):
    parsed = Parsed(written(full_book()))
    (dice,) = (span for span in parsed.all("span") if span.get("role") == "img")
    assert dice["aria-label"] == "Dice: 5, 2 dropped, 17, −"
    faces = [path["d"] for path in parsed.all("path") if "fill-rule" in path]
    assert [face.count("M") - 1 for face in faces] == [5, 2]
    assert {"17", "−"} <= set(parsed.texts)


@pytest.mark.parametrize(
    ("text", "has_drop_cap"),
    [("I wake.", True), ("“Élan!”", True), ("Я", True), ("نور", False), ("3 rats", False)],
)
def test_a_chapter_opens_with_a_drop_cap_only_if_it_begins_with_a_capital(text, has_drop_cap):
    chapter = Chapter("One", "", [Paragraph(1, [Span(text)]), Paragraph(2, [Span("Then\nnow.")])])
    page = web_page(replace(full_book(), chapters=[chapter], ending=None))
    assert page.count('class="passage opening"') == has_drop_cap
    assert "Then<br/>now." in page


def test_the_epub_has_a_file_for_each_chapter_and_only_the_pictures_that_are_held():
    files = files_of(as_epub(full_book(), PICTURES | {"d" * 32: b"not in the book"}, NOON))
    assert [data for name, data in files.items() if name.endswith(".jpg")] == [JPEG, JPEG]
    contents = Parsed(files["book/contents.xhtml"].decode())
    assert [text for text in contents.texts if text.strip()][2:] == [
        *("Cover", "Title", "Label: Scene", "Bare", "End: Ending", "The cast")
    ]
    assert b"Last" in files["book/" + contents.all("a")[4]["href"]]


@pytest.mark.parametrize("cover", get_args(Cover))
def test_a_book_has_the_shapes_and_the_colours_that_the_shell_is_built_with(cover):
    for_the_shell, page = json.loads(covers_json()), web_page(full_book(cover=cover))
    colours = re.search(rf"\[data-cover={cover}\](\{{.*?\}})", for_the_shell["styles"])[1]
    assert f".book{colours}" in page
    drawn = [attributes.items() for _, attributes in Parsed(page).tags]
    for shape in for_the_shell["shapes"][cover]:
        shape["attributes"].pop("class", None)
        assert any(shape["attributes"].items() <= attributes for attributes in drawn)


def test_a_later_epub_of_the_same_story_has_the_same_identifier():
    def identifier(book):
        return re.search("<dc:identifier.*?>(.*?)<", epub_documents(book))[1]

    book = full_book()
    assert identifier(book) == identifier(replace(book, title="Renamed", chapters=[]))
    assert identifier(book) != identifier(replace(book, uid="another"))


@pytest.mark.parametrize("damaged", ['data:,"><script>', "data:,PHN2Zz4=", "é", 7, None])
def test_a_picture_that_is_not_a_jpeg_is_left_out(damaged):
    assert decoded_pictures({MAP: JPEG_URL, FACE: damaged}, [MAP, FACE, LOST]) == {MAP: JPEG}


@pytest.mark.parametrize("lengths", [[], [0], [499], [500], [300, 300, 3], [1700, 0, 10]])
def test_the_parts_of_a_long_book_have_every_passage_once_and_the_cast_last(lengths):
    chapters = [
        Chapter(str(number), "", [Paragraph(id, [Span(f"{number}")]) for id in range(length)])
        for number, length in enumerate(lengths)
    ]
    book = replace(full_book(), chapters=chapters)
    parts = parts_of(book)
    by_part = [[each for chapter in part.chapters for each in chapter.passages] for part in parts]
    assert [each for passages in by_part for each in passages] == [
        each for chapter in [*chapters, book.ending] for each in chapter.passages
    ]
    assert all(0 < len(passages) <= MOST_PASSAGES for passages in by_part)
    assert [part for part in parts if part.cast] == parts[-1:]
