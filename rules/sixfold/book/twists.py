"""This module tells the twists of Tiny 2D6's oracle, which any game may use."""

from sixfold.book.names import Names
from sixfold.journal.entry import Beat

# A row is the first die's subject. Its clauses are the second die's events, in the oracle's order.
_CLAUSES = (
    (
        "someone appears",
        "someone makes this a different place",
        "someone comes to help {hero}",
        "someone stands in the way",
        "someone gives {hero} a new goal",
        "someone brings it all to a halt",
    ),
    (
        "{one} steps to the fore",
        "{one} makes this a different place",
        "{one} finds a way to make things easier",
        "{one} makes things harder",
        "{one} has a change of purpose",
        "{one} brings it all to a halt",
    ),
    (
        "others appear",
        "others make this a different place",
        "others come to help {hero}",
        "others stand in the way",
        "others give {hero} a new goal",
        "others bring it all to a halt",
    ),
    (
        "something happens that nobody expected",
        "something happens that changes the place",
        "something happens that helps {hero}",
        "something happens that holds {hero} back",
        "something happens that gives {hero} a new goal",
        "something happens that brings it all to a halt",
    ),
    (
        "a feeling breaks the surface",
        "a feeling changes the whole place",
        "a feeling carries {hero} forward",
        "a feeling holds {hero} back",
        "a feeling gives {hero} a new goal",
        "a feeling brings it all to a halt",
    ),
    (
        "something turns up",
        "something turns up that changes the place",
        "something turns up that helps {hero}",
        "something turns up that holds {hero} back",
        "something turns up that gives {hero} a new goal",
        "something turns up that brings it all to a halt",
    ),
)
# An opening has no place, goal or scene to change yet, so those events lead up to it.
_OPENING_SUBJECTS = (
    "someone has",
    "{one} has",
    "others have",
    "something has",
    "a feeling has",
    "something has turned up that has",
)
_OPENING_EVENTS = {
    2: "just changed this place",
    5: "just pointed the way to a new goal",
    6: "just put an end to what came before",
}


def twist_clause(beat: Beat, names: Names, *, is_opening: bool) -> str:
    """Return a twist as a clause, such as "someone appears"."""
    if len(beat.dice) != 2 or not all(1 <= face <= 6 for face in beat.faces):
        return "things take a turn"  # An imported journal can hold any dice.
    subject, event = beat.faces
    if is_opening and event in _OPENING_EVENTS:
        clause = f"{_OPENING_SUBJECTS[subject - 1]} {_OPENING_EVENTS[event]}"
    else:
        clause = _CLAUSES[subject - 1][event - 1]
    hero = names.only_hero
    return clause.format(hero=hero or "the party", one=hero or "one of the party")
