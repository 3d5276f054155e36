"""This module defines heroes and enemies, with their traits and Abilities."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from sixfold import engine
from sixfold.engine import Character, FollowUp, Gauge, Track

STARTING_LE = 6

Side = Literal["help", "hinder", "either"]
Power = Literal["reroll", "second-wind", "tier-shift"]
Refresh = Literal["scene", "session"]

POWERS: dict[Power, str] = {
    "reroll": "Reroll",
    "second-wind": "Second Wind",
    "tier-shift": "Tier Shift",
}


@dataclass
class Trait:
    """A `Trait` can help or hinder a hero's roll, whether a hero or an enemy has it.

    On a hero, the three sides are called Feat, Flaw and Key feature.
    """

    name: str
    side: Side = "either"
    gloss: str = ""

    def __str__(self) -> str:
        return self.name


@dataclass
class Ability:
    power: Power
    refresh: Refresh
    name: str = ""
    used: bool = False

    @classmethod
    def of(cls, power: Power, name: str = "") -> "Ability":
        """Return an unused Ability that comes back as often as the rules say."""
        return cls(power, "session" if power == "second-wind" else "scene", name)

    def __str__(self) -> str:
        return self.name.strip() or POWERS[self.power]


@dataclass(kw_only=True)
class Being(Character):
    """A `Being` has what heroes and enemies share: Life Energy and traits."""

    le: Track = field(default_factory=lambda: Track.full(STARTING_LE))
    traits: list[Trait] = field(default_factory=list)

    @property
    def life(self) -> Gauge:
        return Gauge("Life Energy", "LE", self.le)

    def gauges(self) -> list[Gauge]:
        return [self.life]


@dataclass(kw_only=True)
class Hero(Being):
    ability: Ability | None = None
    unconscious: bool = False  # At 0 LE without this, a Falling Check is due.
    pressing_on: bool = False  # The hero chose to move again hindered.

    def ready(self, power: Power) -> Ability | None:
        """Return the hero's Ability if it has this power and is unused."""
        ability = self.ability
        return ability if ability and ability.power == power and not ability.used else None

    def states(self) -> list[str]:
        states = []
        if self.down:
            states.append("Unconscious" if self.unconscious else "Fallen")
        if self.pressing_on:
            states.append("Next roll hindered")
        if self.ability:
            states.append(f"{self.ability} {'used' if self.ability.used else 'ready'}")
        return states

    def spent(self) -> list[str]:
        spent = super().spent()
        if self.ability and self.ability.used:
            spent.append(f"{self.ability} is spent")
        return spent

    def needs(self) -> list[FollowUp]:
        if self.unconscious:
            return [FollowUp("Wake at 1 LE", "wake", actor=self.id)]
        return [FollowUp("Falling Check", "fall", actor=self.id)] if self.down else []

    def restore(self) -> None:
        super().restore()
        self.pressing_on = False
        if self.ability:
            self.ability.used = False

    def tidy(self) -> None:
        self.unconscious = self.unconscious and self.down


@dataclass(kw_only=True)
class Enemy(Being):
    group: bool = False

    def states(self) -> list[str]:
        if self.down:
            return ["Defeated"]
        traits = [trait.name for trait in self.traits]
        return ["One shared pool", *traits] if self.group else traits


@dataclass
class Settings:
    """This game has no settings, since the roll or the sheet settles every open question."""


GameForm: TypeAlias = engine.GameForm[Hero, Enemy, Settings]
Play: TypeAlias = engine.Play[Hero, Enemy, Settings]
