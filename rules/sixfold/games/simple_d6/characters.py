"""This module defines heroes and foes, who follow the same rules."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from sixfold import engine
from sixfold.campaign.character import LONGEST_TRACK
from sixfold.engine import Character, FollowUp, Gauge, Track, between

from .outcomes import Armour, Strength, notation

HIGHEST_SCORE = 6  # This is one past master, and only an edit of the sheet can reach it.
MOST_DICE = 6

Ability = Literal["mind", "body", "spirit"]
Condition = Literal["up", "unconscious", "dying", "dead"]

ABILITIES: dict[Ability, str] = {"mind": "Mind", "body": "Body", "spirit": "Spirit"}


@dataclass
class Weapon:
    """A `Weapon` is a weapon or a spell. More than one die makes it a powerful attack."""

    name: str
    strength: Strength = "medium"
    ability: Ability = "body"
    dice: int = 1

    def __str__(self) -> str:
        return self.name.strip() or "Weapon"

    @property
    def damage(self) -> str:
        return notation(self.strength, self.dice)


@dataclass(kw_only=True)
class Being(Character):
    """A `Being` is a foe, and is also what a hero has in common with one."""

    mind: int = 1
    body: int = 1
    spirit: int = 1
    hp: Track = field(default_factory=lambda: Track.full(4))
    armour: Armour = "none"
    weapons: list[Weapon] = field(default_factory=list)
    condition: Condition = "up"

    def score(self, ability: Ability) -> int:
        return {"mind": self.mind, "body": self.body, "spirit": self.spirit}[ability]

    def set_score(self, ability: Ability, score: int) -> None:
        setattr(self, ability, between(1, score, HIGHEST_SCORE))

    @property
    def attacks(self) -> list[Weapon]:
        """Return the weapons and then bare hands. The first is the usual attack."""
        return [*self.weapons, Weapon("Unarmed", "weak")]

    @property
    def health(self) -> Gauge:
        return Gauge("Hit points", "HP", self.hp)

    @property
    def dead(self) -> bool:
        return self.condition == "dead"

    def gauges(self) -> list[Gauge]:
        return [self.health]

    def states(self) -> list[str]:
        if self.down:
            return [self.condition.title()]
        return [] if self.armour == "none" else [f"{self.armour.title()} armour"]

    def needs(self) -> list[FollowUp]:
        if self.condition == "dying":
            return [FollowUp("First aid or magic", "aid", "open", self.id)]
        if self.condition == "unconscious":
            return [FollowUp("Regain HP", "heal", "open", self.id)]
        return []

    def tidy(self) -> None:
        for ability in ABILITIES:
            self.set_score(ability, self.score(ability))
        for weapon in self.weapons:
            weapon.dice = between(1, weapon.dice, MOST_DICE)
        self.hp.most = between(1, self.hp.most, LONGEST_TRACK)
        if not self.down:
            self.condition = "up"
        elif self.condition == "up":
            self.condition = "dying"


@dataclass(kw_only=True)
class Hero(Being):
    """A `Hero` also marks each ability that they succeed with, for the next milestone."""

    marks: list[Ability] = field(default_factory=list)

    def restore(self) -> None:
        super().restore()
        self.marks = []

    def tidy(self) -> None:
        super().tidy()
        self.marks = [ability for ability in ABILITIES if ability in self.marks]


@dataclass
class Settings:
    naturals: bool = False  # A 1 always succeeds, and a 6 always fails.
    at_zero: Literal["dying", "dead"] = "dying"
    hp_award: Literal["add", "higher"] = "add"


GameForm: TypeAlias = engine.GameForm[Hero, Being, Settings]
Play: TypeAlias = engine.Play[Hero, Being, Settings]
