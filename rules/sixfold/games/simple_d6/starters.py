"""This module holds ready heroes and ready foes."""

from sixfold.engine import Starter, Track, World

from .characters import Being, Hero
from .outcomes import Armour
from .weapons import ARMOURY


def starters() -> list[Starter[Hero]]:
    return [
        Starter(
            setting="fantasy",
            world=World(name="Harrow Pass", kind="Mountain road", status="Closing for winter"),
            hero=Hero(
                name="Odile Brandt",
                about="Caravan guard, owed two months' pay",
                body=2,
                hp=Track.full(6),
                armour="light",
                weapons=[ARMOURY.called("Spear"), ARMOURY.called("Knife")],
            ),
            scene="The last wagon",
            opening="We left the inn with nine wagons. At the summit I count ten.",
            question="Who brought the tenth wagon?",
        ),
        Starter(
            setting="fantasy",
            world=World(name="The Underlibrary", kind="Buried archive", status="Slowly flooding"),
            hero=Hero(
                name="Pell Anselm",
                about="Copyist who read what he copied",
                mind=2,
                hp=Track.full(5),
                weapons=[ARMOURY.called("Burning word"), ARMOURY.called("Knife")],
            ),
            scene="Nine floors down",
            opening="The book I came for is out on loan. The slip is signed in my own hand.",
            question="Who took the book in my name?",
        ),
        Starter(
            setting="fantasy",
            world=World(name="Ashcombe", kind="Orchard village", status="In blossom at midwinter"),
            hero=Hero(
                name="Mother Sefa",
                about="Keeper of wayside shrines",
                spirit=2,
                hp=Track.full(5),
                armour="light",
                weapons=[ARMOURY.called("Rebuke"), ARMOURY.called("Staff")],
            ),
            scene="The empty niche",
            opening="The stone saint has left her shrine. Small, deep footprints lead downhill.",
            question="Why did the stone saint leave?",
        ),
        Starter(
            setting="gothic",
            world=World(name="Gullhaven", kind="Whaling port", status="One crew has not come home"),
            hero=Hero(
                name="Runa Skarre",
                about="Harpooner who overslept",
                body=2,
                hp=Track.full(7),
                weapons=[ARMOURY.called("Whaling lance"), ARMOURY.called("Hatchet")],
            ),
            scene="The end of the quay",
            opening="My ship drifts in at dawn with nobody aboard, and my bunk is still warm.",
            question="What became of my shipmates?",
        ),
    ]


def _foe(
    name: str, about: str, scores: tuple[int, int, int], hp: int, armour: Armour, weapon: str
) -> Being:
    """Return a foe whose `scores` are Mind, Body and Spirit."""
    foe = Being(
        name=name, about=about, hp=Track.full(hp), armour=armour, weapons=[ARMOURY.called(weapon)]
    )
    foe.mind, foe.body, foe.spirit = scores
    return foe


def ready_foes() -> list[Being]:
    return [
        _foe("Granary rat", "Fat, bold and never alone", (1, 1, 1), 2, "none", "Bite"),
        _foe("Footpad", "Wants your purse, not a fight", (1, 1, 1), 4, "none", "Knife"),
        _foe("Grey wolf", "Goes for whoever lags behind", (1, 2, 1), 5, "none", "Jaws"),
        _foe("Deserter", "Kept the king's spear", (1, 2, 1), 6, "light", "Spear"),
        _foe("Hedge warlock", "Knows one curse very well", (3, 1, 2), 5, "none", "Hex"),
        _foe("Barrow shade", "Blades barely find it", (1, 1, 3), 7, "medium", "Chill touch"),
        _foe("Toll knight", "Holds a bridge for a dead lord", (2, 3, 1), 10, "heavy", "Long sword"),
        _foe(
            "Kiln drake", "Sleeps in ovens, wakes hungry", (2, 4, 2), 18, "medium", "Fiery breath"
        ),
    ]
