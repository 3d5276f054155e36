"""This module defines the one sheet that heroes and foes share."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from sixfold import engine
from sixfold.engine import Character, FollowUp, Gauge, Track, between

from .outcomes import HIGHEST_DAMAGE, ROLLED, Stat, Way

HIGHEST_SCORE = 30
LARGEST_BONUS = 12

Fate = Literal["untended", "stable", "dead"]


@dataclass
class Skill:
    """A `Skill` is a skill or an experience, and adds its bonus wherever it helps."""

    name: str
    bonus: int = 1

    def __str__(self) -> str:
        return self.name.strip() or "Skill"


@dataclass
class Weapon:
    name: str
    way: Way = "melee"
    properties: str = ""
    rating: int = ROLLED

    def __str__(self) -> str:
        return self.name.strip() or "Weapon"


@dataclass
class Piece:
    """A `Piece` of armour adds 1 to Armour while it is worn."""

    name: str
    worn: bool = True

    def __str__(self) -> str:
        return self.name.strip() or "Armour"


@dataclass(kw_only=True)
class Being(Character):
    """A `Being` is a hero or a foe."""

    strength: int = 3
    dexterity: int = 3
    wisdom: int = 3
    hp: Track = field(default_factory=lambda: Track.full(4))
    stamina: Track = field(default_factory=lambda: Track.full(3))
    natural_armour: int = 0
    skills: list[Skill] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    fate: Fate = "untended"  # This counts only at 0 HP.

    @property
    def armour(self) -> int:
        return self.natural_armour + len([piece for piece in self.pieces if piece.worn])

    @property
    def scores(self) -> dict[Stat, int]:
        return {
            "Strength": self.strength,
            "Dexterity": self.dexterity,
            "Wisdom": self.wisdom,
            "Hit Points": self.hp.now,
            "Armour": self.armour,
            "Stamina": self.stamina.now,
        }

    @property
    def usual_way(self) -> Way:
        """Return the kind of attack that the first weapon makes."""
        return self.weapons[0].way if self.weapons else "melee"

    def weapons_for(self, way: Way) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.way == way]

    @property
    def hp_gauge(self) -> Gauge:
        return Gauge("Hit Points", "HP", self.hp)

    @property
    def stamina_gauge(self) -> Gauge:
        return Gauge("Stamina", "Stamina", self.stamina)

    def gauges(self) -> list[Gauge]:
        return [self.hp_gauge, self.stamina_gauge]

    def vitals(self) -> list[Gauge]:
        return self.gauges()

    @property
    def injured(self) -> bool:
        return self.hp.now == 0

    @property
    def dying(self) -> bool:
        return self.injured and self.fate == "untended"

    @property
    def dead(self) -> bool:
        return self.injured and self.fate == "dead"

    @property
    def passed_out(self) -> bool:
        return self.stamina.now == 0 and not self.dead

    @property
    def down(self) -> bool:
        return self.injured or self.passed_out

    def states(self) -> list[str]:
        if self.dead:
            return ["Dead"]
        states = []
        if self.injured:
            states.append("Seriously injured" if self.dying else "Stable")
        if self.passed_out:
            states.append("Passed out")
        if self.armour > 0:
            states.append(f"Armour {self.armour}")
        return states

    def needs(self) -> list[FollowUp]:
        if self.dying:
            tend = FollowUp("Get tended", "tend", "open", self.id)
            return [tend, FollowUp("Declare dead", "die", actor=self.id)]
        if self.injured and not self.dead:
            return [FollowUp("Recover", "recover", "open", self.id)]
        wake = FollowUp("Wake at 1 Stamina", "wake", actor=self.id)
        return [wake] if self.passed_out else []

    def tidy(self) -> None:
        for score in ("strength", "dexterity", "wisdom", "natural_armour"):
            setattr(self, score, between(0, getattr(self, score), HIGHEST_SCORE))
        for track in (self.hp, self.stamina):
            track.resize(max(1, track.most))
        for skill in self.skills:
            skill.bonus = between(-LARGEST_BONUS, skill.bonus, LARGEST_BONUS)
        for weapon in self.weapons:
            weapon.rating = between(ROLLED, weapon.rating, HIGHEST_DAMAGE)
        if not self.injured:
            self.fate = "untended"


@dataclass
class Settings:
    defender_deals_damage: bool = True


GameForm: TypeAlias = engine.GameForm[Being, Being, Settings]
Play: TypeAlias = engine.Play[Being, Being, Settings]
