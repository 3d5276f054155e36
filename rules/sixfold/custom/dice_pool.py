"""A `DicePool` is the dice of a check that are read together.

One method, `step`, reads them for a real roll and for the odds, so the two cannot disagree.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sixfold.dice.weights import Weights, die_weights, explosion_depth

# A tracker's scope is the position of one group, or one of these.
ALL, KEPT = -1, -2
NO_DIE = -2  # This is below every face.


class DiceGroup(NamedTuple):
    """A `DiceGroup` is a number of dice alike. An exploding die's value is the sum of its faces."""

    number: int
    low: int
    high: int
    explodes: bool

    @property
    def depth(self) -> int:
        """Return how often a die may explode. Real rolls stop there too, so the odds are exact."""
        return explosion_depth(self.high) if self.explodes else 0

    @property
    def most_values(self) -> int:
        """Return a bound on how many values one die can have."""
        return (self.high - self.low + 1) * (self.depth + 1)

    def weights(self) -> Weights:
        """Return the ways to each value of one die, from the lowest up."""
        return die_weights(range(self.low, self.high + 1), (self.high,), self.depth)

    def faces(self, value: int) -> list[int]:
        """Return the faces that a die showed on its way to this value."""
        if not self.explodes:
            return [value]
        top_faces, last = divmod(value, self.high)
        faces = [self.high] * top_faces
        return [*faces, last] if last else faces


class Tracker(NamedTuple):
    """A `Tracker` keeps one number about the faces, besides the score.

    "count" counts the dice that show `low` to `high`, and "match" the most dice that are alike.
    Both stop at `enough`, which keeps the states few. "top" finds the highest value.
    """

    kind: Literal["count", "match", "top"]
    scope: int
    enough: int = 0
    low: int = 0
    high: int = 0


# This holds the number that each of a pool's trackers has reached.
Tracked = tuple[int, ...]
# A state holds the dice seen of the first group, the standing dice seen, the score and `Tracked`.
PoolState = tuple[int, int, int, Tracked]
# A pool's result is its score, and what its trackers found.
PoolResult = tuple[int, Tracked]


def result_of(state: PoolState) -> PoolResult:
    """Return the score and what the trackers found, without the counts of dice."""
    _, _, score, tracked = state
    return score, tracked


@dataclass(frozen=True)
class DicePool:
    """A `DicePool` says which of its dice count, and how. Positions start at the highest die."""

    groups: tuple[DiceGroup, ...]
    standing: range  # An edge drops the dice of the first group that are not at these positions.
    kept: range  # Among all the dice that stand, those at these positions make the score.
    passing: range | None = None  # If this is set, these faces are counted instead of added.
    trackers: tuple[Tracker, ...] = ()

    @property
    def start(self) -> PoolState:
        """Return the state before any die has been read."""
        return 0, 0, 0, tuple(NO_DIE if each.kind == "top" else 0 for each in self.trackers)

    def size(self, scope: int) -> int:
        """Return how many dice stand in a scope."""
        if scope == KEPT:
            return len(self.kept)
        sizes = [len(self.standing), *(group.number for group in self.groups[1:])]
        return sum(sizes) if scope == ALL else sizes[scope]

    def step(self, state: PoolState, value: int, counts: Sequence[int]) -> PoolState:
        """Return the state after the dice with this value, which is below all values before it.

        `counts` says how many dice of each group have the value.
        """
        if not any(counts):
            return state
        first_seen, seen, score, tracked = state
        standing = [_overlap(first_seen, counts[0], self.standing), *counts[1:]]
        kept = []
        for group, number in zip(self.groups, standing, strict=True):
            kept.append(_overlap(seen, number, self.kept))
            seen += number
            if kept[-1]:
                score += kept[-1] * self.score_of(group, value)
        if tracked:
            pairs = zip(self.trackers, tracked, strict=True)
            tracked = tuple([self._track(each, n, value, standing, kept) for each, n in pairs])
        return first_seen + counts[0], seen, score, tracked

    def result(self, values: Sequence[Sequence[int]]) -> PoolResult:
        """Return the result of one real roll, given the values of each group's dice."""
        state = self.start
        for value in sorted({value for group in values for value in group}, reverse=True):
            state = self.step(state, value, [group.count(value) for group in values])
        return state[2:]

    def kept_dice(self, values: Sequence[Sequence[int]]) -> set[tuple[int, int]]:
        """Return the dice that make the score, each as its group and its position in that."""
        dice = [(group, n) for group, each in enumerate(values) for n in range(len(each))]
        dice.sort(key=lambda die: values[die[0]][die[1]], reverse=True)
        first_group = [(group, n) for group, n in dice if group == 0]
        dropped = {die for place, die in enumerate(first_group) if place not in self.standing}
        standing = [die for die in dice if die not in dropped]
        return {standing[place] for place in self.kept}

    def score_of(self, group: DiceGroup, value: int) -> int:
        """Return what one kept die adds to the score."""
        if self.passing is None:
            return value
        return len([face for face in group.faces(value) if face in self.passing])

    def _track(
        self, tracker: Tracker, so_far: int, value: int, standing: list[int], kept: list[int]
    ) -> int:
        """Return a tracker's number, after so many dice of each group with this value."""
        kind, scope, enough, low, high = tracker
        dice = 0
        for group, number in enumerate(kept if scope == KEPT else standing):
            if not number or scope not in (ALL, KEPT, group):
                continue
            # A die that exploded is judged by its first face, which was its top one.
            if kind != "count" or low <= min(value, self.groups[group].high) <= high:
                dice += number
        if kind == "top":
            return max(so_far, value) if dice else so_far
        return min(enough, so_far + dice if kind == "count" else max(so_far, dice))


def _overlap(first: int, number: int, positions: range) -> int:
    """Return how many of `number` dice, from position `first` on, are at these positions."""
    return max(0, min(first + number, positions.stop) - max(first, positions.start))
