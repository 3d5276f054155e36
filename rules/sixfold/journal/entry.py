"""A journal entry. It stores what was rolled and decided, so reading it never rolls again."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from cattrs import override

from sixfold.journal.change import Change

# The five outcomes run from worst to best; "plain" passes no judgement.
Tone = Literal["worst", "bad", "mixed", "good", "best", "plain"]
Kind = Literal["note", "scene", "session", "move", "oracle", "table", "dice", "change", "spark"]
HEADINGS = ("scene", "session")
FIRST_DATED_ID = 10**12  # Lower ids are from before entries were dated.


@dataclass(kw_only=True)
class Die:
    face: int
    low: int = 1
    high: int = 6
    dropped: bool = False


@dataclass(kw_only=True)
class Beat:
    """One roll within an entry, or one step without dice, and what came of it."""

    label: str = ""
    dice: list[Die] = field(default_factory=list)
    working: str = ""  # the modifiers, itemised: "+1 Climbing, −1 wound"
    total: int | None = None
    outcome: str = ""
    tone: Tone = "plain"
    detail: str = ""
    warning: str = ""  # why the outcome is not whole, such as a link to a table that is gone
    changes: list[Change] = field(default_factory=list)
    secret: bool = False
    about: list[int] = field(default_factory=list)  # as for an entry, where only this beat is

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)

    @property
    def is_roll(self) -> bool:
        """Whether it holds a roll. One with too many dice to keep, or none, has only its total."""
        return bool(self.dice) or self.total is not None

    @property
    def change_lines(self) -> list[str]:
        """The changes as they are shown, such as "Ines 6 → 5 LE"."""
        return [str(change) for change in self.changes if not change.implied]

    @property
    def discarded(self) -> bool:
        """Rolled, and then rolled again."""
        return bool(self.dice) and all(die.dropped for die in self.dice)

    def keep(self, faces: Iterable[int]) -> None:
        """Mark every other die as dropped."""
        wanted = list(faces)
        for die in self.dice:
            die.dropped = die.face not in wanted
            if not die.dropped:
                wanted.remove(die.face)


@dataclass(kw_only=True)
class Entry:
    id: int = 0  # when it was written, in milliseconds since 1970; each is above the last
    kind: Kind
    title: str = ""  # "Check · helped by Scavenger"; a table's, scene's or session's name
    who: str = ""
    text: str = ""  # the player's own words: the note, the deed or the question
    picture: str = ""  # that the players were shown
    number: int = 0  # of the scene or session
    scene: int = 0  # that a session opens with
    beats: list[Beat] = field(default_factory=list)
    leaves: str = ""  # what is left open for a spark to answer; of a spark, what it answers
    turning: bool = False  # such as a twist or a fall: story, even if nobody put it into words
    supplied: bool = False  # Its text is a ready opening, and not a player's own.
    secret: bool = False
    # The foes and loose ends that it speaks of. While one is hidden so is this, unless revealed.
    about: list[int] = field(default_factory=list)
    revealed: bool = False
    heard_by: list[str] = field(default_factory=list)  # seats that a secret is whispered to
    author_seat: Annotated[str, override(rename="hand")] = ""
    status: Literal["done", "waiting", "cancelled"] = "done"

    @property
    def lead(self) -> int:
        """The place of the first beat that stands."""
        return next((place for place, beat in enumerate(self.beats) if not beat.discarded), 0)

    def blank_for_replay(self) -> "Entry":
        """Only what was the player's to say, for a move to fill in."""
        entry = Entry(id=self.id, kind=self.kind, text=self.text, author_seat=self.author_seat)
        entry.secret, entry.revealed = self.secret, self.revealed
        return entry
