"""This module defines characters, NPCs and creatures, and the campaign's settings."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from sixfold import engine
from sixfold.engine import Character, FollowUp, Gauge, Track, between
from sixfold.words import counted, signed

from .outcomes import WOUND_PENALTY, Armour, Modifier, size_of

SKILL_SLOTS = 3
SPELLS = 3
HERO_WOUND_SLOTS = 3
HUMAN_WOUND_SLOTS = 2
MAGIC = "Magic"

# These limits are far past the game's own figures, so that a table can bend them.
MOST_SLOTS, MOST_HITS, MOST_WOUNDS_A_HIT, MOST_MODIFIER = 20, 6, 9, 9

# The author has three schemes of magic: a slot for each spell, one slot for Magic, or no slot.
Scheme = Literal["spell-slots", "magic-skill", "free-spells"]


@dataclass
class Settings:
    magic: Scheme = "spell-slots"
    npc_wound_penalty: bool = True


@dataclass
class Weapon:
    name: str = ""
    hits: int = 1  # One die is rolled for each.
    skill: str = ""  # It counts as relevant unless the player says otherwise.

    def __str__(self) -> str:
        return self.name.strip() or "Weapon"


def named(phrases: list[str]) -> list[str]:
    """Return the phrases without the blanks and repeats that editing a list can leave."""
    return list(dict.fromkeys(phrase.strip() for phrase in phrases if phrase.strip()))


@dataclass(kw_only=True)
class Being(Character):
    """A `Being` has what characters and NPCs share."""

    # The track counts the slots that are still empty.
    slots: Track = field(default_factory=lambda: Track.full(HERO_WOUND_SLOTS))
    skills: list[str] = field(default_factory=list)
    spells: list[str] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)
    armour: Armour = "none"
    wounds_a_hit: int = 1

    @property
    def on_paper(self) -> bool:
        """Return whether this only stands in for a foe that the GM runs outside the app."""
        return not self.id

    @property
    def wounds(self) -> int:
        return self.slots.most - self.slots.now

    @property
    def usual_weapon(self) -> Weapon:
        return self.weapons[0] if self.weapons else Weapon()

    @property
    def size(self) -> Modifier:
        """Return the modifier for size, which only an NPC has."""
        return Modifier("size", 0)

    def wound_penalty(self, settings: Settings) -> int:
        """Return what each wound adds to a roll, which is −1 or 0."""
        return WOUND_PENALTY if settings.npc_wound_penalty or not self.foe else 0

    def skill_slots(self, scheme: Scheme) -> list[str]:
        """Return whatever fills a skill slot, and so gives +1 when it is relevant."""
        casting = [self.skill_for(spell, scheme) for spell in named(self.spells)]
        return named([*self.skills, *casting])

    def skill_for(self, spell: str, scheme: Scheme) -> str:
        """Return the skill that a spell is cast with, or "" if it has none."""
        if scheme == "magic-skill":
            return next((s for s in named(self.skills) if s.casefold() == MAGIC.casefold()), MAGIC)
        return spell if scheme == "spell-slots" else ""

    def resize(self, slots: int) -> None:
        """Set the number of wound slots. The wounds stay as they are, so the penalty does too."""
        self.slots = Track(slots - self.wounds, slots)

    def gauges(self) -> list[Gauge]:
        return [Gauge("Wound slots left", "slots", self.slots, "slot")]

    def states(self) -> list[str]:
        if self.down:
            return ["Out"]
        states = []
        if self.wounds:
            states.append(counted(self.wounds, "wound"))
        if self.armour != "none":
            states.append(f"{self.armour.capitalize()} armour")
        return states

    def needs(self) -> list[FollowUp]:
        return [FollowUp("Back in the game", "heal", actor=self.id)] if self.down else []

    def tidy(self) -> None:
        self.slots.resize(between(1, self.slots.most, MOST_SLOTS))
        self.wounds_a_hit = between(1, self.wounds_a_hit, MOST_WOUNDS_A_HIT)
        for weapon in self.weapons:
            weapon.hits = between(1, weapon.hits, MOST_HITS)


@dataclass(kw_only=True)
class Hero(Being):
    background: str = ""


@dataclass(kw_only=True)
class Npc(Being):
    slots: Track = field(default_factory=lambda: Track.full(HUMAN_WOUND_SLOTS))
    modifier: int | None = None  # This replaces the modifier that its slots give.

    @property
    def size(self) -> Modifier:
        if self.modifier is not None:
            return Modifier("size", self.modifier)
        word, amount = size_of(self.slots.most)
        return Modifier(f"{word} size", amount)

    def states(self) -> list[str]:
        states = super().states()
        if self.size.amount and not self.down:
            states.append(f"Size {signed(self.size.amount)}")
        return states

    def tidy(self) -> None:
        super().tidy()
        if self.modifier is not None:
            self.modifier = between(-MOST_MODIFIER, self.modifier, MOST_MODIFIER)


Campaign: TypeAlias = engine.Campaign[Hero, Npc, Settings]
GameForm: TypeAlias = engine.GameForm[Hero, Npc, Settings]
Play: TypeAlias = engine.Play[Hero, Npc, Settings]
