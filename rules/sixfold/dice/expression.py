"""A dice expression as a tree. `str` of any node is its tidy spelling."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

from sixfold.dice.modifiers import Change, Condition, Explode, Keep, Spans, Tally

MAX_EXPLOSIONS = 100
"""How often one die may explode, so that every roll ends whatever the faces."""

MAX_REROLLS = 100
"""After so many, one last throw picks among the faces that stand, which leaves the odds exact."""

DIGIT_DICE = (66, 666)
"""Not dice with that many sides, but two or three d6 read as digits."""

DIVIDE_UP = "/^"
"""The sign of a division that stands directly inside ceil(). It is written "/" like any other."""


@dataclass(frozen=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Named:
    """A number from a hero's sheet, as in "@Strength"."""

    name: str
    value: int

    def __str__(self) -> str:
        return f"@{self.name}"


@dataclass(frozen=True)
class DieKind:
    """Faces from `low` to `high`, thrown once for each digit: d66 is Die(1, 6, digits=2)."""

    low: int
    high: int
    digits: int = 1

    def values(self) -> range | list[int]:
        faces = range(self.low, self.high + 1)
        if self.digits == 1:
            return faces
        return [read_digits(throw) for throw in product(faces, repeat=self.digits)]

    def spans(self) -> Spans:
        if self.digits == 1:
            return [range(self.low, self.high + 1)]
        return [range(first, first + self.high) for first in self.values()[:: self.high]]

    def __str__(self) -> str:
        if self.low < 0:
            return "dF"
        if self.digits == 1 and self.high in DIGIT_DICE:
            return f"d({self.high})"
        return "d" + str(self.high) * self.digits


@dataclass(frozen=True)
class Pool:
    """Several dice of one kind. The other fields apply in their order, `after` to those kept."""

    count: int
    die: DieKind
    before: tuple[Change, ...] = ()
    keep: Keep | None = None
    after: tuple[Change, ...] = ()
    tally: Tally | None = None

    @property
    def kept(self) -> int:
        return self.keep.kept(self.count) if self.keep else self.count

    @property
    def explosion(self) -> Explode | None:
        return next((each for each in self.before + self.after if isinstance(each, Explode)), None)

    def __str__(self) -> str:
        count = "" if self.count == 1 and self.die.digits > 1 else str(self.count)
        steps = [each for each in (*self.before, self.keep, *self.after) if each]
        usual = Explode(Condition("=", self.die.high))
        words = ["!" if step == usual else str(step) for step in steps]
        if self.tally:
            # A bare "!" would take the count for the faces to explode on.
            words[-1:] = [*map(str, steps[-1:]), str(self.tally)]
        return f"{count}{self.die}{''.join(words)}"


@dataclass(frozen=True)
class Group:
    """Whole rolls, of which those kept are added up."""

    rolls: tuple[Expression, ...]
    keep: Keep | None = None

    @property
    def kept(self) -> int:
        return self.keep.kept(len(self.rolls)) if self.keep else len(self.rolls)

    def __str__(self) -> str:
        return f"{{{','.join(map(str, self.rolls))}}}{self.keep or ''}"


@dataclass(frozen=True)
class Extreme:
    """The least or the greatest of several rolls: `name` is "min" or "max"."""

    name: str
    rolls: tuple[Expression, ...]

    def __str__(self) -> str:
        return f"{self.name}({','.join(map(str, self.rolls))})"


@dataclass(frozen=True)
class Labelled:
    inner: Expression
    label: str

    def __str__(self) -> str:
        return f"{self.inner}[{self.label}]"


@dataclass(frozen=True)
class Repeated:
    """Separate rolls. Only a comment can stand around it."""

    inner: Expression
    times: int

    def __str__(self) -> str:
        return f"{self.times}#{self.inner}"


@dataclass(frozen=True)
class Commented:
    inner: Expression
    comment: str

    def __str__(self) -> str:
        return f"{self.inner} # {self.comment}"


@dataclass(frozen=True)
class Brackets:
    """`name` may be "floor" or "ceil". The divisions inside know which way they round."""

    inner: Expression
    name: str = ""

    def __str__(self) -> str:
        return f"{self.name}({self.inner})"


@dataclass(frozen=True)
class Negative:
    inner: Expression

    def __str__(self) -> str:
        return f"-{self.inner}"


@dataclass(frozen=True)
class Chain:
    """Terms added and subtracted, or factors multiplied and divided, from left to right."""

    first: Expression
    rest: tuple[tuple[str, Expression], ...]

    def __str__(self) -> str:
        return str(self.first) + "".join(f"{sign[0]}{term}" for sign, term in self.rest)


Expression: TypeAlias = (
    Number | Named | Pool | Group | Extreme | Brackets | Negative | Chain
    | Labelled | Repeated | Commented
)  # fmt: skip


def nodes(expression: Expression) -> Iterator[Expression]:
    """The expression and everything in it, from left to right."""
    yield expression
    match expression:
        case Brackets(inner) | Negative(inner) | Labelled(inner):
            yield from nodes(inner)
        case Repeated(inner) | Commented(inner):
            yield from nodes(inner)
        case Group(rolls) | Extreme(_, rolls):
            for each in rolls:
                yield from nodes(each)
        case Chain(first, rest):
            yield from nodes(first)
            for _, term in rest:
                yield from nodes(term)


def chained(several: Group | Extreme) -> Chain:
    """The same total, taken two rolls at a time. A group must keep one roll, or all of them."""
    if isinstance(several, Extreme):
        sign = several.name
    elif several.keep and several.kept == 1:
        sign = "max" if several.keep.highest else "min"
    else:
        sign = "+"
    return Chain(several.rolls[0], tuple((sign, each) for each in several.rolls[1:]))


def read_digits(faces: tuple[int, ...] | list[int]) -> int:
    """Faces 3 and 5 make 35. One face stands for itself, whatever its size."""
    value = 0
    for face in faces:
        value = value * 10 + face
    return value
