"""What every hero and foe has, whatever the game."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from sixfold.ui.actions import Values
from sixfold.words import counted

LONGEST_TRACK = 9999
USED = " used"  # ends the key of a track in `Character.house`


def between(low: int, value: int, high: int) -> int:
    return max(low, min(value, high))


@dataclass
class Track:
    """Points between zero and a maximum."""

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
        """A full track stays full, which is what someone filling in a sheet expects."""
        was_full = self.now == self.most
        self.most = between(0, most, LONGEST_TRACK)
        self.move_to(self.most if was_full else self.now)


@dataclass(frozen=True)
class Gauge:
    """A track with its names: in full for the sheet, and short for "6 → 5 HP"."""

    label: str
    short: str
    track: Track
    one: str = ""  # the short name's singular, if it has one
    part_id: str = ""  # A track that players can rename has an id that outlasts its name.
    house: bool = False  # A house rule adds it.

    @property
    def id(self) -> str:
        return self.part_id or self.short

    def __str__(self) -> str:
        return counted(self.track.now, self.one or self.short, self.short)


@dataclass(frozen=True)
class FollowUp:
    """A move to show as a button: run at once, opened for its fields, or set up in the dock."""

    label: str
    move: str
    how: Literal["run", "open", "dock"] = "run"
    actor: int | None = None
    target: int | None = None
    values: Values = field(default_factory=dict)


@dataclass(kw_only=True)
class Character:
    """A game subclasses this with its own sheet, and gives every new field a default."""

    # Fields that stay with the GM when a character is shared or exported.
    SECRET_FIELDS: ClassVar[tuple[str, ...]] = ("gm_notes",)

    id: int = 0
    name: str = ""
    about: str = ""
    portrait: str = ""  # a picture's hash
    notes: str = ""
    gm_notes: str = ""
    foe: bool = False
    hidden: bool = False
    encounter: int = 0
    uid: str = ""  # the same on every device that has this hero
    away: bool = False  # run on another device
    # For the campaign's house rules. Each is a list, or how far a number is from its start.
    house: Values = field(default_factory=dict)
    # Part of a uid that is yet to be given, since undo gives an id out again.
    mark: str = field(default="", compare=False)
    # For `Form.items`, by list.
    line_ids: dict[str, list[int]] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return self.name.strip() or ("The foe" if self.foe else "The hero")

    def gauges(self) -> list[Gauge]:
        """The tracks. The first is the one that blows fall on, if any does."""
        return []

    def vitals(self) -> list[Gauge]:
        """The tracks that put a character down when they run out."""
        return self.gauges()[:1]

    @property
    def keeps_rounds_going(self) -> bool:
        """Rounds matter to this character even when no foe is left."""
        return False

    @property
    def down(self) -> bool:
        """Out of the fight."""
        return any(gauge.track.now == 0 for gauge in self.gauges()[:1])

    @property
    def dead(self) -> bool:
        """Down for good."""
        return False

    def states(self) -> list[str]:
        """A word or two for each thing that the table should see at a glance."""
        return []

    def spent(self) -> list[str]:
        """Whatever is not as it would be after a long rest."""
        low = (gauge for gauge in self.gauges() if gauge.track.now < gauge.track.most)
        return [f"{gauge.track.now} of {gauge.track.most} {gauge.short}" for gauge in low]

    def restore(self) -> None:
        """Take away what play has cost, for a copy that starts afresh."""
        for gauge in self.gauges():
            gauge.track.move_to(gauge.track.most)

    def secrets(self) -> list[str]:
        """The same, for the GM's eyes only."""
        return []

    def needs(self) -> list[FollowUp]:
        """Moves that this character's state calls for. They stay on offer while it lasts."""
        return []

    def tidy(self) -> None:
        """Bring values into range and states into line, after an edit or an import."""
