"""This module supplies an adventure's dice: first the faces that were given, then its own."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random

from sixfold.dice import faces_from, random_faces
from sixfold.engine.play import Dice
from sixfold.errors import Refusal


class DiceSource:
    """A `DiceSource` rolls at random or, given a seed, the same faces each time."""

    def __init__(self, seed: int | str | None) -> None:
        if not isinstance(seed, int | str | None):
            raise Refusal("A seed is a whole number or a text.")
        self._seeded = None if seed is None else Random(seed)
        self._roll = faces_from(self._seeded) if self._seeded else random_faces

    @contextmanager
    def dice(self, faces: Iterable[int] = ()) -> Iterator[Dice]:
        """Yield the dice for one step. If it raises, the seeded faces are still to come."""
        if not isinstance(faces, Iterable):
            raise Refusal("Give the faces as a list, such as [3, 4].")
        given, seeded = iter(faces), self._seeded

        def source(count: int, low: int, high: int) -> list[int]:
            return [next(given, rolled) for rolled in self._roll(count, low, high)]

        state_before = seeded.getstate() if seeded else ()
        try:
            yield Dice(source, source)
        except BaseException:
            if seeded:
                seeded.setstate(state_before)
            raise
