"""This module holds the text of the rules page, and the rulings that fill its gaps."""

from sixfold.engine import Grid, Topic

ROLLS = Grid(
    "Checks and contests",
    ["Roll", "Outcome"],
    [
        ["11 or less", "Failure"],
        ["Tied highest, at 12 or more", "Stalemate\nNobody wins the contest."],
        ["12 or more", "Success\nIn a contest, only for the highest total."],
    ],
    ["worst", "mixed", "best"],
)
ATTACKS = Grid(
    "Attacks",
    ["Attack", "Stat", "To hit", "Damage"],
    [
        ["Melee", "Strength", "Win a contest of Strength", "d6 − Armour"],
        ["Ranged", "Dexterity", "12 or more", "d6 − Armour"],
        ["Magic", "Wisdom", "12 or more", "d6 − Armour"],
    ],
)
GOING_DOWN = Grid(
    "Going down",
    ["At", "You are", "What helps"],
    [
        ["0 Stamina", "Passed out", "Any Stamina wakes you."],
        ["0 HP", "Seriously injured", "Tending saves your life. Any HP gets you up."],
    ],
)

RULES = [
    Topic(
        "Your character",
        [
            "You have six stats: Strength, Dexterity, Wisdom, Hit Points (HP), Armour and Stamina. "
            "Keep them low at first; 2 to 5 is about right.",
            "Give yourself whatever skills and past experiences suit you.",
        ],
    ),
    Topic(
        "Checks and contests",
        [
            "When a thing is easy and little hangs on it, just say that you do it.",
            "Otherwise roll 2d6, with the stat that fits best and each skill or experience that "
            "helps. You need 12.",
            "When others are striving against you, you all roll. The top total wins, provided that "
            "it reaches 12.",
        ],
        [ROLLS],
    ),
    Topic(
        "Fighting",
        [
            "You fight hand to hand with Strength, shoot with Dexterity and cast with Wisdom.",
            "A hit does 1 to 6 damage, whatever the weapon. What sets yours apart is what it lets "
            "you try: a thin blade finds a gap, and a long shaft holds a foe at bay.",
            "Every piece of armour you wear adds 1 to your Armour, and your Armour comes off all "
            "damage that you take.",
        ],
        [ATTACKS],
    ),
    Topic(
        "Turns",
        [
            "When the order of events matters, you get one action on your turn: a blow, a charge, "
            "a lever pulled, a wound bound.",
            "You can buy another action for 1 Stamina.",
        ],
    ),
    Topic(
        "Going down",
        [
            "With no Stamina left, you pass out.",
            "With no HP left you are seriously injured, and you die unless someone treats you.",
        ],
        [GOING_DOWN],
    ),
    Topic(
        "Making it yours",
        [
            "The game leaves gaps on purpose. Fill them as you like, or from any other 2d6 game.",
        ],
    ),
]

RULINGS = [
    "Count the pieces that you wear to get your Armour, and add any that you have by nature.",
    "Choose stats freely. The suggested 2 to 5 covers HP too, so one hit can drop you.",
    "A skill or experience gives +1 unless you change it on the sheet, and they all stack.",
    "Under Options you can roll with your current HP, Armour or Stamina, and add a modifier.",
    "A tie for the highest total is a stalemate: nobody wins, and nothing changes.",
    "Both sides of a melee roll Strength, so picking a fight can get you hurt. A setting "
    "stops defenders from dealing damage. Someone who is down does not contest.",
    "Ranged and magical attacks only need 12. A target who is allowed to roll against one can "
    "dodge it, but not strike back. The Contested switch works on any attack.",
    "However many are in a melee, its winner strikes just one of the others. Those who join on the "
    "attacker's side are attacking too, and the rest are defending.",
    "Defending, or answering a contest, costs no action.",
    "Damage is a d6, unless you give a weapon a fixed rating. Armour can bring it to 0, so "
    "Armour 6 stops everything.",
    "A weapon's properties are words. When one should get past armour, switch on Ignore armour "
    "for that attack.",
    "A bow, a gun or a thrown weapon starts as ranged, a spell as magic, and anything else as "
    "melee. The sheet can change that.",
    "Magic costs nothing and deals a d6, less Armour.",
    "Each extra action costs 1 Stamina, as often as you can pay. Spend your last point and you "
    "finish the action, then pass out.",
    "HP and Stamina come back when the GM says so. You wake on regaining any Stamina.",
    "HP stops at 0, where you cannot act. No clock runs, and only the GM declares a death.",
    "To tend someone, spend your action and roll Wisdom. Success leaves the patient stable at "
    "0 HP, until they recover or are hurt again. It does nothing for someone who has only passed "
    "out: wake them instead.",
    "The GM sets the turn order, and foes have the same six stats. There are no criticals, and "
    "no rules for movement or advancement.",
]
