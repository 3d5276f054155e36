"""This module makes a hero by chance, with every shtick and item named."""

from sixfold.engine import HeroRoller, full_names, pick, pick_several
from sixfold.words import listed

from .characters import Hero, Play
from .sheets import roll_hit_points, take_first_level

NAMES = full_names(
    "Agnes Bodo Clem Dorcas Egbert Fritha Gus Hester Ivo Jocasta Mungo Nell",
    "Addlecott Bunce Crabtree Dunnock Gristle Hobnail Mudge Pennywhistle Stoat Tallow",
)
# Each calling has a concept, whether it uses magic, two shticks and two items.
CALLINGS = [
    ("Ratcatcher, after bigger game", False, ["Trapper", "Tight squeezes"], ["Cudgel", "Terrier"]),
    ("Squire who mislaid the knight", False, ["Swordplay", "Heraldry"], ["Sword", "Spare helmet"]),
    ("Burglar, retired three times", False, ["Picks locks", "Climber"], ["Dagger", "Lockpicks"]),
    ("Barber with a surgeon's nerve", False, ["Field surgeon", "Gossip"], ["Razor", "Bandages"]),
    ("Goatherd, short of one goat", False, ["Tracker", "Sure-footed"], ["Sling", "Crook"]),
    ("Fairground wrestler, unbeaten", False, ["Grappler", "Showing off"], ["Mallet", "Prize belt"]),
    ("Weather witch, often right", True, ["Storm magic", "Omens"], ["Broom", "Bottled wind"]),
    ("Priest of a very small god", True, ["Blessings", "Sermons"], ["Censer", "Pocket shrine"]),
    ("Conjuror whose tricks came true", True, ["Illusions", "Patter"], ["Wand", "Cross rabbit"]),
]
SHTICKS = [
    "Liar", "Swimmer", "Haggler", "Cook", "Light sleeper", "Good with animals", "Iron stomach",
    "Card sharp", "Reads runes", "Sneaking", "Knots", "Loud voice", "Knows a cousin", "Sprinter",
]  # fmt: skip
ITEMS = [
    "Rope", "Lantern", "Crowbar", "Shield", "Chalk", "Hand mirror", "Wheel of cheese", "Tinderbox",
    "Bag of marbles", "Long pole", "Forged permit", "Frying pan", "Whistle", "Half a map",
]  # fmt: skip


def _fill(play: Play, step: str, first: list[str], more: list[str]) -> list[str]:
    """Return `first`, filled up from `more` to 2d6 things. Real dice are wanted only for HP."""
    count = sum(pick(play, f"{step} die {die}", range(1, 7)) for die in range(2))
    things = first + pick_several(play, step, more, count - len(first))
    play.log(f"{count} {step}: {listed(things)}")
    return things


def roll_hero(play: Play) -> Hero:
    about, caster, shticks, items = pick(play, "calling", CALLINGS)
    hero = Hero(about=about, caster=caster)
    first_roll = roll_hit_points(play, hero)
    play.log("Uses magic" if caster else "Uses no magic")
    if not caster:
        take_first_level(play, hero, first_roll)
    hero.shticks = _fill(play, "shticks", shticks, SHTICKS)
    hero.items = _fill(play, "items", items, ITEMS)
    hero.shticks_rolled, hero.load = len(hero.shticks), len(hero.items)
    return hero


HERO_ROLLER = HeroRoller(NAMES, roll_hero)
