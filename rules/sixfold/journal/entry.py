"""This module defines a journal entry. It stores what was rolled, so reading it never rolls."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from cattrs import override

from sixfold.journal.change import Change, OfflineMove
from sixfold.journal.plot import PlotPoint

# The five outcomes run from worst to best; "plain" passes no judgement.
Tone = Literal["worst", "bad", "mixed", "good", "best", "plain"]
Kind = Literal["note", "scene", "session", "move", "oracle", "table", "dice", "change", "spark"]
# A gist tells the book what a beat is, where its tone cannot.
Gist = Literal[
    "",
    "hit",  # An attack landed, whoever made it.
    "miss",
    "draw",  # Neither side had the better of it.
    "won",  # Whoever made the move won a contest.
    "lost",
    "rival",  # Its dice are those of someone else in a contest.
    "spark",  # Its outcome is a spark that needs no caption.
    "twist",  # Its two dice give the subject and the event.
    "row",  # Its outcome is a row of a random table.
    "remark",  # Its detail is the player's own words.
]
HEADINGS = ("scene", "session")
FIRST_DATED_ID = 10**12  # Lower ids are from before entries were dated.


@dataclass(kw_only=True)
class Die:
    """A `Die` has been rolled. It shows `face`, out of the faces from `low` to `high`."""

    face: int
    low: int = 1
    high: int = 6
    dropped: bool = False


@dataclass
class Part:
    """A `Part` is the stretch of a beat's outcome that came from one linked table."""

    table: str
    start: int
    end: int


@dataclass(kw_only=True)
class Beat:
    """A `Beat` is one roll within an entry, or one step without dice, and what came of it."""

    label: str = ""
    dice: list[Die] = field(default_factory=list)
    working: str = ""  # This lists the modifiers, as in "+1 Climbing, −1 wound".
    total: int | None = None
    outcome: str = ""
    tone: Tone = "plain"
    detail: str = ""
    warning: str = ""  # This says what the outcome lacks, such as a linked table that is gone.
    parts: list[Part] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    secret: bool = False
    about: list[int] = field(default_factory=list)  # See `Entry.about`; this hides one beat.
    gist: Gist = ""
    who: str = ""  # Where several make a move at once, this one's part begins here.

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)

    @property
    def is_roll(self) -> bool:
        """Return whether it holds a roll. One with no dice, or too many, has only its total."""
        return bool(self.dice) or self.total is not None

    @property
    def change_lines(self) -> list[str]:
        """Return the changes as they are shown, such as "Ines 6 → 5 LE"."""
        return [str(change) for change in self.changes if not change.implied]

    @property
    def discarded(self) -> bool:
        """Return whether every die was dropped, as happens when they are rolled again."""
        return bool(self.dice) and all(die.dropped for die in self.dice)

    def keep(self, faces: Iterable[int]) -> None:
        """Keep one die for each of these faces, and mark the rest as dropped."""
        wanted = list(faces)
        for die in self.dice:
            die.dropped = die.face not in wanted
            if not die.dropped:
                wanted.remove(die.face)


@dataclass(kw_only=True)
class Entry:
    """An `Entry` is one item of the journal, such as a note, a move or the heading of a scene."""

    id: int = 0  # This is when it was written, in milliseconds since 1970. Each is above the last.
    kind: Kind
    title: str = ""  # This names the move, table, scene or session.
    who: str = ""
    text: str = ""  # These are the player's own words: a note, an attempt or a question.
    picture: str = ""  # The players were shown this.
    number: int = 0  # This numbers a scene or a session.
    scene: int = 0  # A session opens with the scene of this number.
    beats: list[Beat] = field(default_factory=list)
    leaves: str = ""  # This is what it leaves for a spark to answer, or what a spark answers.
    is_yes: bool = False  # The oracle answered Yes, with or without more to say.
    turning: bool = False  # A twist or a fall is story, even if nobody put it into words.
    plot: PlotPoint | None = None
    left_out: bool = False  # The book does without it.
    supplied: bool = False  # Its text is a ready opening, and not a player's own.
    secret: bool = False
    # It speaks of these foes and loose ends. While one is hidden so is it, unless it is revealed.
    about: list[int] = field(default_factory=list)
    revealed: bool = False
    heard_by: list[str] = field(default_factory=list)  # It is a whisper to these phones.
    # This is the `Seat.phone` that made it.
    author_seat: Annotated[str, override(rename="hand")] = ""
    status: Literal["done", "waiting", "cancelled", "undone", "undone_by_gm"] = "done"
    offline: OfflineMove | None = None  # Only a phone stores this, until the host has the entry.

    @property
    def is_undone(self) -> bool:
        """Return whether it only shows what was taken back at a live table."""
        return self.status in ("undone", "undone_by_gm")

    @property
    def changes(self) -> list[Change]:
        return [change for beat in self.beats for change in beat.changes]

    @property
    def lead(self) -> int:
        """Return the index of the first beat that was not discarded."""
        return next((place for place, beat in enumerate(self.beats) if not beat.discarded), 0)

    def blank_for_replay(self) -> "Entry":
        """Return the entry with only what the player gave it, for a move to fill in again."""
        entry = Entry(id=self.id, kind=self.kind, text=self.text, author_seat=self.author_seat)
        entry.secret, entry.revealed, entry.left_out = self.secret, self.revealed, self.left_out
        return entry
