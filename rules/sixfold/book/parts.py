"""This module splits a long book into parts that a phone can lay out."""

from dataclasses import replace

from sixfold.book.layout import chapters_of
from sixfold.book.model import Book, Chapter

MOST_PASSAGES = 500  # A chapter's heading counts as one.


def parts_of(book: Book) -> list[Book]:
    """Return the book in parts, each under the same cover. Only the last has the cast."""
    groups: list[list[Chapter]] = [[]]
    room = MOST_PASSAGES
    for chapter in chapters_of(book):
        for piece in _pieces(chapter):
            length = 1 + len(piece.passages)
            if length > room:
                groups.append([])
                room = MOST_PASSAGES
            groups[-1].append(piece)
            room -= length
    earlier = [replace(book, chapters=group, ending=None, cast=[], credit="") for group in groups]
    return [*earlier[:-1], replace(book, chapters=groups[-1], ending=None)]


def _pieces(chapter: Chapter) -> list[Chapter]:
    """Return the chapter, in several pieces if it is too long for one part."""
    step, passages = MOST_PASSAGES - 1, chapter.passages
    later = [
        Chapter(f"{chapter.label}, continued", chapter.title, passages[start : start + step])
        for start in range(step, len(passages), step)
    ]
    return [replace(chapter, passages=passages[:step]), *later]
