"""Dice that are read together. One step reads them, for a real throw and for the odds alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sixfold.dice.weights import explosion_depth

ALL, KEPT = -1, -2  # what a watch looks at, besides one group
NO_DIE = -2  # below every face


class Group(NamedTuple):
    """Dice that are alike. An exploding die's value is the sum of its throws."""

    number: int
    low: int
    high: int
    explodes: bool

    @property
    def depth(self) -> int:
        """A die stops exploding where fewer than one in a million get to, so its odds are exact."""
        return explosion_depth(self.high) if self.explodes else 0

    def throws(self, value: int) -> list[int]:
        if not self.explodes:
            return [value]
        highest, rest = divmod(value, self.high)
        return [self.high] * highest + [rest] * bool(rest)


class Watch(NamedTuple):
    """Counts up to `enough` faces from `low` to `high`, or dice alike; or finds the top value."""

    kind: Literal["count", "match", "top"]
    of: int
    enough: int = 0
    low: int = 0
    high: int = 0


Marks = tuple[int, ...]
# The dice seen of the first group, those seen that stand, the score, and a mark for each watch.
State = tuple[int, int, int, Marks]
Summary = tuple[int, Marks]


@dataclass(frozen=True)
class Hand:
    """Places count from the highest die: those of the first group that stand, and then the kept."""

    groups: tuple[Group, ...]
    standing: range
    kept: range
    passing: range | None = None  # the faces to count, instead of adding them
    watches: tuple[Watch, ...] = ()

    @property
    def start(self) -> State:
        return 0, 0, 0, tuple(NO_DIE if watch.kind == "top" else 0 for watch in self.watches)

    def size(self, of: int) -> int:
        sizes = [len(self.standing), *(group.number for group in self.groups[1:])]
        return len(self.kept) if of == KEPT else sum(sizes) if of == ALL else sizes[of]

    def step(self, state: State, value: int, counts: Sequence[int]) -> State:
        """Take in the dice of each group that have this value, which is below all before it."""
        if not any(counts):
            return state
        first, seen, score, marks = state
        stand, kept = [_among(first, counts[0], self.standing), *counts[1:]], []
        for group, number in zip(self.groups, stand, strict=True):
            kept.append(_among(seen, number, self.kept))
            seen += number
            if kept[-1]:
                score += kept[-1] * self.worth(group, value)
        if marks:
            pairs = zip(self.watches, marks, strict=True)
            marks = tuple([self._mark(watch, mark, value, stand, kept) for watch, mark in pairs])
        return first + counts[0], seen, score, marks

    def summary(self, values: Sequence[Sequence[int]]) -> Summary:
        """Of one throw, given each group's values."""
        state = self.start
        for value in sorted({value for group in values for value in group}, reverse=True):
            state = self.step(state, value, [group.count(value) for group in values])
        return state[2:]

    def counted(self, values: Sequence[Sequence[int]]) -> set[tuple[int, int]]:
        """The dice that make the score, each by its group and its place there."""
        dice = sorted((-v, g, n) for g, group in enumerate(values) for n, v in enumerate(group))
        firsts = [die for die in dice if die[1] == 0]
        standing = [die for die in dice if die[1] or firsts.index(die) in self.standing]
        return {standing[place][1:] for place in self.kept}

    def worth(self, group: Group, value: int) -> int:
        if self.passing is None:
            return value
        return sum(face in self.passing for face in group.throws(value))

    def _mark(self, watch: Watch, mark: int, value: int, stand: list[int], kept: list[int]) -> int:
        kind, of, enough, low, high = watch
        seen = 0
        for place, number in enumerate(kept if of == KEPT else stand):
            if number and (of < 0 or of == place):
                fits = kind != "count" or low <= min(value, self.groups[place].high) <= high
                seen += number * fits
        if kind == "top":
            return max(mark, value) if seen else mark
        return min(enough, mark + seen if kind == "count" else max(mark, seen))


def _among(first: int, number: int, places: range) -> int:
    return max(0, min(first + number, places.stop) - max(first, places.start))
