"""This module holds ready heroes, ready monsters, and ideas for shticks, items and wounds."""

from sixfold.engine import Starter, Track, World

from .characters import Hero, Monster

SHTICKS = ["Climber", "Liar", "Field surgeon", "Tracker", "Picks locks", "Strong as an ox"]
ITEMS = ["Sword", "Shield", "Rope", "Lantern", "Crowbar", "Bandages"]
WOUNDS = ["Broken leg", "Cracked ribs", "Burnt hand"]


def starters() -> list[Starter[Hero]]:
    return [
        Starter(
            setting="fantasy",
            world=World(name="Underbarrow", kind="Tomb complex", status="Sealed, so far"),
            hero=Hero(
                name="Brunna Flint",
                about="Gravedigger, now digging the other way",
                hp=Track.full(10),
                level=1,
                freebies=Track.full(1),
                shticks=["Digger", "Strong back", "Knows the dead", "Haggler", "Unshockable"],
                shticks_rolled=5,
                items=["Spade", "Coffin-lid shield", "Lantern", "Rope", "Pork pie", "Chalk"],
                load=6,
            ),
            scene="The bottom of the grave",
            opening="Six feet down, my spade rings on a door. Something knocks back.",
            question="What wants out of Underbarrow?",
        ),
        Starter(
            setting="fantasy",
            world=World(name="Quill Hollow", kind="College of magic", status="Missing a tower"),
            hero=Hero(
                name="Osric Pell",
                about="Wizard, expelled twice",
                hp=Track.full(8),
                caster=True,
                shticks=["Fire magic", "Dead languages", "Excuses", "Sneaking in", "Alchemy"],
                shticks_rolled=5,
                items=["Scorched staff", "Overdue spellbook", "Candles", "Toad", "Stolen key"],
                load=5,
            ),
            scene="Where the tower stood",
            opening="The east tower left in the night, and its footprints lead to my lodgings.",
            question="Why did the east tower walk?",
        ),
        Starter(
            world=World(name="The Rust Sea", kind="Desert of wrecks", status="Storm coming"),
            hero=Hero(
                name="Kit Marlin",
                about="Sand-skiff smuggler",
                hp=Track.full(9),
                level=1,
                freebies=Track.full(1),
                shticks=["Pilot", "Liar", "Climber", "Tinkerer", "Reads the wind", "Gambler"],
                shticks_rolled=6,
                items=["Harpoon", "Goggles", "Grapnel", "Waterskin", "Flare", "Fine hat", "Map"],
                load=7,
            ),
            scene="Aground",
            opening="My skiff has run onto a reef that was not here yesterday. The reef breathes.",
            question="What has woken under the sand?",
        ),
        Starter(
            setting="fantasy",
            world=World(name="Highlarder", kind="A giant's kitchen", status="Guests due at eight"),
            hero=Hero(
                name="Nan Tuppence",
                about="Hedge witch and champion baker",
                hp=Track.full(9),
                caster=True,
                shticks=["Kitchen magic", "Scolding", "Hiding", "Talks to mice", "Poisons"],
                shticks_rolled=5,
                items=["Rolling pin", "Pepper pot", "Ball of twine", "Hatpin", "Lively yeast"],
                load=5,
            ),
            scene="Under the crust",
            opening="I wake in a pie, between two aldermen. Somebody is lighting the oven.",
            question="Can we escape before dinner?",
        ),
    ]


def _monster(name: str, about: str, roll: int, awesome: int, special: str, horror: str) -> Monster:
    """Return a monster whose 2d6 for HP came to `roll`."""
    hp = Track.full(roll * awesome)
    return Monster(name=name, about=about, hp=hp, awesome=awesome, special=special, horror=horror)


def ready_monsters() -> list[Monster]:
    return [
        _monster("Ditch goblin", "Brave in a crowd", 4, 1,
                 "Flings a pot of wasps", "It runs off with your best item."),
        _monster("Restless corpse", "Buried angry", 7, 1,
                 "Lunges from the floor", "Its jaw locks on your arm and comes away."),
        _monster("Toll bandit", "Owns a bridge, in a way", 9, 1,
                 "Whistles for friends", "You go over the parapet."),
        _monster("Cellar spider", "As wide as a cart", 7, 2,
                 "Webs the way out", "It lays something under your skin."),
        _monster("Bog ogre", "Hungry, and slow to reason", 7, 3,
                 "Hurls a tree stump", "It uses you to hit your friends."),
        _monster("Brass sentinel", "Guards a door long gone", 8, 4,
                 "Vents scalding steam", "Your leg goes into its gears."),
        _monster("Cinder drake", "Sleeps on melted coin", 8, 6,
                 "Sets the ground alight", "It carries you up, and lets go."),
        _monster("The Drowned King", "A god of lost harbours", 7, 10,
                 "Calls in the tide", "He takes your name, and keeps it."),
    ]  # fmt: skip
