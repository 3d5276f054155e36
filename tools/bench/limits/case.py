"""This module defines a case, and has helpers that make text of a given size."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

TOO_MUCH = "than Sixfold reads at once"


@dataclass(frozen=True)
class Case:
    """A `Case` says how to make one input, where it goes in, and what must come of it.

    `entry_point` reads the input or raises a `Refusal`, which must contain the words in `refusal`.
    `seconds` is the benchmark's target, in processor time. A slow case that is not `tested` is run
    by the benchmark alone.
    """

    name: str
    entry_point: Callable[[Any], None]
    make: Callable[[], Any]
    refusal: str = ""
    seconds: float = 1
    tested: bool = True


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
