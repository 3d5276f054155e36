"""This module holds the text of the rules page, and the rulings that fill its gaps."""

from sixfold.engine import Grid, Topic

from .odds import CROWDS, mean_damage
from .outcomes import Difficulty, to_hit


def _outnumbered_row(foes: int) -> list[str]:
    needs = to_hit(foes)
    means = mean_damage(needs, near_misses_hurt=True)
    return [str(foes), str(needs), *(f"{float(mean):.1f}\n{mean}" for mean in means)]


LADDER = Grid(
    "Difficulties",
    ["Difficulty", "You need"],
    [[str(step), f"{step.needs} or more" if step.needs else "No roll"] for step in Difficulty],
)
COMBAT = Grid(
    "The combat roll",
    ["Total", "Outcome"],
    [
        ["Snake eyes", "You take 2, and the monster does something horrible."],
        ["Under the number needed", "You take the total."],
        ["That number or more", "The foe takes the total."],
    ],
    ["worst", "bad", "best"],
)
OUTNUMBERED = Grid(
    "Several foes, when every miss hurts",
    ["Foes", "You need", "Mean dealt", "Mean taken"],
    [_outnumbered_row(foes) for foes in CROWDS],
)
FREEBIES = Grid(
    "What a Freebie buys",
    ["Use", "When", "Effect"],
    [
        ["Dodge", "You would take damage", "You take none, and the story pays instead."],
        ["Mighty deed", "You succeed", "You add something spectacular."],
        ["Move and act", "In a round", "You do one of each."],
    ],
)

RULES = [
    Topic(
        "Making a hero",
        [
            "Roll 2d6 for your HP. Then decide: use magic, or go without and gain a level now.",
            "Roll 2d6 for how many shticks you have. They are yours to invent: a trade, a knack, "
            "a past.",
            "Roll 2d6 for how many items you carry. That number is also your Load.",
        ],
    ),
    Topic(
        "Checks",
        [
            "The GM names a difficulty, and you try to reach its number on 2d6.",
            "A shtick that fits moves you a step down the ladder. Carrying more items than your "
            "Load moves you a step up it.",
        ],
        [LADDER],
    ),
    Topic(
        "Fighting",
        [
            "One roll settles an attack, and its total is the damage. Reach 7 and the foe takes "
            "it. Fall short and you do.",
            "You need 1 more for every foe on you after the first.",
            "Magic is as risky as steel: roll low on a spell and the damage is yours.",
            "A round gives you one action, or a move of up to 2d6 hexes. Go in any order, but "
            "leave no monster unanswered: the GM will set it on you.",
        ],
        [COMBAT, OUTNUMBERED],
    ),
    Topic(
        "Freebies",
        [
            "You have a Freebie box for each level. Tick one, say “Actually…”, and tell it your "
            "way. A dodge needs a believable price, such as a lost pack or a ruined cloak.",
            "Nothing clears a ticked box but a new level.",
        ],
        [FREEBIES],
    ),
    Topic(
        "Dying and healing",
        [
            "At 0 HP you pass out and start to bleed. A secret 2d6 says how many rounds you have. "
            "An ally can stop it with a Daunting check.",
            "Dawn restores every HP. A wound in the story mends at its own pace: six weeks for a "
            "broken leg.",
        ],
    ),
    Topic(
        "Levelling",
        [
            "When an outing has gone well, the GM calls for a levelling check. Beat your level on "
            "2d6 to gain one.",
            "A new level adds a Freebie box and clears them all. Roll 2d6 for HP again and keep "
            "the better figure, so that 12 is the most you can have.",
        ],
    ),
    Topic(
        "Monsters",
        [
            "A monster's HP are 2d6 times its Awesome, from 1 for a walking corpse to 10 for a "
            "god.",
            "As a round opens, it can stake 2d6 HP on a special move, though never its last one. "
            "Damage it before the next round, or it has them back.",
        ],
    ),
]

RULINGS = [
    "You start at level 0, with no Freebies. Going without magic is a whole level-up, with no "
    "check.",
    "Against several foes, every miss hurts, even a 7. A setting makes such near misses harmless.",
    "Count only the foes who are on you. The app starts from an even share of those standing, and "
    "warns if you count fewer. Seven or more cannot be hit.",
    "Shticks and encumbrance do not touch combat, unless a setting says so. Then each moves the "
    "number needed by 2, and you always roll.",
    "Shticks do not stack, and one cancels encumbrance. Nothing is harder than Yikes, and an "
    "encumbered Simple check is Tasking. Options can add or take away steps.",
    "You need magic on your sheet to cast. An attack spell is a combat roll. Any other is a "
    "check that backfires on 6 or less, costing you that many HP. Simple ones never do.",
    "Snake eyes brings both the 2 damage and the horrible thing. A Freebie saves your HP, but "
    "whether you escape the horror is up to the GM.",
    "A Freebie stops a whole hit, after you see the dice, as often as you have boxes. A mighty "
    "deed adds no damage, and can follow a success that needed no roll.",
    "A Freebie buys a move and an action, never two of either. You roll your hexes afresh each "
    "time, and may go fewer.",
    "You must roll strictly over your level, with no modifier, so 12 is the top. The HP reroll is "
    "held against your maximum, and your current HP rise by as much, unless you are down.",
    "HP stop at 0. The bleed-out clock ticks as each round ends, from the round after you fall, "
    "so rounds go on for as long as anyone bleeds. The GM rules on further blows.",
    "Staunching is an ally's action, and they can try again next round. You are then stable, and "
    "out cold till morning. The dead stay dead.",
    "A wound is a few words and perhaps a number of days. It brings no penalty by itself.",
    "Load is rolled once, and you start with exactly that many items, named or not. One more "
    "encumbers you.",
    "Monsters never roll. One that comes for you deals harm, or makes you Defend: a combat roll "
    "that costs no action. A miss hurts at any range.",
    "A monster's HP are one roll, multiplied. It is defeated at 0.",
    "A monster wagers once a round, and has back only what it paid. The GM says what its special "
    "move does. It stays winded while its fight is paused, but not past the night.",
]
