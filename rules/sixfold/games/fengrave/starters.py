"""This module holds ready heroes, ready foes, and ideas for skills and kit."""

from sixfold.engine import Starter, Track, World

from .characters import Being, Piece, Skill, Weapon
from .weapons import ARMOURY

SKILLS = ["Tracking", "Herb lore", "Swordplay", "Boating", "Haggling", "Survived a siege"]
PIECES = ["Helmet", "Padded coat", "Shield", "Mail shirt"]


def _being(
    name: str,
    about: str,
    stats: tuple[int, int, int, int, int, int],
    skills: list[str],
    weapons: list[Weapon],
    *pieces: str,
) -> Being:
    """Return a character whose `stats` are Strength, Dexterity, Wisdom, HP, Armour, Stamina."""
    strength, dexterity, wisdom, hp, natural_armour, stamina = stats
    return Being(
        name=name,
        about=about,
        strength=strength,
        dexterity=dexterity,
        wisdom=wisdom,
        hp=Track.full(hp),
        natural_armour=natural_armour,
        stamina=Track.full(stamina),
        skills=[Skill(skill) for skill in skills],
        weapons=weapons,
        pieces=[Piece(piece) for piece in pieces],
    )


def starters() -> list[Starter[Being]]:
    warden = _being(
        "Maud Harrow",
        "Warden of the sea wall",
        (5, 3, 2, 5, 0, 4),
        ["Spear drill", "Reads the water", "Held the breach"],
        [ARMOURY.called("Spear"), ARMOURY.called("Dagger")],
        "Helmet",
        "Padded coat",
    )
    poacher = _being(
        "Wick",
        "Eel poacher",
        (3, 5, 3, 4, 0, 5),
        ["Boating", "Moves unheard", "Two winters in gaol"],
        [ARMOURY.called("Bow"), ARMOURY.called("Dagger")],
        "Waxed leather coat",
    )
    witch = _being(
        "Old Sabeth",
        "Bonesetter and hedge witch",
        (2, 3, 5, 4, 0, 3),
        ["Herb lore", "Curses", "Spoke with the drowned"],
        [ARMOURY.called("Hex"), ARMOURY.called("Bog-oak staff")],
        "Bone-sewn shawl",
    )
    bearer = _being(
        "Hob Tarrant",
        "Bearer of the dead",
        (4, 4, 2, 5, 0, 5),
        ["Heavy loads", "Knows the tides", "Outran the water once"],
        [ARMOURY.called("Cudgel"), ARMOURY.called("Sling")],
        "Tarred greatcoat",
    )
    return [
        Starter(
            setting="gothic",
            world=World(name="Sedge End", kind="Village behind a dyke", status="Spring tide due"),
            hero=warden,
            scene="The night round",
            opening="Someone has been digging at the wall, and from the seaward side.",
            question="Who is digging at the sea wall?",
        ),
        Starter(
            setting="gothic",
            world=World(name="The Abbot's Mere", kind="Forbidden lake", status="Fogbound"),
            hero=poacher,
            scene="The last trap",
            opening="There are no eels in the trap, only a key, and a lantern is coming my way.",
            question="What does the key unlock?",
        ),
        Starter(
            setting="gothic",
            world=World(name="Blackturf", kind="Peat diggings", status="All work has stopped"),
            hero=witch,
            scene="The cutters' hut",
            opening="The man they dug out of the peat is centuries dead, and he has a fever.",
            question="What ails the man from the peat?",
        ),
        Starter(
            setting="gothic",
            world=World(name="Candle Causeway", kind="Pilgrim road", status="Flooded by dusk"),
            hero=bearer,
            scene="The halfway stone",
            opening="I was paid to carry the coffin across. It is getting lighter as we go.",
            question="What is leaving the coffin?",
        ),
    ]


def ready_foes() -> list[Being]:
    return [
        _being(
            "Marsh rat",
            "As big as a terrier, and never alone",
            (2, 4, 2, 2, 0, 2),
            ["Swimming"],
            [Weapon("Teeth", "melee", "Filthy")],
        ),
        _being(
            "Causeway robber",
            "Takes a toll that nobody set",
            (3, 3, 2, 3, 0, 3),
            ["Ambush"],
            [ARMOURY.called("Cudgel")],
        ),
        _being(
            "Reed archer",
            "Shoots from a punt, then poles away",
            (2, 4, 3, 3, 0, 3),
            ["Hiding"],
            [ARMOURY.called("Bow"), ARMOURY.called("Dagger")],
        ),
        _being(
            "Bailiff",
            "Has a warrant, and cannot read it",
            (4, 3, 2, 4, 0, 3),
            ["Wrestling"],
            [ARMOURY.called("Billhook")],
            "Helmet",
        ),
        _being(
            "Corpse candle",
            "A pale light that wants company",
            (2, 5, 4, 2, 0, 5),
            ["Luring"],
            [ARMOURY.called("Cold fire")],
        ),
        _being(
            "Peat sleeper",
            "Tanned to leather, and slow to anger",
            (4, 2, 2, 5, 2, 5),
            ["Never lets go"],
            [Weapon("Black hands", "melee", "Pull downward")],
        ),
        _being(
            "Rusted knight",
            "Guards a ford that dried up long ago",
            (5, 2, 3, 5, 0, 3),
            ["Swordplay"],
            [ARMOURY.called("Sword")],
            "Great helm",
            "Mail shirt",
            "Shield",
        ),
        _being(
            "Mother of eels",
            "Longer than the boat, and under it",
            (7, 4, 3, 10, 1, 4),
            ["Capsizing"],
            [Weapon("Jaws", "melee", "Huge")],
        ),
    ]
