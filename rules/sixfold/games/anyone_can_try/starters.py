"""This module holds ready characters, ready NPCs and ideas for a sheet."""

from sixfold.engine import Starter, Track, World

from .characters import Hero, Npc, Weapon
from .outcomes import Armour
from .weapons import wielded

SKILL_IDEAS = ["Fighting", "Shooting", "Stealth", "Climbing", "Persuasion", "First aid", "Repair"]
SPELL_IDEAS = ["Firebolt", "Light", "Sleep", "Mend", "Unlock"]


def starters() -> list[Starter[Hero]]:
    return [
        Starter(
            setting="fantasy",
            world=World(name="Harrow Pass", kind="Mountain toll road", status="Snowed shut"),
            hero=Hero(
                name="Maud Ferrin",
                about="Caravan guard",
                background="Eleven winters on the pass, and she has never lost a wagon.",
                skills=["Swordplay", "Tracking", "Haggling"],
                weapons=[wielded("Sword", skill="Swordplay")],
                armour="light",
            ),
            scene="The empty tollhouse",
            opening="We set out with six wagons. At the tollhouse I count seven.",
            question="What is in the seventh wagon?",
        ),
        Starter(
            setting="space",
            world=World(name="Relay Nine", kind="Desert moon outpost", status="Nobody answers"),
            hero=Hero(
                name="Dacre Osei",
                about="Signals marine",
                background="Enlisted to mend radios, and was handed a carbine as well.",
                skills=["Shooting", "Electronics", "First aid"],
                weapons=[wielded("Burst carbine", "Shooting"), wielded("Knife")],
            ),
            scene="The outer lock",
            opening="The distress call is still playing. It is in my own voice.",
            question="Who sent the call in my voice?",
        ),
        Starter(
            setting="gothic",
            world=World(name="Nether Wick", kind="Market village", status="The wells taste of ink"),
            hero=Hero(
                name="Pell",
                about="Hedge witch's apprentice",
                background="Knows one spell well, and the first page of a great many others.",
                skills=["Herb lore", "Stealth"],
                spells=["Witchfire"],
            ),
            scene="The cottage door",
            opening="My mistress has gone, and her shadow is still sitting by the stove.",
            question="Where has my mistress gone?",
        ),
        Starter(
            world=World(
                name="Perdition Wells", kind="Railhead town", status="No sheriff since May"
            ),
            hero=Hero(
                name="Josefa Quill",
                about="Travelling photographer",
                background="Takes portraits of the living and the dead, at the same price.",
                skills=["Shooting", "Chemistry", "Reading faces"],
                weapons=[wielded("Revolver", "Shooting")],
            ),
            scene="The darkroom wagon",
            opening="The man they hanged on Monday is in every picture I took on Tuesday.",
            question="What does the hanged man want?",
        ),
    ]


def _npc(
    name: str, about: str, slots: int, weapon: Weapon, armour: Armour = "none", wounds: int = 1
) -> Npc:
    return Npc(
        name=name,
        about=about,
        slots=Track.full(slots),
        skills=[weapon.skill] if weapon.skill else [],
        weapons=[weapon],
        armour=armour,
        wounds_a_hit=wounds,
    )


def ready_npcs() -> list[Npc]:
    return [
        _npc("Cellar rat", "Bold only in company", 1, wielded("Teeth")),
        _npc("Footpad", "Wants your purse, not a fight", 2, wielded("Cudgel")),
        _npc("Hired gun", "Paid by the magazine", 2, wielded("Machine pistol", "Shooting")),
        _npc("Oathless knight", "Kept the plate", 2, wielded("Sword", "Swordplay"), "heavy"),
        _npc("Dire wolf", "Has followed you since noon", 3, wielded("Jaws")),
        _npc("Sentry robot", "Its password expired long ago", 3, wielded("Rotary gun"), "light"),
        _npc("Bridge troll", "Takes its toll in livestock", 4, wielded("Fence post")),
        _npc("Quarry dragon", "Sleeps under the spoil heap", 5, wielded("Claws"), "heavy", 2),
    ]
