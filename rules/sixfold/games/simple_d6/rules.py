"""This module holds the text of the rules page, and the rulings that fill its gaps."""

from sixfold.engine import Grid, Topic
from sixfold.words import signed

from .characters import ABILITIES, Ability
from .outcomes import ARMOUR, DIFFICULTIES, RANKS, notation
from .weapons import EXAMPLES

COVERS: dict[Ability, str] = {
    "mind": "Reason, learning, speech and quick wits; some tools and magic",
    "body": "Strength, speed, stamina and weapons; adds to your HP",
    "spirit": "Intuition, faith and the uncanny; some magic",
}

_ABILITIES = Grid(
    "Abilities", ["Ability", "Covers"], [[ABILITIES[key], text] for key, text in COVERS.items()]
)
_SCORES = Grid("Scores", ["Score", "You are"], [[str(n), rank] for n, rank in RANKS.items()])
_DIFFICULTY = Grid(
    "Difficulty", ["Modifier", "Difficulty"], [[signed(n), d] for n, d in DIFFICULTIES.items()]
)
_ARMOUR = Grid(
    "Armour", ["Armour", "Attacker takes"], [[a.title(), signed(n)] for a, n in ARMOUR.items() if n]
)
_DAMAGE = Grid(
    "Damage",
    ["Attack", "Damage", "For example"],
    [
        *([s.title(), notation(s), ", ".join(names).capitalize()] for s, names in EXAMPLES.items()),
        ["Powerful", "2d6 or more", "Whatever the GM says"],
        ["Non-lethal", "d3", "A blow meant to subdue"],
    ],
)

RULES = [
    Topic(
        "Making a hero",
        [
            "You have three broad abilities. Pick one to start at 2; the others start at 1.",
            "How you describe a deed decides which ability it uses.",
            "Your hit points (HP) start at one d6 plus Body.",
        ],
        [_ABILITIES, _SCORES],
    ),
    Topic(
        "Checks",
        [
            "The GM says how hard the task is for you, and you add that modifier to your ability. "
            "Roll a d6: you succeed on that number or lower.",
            "When the odds are hopeless, the GM may rule that you fail or cannot try. When they "
            "are overwhelming, you may succeed without a roll.",
            "Your table can also play the 1 and 6 rule: whatever you need, a 1 succeeds and a 6 "
            "fails.",
        ],
        [_DIFFICULTY],
    ),
    Topic(
        "Fighting",
        [
            "An attack is a check, made harder by your target's armour. If you hit, roll damage "
            "for your weapon or spell. A hit always deals at least 1.",
            "For a d3, roll a d6 and halve it, rounding up.",
            "At 0 HP you are either dead or unconscious and dying, as your GM prefers. First aid "
            "or magic can save you while you are dying.",
        ],
        [_ARMOUR, _DAMAGE],
    ),
    Topic(
        "Improving",
        [
            "Mark an ability the first time you succeed with it in an adventure.",
            "At a milestone, such as a finished quest or a goal reached, roll a d6 for each "
            "marked ability. If you roll over the score, it rises by 1.",
            "When the GM allows it, roll a d6 plus your Body to improve your maximum HP.",
        ],
    ),
]

RULINGS = [
    "The difficulty changes your ability, not the die, and rolling exactly that number succeeds.",
    "A check is Medium (+2) until you pick another difficulty.",
    "If you need 0 or less you fail, and if you need 6 or more you succeed. Under Options, the GM "
    "can settle any check without a roll.",
    "The 1 and 6 rule is a setting, off at first. It decides every check that you roll, and never "
    "an improvement roll.",
    "Armour adds to an attack's difficulty, which starts at Medium and is kept for the fight. "
    "Together they stop at −3, unless you lift that under Options.",
    "Weapons use Body. Spells use Mind or Spirit, deal damage as a weapon does, and cost nothing.",
    "The listed weapons are only examples. Others start as the one they are most like, so a "
    "dagger is light, as a club is. One that the app does not know starts as medium.",
    "A powerful attack takes its −1 or +1 once, however many dice it has.",
    "Non-lethal damage comes off the same HP. At 0 it leaves you unconscious, but not dying.",
    "Whether 0 HP means dying or dead is a setting, dying at first. HP never goes below 0, and "
    "dying has no time limit. Your sheet can overrule either.",
    "First aid is a Mind check, and healing magic a Mind or Spirit check. Success leaves the "
    "patient unconscious at 0 HP, but safe unless struck again.",
    "There is no rule for healing. You regain what the GM allows, and any HP wakes you.",
    "Only a rolled success marks an ability, and a milestone clears every mark.",
    "Milestones raise an ability no higher than 5. The dead do not improve.",
    "Improving HP is an award of its own. A setting says whether you add the roll to your maximum "
    "(at first) or keep the higher of the two. Your current HP rises by as much, unless you "
    "are at 0: an award is not first aid.",
    "A higher Body does not change the HP you have. Raise abilities first, then roll for HP.",
    "Foes attack and fall as you do, and nobody rolls to defend: Defend rolls the foe's attack on "
    "you. The GM sets the order of turns, and armour has no drawback.",
]
