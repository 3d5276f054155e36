"""One input, where it goes in, and what must come of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

READ = ""
TOO_MUCH = "than Sixfold reads at once"


@dataclass(frozen=True)
class Case:
    name: str
    intake: Callable[[Any], None]  # takes the input in, or raises a Refusal
    make: Callable[[], Any]
    refusal: str = READ  # words that the refusal must have
    seconds: float = 1  # the benchmark's target, in processor time
    tested: bool = True  # False leaves a slow one to the benchmark


def filled(unit: str, size: int, head: str = "") -> str:
    """Return `head`, and then as many whole copies of `unit` as fit in `size` characters."""
    return head + unit * ((size - len(head)) // len(unit))


def padded(text: str, size: int) -> str:
    """Return ASCII text with spaces at its end, so that it has exactly `size` bytes."""
    if len(text) > size:
        raise ValueError(f"The text has {len(text):,} characters already.")
    return text.ljust(size)


def numbered(line: str, count: int, head: str = "") -> str:
    """Return `head`, and then `count` lines in which "@" counts from 1."""
    return head + "\n".join(line.replace("@", str(number)) for number in range(1, count + 1))
