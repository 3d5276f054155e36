"""Numbers and lists as the table says them."""

from collections.abc import Iterable
from fractions import Fraction

MOST_NAMED = 8


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: Fraction) -> str:
    """Rounded, but never to 0% or 100% while the other result can still happen."""
    over, under = chance.as_integer_ratio()  # Every tap does this, and fractions are slow.
    rounded = (200 * over + under) // (2 * under)
    if 0 < over < under and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(names: Iterable[str]) -> str:
    *rest, last = list(names) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed(names[:MOST_NAMED] + [f"{rest} more"] * (rest > 0))


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def itemised(modifiers: Iterable[tuple[str, int]]) -> str:
    """Every modifier that counts, with its reason: "+1 Climbing, −2 heavy armour"."""
    return ", ".join(f"{signed(amount)} {reason}" for reason, amount in modifiers if amount)
