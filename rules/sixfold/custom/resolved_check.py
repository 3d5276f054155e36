"""A check with every number filled in: its hands of dice, and what it makes of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import add, sub
from typing import NamedTuple

from sixfold.custom import description as d
from sixfold.custom.counting import Ways, combined
from sixfold.custom.dice_pool import ALL, KEPT, NO_DIE, Group, Hand, Marks, Summary, Watch
from sixfold.errors import Refusal

FAR = 10**9  # beyond every total

Values = Mapping[str, int]  # by an input's id


class Reading(NamedTuple):
    total: int
    shown: tuple[bool, ...]  # for each sign


class Sign(NamedTuple):
    """Which of a hand's marks says whether some faces show."""

    test: str
    hand: int
    mark: int
    against: int  # how many are needed or, for "highest", the other mark


class Case(NamedTuple):
    low: int
    high: int
    sign: int | None

    @property
    def rank(self) -> int:
        return 2 if self.sign is not None else int((self.low, self.high) != (-FAR, FAR))


@dataclass(frozen=True)
class Throw:
    """The first hand is the player's."""

    hands: tuple[Hand, ...]
    roles: tuple[str, ...]
    bonus: int
    cap: int
    higher: bool  # is better
    signs: tuple[Sign, ...]

    def totals(self, scores: Sequence[Ways]) -> Ways:
        """Before any dice to beat. A real throw has one way to one score for each hand."""
        totals, hands = {self.bonus: 1}, [*zip(self.roles, scores, strict=True)]
        for role, ways in hands:
            if role not in ("oppose", "beat"):
                totals = combined(sub if role == "subtract" else add, totals, ways)
        totals = combined(min, totals, {self.cap: 1})
        for ways in (ways for role, ways in hands if role == "oppose"):
            totals = combined(sub, totals, ways)
        return totals

    def beaten(self, total: int, dice: Sequence[int]) -> int:
        return sum([total > die if self.higher else total < die for die in dice])

    def shown(self, marks: Sequence[Marks]) -> tuple[bool, ...]:
        return tuple([_shows(sign, marks) for sign in self.signs])

    def own(self, found: Sequence[Summary]) -> int:
        (total,) = self.totals([{score: 1} for score, _ in found])
        return total

    def read(self, found: Sequence[Summary], to_beat: Sequence[int]) -> Reading:
        total = self.beaten(self.own(found), to_beat) if "beat" in self.roles else self.own(found)
        return Reading(total, self.shown([marks for _, marks in found]))


def _shows(sign: Sign, marks: Sequence[Marks]) -> bool:
    mark = marks[sign.hand][sign.mark]
    if sign.test == "highest":
        return mark != NO_DIE and mark >= marks[0][sign.against]
    return (mark >= sign.against) != (sign.test == "none")


@dataclass(frozen=True)
class Rule:
    """A throw, and the cases of each result and flag. It has no words, so it is a cache's key."""

    throw: Throw
    results: tuple[tuple[Case, ...], ...]
    flags: tuple[tuple[Case, ...], ...]

    @cached_property
    def _ranked(self) -> list[tuple[int, int, Case]]:
        """The strongest claim first."""
        cases = ((c.rank, place, c) for place, each in enumerate(self.results) for c in each)
        return sorted(cases, key=lambda claim: claim[:2], reverse=True)

    def claims(self, reading: Reading) -> list[int]:
        """The results with the best claim. The first one has it."""
        (total, shown), best, found = reading, 0, list[int]()
        for rank, place, (low, high, sign) in self._ranked:
            if rank < best:
                break
            if low <= total <= high and (sign is None or shown[sign]) and place not in found:
                best = rank
                found.append(place)
        return found

    def flagged(self, reading: Reading) -> list[int]:
        total, shown = reading
        return [
            place
            for place, cases in enumerate(self.flags)
            if any(low <= total <= high and (n is None or shown[n]) for low, high, n in cases)
        ]

    def outcome(self, reading: Reading) -> tuple[int | None, list[int]]:
        """The places of the result, if there is one, and of the flags."""
        claims = self.claims(reading)
        return claims[0] if claims else None, self.flagged(reading) if self.flags else []


def number_of(amount: d.Amount, values: Values) -> int:
    if isinstance(amount, int):
        return amount
    if amount.input not in values:
        raise Refusal("This check uses an input that it does not have.")
    return values[amount.input] * amount.times // amount.over + amount.plus


def together(boosts: Iterable[d.Boost]) -> d.Boost:
    every = [*boosts]
    return d.Boost(**{key: sum(vars(each)[key] for each in every) for key in vars(d.Boost())})


def seating(check: d.Check) -> list[list[d.Dice]]:
    """The groups of each hand."""
    own = [dice for n, dice in enumerate(check.dice) if not n or dice.role == "join"]
    return [own, *([dice] for dice in check.dice[1:] if dice.role != "join")]


