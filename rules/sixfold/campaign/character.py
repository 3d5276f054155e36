"""This module defines what every hero and foe has, whatever the game."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from sixfold.ui.actions import Values
from sixfold.words import counted

LONGEST_TRACK = 9999
USED = " used"  # This ends the key of a track in `Character.house`.


def between(low: int, value: int, high: int) -> int:
    """Return `value`, or the nearer limit if it is outside them."""
    return max(low, min(value, high))


@dataclass
class Track:
    """A `Track` holds points between zero and a maximum."""

    now: int
    most: int

    def __post_init__(self) -> None:
        self.most = between(0, self.most, LONGEST_TRACK)
        self.move_to(self.now)

    @classmethod
    def full(cls, most: int) -> "Track":
        return cls(most, most)

    def move_to(self, now: int) -> None:
        self.now = between(0, now, self.most)

    def resize(self, most: int) -> None:
        """Change the maximum. A full track stays full, as someone filling in a sheet expects."""
        was_full = self.now == self.most
        self.most = between(0, most, LONGEST_TRACK)
        self.move_to(self.most if was_full else self.now)


@dataclass(frozen=True)
class Gauge:
    """A `Gauge` gives a track its names: in full for the sheet, and short for "6 → 5 HP"."""

    label: str
    short: str
    track: Track
    one: str = ""  # This is the short name's singular, if it has one.
    part_id: str = ""  # A track that players can rename has an id that outlasts its name.
    house: bool = False  # A house rule adds it.

    @property
    def id(self) -> str:
        return self.part_id or self.short

    def __str__(self) -> str:
        return counted(self.track.now, self.one or self.short, self.short)


@dataclass(frozen=True)
class FollowUp:
    """A `FollowUp` is a button that runs a move, opens its fields, or sets it up in the dock."""

    label: str
    move: str
    how: Literal["run", "open", "dock"] = "run"
    actor: int | None = None
    target: int | None = None
    values: Values = field(default_factory=dict)


@dataclass(kw_only=True)
class Character:
    """A game subclasses this with its own sheet, and gives every new field a default."""

    # These fields stay with the GM when a character is shared or exported.
    SECRET_FIELDS: ClassVar[tuple[str, ...]] = ("gm_notes",)

    id: int = 0
    name: str = ""
    about: str = ""
    portrait: str = ""  # This is a picture's hash.
    notes: str = ""
    gm_notes: str = ""
    foe: bool = False
    hidden: bool = False
    encounter: int = 0  # A foe belongs to the encounter with this id.
    uid: str = ""  # This is the same on every device that has this hero.
    away: bool = False  # The hero is being run on another device.
    # These are the house rules' values: a list, how far a number is from its start, or the present
    # name of a renamed line that a house check uses.
    house: Values = field(default_factory=dict)
    # This random text goes into a uid that is yet to be given, since undo gives an id out again.
    mark: str = field(default="", compare=False)
    # `Form.items` keeps the ids of each list's lines here.
    line_ids: dict[str, list[int]] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return self.name.strip() or ("The foe" if self.foe else "The hero")

    def gauges(self) -> list[Gauge]:
        """Return the tracks. The first is the one that blows fall on, if any does."""
        return []

    def vitals(self) -> list[Gauge]:
        """Return the tracks that put a character down when they run out."""
        return self.gauges()[:1]

    @property
    def keeps_rounds_going(self) -> bool:
        """Return whether rounds matter to this character even when no foe is left."""
        return False

    @property
    def down(self) -> bool:
        """Return whether the character is out of the fight."""
        gauges = self.gauges()
        return bool(gauges) and gauges[0].track.now == 0

    @property
    def dead(self) -> bool:
        """Return whether the character is down for good."""
        return False

    def states(self) -> list[str]:
        """Return a word or two for each thing that the table should see at a glance."""
        return []

    def spent(self) -> list[str]:
        """Return words for whatever is not as it would be after a long rest."""
        low = (gauge for gauge in self.gauges() if gauge.track.now < gauge.track.most)
        return [f"{gauge.track.now} of {gauge.track.most} {gauge.short}" for gauge in low]

    def restore(self) -> None:
        """Take away what play has cost, for a copy that starts afresh."""
        for gauge in self.gauges():
            gauge.track.move_to(gauge.track.most)

    def secrets(self) -> list[str]:
        """Return words like those of `states`, for the GM's eyes only."""
        return []

    def needs(self) -> list[FollowUp]:
        """Return the moves that this character's state calls for, to offer while it lasts."""
        return []

    def tidy(self) -> None:
        """Bring values into range and states into line, after an edit or an import."""
