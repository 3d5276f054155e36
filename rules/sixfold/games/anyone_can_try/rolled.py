"""This module makes a character by chance, from a calling and a past."""

from sixfold.engine import HeroRoller, full_names, pick
from sixfold.words import listed

from .characters import Hero, Play
from .outcomes import Armour
from .weapons import wielded

NAMES = full_names(
    "Anouk Basil Carys Dmitri Edie Femi Gil Hana Isak Jonna Luca Marit",
    "Abara Blythe Corvin Delacroix Engel Farrow Iqbal Lindqvist Moreno Novak",
)
# Each calling has a concept, a weapon, the skill that wields it, a second skill and armour.
CALLINGS: list[tuple[str, str, str, str, Armour]] = [
    ("Bounty hunter", "Revolver", "Shooting", "Tracking", "none"),
    ("Knight without a lord", "Sword", "Swordplay", "Riding", "heavy"),
    ("Salvage diver", "Spear gun", "Shooting", "Swimming", "light"),
    ("Private detective", "Fists", "Boxing", "Noticing things", "none"),
    ("Forest warden", "Bow", "Archery", "Woodcraft", "light"),
    ("Ship's mechanic", "Wrench", "Brawling", "Repair", "none"),
    ("Jewel thief", "Knife", "Knife fighting", "Stealth", "none"),
    ("Convoy gunner", "Automatic rifle", "Shooting", "Driving", "light"),
    ("Wandering monk", "Staff", "Staff fighting", "Calming people", "none"),
]
# Each past has a background, and the third skill that it taught.
PASTS = [
    ("Carried stretchers in a war that both sides deny.", "First aid"),
    ("Grew up in a circus, and left it in the night.", "Acrobatics"),
    ("Once sold the same bridge to two mayors.", "Persuasion"),
    ("Was the only child in a lighthouse full of books.", "Old lore"),
    ("Walked out of the desert alone, and will not say who else went in.", "Survival"),
    ("Has lived under four names, and misses the second.", "Disguise"),
    ("Won a house at cards, and is still looking for it.", "Gambling"),
    ("Was raised in a port, by whoever was ashore.", "Languages"),
]


def roll_hero(play: Play) -> Hero:
    about, weapon, fighting, trade, armour = pick(play, "calling", CALLINGS)
    background, lesson = pick(play, "past", PASTS)
    skills = [fighting, trade, lesson]
    play.log(f"Skills: {listed(skills)}")
    play.log(weapon if armour == "none" else f"{weapon} and {armour} armour")
    return Hero(
        about=about,
        background=background,
        skills=skills,
        weapons=[wielded(weapon, fighting)],
        armour=armour,
    )


HERO_ROLLER = HeroRoller(NAMES, roll_hero)
