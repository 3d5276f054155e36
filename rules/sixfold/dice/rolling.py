"""This module rolls an expression, and writes out the working."""

from dataclasses import dataclass, field, replace

from sixfold.dice.expression import (
    DIVIDE_UP,
    Brackets,
    Chain,
    Commented,
    Constant,
    Expression,
    Extreme,
    HeroValue,
    Labelled,
    Negative,
    Pool,
    Repeated,
    RollGroup,
)
from sixfold.dice.faces import FaceSource, random_faces
from sixfold.dice.notation import parse
from sixfold.dice.throwing import RolledDie, throw_pool
from sixfold.dice.totals import OPERATORS

_SHOWN_SIGNS = {"*": "×", DIVIDE_UP: "/"}


@dataclass(frozen=True)
class Rolled:
    """A `Rolled` is the result of a roll.

    `working` reads like "[4, 2, (1)] + 3", where round brackets mark a dropped die. A roll
    `is_simple` if it is one pool whose faces, as they fell, say all that its working does.
    """

    total: int
    dice: tuple[RolledDie, ...]
    working: str
    is_simple: bool = field(default=False, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True)
class SeparateRolls(Rolled):
    """A roll such as "6#4d6kh3" gives `SeparateRolls`, whose `total` is the sum of them all."""

    each: tuple[Rolled, ...]

    @property
    def totals(self) -> list[int]:
        return [rolled.total for rolled in self.each]


def roll(expression: Expression | str, source: FaceSource = random_faces) -> Rolled:
    """Roll an expression, or the notation for one.

    `source` is asked for each pool from left to right, and then for each round of its modifiers.
    """
    match expression:
        case str():
            return roll(parse(expression), source)
        case Constant(value):
            return Rolled(value, (), str(value))
        case HeroValue(name, value):
            return Rolled(value, (), f"{value} [{name}]")
        case Pool():
            total, dice, working, is_simple = throw_pool(expression, source)
            return Rolled(total, dice, working, is_simple=is_simple)
        case RollGroup():
            return _roll_group(expression, source)
        case Extreme():
            return _roll_extreme(expression, source)
        case Brackets(inner, name):
            rolled = roll(inner, source)
            return replace(rolled, working=f"{name}({rolled.working})", is_simple=False)
        case Labelled(inner, label):
            rolled = roll(inner, source)
            return replace(rolled, working=f"{rolled.working} [{label}]", is_simple=False)
        case Commented(inner):
            return roll(inner, source)
        case Repeated(inner, times):
            each = [roll(inner, source) for _ in range(times)]
            working = "; ".join(f"{one.working} = {one.total}" for one in each)
            return SeparateRolls(sum(one.total for one in each), _dice_of(each), working, (*each,))
        case Negative(inner):
            rolled = roll(inner, source)
            return Rolled(-rolled.total, rolled.dice, f"-{rolled.working}")
        case Chain():
            return _roll_chain(expression, source)


def _roll_chain(chain: Chain, source: FaceSource) -> Rolled:
    rolled = roll(chain.first, source)
    for sign, term in chain.rest:
        other = roll(term, source)
        rolled = Rolled(
            OPERATORS[sign](rolled.total, other.total),
            rolled.dice + other.dice,
            f"{rolled.working} {_SHOWN_SIGNS.get(sign, sign)} {other.working}",
        )
    return rolled


def _roll_extreme(extreme: Extreme, source: FaceSource) -> Rolled:
    each = [roll(one, source) for one in extreme.rolls]
    totals = [one.total for one in each]
    total = min(totals) if extreme.name == "min" else max(totals)
    working = ", ".join(one.working for one in each)
    return Rolled(total, _dice_of(each), f"{extreme.name}({working})")


def _dice_of(rolls: list[Rolled]) -> tuple[RolledDie, ...]:
    return tuple(die for rolled in rolls for die in rolled.dice)


def _roll_group(group: RollGroup, source: FaceSource) -> Rolled:
    each = [roll(one, source) for one in group.rolls]
    if group.keep:
        kept = group.keep.kept_positions([one.total for one in each])
        each = [one if place in kept else _dropped(one) for place, one in enumerate(each)]
    working = ", ".join(one.working for one in each)
    return Rolled(sum(one.total for one in each), _dice_of(each), f"{{{working}}}")


def _dropped(rolled: Rolled) -> Rolled:
    dice = tuple(replace(die, dropped=True) for die in rolled.dice)
    return Rolled(0, dice, f"({rolled.working})")
