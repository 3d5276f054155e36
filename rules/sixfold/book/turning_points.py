"""This module tells what became of a character: a fall, a rescue, a gift and the like."""

import re

from sixfold.book.names import Names
from sixfold.book.prose import Variety, mid_sentence, sentence
from sixfold.journal.change import GIFT, Change

_STATES = {
    "joined": ("{} joins the story.",),
    "grown": ("All this has made {} stronger than before.", "{} has grown."),
    "spared": ("{} is all but down, and yet still standing.",),
    "hurt": ("{} is hurt.", "{} takes a knock.", "{} is the worse for it."),
    "down": ("{} goes down.", "{} falls."),
    "dying": ("{} is down, and dying.", "{} falls, and will not last long without help."),
    "stable": ("{} is not up yet, but will live.",),
    "dead": ("{} is dead.",),
    "up": ("{} is up again.", "{} comes round."),
}
_FOE_STATES = _STATES | {
    "down": ("{} is beaten.", "{} goes down.", "{} is out of the fight."),
    "dying": ("{} goes down, badly hurt.", "{} falls, close to death."),
}
# A foe's name may be a plural, as "Crawlers" is, and these suit either.
_STATES_OF_MANY = {
    "down": ("The fight is over for {}.",),
    "dying": ("The fight is over for {}.",),
    "dead": ("That is the end of {}.",),
}


def turning_point(change: Change, names: Names, variety: Variety, just_told: str) -> str:
    """Return a change as a sentence, or nothing if it is no part of the story."""
    if change.what == GIFT and change.kind == "news":
        who = names.of(change)
        if change.item.casefold() in just_told.casefold():
            return sentence(f"{who} takes it")
        if mid_sentence(change.item) != change.item:
            return sentence(f"{who} comes away with {mid_sentence(change.item)}")
        return sentence(f"{who} comes away with something new: {change.item}")
    if change.kind != "state":
        return ""
    if change.told:
        return sentence(_with_name(change.told, change, names))
    if change.id in names.heroes:
        states = _STATES
    elif change.who.endswith("s"):
        states = _FOE_STATES | _STATES_OF_MANY
    else:
        states = _FOE_STATES
    if change.what not in states:
        return ""
    return sentence(variety.of(states[change.what]).format(names.of(change)))


def _with_name(words: str, change: Change, names: Names) -> str:
    """Return a game's own sentence, with its character named as the book names them."""
    if not change.who:
        return words
    stored_name = rf"(?<!\w){re.escape(change.who)}(?!\w)"
    return re.sub(stored_name, lambda _: names.of(change), words, count=1)
