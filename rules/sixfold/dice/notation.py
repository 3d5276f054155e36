"""Text to expression. Nothing is skipped: what is not understood is refused with its position."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from sixfold.budget import READING
from sixfold.dice.expression import (
    DIVIDE_UP,
    Brackets,
    Chain,
    Commented,
    DieKind,
    Expression,
    Extreme,
    Group,
    Labelled,
    Named,
    Negative,
    Number,
    Pool,
    Repeated,
    nodes,
)
from sixfold.dice.pool_notation import RULES, read_keep, read_pool, usual_throws, with_edge
from sixfold.dice.tokens import MAX_TOTAL, NotationError, Token, Tokens, words
from sixfold.dice.totals import possible_totals

MAX_DICE = 1_000
MAX_THROWS = 10_000
MAX_REPEATS = 100
MAX_LENGTH = 1_000
MAX_NESTING = 20

Values: TypeAlias = Callable[[str], int | DieKind]
"""Gives the number or the die that "@Name" stands for, or refuses."""


@dataclass(frozen=True)
class Reading:
    """`note` is for a roll that is valid, but may not be what was meant."""

    expression: Expression
    note: str
    from_sheet: bool  # It has an "@Name".


def parse(text: str) -> Expression:
    """Read dice notation, such as "4d6kh3 + 2"."""
    return read(text).expression


def read(text: str, values: Values | None = None) -> Reading:
    parser = _Parser(text, values)
    return Reading(parser.whole(), parser.note, parser.from_sheet)


def tidy(text: str) -> str:
    """The tidy spelling of a roll that is kept for later, when its values will be known."""
    return str(_Parser(text, lambda name: 1, for_later=True).whole())


class _Parser:
    def __init__(self, text: str, values: Values | None, *, for_later: bool = False) -> None:
        if len(text) > MAX_LENGTH:
            raise NotationError(f"a roll can be at most {MAX_LENGTH:,} characters", MAX_LENGTH + 1)
        READING.spend(20 + 8 * len(text))
        self.tokens = Tokens(text)
        self.values = values
        self.for_later = for_later
        self.note = ""
        self.from_sheet = False
        self.times = 1
        self.dice = 0
        self.throws = 0.0
        self.open: list[str] = []  # the brackets around the place being read, such as "ceil"
        # It is written last, but belongs to the first die.
        last = self.tokens.ahead[1:2]
        self.edge = last[0] if last and last[0].text in ("adv", "dis") else None

    def whole(self) -> Expression:
        tokens = self.tokens
        repeats = self.repeats()
        expression = self.sum()
        if tokens.next is self.edge:
            if not self.dice:
                example = f"d20+5 {self.edge.text}"
                raise NotationError(
                    f"there is no die to roll twice. Write {example}", self.edge.position
                )
            tokens.take(self.edge.text)
        if tokens.next.text:
            raise tokens.expected("+, -, *, / or the end of the roll")
        if self.is_known(expression):
            totals = possible_totals(expression)
            if self.times * max(-totals[0], totals[-1]) > MAX_TOTAL:
                raise NotationError(f"the total could pass {MAX_TOTAL:,}", 1)
        if repeats:
            expression = Repeated(expression, self.times)
        return Commented(expression, tokens.comment) if tokens.comment else expression

    def is_known(self, expression: Expression) -> bool:
        return not (self.for_later and any(isinstance(each, Named) for each in nodes(expression)))

    def repeats(self) -> bool:
        tokens = self.tokens
        first, second = tokens.next, tokens.peek(1)
        spaced = second.is_number and tokens.peek(2).text == "d"
        if not (first.is_number and (spaced or second.text == "#")):
            return False
        self.times = tokens.number("how many rolls")
        tokens.take("#")
        if not 1 <= self.times <= MAX_REPEATS:
            raise NotationError(f"a roll can be made 1 to {MAX_REPEATS} times", first.position)
        return True

    def sum(self) -> Expression:
        first, rest = self.product(), []
        while sign := self.tokens.take("+", "-"):
            rest.append((sign.text, self.product()))
        return Chain(first, tuple(rest)) if rest else first

    def product(self) -> Expression:
        first = last = self.signed()
        rest = []
        while sign := self.tokens.take("*", "/"):
            factor = self.signed()
            if sign.text == "/":
                self.check_divisor(factor, sign)
            elif sign.typed in "xX×✕":
                self.advise_on_times(last, factor)
            rounds_up = sign.text == "/" and self.open[-1:] == ["ceil"]
            rest.append((DIVIDE_UP if rounds_up else sign.text, last := factor))
        return Chain(first, tuple(rest)) if rest else first

    def check_divisor(self, divisor: Expression, sign: Token) -> None:
        if self.is_known(divisor) and 0 in possible_totals(divisor):
            raise NotationError(
                f"this could divide by zero. To divide by at least 1, write /max(1,{divisor})",
                sign.position,
            )

    def advise_on_times(self, times: Expression, factor: Expression) -> None:
        dice = factor.inner if isinstance(factor, Labelled) else factor
        if isinstance(times, Number) and isinstance(dice, Pool) and dice.keep:
            self.note = (
                f"{times}x{dice} multiplies one roll by {times}. "
                f"For separate rolls, write {times}#{dice}."
            )

    def signed(self) -> Expression:
        sign = self.tokens.take("+", "-")
        value = self.value()
        label = self.tokens.take_marked("[")
        if label and (text := words(label.typed[1:-1], label.position + 1)):
            value = Labelled(value, text)
        return Negative(value) if sign and sign.text == "-" else value

    def value(self) -> Expression:
        tokens, start = self.tokens, self.tokens.next.position
        if opening := tokens.take("("):
            return Brackets(self.inside(opening)[0])
        if opening := tokens.take("{"):
            rolls = self.inside(opening, several=True)
            rule = tokens.take(*RULES)
            keep = read_keep(tokens, rule, len(rolls), "roll", "rolls") if rule else None
            return Group(rolls, keep)
        if name := tokens.take("floor", "ceil", "min", "max"):
            return self.call(name.text)
        if name := tokens.take_marked("@"):
            if self.values is None:
                raise NotationError(
                    f"only the dice tray has a hero for {name.typed}. Write its number", start
                )
            value, self.from_sheet = self.values(label := name.typed[1:]), True
            if isinstance(value, DieKind):
                return Labelled(self.counted(Pool(1, value), start), label)
            return Named(label, value)
        if tokens.take("d"):
            return self.pool(1, start)
        number = tokens.number("a number or dice, such as 2d6")
        return self.pool(number, start) if tokens.take("d") else Number(number)

    def call(self, name: str) -> Expression:
        rounds = name in ("floor", "ceil")
        example = f"{name}(d6/2)" if rounds else f"{name}(d6, 3)"
        if not (opening := self.tokens.take("(")):
            raise self.tokens.expected(f"“(”, as in {example}")
        rolls = self.inside(opening, name, several=not rounds)
        if rounds:
            return Brackets(rolls[0], name)
        if len(rolls) < 2:
            raise NotationError(
                f"{name} needs two rolls or more, as in {example}", opening.position
            )
        return Extreme(name, rolls)

    def inside(
        self, opening: Token, name: str = "", *, several: bool = False
    ) -> tuple[Expression, ...]:
        self.open.append(name)
        if len(self.open) > MAX_NESTING:
            raise NotationError(f"brackets can go at most {MAX_NESTING} deep", opening.position)
        rolls = [self.sum()]
        while several and self.tokens.take(","):
            rolls.append(self.sum())
        closing = ")" if opening.text == "(" else "}"
        if not self.tokens.take(closing):
            raise self.tokens.expected(
                f"“{closing}” to close the bracket at position {opening.position}"
            )
        self.open.pop()
        return tuple(rolls)

    def pool(self, count: int, start: int) -> Pool:
        if count == 0:
            raise NotationError("roll at least one die", start)
        return self.counted(read_pool(self.tokens, count), start)

    def counted(self, pool: Pool, start: int) -> Pool:
        if self.edge and not self.dice:
            pool = with_edge(pool, self.edge)
        self.dice += self.times * pool.count * pool.die.digits
        self.throws += self.times * usual_throws(pool)
        if self.dice > MAX_DICE:
            raise NotationError(f"a roll can have at most {MAX_DICE:,} dice", start)
        if self.throws > MAX_THROWS:
            raise NotationError(
                f"this would take over {MAX_THROWS:,} throws. Reroll or explode on fewer faces",
                start,
            )
        return pool
