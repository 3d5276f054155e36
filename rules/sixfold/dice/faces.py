"""Faces come from the system's random source, from a seeded generator, or from a list."""

import random
from collections import deque
from collections.abc import Callable, Iterable, Sequence

from sixfold.errors import Refusal

FaceSource = Callable[[int, int, int], Sequence[int]]
"""A source takes a count of dice, their lowest face and their highest, and returns their faces."""


def random_faces(count: int, low: int, high: int) -> Sequence[int]:
    """Return faces from the system's random source."""
    # The app starts from a memory snapshot, so a generator with a state would repeat itself.
    return faces_from(random.SystemRandom())(count, low, high)


def faces_from(generator: random.Random) -> FaceSource:
    """Return a source that draws its faces from this generator."""
    return lambda count, low, high: [generator.randint(low, high) for _ in range(count)]


def scripted(faces: Iterable[int]) -> FaceSource:
    """Return a source that gives these faces in order, and refuses when they run out."""
    left = deque(faces)
    given = len(left)

    def source(count: int, low: int, high: int) -> Sequence[int]:
        if count > len(left):
            needed = given + count - len(left)
            raise Refusal(f"Too few faces: the roll needs at least {needed}, and has {given}.")
        return checked([left.popleft() for _ in range(count)], count, low, high)

    return source


def checked(faces: Sequence[int], count: int, low: int, high: int) -> Sequence[int]:
    """Return the faces, or refuse them if those dice could not have shown them."""
    if len(faces) != count:
        raise Refusal(f"Wrong number of faces: the roll needs {count}, and has {len(faces)}.")
    for face in faces:
        if not low <= face <= high:
            raise Refusal(f"{face} is not a face of a die that shows {low} to {high}.")
    return faces
