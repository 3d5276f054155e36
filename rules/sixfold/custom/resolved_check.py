"""`resolve_check` fills in every number of a check, which leaves only dice and conditions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import add, sub
from typing import NamedTuple

from sixfold.custom import description as d
from sixfold.custom.dice_pool import (
    ALL,
    KEPT,
    NO_DIE,
    DiceGroup,
    DicePool,
    PoolResult,
    Tracked,
    Tracker,
)
from sixfold.dice.weights import Weights, combine
from sixfold.errors import Refusal

UNBOUNDED = 10**9  # This is beyond every total.

InputValues = Mapping[str, int]  # The keys are the ids of a check's inputs.


class RollSummary(NamedTuple):
    """A `RollSummary` is all that results and flags need to know about how the dice fell."""

    total: int
    passed: tuple[bool, ...]  # This says whether each face test was passed.


class FaceTest(NamedTuple):
    """A `FaceTest` asks whether the dice show certain faces, by reading one tracker of one pool."""

    kind: str  # This is the `test` of the description's `Faces`.
    pool: int
    tracker: int
    against: int  # This is the number needed or, for "highest", a tracker of the player's pool.

    def passes(self, tracked: Sequence[Tracked]) -> bool:
        found = tracked[self.pool][self.tracker]
        if self.kind == "highest":
            return found != NO_DIE and found >= tracked[0][self.against]
        if self.kind == "none":
            return found < self.against
        return found >= self.against


class Case(NamedTuple):
    """A `Case` is one way to get a result or a flag: a band of totals, and perhaps a face test."""

    low: int
    high: int
    test: int | None

    @property
    def rank(self) -> int:
        """Return its priority: faces outrank a band of totals, which outranks "the rest"."""
        if self.test is not None:
            return 2
        return 0 if (self.low, self.high) == (-UNBOUNDED, UNBOUNDED) else 1


@dataclass(frozen=True)
class ResolvedRoll:
    """A `ResolvedRoll` says which pools are rolled and how they make a total."""

    pools: tuple[DicePool, ...]  # The first is the player's.
    roles: tuple[str, ...]  # Each pool has one.
    bonus: int
    cap: int
    higher_is_better: bool
    tests: tuple[FaceTest, ...]

    def totals(self, scores: Sequence[Weights]) -> Weights:
        """Return the weights of the total, before any dice to beat, from those of each pool."""
        pools = [*zip(self.roles, scores, strict=True)]
        totals = {self.bonus: 1}
        for role, weights in pools:
            if role not in ("oppose", "beat"):
                totals = combine(sub if role == "subtract" else add, totals, weights)
        totals = combine(min, totals, {self.cap: 1})
        for role, weights in pools:
            if role == "oppose":
                totals = combine(sub, totals, weights)
        return totals

    def dice_beaten(self, total: int, dice: Sequence[int]) -> int:
        if self.higher_is_better:
            return len([die for die in dice if total > die])
        return len([die for die in dice if total < die])

    def tests_passed(self, tracked: Sequence[Tracked]) -> tuple[bool, ...]:
        return tuple([test.passes(tracked) for test in self.tests])

    def own_total(self, results: Sequence[PoolResult]) -> int:
        """Return the total of a real roll, before any dice to beat."""
        (total,) = self.totals([{score: 1} for score, _ in results])
        return total

    def summary(self, results: Sequence[PoolResult], to_beat: Sequence[int]) -> RollSummary:
        """Return the summary of a real roll, given each pool's result and the dice to beat."""
        total = self.own_total(results)
        if "beat" in self.roles:
            total = self.dice_beaten(total, to_beat)
        return RollSummary(total, self.tests_passed([tracked for _, tracked in results]))


