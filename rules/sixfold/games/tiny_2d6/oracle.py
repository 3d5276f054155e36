"""This module holds the yes-or-no oracle and its twists. Any game can use them."""

from collections.abc import Sequence

from sixfold.engine import Grid, Move, Oracle, no_fields
from sixfold.engine.play import AnyPlay

from .outcomes import ANSWERS, ENDS_THE_SCENE, EVENTS, OPENING_EVENTS, SUBJECTS, TWIST_FACE, gist

# Each of the subjects leaves one need for a spark to answer.
SPARK_NEEDS = ("person", "hero", "group", "event", "feeling", "thing")


def _roll_twist(play: AnyPlay, events: Sequence[str]) -> int:
    """Roll one die for a twist's subject and one for its event, and return the event's face."""
    subject, event = play.roll("twist", 2, "Twist").faces
    play.tell(f"{SUBJECTS[subject - 1]} {events[event - 1]}", gist="twist")
    play.entry.turning, play.entry.leaves = True, SPARK_NEEDS[subject - 1]
    return event


def twist(play: AnyPlay, _: None = None) -> None:
    """Roll a twist in the middle of the story, which may end the scene."""
    if _roll_twist(play, EVENTS) == ENDS_THE_SCENE:
        play.suggest("End the scene", "scene", "open")


def opening_twist(play: AnyPlay) -> None:
    """Roll the twist that a story opens with. It has the same dice, and never ends the scene."""
    _roll_twist(play, OPENING_EVENTS)


def twist_on_a_six(play: AnyPlay, face: int) -> None:
    if face == TWIST_FACE:
        twist(play)


ORACLE = Oracle(
    id="twists",
    name="Yes or no, with twists (Tiny 2D6)",
    hint="Ask about the world, not your own deeds",
    answers=ANSWERS,
    gist=gist,
    riders=("and", "but", "but", "", "and", ""),
    after=twist_on_a_six,
    other_tables=[
        Grid(
            "Twist",
            ["d6", "First die", "Second die"],
            [[str(n), *pair] for n, pair in enumerate(zip(SUBJECTS, EVENTS, strict=True), 1)],
        ),
    ],
    other_moves=[Move("twist", "Twist", no_fields, twist, by="table", icon="spark", kind="oracle")],
)
