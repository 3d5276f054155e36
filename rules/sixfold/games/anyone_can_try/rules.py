"""This module holds the text of the rules page, and the rulings that fill its gaps."""

from sixfold.engine import Grid, Topic, likelihood
from sixfold.words import signed

from .oracle import ORACLE
from .outcomes import ARMOURS, DIFFICULTIES, RANGES, SIZES, SKILL_BONUS, WOUND_PENALTY


def _modifiers(title: str, modifiers: list[tuple[str, int]]) -> Grid:
    rows = [[reason.capitalize(), signed(amount)] for reason, amount in modifiers if amount]
    return Grid(title, ["For", "Modifier"], rows)


_CHECKS = _modifiers(
    "Any roll: 4 or more on a d6",
    [("a relevant skill", SKILL_BONUS), *DIFFICULTIES.items(), ("each wound", WOUND_PENALTY)],
)
_ATTACKS = _modifiers(
    "Attacks",
    [
        *((f"target in {kind} armour", amount) for kind, amount in ARMOURS.items()),
        *((f"{band} range", amount) for band, amount in RANGES.items()),
    ],
)
_SIZES = Grid(
    "NPCs and creatures",
    ["Wound slots", "Size", "Its rolls"],
    [[str(n), word.capitalize(), signed(by) if by else "0"] for n, (word, by) in SIZES.items()],
)

RULES = [
    Topic(
        "Getting started",
        [
            "Pick any genre, and play alone or with friends. A single d6 will do.",
            "You have three skill slots, to fill with whatever you like, and three wound slots. "
            "Add a few words on who you are and where you come from.",
        ],
    ),
    Topic(
        "Trying things",
        [
            "You never need a skill to have a go. Roll a d6 and add what applies: you succeed on "
            "a score of 4 or more.",
        ],
        [_CHECKS],
    ),
    Topic(
        "Fighting",
        [
            "Your side acts before the NPCs do. An attack is a roll like any other, and a hit "
            "deals one wound.",
            "A rapid weapon has two or three hit dice. Roll them all, and count each success as "
            "a hit.",
            "Armour and range are optional. Anyone can have armour, even a beast, and you decide "
            "what is short or long for each weapon.",
        ],
        [_ATTACKS],
    ),
    Topic(
        "Wounds",
        [
            "Each wound fills a slot and takes 1 off your rolls. When your last slot fills, you "
            "are out of the game.",
            "The track on your sheet shows the slots that are still empty, so it counts down.",
        ],
    ),
    Topic(
        "NPCs and creatures",
        [
            "Size sets their wound slots and modifies their rolls. An ordinary human has two "
            "slots, one fewer than you. They too are out when none is left.",
            "If the GM wishes, each hit from a very large creature deals two or three wounds.",
        ],
        [_SIZES],
    ),
    Topic(
        "Magic",
        [
            "What a spell does is up to you. The campaign's settings choose one of three ways to "
            "come by spells.",
            "First: you give up a skill slot for each spell.",
            "Second: you put Magic in one skill slot, and know three spells.",
            "Third: you know three spells and keep all your slots. The author advises against "
            "this one, as it favours magic users.",
        ],
    ),
    Topic(
        "Everything else",
        ["Where the rules are silent, invent an answer or ask the oracle."],
        ORACLE.tables,
    ),
]

RULINGS = [
    "The 4 you need is the score after modifiers. No face succeeds or fails by itself, so at −3 "
    "you cannot succeed and at +3 you cannot fail.",
    "You get +1 once, however many skills are relevant. Options has a field for any other "
    "modifier.",
    "Difficulty, range and armour add up. You have one kind of armour and one range, and medium "
    "range is 0.",
    "Nobody makes opposed rolls. Whoever acts rolls, and the opposition sets the difficulty. "
    "Defend rolls your target's attack on you.",
    "In each round the characters act in any order, and then the NPCs, with one action each. "
    "The app warns you and lets you roll anyway.",
    "A weapon's hit dice go at one target, all with the same modifiers. To split them, attack "
    "twice and lower the hit dice under Options.",
    "An automatic rifle or a sub-machine gun starts with two hit dice, a machine gun with three, "
    "and most things with one. The sheet can change that.",
    "NPCs roll as you do, with no skills unless you give them some. Their wounds count against "
    "them unless you switch that off in the settings.",
    "A size modifier applies to all of the NPC's own rolls, and never to attacks on it. Large "
    "and very large are both +1.",
    "A human with two slots counts as small and rolls at −1, so cannot hit heavy armour unaided. "
    "You can change the modifier on its sheet.",
    "A hit deals one wound until you raise “Wounds a hit”, even from a very large creature.",
    "“Out of the game” need not mean dead. Clear a wound and you are back.",
    "Nothing heals or improves by itself. Clear wounds and change skills when the story says so.",
    "Casting is a check with no cost. Under the first two schemes you paid a skill slot for it, "
    "and so roll at +1.",
    "The oracle keeps the author's order, with “and” on 3 and 4 and “but” on 1 and 6.",
    likelihood.RULING,
]
