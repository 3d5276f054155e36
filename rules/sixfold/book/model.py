"""This module defines a book. Every string in one is plain text, and each format escapes it."""

from dataclasses import dataclass, field
from typing import Literal

from sixfold.journal.entry import Die, Tone
from sixfold.ui.widgets import Cover

# A book has the story with its dice, the story without them, or only the players' own words.
Detail = Literal["dice", "story", "words"]


@dataclass
class Span:
    """A `Span` is a run of words. A line break in it is one that the player typed."""

    text: str
    italic: bool = False


@dataclass
class SideRoll:
    """A `SideRoll` is set small beside a paragraph: some dice, and a few words on the result."""

    dice: list[Die]
    caption: str
    tone: Tone = "plain"


@dataclass
class Paragraph:
    """A `Paragraph` is prose, with the rolls that belong beside it."""

    entry: int  # This is the id of the entry that it begins with.
    spans: list[Span]
    rolls: list[SideRoll] = field(default_factory=list)
    secret: bool = False  # Only the GM's copy has it.


@dataclass
class Illustration:
    """An `Illustration` is a picture that the players were shown. It holds only the hash."""

    entry: int
    picture: str


Passage = Paragraph | Illustration


@dataclass
class Chapter:
    """A `Chapter` is one scene, or the ending. Its label is "One", say; its title may be empty."""

    label: str
    title: str
    passages: list[Passage] = field(default_factory=list)


@dataclass
class CastMember:
    """A `CastMember` is a hero, a person or a place, as the last pages list them."""

    name: str
    description: str = ""
    portrait: str = ""


@dataclass(kw_only=True)
class Book:
    """A `Book` is read in the order of its fields."""

    uid: str  # This is the campaign's, so that a reader knows a later copy for the same book.
    cover: Cover
    title: str
    subtitle: str  # It says, for example, "A story of Ines Okoro, in seven scenes."
    question: str = ""
    chapters: list[Chapter] = field(default_factory=list)
    ending: Chapter | None = None  # A story that is still under way has none.
    cast: list[CastMember] = field(default_factory=list)
    credit: str = ""  # It names the game and its author.