def rule_of(check: d.Check, values: Values, boost: d.Boost | None = None) -> Rule:
    boost, seats = boost or d.Boost(), seating(check)
    roles = ("join", *(dice.role for (dice,) in seats[1:]))
    hands = [_own_hand(check, seats[0], values, boost)]
    for (dice,) in seats[1:]:
        group = _group(dice, values)
        every = range(group.number)
        hand = Hand((group,), every, range(0) if dice.role == "watch" else every)
        hands.append(_read_as(check, hand, values) if dice.role == "oppose" else hand)
    if sum(group.number for hand in hands for group in hand.groups) > d.MOST_DICE:
        raise Refusal(f"A check rolls at most {d.MOST_DICE} dice.")
    signs: list[Sign] = []

    def case(when: d.When) -> Case:
        low = -FAR if when.low is None else number_of(when.low, values)
        high = FAR if when.high is None else number_of(when.high, values)
        if when.faces:
            signs.append(_sign(when.faces, seats, hands, values))
        return Case(low, high, len(signs) - 1 if when.faces else None)

    results = tuple(tuple(map(case, result.when)) for result in check.results)
    flags = tuple(tuple(map(case, flag.when)) for flag in check.flags)
    bonus = boost.bonus + sum(number_of(amount, values) for amount in check.bonus)
    cap = FAR if check.cap is None else number_of(check.cap, values)
    throw = Throw(tuple(hands), roles, bonus, cap, check.better == "high", tuple(signs))
    return Rule(throw, results, flags)


def _group(dice: d.Dice, values: Values, more: int = 0) -> Group:
    number, sides = max(0, number_of(dice.count, values) + more), number_of(dice.sides, values)
    if dice.fudge:
        return Group(number, -1, 1, False)
    if not 1 <= sides <= d.MOST_SIDES:
        if number:
            raise Refusal(f"A die has from 1 to {d.MOST_SIDES:,} sides, and not {sides:,}.")
        sides = 6
    return Group(number, 1, sides, dice.explodes and sides > 1)


def _own_hand(check: d.Check, own: list[d.Dice], values: Values, boost: d.Boost) -> Hand:
    if not own:
        return Hand((Group(0, 1, 6, False),), range(0), range(0))
    first, *others = (_group(dice, values, 0 if n else boost.dice) for n, dice in enumerate(own))
    number, edge = first.number, number_of(check.edge, values) + boost.edge
    if check.empty == "worse-of-two" and not any(group.number for group in (first, *others)):
        number, edge = 1, edge - 1
    extra = abs(edge) if number else 0
    skipped = 0 if (edge > 0) == (check.better == "high") else extra
    groups = (first._replace(number=number + extra), *others)
    return _read_as(check, Hand(groups, range(skipped, skipped + number), range(0)), values)


def _read_as(check: d.Check, hand: Hand, values: Values) -> Hand:
    size = hand.size(ALL)
    kept = size if check.keep == "all" else min(size, max(1, number_of(check.kept, values)))
    places = range(size - kept, size) if check.keep == "lowest" else range(kept)
    count = check.count
    passing = _faces(count.compare, number_of(count.face, values)) if count else None
    return Hand(hand.groups, hand.standing, places, passing)


def _faces(compare: d.Comparison, face: int) -> range:
    return range(-FAR if compare == "at-most" else face, FAR if compare == "at-least" else face + 1)


def _sign(faces: d.Faces, seats: list[list[d.Dice]], hands: list[Hand], values: Values) -> Sign:
    """Adds to the hands the watches that it needs."""
    places = {dice.id: (h, g) for h, seat in enumerate(seats) for g, dice in enumerate(seat)}
    places |= {"": (0, ALL), "kept": (0, KEPT)}
    if faces.of not in places:
        raise Refusal("This check looks at dice that it does not roll.")
    hand, of = places[faces.of]

    def mark(place: int, watch: Watch) -> int:
        if watch not in hands[place].watches:
            hands[place] = replace(hands[place], watches=(*hands[place].watches, watch))
        return hands[place].watches.index(watch)

    if faces.test == "highest":
        return Sign("highest", hand, mark(hand, Watch("top", of)), mark(0, Watch("top", ALL)))
    if faces.test == "match":
        needed = max(2, faces.count)
        return Sign("match", hand, mark(hand, Watch("match", of, needed)), needed)
    size = hands[hand].size(of)
    needed = {"all": max(1, size), "most": size // 2 + 1, "none": 1}.get(faces.test, faces.count)
    passing = _faces(faces.compare, number_of(faces.face, values))
    watch = Watch("count", of, needed, passing.start, passing.stop - 1)
    return Sign(faces.test, hand, mark(hand, watch), needed)
