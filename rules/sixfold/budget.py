"""This module limits work that many small calls share, such as all the odds of one request.

A step is about a microsecond of a desktop processor. Steps are counted and not timed, so that an
input is read or refused alike on every device.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from sixfold.errors import Refusal


@dataclass
class _Account:
    left: float
    paid_for: set[Hashable]


class Budget:
    """A `Budget` counts the steps spent inside a `limit`, and refuses when they run out."""

    def __init__(self, steps: int, refusal: Callable[[], Refusal]) -> None:
        self.steps, self._refusal = steps, refusal
        self._account: ContextVar[_Account | None] = ContextVar("account", default=None)

    @contextmanager
    def limit(self, steps: int | None = None) -> Iterator[None]:
        """Share the budget, or so many `steps`, among all that is done inside.

        Inside another limit, the steps are taken from that one's.
        """
        outer = self._account.get() or _Account(float("inf"), set())
        granted = min(outer.left, self.steps if steps is None else steps)
        own = _Account(granted, outer.paid_for)
        token = self._account.set(own)
        try:
            yield
        finally:
            self._account.reset(token)
            outer.left -= granted - own.left

    def spend(self, steps: float, *, once_for: Hashable = None) -> None:
        """Take the steps for some work before it is done, or refuse if too few are left.

        Work whose result is cached is paid `once_for` its key. Outside any limit, all is free.
        """
        account = self._account.get()
        if account is None or once_for in account.paid_for:
            return
        if steps > account.left:
            raise self._refusal()
        account.left -= steps
        if once_for is not None:
            account.paid_for.add(once_for)


class TooMuchToRead(Refusal):
    """The whole import is refused. A smaller part of the same text may be read."""


READING = Budget(
    30_000_000,
    lambda: TooMuchToRead(
        "This has more rows, markup and dice than Sixfold reads at once. Import it in parts."
    ),
)
"""This limits one import of tables or notes in a program. The app allows less."""


def steps_to_read(size: int, most: int = READING.steps) -> int:
    """Return the steps for so many characters. A small input that blows up is stopped early."""
    return min(most, 400_000 + 60 * size)