@dataclass(frozen=True)
class ResolvedCheck:
    """A `ResolvedCheck` is a roll, and the cases of each result and flag.

    It has no words, so it is a key under which odds are cached. Results and flags go by position.
    """

    roll: ResolvedRoll
    results: tuple[tuple[Case, ...], ...]
    flags: tuple[tuple[Case, ...], ...]

    @cached_property
    def _ranked_cases(self) -> list[tuple[int, int, Case]]:
        """Return each case of a result after its rank and that result, with the strongest first."""
        ranked = [
            (case.rank, result, case) for result, cases in enumerate(self.results) for case in cases
        ]
        return sorted(ranked, key=lambda each: each[:2], reverse=True)

    def matching_results(self, summary: RollSummary) -> list[int]:
        """Return the results that match with the highest rank. The first of them wins."""
        total, passed = summary
        best_rank = 0
        found: list[int] = []
        for rank, result, (low, high, test) in self._ranked_cases:
            if rank < best_rank:
                break
            if low <= total <= high and (test is None or passed[test]) and result not in found:
                best_rank = rank
                found.append(result)
        return found

    def matching_flags(self, summary: RollSummary) -> list[int]:
        total, passed = summary
        found = []
        for flag, cases in enumerate(self.flags):
            for low, high, test in cases:
                if low <= total <= high and (test is None or passed[test]):
                    found.append(flag)
                    break
        return found

    def outcome(self, summary: RollSummary) -> tuple[int | None, list[int]]:
        """Return the result, or None if no result covers the roll, and the flags."""
        results = self.matching_results(summary)
        return results[0] if results else None, self.matching_flags(summary)


def amount_value(amount: d.Amount, values: InputValues) -> int:
    """Return the number that an amount comes to, with these inputs."""
    if isinstance(amount, int):
        return amount
    if amount.input not in values:
        raise Refusal("This check uses an input that it does not have.")
    return values[amount.input] * amount.times // amount.over + amount.plus


def sum_of_boosts(boosts: Iterable[d.Boost]) -> d.Boost:
    total = d.Boost()
    for boost in boosts:
        total.dice += boost.dice
        total.bonus += boost.bonus
        total.edge += boost.edge
    return total


def dice_by_pool(check: d.Check) -> list[list[d.Dice]]:
    """Return the check's groups of dice, pool by pool. Only the player's can have several."""
    own = [*check.dice[:1], *(dice for dice in check.dice[1:] if dice.role == "join")]
    return [own, *([dice] for dice in check.dice[1:] if dice.role != "join")]


def resolve_check(
    check: d.Check, values: InputValues, boost: d.Boost | None = None
) -> ResolvedCheck:
    """Return the check as it is rolled with these inputs, and with what its chips and tags add."""
    boost = boost or d.Boost()
    layout = own, *others = dice_by_pool(check)
    roles = ("join", *(dice.role for (dice,) in others))
    pools = [_own_pool(check, own, values, boost)]
    pools += [_other_pool(check, dice, values) for (dice,) in others]
    if sum(group.number for pool in pools for group in pool.groups) > d.MOST_DICE:
        raise Refusal(f"A check rolls at most {d.MOST_DICE} dice.")
    tests: list[FaceTest] = []

    def case(when: d.When) -> Case:
        low = -UNBOUNDED if when.low is None else amount_value(when.low, values)
        high = UNBOUNDED if when.high is None else amount_value(when.high, values)
        if not when.faces:
            return Case(low, high, None)
        tests.append(_face_test(when.faces, layout, pools, values))
        return Case(low, high, len(tests) - 1)

    results = tuple(tuple(map(case, result.when)) for result in check.results)
    flags = tuple(tuple(map(case, flag.when)) for flag in check.flags)
    bonus = boost.bonus + sum(amount_value(amount, values) for amount in check.bonus)
    cap = UNBOUNDED if check.cap is None else amount_value(check.cap, values)
    roll = ResolvedRoll(tuple(pools), roles, bonus, cap, check.better == "high", tuple(tests))
    return ResolvedCheck(roll, results, flags)


def _group(dice: d.Dice, values: InputValues, more_dice: int = 0) -> DiceGroup:
    number = max(0, amount_value(dice.count, values) + more_dice)
    sides = amount_value(dice.sides, values)
    if dice.fudge:
        return DiceGroup(number, -1, 1, explodes=False)
    if not 1 <= sides <= d.MOST_SIDES:
        if number:
            raise Refusal(f"A die has from 1 to {d.MOST_SIDES:,} sides, and not {sides:,}.")
        sides = 6
    return DiceGroup(number, 1, sides, dice.explodes and sides > 1)


