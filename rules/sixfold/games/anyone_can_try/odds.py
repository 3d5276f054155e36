"""This module works out exact odds, from the same outcome functions as the moves."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from sixfold.engine import Danger, Losses, OddsTable, chances, hit_chance, hurt_chance, win_chance
from sixfold.words import counted, signed

from .characters import Being, Hero, Npc, Settings
from .outcomes import ANSWERS, ARMOURS, SIZES, SKILL_BONUS, gist, successes


@cache
def hit_chances(dice: int, net: int) -> tuple[Fraction, ...]:
    """Return the chance of no hits, of one hit, and so on."""
    found = chances(lambda faces: successes(faces, net), dice)
    return tuple(found.get(hits, Fraction()) for hits in range(dice + 1))


def success_chance(net: int) -> Fraction:
    return hit_chances(1, net)[1]


@cache
def oracle_chances() -> dict[str, Fraction]:
    return chances(lambda faces: gist(faces[0]), 1)


def _modifier_label(net: int) -> str:
    return signed(net) if net else "0"


def _hits_table(dice: int) -> OddsTable:
    columns = ["Modifier", *(counted(hits, "hit") for hits in range(dice + 1))]
    rows = [(_modifier_label(net), hit_chances(dice, net)) for net in range(-3, 4)]
    return OddsTable(f"A weapon with {dice} hit dice", columns, rows)


def odds_tables(settings: Settings) -> list[OddsTable]:
    checks = [(_modifier_label(net), [success_chance(net)]) for net in range(-5, 6)]
    npcs = [
        (f"{slots} {word}", [success_chance(size + armour) for armour in ARMOURS.values()])
        for slots, (word, size) in SIZES.items()
    ]
    answers = chances(lambda faces: ANSWERS[faces[0] - 1], 1)
    oracle = [(answer, [answers[answer]]) for answer in ANSWERS]
    oracle += [(f"Any {word.lower()}", [p]) for word, p in oracle_chances().items()]
    return [
        OddsTable("A check", ["Modifier", "Success"], checks),
        _hits_table(2),
        _hits_table(3),
        OddsTable("An unwounded NPC hits", ["Slots", "No armour", "Light", "Heavy"], npcs),
        OddsTable("The oracle", ["Answer", "Chance"], oracle),
    ]


@dataclass(frozen=True)
class Fighter:
    """A `Fighter` holds what one side's plain attack depends on."""

    slots: int
    unwounded_net: int
    wound_penalty: int
    dice: int
    wounds_a_hit: int

    @classmethod
    def of(cls, who: Being, target: Being, settings: Settings) -> "Fighter":
        weapon = who.usual_weapon
        skilled = weapon.skill.strip() in who.skill_slots(settings.magic)
        net = who.size.amount + ARMOURS[target.armour]
        if skilled:
            net += SKILL_BONUS
        return cls(who.slots.most, net, who.wound_penalty(settings), weapon.hits, who.wounds_a_hit)

    def deals(self, slots_left: int) -> dict[int, Fraction]:
        """Return the chance of each number of wounds dealt, with so many slots still empty."""
        if slots_left <= 0:
            return {0: Fraction(1)}
        net = self.unwounded_net + (self.slots - slots_left) * self.wound_penalty
        return {hits * self.wounds_a_hit: p for hits, p in enumerate(hit_chances(self.dice, net))}


def _exchange(sides: tuple[Fighter, Fighter], hero_left: int, foe_left: int) -> Losses:
    """Return the losses of one round. The foe goes second, with its new wounds or not at all."""
    hero, foe = sides
    losses: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    for dealt, p in hero.deals(hero_left).items():
        for taken, q in foe.deals(foe_left - dealt).items():
            losses[taken, dealt] += p * q
    return losses


def danger(settings: Settings, hero: Hero, foe: Npc) -> Danger:
    sides = Fighter.of(hero, foe, settings), Fighter.of(foe, hero, settings)
    first = _exchange(sides, hero.slots.now, foe.slots.now)
    return Danger(
        hit_chance(first),
        hurt_chance(first),
        win_chance(_exchange, sides, hero.slots.now, foe.slots.now),
        "The hero attacks, then the foe if it still can, until one is out. Each uses their first "
        "weapon and its skill, at normal difficulty and no range. Size, armour and wound "
        "penalties count. A fight in which neither can hit is not a win.",
    )
