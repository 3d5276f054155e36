"""This module writes a book's text as Markdown. A file of text has no place for its pictures."""

from collections.abc import Iterator

from sixfold.book.model import Book, CastMember, Chapter, Paragraph, SideRoll, Span
from sixfold.journal.markdown import literal, marked
from sixfold.journal.wording import joined


def book_as_markdown(book: Book) -> str:
    """Return the book as a document, in which everyone's words show as they were typed."""
    blocks = [f"# {literal(book.title)}", literal(book.subtitle)]
    blocks.append(marked("*", literal(book.question)))
    for chapter in filter(None, [*book.chapters, book.ending]):
        blocks += _chapter(chapter)
    if book.cast:
        blocks += ["## The cast", *map(_cast_member, book.cast)]
    if book.credit:
        blocks += ["---", literal(book.credit)]
    return joined("\n\n", *blocks) + "\n"


def _chapter(chapter: Chapter) -> Iterator[str]:
    yield f"## {literal(joined(': ', chapter.label, chapter.title))}"
    for passage in chapter.passages:
        if isinstance(passage, Paragraph):
            mark = "**Secret:** " if passage.secret else ""
            yield mark + "".join(map(_span, passage.spans))
            yield "  \n".join(map(_roll, passage.rolls))


def _span(span: Span) -> str:
    """Return a span with the spaces at its ends outside any marks, as CommonMark requires."""
    lines = filter(None, map(literal, span.text.splitlines()))
    words = "  \n".join(marked("*" if span.italic else "", line) for line in lines)
    before = " " if span.text.startswith(" ") else ""
    after = " " if span.text.endswith(" ") and words else ""
    return before + words + after


def _roll(roll: SideRoll) -> str:
    faces = " ".join(str(die.face) for die in roll.dice if not die.dropped)
    return joined(" ", ">", marked("`", faces), literal(roll.caption))


def _cast_member(member: CastMember) -> str:
    return joined("  \n", marked("**", literal(member.name)), literal(member.description))
