"""This module defines heroes, monsters and the campaign's settings."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeAlias

from sixfold import engine
from sixfold.engine import Character, FollowUp, Gauge, Track, between
from sixfold.words import counted

from .outcomes import TOP_LEVEL

MOST_OF_2D6 = 12
MOST_CARRIED = 99
MOST_AWESOME = 800  # Twelve times this still fits on a track.
MOST_DAYS = 999
SIX_WEEKS = 42

Condition = Literal["up", "bleeding", "stable", "dead"]


@dataclass
class Wound:
    name: str
    days: int = 0  # With 0, it lasts until the story says otherwise.

    @classmethod
    def called(cls, name: str) -> "Wound":
        """Return a wound of that name. The rules give only a broken leg a time to heal."""
        return cls(name, SIX_WEEKS if "broken leg" in name.casefold() else 0)

    def __str__(self) -> str:
        return self.name


@dataclass(kw_only=True)
class Being(Character):
    """A `Being` has what heroes and monsters share, which is hit points."""

    hp: Track = field(default_factory=lambda: Track.full(7))

    @property
    def life(self) -> Gauge:
        return Gauge("Hit points", "HP", self.hp)

    def gauges(self) -> list[Gauge]:
        return [self.life]

    def tidy(self) -> None:
        self.hp.most = max(self.hp.most, 1)


@dataclass(kw_only=True)
class Hero(Being):
    SECRET_FIELDS: ClassVar[tuple[str, ...]] = (*Character.SECRET_FIELDS, "bleed_out")

    level: int = 0
    # The track counts the boxes that are not yet ticked.
    freebies: Track = field(default_factory=lambda: Track.full(0))
    caster: bool = False
    shticks: list[str] = field(default_factory=list)
    shticks_rolled: int = 7
    items: list[str] = field(default_factory=list)
    unnamed_items: int = 0  # These are carried from the start, and named when they are wanted.
    load: int = 7
    wounds: list[Wound] = field(default_factory=list)
    condition: Condition = "up"
    bleed_out: int = 0  # This counts the rounds left to live, and is 0 until it is rolled.
    fell_this_round: bool = False

    @property
    def boxes(self) -> Gauge:
        return Gauge("Freebies", "Freebies", self.freebies)

    @property
    def carried(self) -> int:
        return len(self.items) + self.unnamed_items

    @property
    def encumbered(self) -> bool:
        return self.carried > self.load

    @property
    def dead(self) -> bool:
        return self.condition == "dead"

    @property
    def bleeding(self) -> bool:
        return self.condition == "bleeding"

    @property
    def keeps_rounds_going(self) -> bool:
        return self.bleeding and not self.away

    def gauges(self) -> list[Gauge]:
        return [self.life, self.boxes] if self.level else [self.life]

    def states(self) -> list[str]:
        states = [self.condition.title()] if self.down else []
        if self.encumbered:
            states.append("Encumbered")
        if self.wounds:
            states.append(counted(len(self.wounds), "wound"))
        return states

    def secrets(self) -> list[str]:
        return [f"{counted(self.bleed_out, 'round')} left"] if self.bleed_out else []

    def needs(self) -> list[FollowUp]:
        if self.bleeding:
            staunch = FollowUp("Staunch", "staunch", "open", actor=self.id)
            return [staunch] if self.away else [staunch, FollowUp("Next round", "round")]
        if self.condition == "stable":
            return [FollowUp("Wait for dawn", "dawn", "open")]
        return [FollowUp("New hero", "new-hero", "open")] if self.down and not self.away else []

    def restore(self) -> None:
        super().restore()
        self.wounds = []

    def tidy(self) -> None:
        super().tidy()
        self.level = between(0, self.level, TOP_LEVEL)
        ticked = self.freebies.most - self.freebies.now
        self.freebies = Track(self.level - ticked, self.level)
        self.shticks_rolled = between(0, self.shticks_rolled, MOST_CARRIED)
        self.unnamed_items = between(0, self.unnamed_items, MOST_CARRIED)
        self.load = between(0, self.load, MOST_CARRIED)
        for wound in self.wounds:
            wound.days = between(0, wound.days, MOST_DAYS)
        if not self.down:
            self.condition = "up"
        elif self.condition == "up":
            self.condition = "bleeding"
        self.bleed_out = between(0, self.bleed_out, MOST_OF_2D6) if self.bleeding else 0
        self.fell_this_round = self.fell_this_round and self.bleeding


@dataclass(kw_only=True)
class Monster(Being):
    awesome: int = 1
    special: str = ""  # It wagers HP on this move.
    horror: str = ""  # It does this on snake eyes.
    wager: int = 0  # These HP come back at the end of the round.
    winded_at: int = 0  # It had these HP after the wager, so any fewer means that it was damaged.

    def states(self) -> list[str]:
        if self.down:
            return ["Defeated"]
        states = [f"Awesome {self.awesome}"]
        if self.wager:
            states.append("Winded")
        return states

    def tidy(self) -> None:
        super().tidy()
        self.awesome = between(1, self.awesome, MOST_AWESOME)
        damaged = self.down or self.hp.now < self.winded_at
        missing = min(self.hp.most - self.hp.now, MOST_OF_2D6)
        self.wager = 0 if damaged else between(0, self.wager, missing)
        self.winded_at = self.hp.now if self.wager else 0


@dataclass
class Settings:
    near_misses_hurt: bool = True
    shticks_in_combat: bool = False
    encumbrance_in_combat: bool = False


Campaign: TypeAlias = engine.Campaign[Hero, Monster, Settings]
GameForm: TypeAlias = engine.GameForm[Hero, Monster, Settings]
Play: TypeAlias = engine.Play[Hero, Monster, Settings]
