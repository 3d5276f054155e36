"""A book's Markdown shows everyone's words as they were typed."""

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sixfold.book.markdown import book_as_markdown
from sixfold.book.model import Book, CastMember, Chapter, Illustration, Paragraph, SideRoll, Span
from sixfold.journal.entry import Die

MARKS = [
    "*",
    "_",
    "# ",
    "<b>",
    "[a](b)",
    "`",
    "1. ",
    "- ",
    "> ",
    "\\",
    "&amp;",
    "---",
    "a",
    " ",
    "?",
]


def a_book(words):
    roll = SideRoll([Die(face=4), Die(face=5), Die(face=1, dropped=True)], words)
    spans = [Span(words, italic=True), Span(f" {words}")]
    passages = [
        Paragraph(1, spans, [roll]),
        Illustration(2, "a1" * 16),
        Paragraph(3, [Span(words)]),
    ]
    return Book(
        uid="1",
        cover="dice",
        title=words,
        subtitle=words,
        question=words,
        chapters=[Chapter("One", words, passages)],
        ending=Chapter("The end", "", [Paragraph(4, [Span(words)], secret=True)]),
        cast=[CastMember(words, words)],
        credit=words,
    )


def structure(words):
    blocks = MarkdownIt().parse(book_as_markdown(a_book(words)))
    inline = (child for block in blocks for child in block.children or ())
    return [each.type for each in (*blocks, *inline) if each.type != "text"]


def test_a_book_is_written_in_its_order():
    assert book_as_markdown(a_book("x")).split("\n\n") == [
        *("# x", "x", "*x*"),
        *("## One: x", "*x* x", "> `4 5` x", "x"),
        *("## The end", "**Secret:** x"),
        *("## The cast", "**x**  \nx", "---", "x\n"),
    ]


@given(st.lists(st.sampled_from(MARKS), max_size=6).map("".join).map(str.strip).filter(bool))
def test_no_words_change_the_structure(words):
    assert structure(words) == structure("x")