def _own_pool(check: d.Check, own: list[d.Dice], values: InputValues, boost: d.Boost) -> DicePool:
    """Return the player's pool. Boosts and the edge add their dice to its first group."""
    if not own:
        return DicePool((DiceGroup(0, 1, 6, explodes=False),), range(0), range(0))
    first = _group(own[0], values, boost.dice)
    others = [_group(dice, values) for dice in own[1:]]
    number, edge = first.number, amount_value(check.edge, values) + boost.edge
    if check.empty == "worse-of-two" and not any(group.number for group in (first, *others)):
        number, edge = 1, edge - 1
    extra = abs(edge) if number else 0
    highest_stand = edge > 0 if check.better == "high" else edge <= 0
    standing = range(number) if highest_stand else range(extra, extra + number)
    groups = (first._replace(number=number + extra), *others)
    return _with_keep_and_count(check, DicePool(groups, standing, range(0)), values)


def _other_pool(check: d.Check, dice: d.Dice, values: InputValues) -> DicePool:
    group = _group(dice, values)
    every_die = range(group.number)
    pool = DicePool((group,), every_die, range(0) if dice.role == "watch" else every_die)
    return _with_keep_and_count(check, pool, values) if dice.role == "oppose" else pool


def _with_keep_and_count(check: d.Check, pool: DicePool, values: InputValues) -> DicePool:
    """Return the pool, keeping and counting the dice that the check says."""
    size = pool.size(ALL)
    kept = size if check.keep == "all" else min(size, max(1, amount_value(check.kept, values)))
    positions = range(size - kept, size) if check.keep == "lowest" else range(kept)
    passing = _passing_faces(check.count, values) if check.count else None
    return DicePool(pool.groups, pool.standing, positions, passing)


def _passing_faces(test: d.Passing | d.Faces, values: InputValues) -> range:
    face = amount_value(test.face, values)
    if test.compare == "at-most":
        return range(-UNBOUNDED, face + 1)
    return range(face, UNBOUNDED if test.compare == "at-least" else face + 1)


def _face_test(
    faces: d.Faces, layout: list[list[d.Dice]], pools: list[DicePool], values: InputValues
) -> FaceTest:
    """Return the test for these faces, and add the trackers that it reads to `pools`."""
    pool, scope = _pool_and_scope(faces.of, layout)
    if faces.test == "highest":
        its_top = _add_tracker(pools, pool, Tracker("top", scope))
        return FaceTest("highest", pool, its_top, _add_tracker(pools, 0, Tracker("top", ALL)))
    if faces.test == "match":
        tracker = Tracker("match", scope, max(2, faces.count))
    else:
        size = pools[pool].size(scope)
        needed = {"some": faces.count, "all": max(1, size), "most": size // 2 + 1, "none": 1}
        passing = _passing_faces(faces, values)
        tracker = Tracker("count", scope, needed[faces.test], passing.start, passing.stop - 1)
    return FaceTest(faces.test, pool, _add_tracker(pools, pool, tracker), tracker.enough)


def _pool_and_scope(of: str, layout: list[list[d.Dice]]) -> tuple[int, int]:
    """Return the pool, and the scope in it, of the dice that the `of` of some faces names."""
    if of == "":
        return 0, ALL
    if of == "kept":
        return 0, KEPT
    for pool, groups in enumerate(layout):
        for group, dice in enumerate(groups):
            if dice.id == of:
                return pool, group
    raise Refusal("This check looks at dice that it does not roll.")


def _add_tracker(pools: list[DicePool], pool: int, tracker: Tracker) -> int:
    """Give a pool the tracker if it lacks one like it, and return the tracker's position."""
    if tracker not in pools[pool].trackers:
        pools[pool] = replace(pools[pool], trackers=(*pools[pool].trackers, tracker))
    return pools[pool].trackers.index(tracker)
