"""This module parses dice notation. What it does not understand is refused with its position."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from sixfold.budget import READING
from sixfold.dice.expression import (
    DIVIDE_UP,
    Brackets,
    Chain,
    Commented,
    Constant,
    DieKind,
    Expression,
    Extreme,
    HeroValue,
    Labelled,
    Negative,
    Pool,
    Repeated,
    RollGroup,
    nodes,
)
from sixfold.dice.pool_notation import (
    KEEP_RULES,
    expected_throws,
    read_keep,
    read_pool,
    with_advantage,
)
from sixfold.dice.tokens import MAX_TOTAL, NotationError, NotationToken, TokenStream, one_line
from sixfold.dice.totals import possible_totals

MAX_DICE = 1_000
MAX_THROWS = 10_000
MAX_REPEATS = 100
MAX_LENGTH = 1_000
MAX_NESTING = 20

ValueLookup: TypeAlias = Callable[[str], int | DieKind]
"""A `ValueLookup` returns the number or the die that "@Name" stands for, or refuses."""


@dataclass(frozen=True)
class ParsedRoll:
    """A `ParsedRoll` is an expression, with what the parser noticed about it."""

    expression: Expression
    note: str  # It is set if the roll is valid, but may not be what was meant.
    from_sheet: bool  # It has an "@Name".


def parse(text: str) -> Expression:
    """Return the expression for dice notation, such as "4d6kh3 + 2"."""
    return read(text).expression


def read(text: str, values: ValueLookup | None = None) -> ParsedRoll:
    """Parse notation that may have an "@Name", which `values` looks up."""
    parser = _Parser(text, values)
    return ParsedRoll(parser.whole_roll(), parser.note, parser.from_sheet)


def tidy(text: str) -> str:
    """Return the tidy spelling of a roll that is kept for later, and may have an "@Name"."""
    return str(_Parser(text, lambda name: 1, for_later=True).whole_roll())


class _Parser:
    """This is a recursive descent parser, with a method for each rule of the grammar."""

    def __init__(self, text: str, values: ValueLookup | None, *, for_later: bool = False) -> None:
        if len(text) > MAX_LENGTH:
            raise NotationError(f"a roll can be at most {MAX_LENGTH:,} characters", MAX_LENGTH + 1)
        READING.spend(20 + 8 * len(text))
        self.tokens = TokenStream(text)
        self.values = values
        self.for_later = for_later
        self.note = ""
        self.from_sheet = False
        self.times = 1
        self.dice = 0
        self.throws = 0.0
        # Each open bracket is listed by the name of its function, such as "ceil", or by "".
        self.open_brackets: list[str] = []
        # "adv" or "dis" is written last, but belongs to the first die.
        last = self.tokens.last
        self.advantage = last if last.text in ("adv", "dis") else None

    def whole_roll(self) -> Expression:
        tokens = self.tokens
        is_repeated = self.repeat_prefix()
        expression = self.sum()
        if tokens.next is self.advantage:
            if not self.dice:
                example = f"d20+5 {self.advantage.text}"
                raise NotationError(
                    f"there is no die to roll twice. Write {example}", self.advantage.position
                )
            tokens.take(self.advantage.text)
        if tokens.next.text:
            raise tokens.expected("+, -, *, / or the end of the roll")
        if self.has_known_values(expression):
            totals = possible_totals(expression)
            if self.times * max(-totals[0], totals[-1]) > MAX_TOTAL:
                raise NotationError(f"the total could pass {MAX_TOTAL:,}", 1)
        if is_repeated:
            expression = Repeated(expression, self.times)
        return Commented(expression, tokens.comment) if tokens.comment else expression

    def has_known_values(self, expression: Expression) -> bool:
        """Return whether its totals can be checked now, and wait for no "@Name"."""
        if not self.for_later:
            return True
        return not any(isinstance(each, HeroValue) for each in nodes(expression))

    def repeat_prefix(self) -> bool:
        """Read the "6#" or "6 " that asks for separate rolls, and return whether there was one."""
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
        first = previous = self.signed_value()
        rest = []
        while sign := self.tokens.take("*", "/"):
            factor = self.signed_value()
            operator = sign.text
            if operator == "/":
                self.check_divisor(factor, sign)
                if self.open_brackets and self.open_brackets[-1] == "ceil":
                    operator = DIVIDE_UP
            elif sign.typed in "xX×✕":
                self.advise_on_multiplying(previous, factor)
            rest.append((operator, factor))
            previous = factor
        return Chain(first, tuple(rest)) if rest else first

    def check_divisor(self, divisor: Expression, sign: NotationToken) -> None:
        if self.has_known_values(divisor) and 0 in possible_totals(divisor):
            raise NotationError(
                f"this could divide by zero. To divide by at least 1, write /max(1,{divisor})",
                sign.position,
            )

    def advise_on_multiplying(self, times: Expression, factor: Expression) -> None:
        """Note that "6x4d6kh3" multiplies, since it is often meant as six rolls."""
        dice = factor.inner if isinstance(factor, Labelled) else factor
        if isinstance(times, Constant) and isinstance(dice, Pool) and dice.keep:
            self.note = (
                f"{times}x{dice} multiplies one roll by {times}. "
                f"For separate rolls, write {times}#{dice}."
            )

    def signed_value(self) -> Expression:
        sign = self.tokens.take("+", "-")
        value = self.value()
        label = self.tokens.take_prefixed("[")
        if label and (text := one_line(label.typed[1:-1], label.position + 1)):
            value = Labelled(value, text)
        return Negative(value) if sign and sign.text == "-" else value

    def value(self) -> Expression:
        tokens, start = self.tokens, self.tokens.next.position
        if opening := tokens.take("("):
            return Brackets(self.bracketed_rolls(opening)[0])
        if opening := tokens.take("{"):
            rolls = self.bracketed_rolls(opening, several=True)
            rule = tokens.take(*KEEP_RULES)
            keep = read_keep(tokens, rule, len(rolls), "roll", "rolls") if rule else None
            return RollGroup(rolls, keep)
        if name := tokens.take("floor", "ceil", "min", "max"):
            return self.function_call(name.text)
        if name := tokens.take_prefixed("@"):
            return self.hero_value(name)
        if tokens.take("d"):
            return self.pool(1, start)
        number = tokens.number("a number or dice, such as 2d6")
        return self.pool(number, start) if tokens.take("d") else Constant(number)

    def hero_value(self, token: NotationToken) -> Expression:
        if self.values is None:
            raise NotationError(
                f"only the dice tray has a hero for {token.typed}. Write its number", token.position
            )
        name = token.typed.removeprefix("@")
        value = self.values(name)
        self.from_sheet = True
        if isinstance(value, DieKind):
            return Labelled(self.count_dice(Pool(1, value), token.position), name)
        return HeroValue(name, value)

    def function_call(self, name: str) -> Expression:
        rounds = name in ("floor", "ceil")
        example = f"{name}(d6/2)" if rounds else f"{name}(d6, 3)"
        if not (opening := self.tokens.take("(")):
            raise self.tokens.expected(f"“(”, as in {example}")
        rolls = self.bracketed_rolls(opening, name, several=not rounds)
        if rounds:
            return Brackets(rolls[0], name)
        if len(rolls) < 2:
            raise NotationError(
                f"{name} needs two rolls or more, as in {example}", opening.position
            )
        return Extreme(name, rolls)

    def bracketed_rolls(
        self, opening: NotationToken, name: str = "", *, several: bool = False
    ) -> tuple[Expression, ...]:
        """Read up to the bracket that closes `opening`.

        `name` is the function before it, if any.
        """
        self.open_brackets.append(name)
        if len(self.open_brackets) > MAX_NESTING:
            raise NotationError(f"brackets can go at most {MAX_NESTING} deep", opening.position)
        rolls = [self.sum()]
        while several and self.tokens.take(","):
            rolls.append(self.sum())
        closing = ")" if opening.text == "(" else "}"
        if not self.tokens.take(closing):
            raise self.tokens.expected(
                f"“{closing}” to close the bracket at position {opening.position}"
            )
        self.open_brackets.pop()
        return tuple(rolls)

    def pool(self, count: int, start: int) -> Pool:
        if count == 0:
            raise NotationError("roll at least one die", start)
        return self.count_dice(read_pool(self.tokens, count), start)

    def count_dice(self, pool: Pool, start: int) -> Pool:
        """Count the pool against the limits, and return it. The first one takes "adv" or "dis"."""
        if self.advantage and not self.dice:
            pool = with_advantage(pool, self.advantage)
        self.dice += self.times * pool.count * pool.die.digits
        self.throws += self.times * expected_throws(pool)
        if self.dice > MAX_DICE:
            raise NotationError(f"a roll can have at most {MAX_DICE:,} dice", start)
        if self.throws > MAX_THROWS:
            raise NotationError(
                f"this would take over {MAX_THROWS:,} throws. Reroll or explode on fewer faces",
                start,
            )
        return pool
