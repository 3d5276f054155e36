"""This module makes a hero by chance, from a calling, a reason to travel and a roll for HP."""

from sixfold.engine import HeroRoller, full_names, pick
from sixfold.words import listed

from .characters import ABILITIES, Ability, Hero, Play
from .outcomes import Armour
from .sheets import make_hero
from .weapons import ARMOURY

NAMES = full_names(
    "Alba Corin Delphine Emeric Freya Gaspard Isolde Joren Linnea Matthis Renna Tobin",
    "Achard Belmont Crane Dufresne Ekdahl Garrick Holt Larkin Rooke Voss",
)
# Each calling has a concept, the ability that starts at 2, armour, and weapons (usual first).
CALLINGS: list[tuple[str, Ability, Armour, list[str]]] = [
    ("Sellsword", "body", "medium", ["Broad sword", "Dagger"]),
    ("Woodcutter", "body", "none", ["Great axe"]),
    ("Border scout", "body", "light", ["Short bow", "Knife"]),
    ("Alchemist", "mind", "light", ["Vitriol spell", "Knife"]),
    ("Stargazer", "mind", "none", ["Comet spell", "Staff"]),
    ("Wizard's clerk", "mind", "none", ["Borrowed wand", "Dagger"]),
    ("Pilgrim", "spirit", "light", ["Stern prayer", "Staff"]),
    ("Exorcist", "spirit", "light", ["Rebuke", "Club"]),
    ("Graveyard medium", "spirit", "none", ["Chill touch", "Sickle"]),
]
REASONS = [
    "a day ahead of the bailiffs",
    "taking a friend's ashes home",
    "heir to a key and no door",
    "banished for telling the truth",
    "following a recurring dream",
    "sworn to find a runaway prince",
    "last of a company of twelve",
    "late for their own wedding",
]


def roll_hero(play: Play) -> Hero:
    calling, best, armour, arms = pick(play, "calling", CALLINGS)
    about = f"{calling}, {pick(play, 'reason', REASONS)}"
    hero = Hero(about=about, armour=armour, weapons=[ARMOURY.called(name) for name in arms])
    hero.set_score(best, 2)
    make_hero(play, hero)
    play.log(", ".join(f"{name} {hero.score(ability)}" for ability, name in ABILITIES.items()))
    play.log(listed(arms if armour == "none" else [*arms, f"{armour} armour"]))
    return hero


HERO_ROLLER = HeroRoller(NAMES, roll_hero)
