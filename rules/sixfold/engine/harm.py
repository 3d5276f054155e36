"""Harm from outside: the move and its pad. What a blow then does is each game's own rule."""

from collections.abc import Callable

from sixfold.campaign.character import Character
from sixfold.engine.game import AnyGameForm, Move, Plan
from sixfold.engine.play import AnyPlay
from sixfold.ui.form import Form


def ask_harm(form: Form, label: str = "Damage", most: int = 99) -> int:
    """A tap on a track opens this pad, so its key is the same in every game."""
    return form.number("amount", label, 1, 1, most, look="pad")


def harm_move(
    prepare: Callable[[AnyGameForm], Plan],
    resolve: Callable[[AnyPlay, Plan], None],
    *,
    name: str = "Take harm",
    hint: str = "",
    prompt: str = "",
) -> Move[Plan]:
    return Move(
        "harm", name, prepare, resolve,
        by="anyone", hint=hint, icon="harm", verb="Apply", prompt=prompt,
    )  # fmt: skip


def warn_if_down(form: Form, who: Character | None) -> None:
    """For whoever does something outside the dock, which gives its own warning."""
    if who and who.down:
        form.warn(f"{who} is down, and can act only if the table allows it.")
