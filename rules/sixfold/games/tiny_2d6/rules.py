"""This module holds the text of the rules page, and the rulings that fill its gaps."""

from sixfold.engine import Grid, Topic, likelihood

from .oracle import ORACLE
from .outcomes import IN_COMBAT, ON_AN_ACTION, Tier


def _outcomes(title: str, meanings: dict[Tier, str]) -> Grid:
    rows = [[tier.totals, f"{tier.words}\n{meanings[tier]}"] for tier in Tier]
    return Grid(title, ["Total", "Outcome"], rows, [tier.tone for tier in Tier])


RULES = [
    Topic(
        "Getting started",
        [
            "Play alone or in a group, with or without a GM. Sketch a world, as small as a room.",
            "A hero is a name, a concept and some traits. Feats are what you are good at, Flaws "
            "what lets you down, and Key features who you are. Take one or two of each kind.",
            "Roll a twist and read it as your opening situation.",
        ],
    ),
    Topic(
        "Checks",
        [
            "Say how you go about it, and roll only if both success and failure would be "
            "interesting.",
            "Neutral is 2d6. Helped is the best two of 3d6, and hindered the worst two. Any trait, "
            "circumstance or ally can tip it either way. Nothing is ever added to the dice.",
            "If there is too much to weigh up, roll neutral.",
        ],
        [_outcomes("Actions", ON_AN_ACTION)],
    ),
    Topic(
        "Fighting",
        [
            "Nobody takes turns, and enemies never roll. One roll covers a whole exchange, and any "
            "success deals 1 damage. Being hurt costs 1 LE.",
            "An enemy has 1 to 8 LE, and may have traits that help or hinder you. A group can "
            "share a pool, where one point might be one of them or a handful.",
            "If the story says that an enemy is beaten, it is, whatever its LE.",
        ],
        [_outcomes("Combat", IN_COMBAT)],
    ),
    Topic(
        "Life Energy",
        [
            "You have 6 LE. A failure that hurts costs 1, or more if the story demands it.",
            "At 0 you fall, and roll 2d6. On 10 or more you are up again with 2 LE. Otherwise you "
            "are unconscious, and in danger.",
            "A night's rest gives back 3 LE. A short one gives back 1, and brings a twist.",
        ],
    ),
    Topic(
        "Abilities and milestones",
        [
            "A hero may have one Ability, under any name. Reroll repeats a failed check, once a "
            "scene. Tier Shift raises a result one step, once a scene. Second Wind leaves you on "
            "1 LE instead of falling, once a session.",
            "There are no experience points. A turning point, good or bad, adds a Feat or a Flaw.",
        ],
    ),
    Topic(
        "Playing alone",
        [
            "Ask the oracle about the world, decide what its answer means, then act and roll. "
            "Random tables from anywhere can feed you ideas.",
        ],
        ORACLE.tables,
    ),
]

RULINGS = [
    "Help and hindrance never stack, and any of each makes a roll neutral. Options can set the "
    "edge directly.",
    "6 LE is a maximum as well as a start. You can change it on the sheet.",
    "No success costs LE by itself. On the action table, “Lose 1 LE” is there for when the story "
    "says so.",
    "Attacks use the combat table unless you switch it off under Options. On either table, 7 or "
    "more deals 1 damage.",
    "Defending uses the action table. It deals no damage, and a failure costs 1 LE.",
    "An enemy's move is a prompt, not damage. If it attacks, defend.",
    "On 9–10 and 11–12 in combat you take exactly one option. “Move again hindered” lasts for one "
    "roll, and ends if you fall, rest or leave the scene first.",
    "A Falling Check is a plain 2d6. Reroll works on it, and Tier Shift does not. You get one "
    "for each fall, and none while unconscious.",
    "Nobody dies by the dice. An unconscious hero wakes on regaining LE, or at 1 LE when the "
    "table says so.",
    "Reroll repeats all the dice of a check that came to 6 or less, and the second result stands.",
    "Scenes and sessions end when you say so, and a new session is also a new scene.",
    "The opening twist cannot undo the opening. If it alters the location, changes the goal or "
    "ends the scene, that has just happened, and the story starts from there.",
    "A 6 on the oracle is neither yes nor no. After the twist, you may repeat the question.",
    likelihood.RULING,
    "No likelihood changes how often a twist comes: a 6 on a further try is not taken.",
    "Where the author's examples and the oracle table differ, the table holds.",
    "Every rest is a short one unless you sleep the night through. Take as many as you dare.",
]
