"""This module makes a hero by chance, with every stat in the suggested range."""

from sixfold.engine import HeroRoller, Track, full_names, pick, pick_several
from sixfold.words import listed

from .characters import Being, Piece, Play, Skill
from .outcomes import ATTACK_STATS, USUAL_STATS
from .starters import PIECES
from .weapons import ARMOURY

NAMES = full_names(
    "Aldith Bran Cissy Dunstan Edda Godric Hawise Jory Lettice Osbert Tamsin Ulric",
    "Alder Bittern Carr Dyke Fenn Lode Osier Rush Teal Withy",
)
# Each calling has a concept, weapons and skills. The first weapon says which stat is best.
CALLINGS = [
    ("Peat cutter who dug too deep", ["Billhook"], ["Digging", "Knows firm ground"]),
    ("Ferry hand with no ferry", ["Staff", "Knife"], ["Boating", "Swimming"]),
    ("Deserter from the bishop's levy", ["Sword", "Dagger"], ["Swordplay", "Foraging"]),
    ("Wildfowler, out in all weathers", ["Longbow", "Knife"], ["Hiding", "Bird calls"]),
    ("Salt smuggler", ["Crossbow", "Cudgel"], ["Secret paths", "Haggling"]),
    ("Stilt-walking shepherd", ["Sling", "Staff"], ["Tracking", "Weather lore"]),
    ("Leech gatherer who hears voices", ["Hex", "Knife"], ["Herb lore", "Omens"]),
    ("Sexton of a sunken church", ["Curse", "Cudgel"], ["Last rites", "Old writing"]),
]
EXPERIENCES = [
    "Survived the great flood",
    "Outlived the marsh fever",
    "Followed a corpse candle",
    "Was hanged, badly",
    "Wintered on a wreck",
    "Served at the manor",
    "Walked the causeway blind",
    "Bargained with a heron",
]


def roll_hero(play: Play) -> Being:
    about, arms, skills = pick(play, "calling", CALLINGS)
    weapons = [ARMOURY.called(name) for name in arms]
    best = ATTACK_STATS[weapons[0].way]
    second, third = pick_several(play, "stats", [s for s in USUAL_STATS if s != best], 2)
    scores = {best: 5, second: pick(play, "second", (3, 4)), third: pick(play, "third", (2, 3))}
    hp, stamina = pick(play, "tracks", [(5, 3), (5, 4), (4, 4), (4, 5)])
    experience = pick(play, "experience", EXPERIENCES)
    pieces = pick_several(play, "armour", PIECES, 2 if best == "Strength" else 1)
    hero = Being(
        about=about,
        strength=scores["Strength"],
        dexterity=scores["Dexterity"],
        wisdom=scores["Wisdom"],
        hp=Track.full(hp),
        stamina=Track.full(stamina),
        skills=[Skill(name) for name in (*skills, experience)],
        weapons=weapons,
        pieces=[Piece(name) for name in pieces],
    )
    play.log(", ".join(f"{stat} {score}" for stat, score in hero.scores.items()))
    play.log(f"Skills: {listed(map(str, hero.skills))}")
    play.log(f"Kit: {listed(map(str, [*hero.weapons, *hero.pieces]))}")
    return hero


HERO_ROLLER = HeroRoller(NAMES, roll_hero)
