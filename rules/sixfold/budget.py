"""A limit on work that many small calls share, such as all the odds of one request.

A step is about a microsecond of a desktop processor. Steps are counted and not timed, so that an
input is read or refused alike on every device.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sixfold.errors import Refusal


class Budget:
    def __init__(self, steps: int, refusal: Callable[[], Refusal]) -> None:
        self.steps, self._refusal = steps, refusal
        self._left: ContextVar[float | None] = ContextVar("steps left", default=None)

    @contextmanager
    def limit(self, steps: int | None = None) -> Iterator[None]:
        """Share the budget among all that is done inside. Of nested limits, the outer counts."""
        if self._left.get() is not None:
            yield
            return
        token = self._left.set(self.steps if steps is None else steps)
        try:
            yield
        finally:
            self._left.reset(token)

    def spend(self, steps: float) -> None:
        """Call this before the work. It refuses if too few steps are left, and then takes none."""
        left = self._left.get()
        if left is None:
            return
        if steps > left:
            raise self._refusal()
        self._left.set(left - steps)
