"""Rolls an expression and shows the working."""

from dataclasses import dataclass, replace

from sixfold.dice.expression import (
    Brackets,
    Chain,
    Commented,
    Expression,
    Extreme,
    Group,
    Labelled,
    Named,
    Negative,
    Number,
    Pool,
    Repeated,
)
from sixfold.dice.faces import FaceSource, random_faces
from sixfold.dice.notation import parse
from sixfold.dice.throwing import RolledDie, throw
from sixfold.dice.totals import OPERATORS


@dataclass(frozen=True)
class Rolled:
    """`working` reads like "[4, 2, (1)] + 3": round brackets mark a dropped die."""

    total: int
    dice: tuple[RolledDie, ...]
    working: str


@dataclass(frozen=True)
class SeparateRolls(Rolled):
    """What "6#4d6kh3" gives. Its `total` is that of all of them."""

    each: tuple[Rolled, ...]

    @property
    def totals(self) -> list[int]:
        return [rolled.total for rolled in self.each]


def roll(expression: Expression | str, source: FaceSource = random_faces) -> Rolled:
    """Ask `source` for each pool from left to right, and then for each round of its modifiers."""
    match expression:
        case str():
            return roll(parse(expression), source)
        case Number(value):
            return Rolled(value, (), str(value))
        case Named(name, value):
            return Rolled(value, (), f"{value} [{name}]")
        case Pool():
            return Rolled(*throw(expression, source))
        case Group():
            return _roll_group(expression, source)
        case Extreme(name, rolls):
            each = [roll(one, source) for one in rolls]
            total = (min if name == "min" else max)(one.total for one in each)
            return Rolled(total, _dice_of(each), f"{name}({', '.join(o.working for o in each)})")
        case Brackets(inner, name):
            rolled = roll(inner, source)
            return replace(rolled, working=f"{name}({rolled.working})")
        case Labelled(inner, label):
            rolled = roll(inner, source)
            return replace(rolled, working=f"{rolled.working} [{label}]")
        case Commented(inner):
            return roll(inner, source)
        case Repeated(inner, times):
            each = [roll(inner, source) for _ in range(times)]
            working = "; ".join(f"{one.working} = {one.total}" for one in each)
            return SeparateRolls(sum(one.total for one in each), _dice_of(each), working, (*each,))
        case Negative(inner):
            rolled = roll(inner, source)
            return Rolled(-rolled.total, rolled.dice, f"-{rolled.working}")
        case Chain(first, rest):
            rolled = roll(first, source)
            for sign, term in rest:
                other = roll(term, source)
                rolled = Rolled(
                    OPERATORS[sign](rolled.total, other.total),
                    rolled.dice + other.dice,
                    f"{rolled.working} {sign[0].replace('*', '×')} {other.working}",
                )
            return rolled


def _dice_of(rolls: list[Rolled]) -> tuple[RolledDie, ...]:
    return tuple(die for rolled in rolls for die in rolled.dice)


def _roll_group(group: Group, source: FaceSource) -> Rolled:
    each = [roll(one, source) for one in group.rolls]
    if group.keep:
        kept = group.keep.places([one.total for one in each])
        each = [one if place in kept else _dropped(one) for place, one in enumerate(each)]
    working = ", ".join(one.working for one in each)
    return Rolled(sum(one.total for one in each), _dice_of(each), f"{{{working}}}")


def _dropped(rolled: Rolled) -> Rolled:
    dice = tuple(replace(die, dropped=True) for die in rolled.dice)
    return Rolled(0, dice, f"({rolled.working})")
