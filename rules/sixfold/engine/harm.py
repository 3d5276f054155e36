"""This module builds the move for harm from outside. Each game says what a blow then does."""

from collections.abc import Callable

from sixfold.campaign.character import Character
from sixfold.engine.game import AnyGameForm, Move, Plan
from sixfold.engine.play import AnyPlay
from sixfold.ui.form import Form


def ask_harm(form: Form, label: str = "Damage", most: int = 99) -> int:
    """Ask how much harm is taken. A tap on a track opens this pad, so every game uses one key."""
    return form.number("amount", label, 1, 1, most, look="pad")


def harm_move(
    prepare: Callable[[AnyGameForm], Plan],
    resolve: Callable[[AnyPlay, Plan], None],
    *,
    name: str = "Take harm",
    hint: str = "",
    prompt: str = "",
) -> Move[Plan]:
    """Return the move that a tap on a track opens. Its `prepare` must call `ask_harm`."""
    return Move(
        "harm",
        name,
        prepare,
        resolve,
        by="anyone",
        hint=hint,
        icon="harm",
        verb="Apply",
        prompt=prompt,
    )


def warn_if_down(form: Form, who: Character | None) -> None:
    """Warn that a character is down. A move in the dock gets this warning without asking."""
    if who and who.down:
        form.warn(f"{who} is down, and can act only if the table allows it.")
