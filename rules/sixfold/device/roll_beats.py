"""This module turns a roll of typed dice into beats for the journal."""

from sixfold import dice
from sixfold.journal.entry import Beat, Die

MOST_DICE_SHOWN = 60


def beats_of(rolled: dice.Rolled) -> list[Beat]:
    """Return one beat or, for a roll such as "6#4d6", one for each separate roll."""
    if not isinstance(rolled, dice.SeparateRolls):
        return [beat_of(rolled)]
    show_dice = len(rolled.dice) <= MOST_DICE_SHOWN
    return [
        beat_of(one, f"Roll {number}", show_dice=show_dice)
        for number, one in enumerate(rolled.each, 1)
    ]


def beat_of(rolled: dice.Rolled, label: str = "", *, show_dice: bool = True) -> Beat:
    """Return the roll as a beat, whose working is left out if the dice say it all."""
    shown = rolled.dice if show_dice and len(rolled.dice) <= MOST_DICE_SHOWN else ()
    return Beat(
        label=label,
        dice=[Die(face=die.face, low=die.low, high=die.high, dropped=die.dropped) for die in shown],
        working="" if shown and rolled.is_simple else rolled.working,
        total=rolled.total,
    )
