"""This module writes numbers and lists as a player would say them."""

from collections.abc import Iterable
from fractions import Fraction

MOST_NAMED = 8


def signed(number: int) -> str:
    """Return a number with its sign, such as "+1" or "−2"."""
    return f"{number:+}".replace("-", "−")


def with_minus(number: int) -> str:
    """Return a number with a sign only if it is negative, such as "1" or "−2"."""
    return str(number).replace("-", "−")


def percent(chance: Fraction) -> str:
    """Return a rounded percentage, but never 0% or 100% while the other result can happen."""
    # Every tap does this, and integers are much quicker than fractions.
    numerator, denominator = chance.as_integer_ratio()
    rounded = (200 * numerator + denominator) // (2 * denominator)
    if rounded == 0 and numerator > 0:
        return "<1%"
    if rounded == 100 and numerator < denominator:
        return ">99%"
    return f"{rounded}%"


def counted(count: int, one: str, many: str = "") -> str:
    """Return a count with its noun, such as "1 wound" or "3 wounds"."""
    plural = many or f"{one}s"
    return f"{count:,} {one if count == 1 else plural}"


def listed(names: Iterable[str]) -> str:
    """Return names joined as in "Ada, Bram and Cleo"."""
    *rest, last = list(names) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def some(names: list[str]) -> str:
    """Return the first few names as `listed` does, and say how many more there are."""
    if len(names) <= MOST_NAMED:
        return listed(names)
    return listed([*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} more"])


def dotted(*parts: str) -> str:
    """Return the parts that are not empty, with a dot between them."""
    return " · ".join(part for part in parts if part)


def itemised(modifiers: Iterable[tuple[str, int]]) -> str:
    """Return each modifier that is not 0 with its reason: "+1 Climbing, −2 heavy armour"."""
    return ", ".join(f"{signed(amount)} {reason}" for reason, amount in modifiers if amount)
