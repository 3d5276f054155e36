"""This module reads a check as docs/game-format.md says, slowly and with no shared code."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from operator import eq, ge, le
from typing import NamedTuple

PASSES = {"at-least": ge, "at-most": le, "exactly": eq}


class ThrownDie(NamedTuple):
    group: str
    throws: tuple[int, ...]

    @property
    def value(self):
        return sum(self.throws)


class BruteForceCheck:
    def __init__(self, check, values, boosts):
        self.check, self.values = check, values
        self.bonus = sum(map(self.number, check.bonus)) + sum(each.bonus for each in boosts)
        self.own = [g for g in check.dice if g is check.dice[0] or g.role == "join"]
        self.others = [g for g in check.dice if g not in self.own]
        self.first = first = check.dice[0].id
        more = {first: sum(each.dice for each in boosts)}
        self.counts = {g.id: max(0, self.number(g.count) + more.get(g.id, 0)) for g in check.dice}
        self.edge = self.number(check.edge) + sum(each.edge for each in boosts)
        if check.empty == "worse-of-two" and not any(self.counts[g.id] for g in self.own):
            self.counts[first], self.edge = 1, self.edge - 1
        self.standing = self.counts[first]
        self.counts[first] += abs(self.edge) if self.standing else 0
        groups = [*self.own, *self.others]
        self.dice = [self.falls(g) for g in groups for _ in range(self.counts[g.id])]
        self.ways = prod(map(len, self.dice))

    def number(self, amount):
        if isinstance(amount, int):
            return amount
        return self.values[amount.input] * amount.times // amount.over + amount.plus

    def falls(self, group):
        """Return each way that one die can fall, and one in how many times it does."""
        faces = range(-1, 2) if group.fudge else range(1, self.number(group.sides) + 1)
        explodes, found, runs = group.explodes and not group.fudge and len(faces) > 1, [], [()]
        for run in runs:
            rarity = len(faces) ** (len(run) + 1)
            for face in faces:
                if explodes and face == faces[-1] and rarity < 1_000_000:
                    runs.append((*run, face))
                else:
                    found.append((ThrownDie(group.id, (*run, face)), rarity))
        return found

    def every_throw(self):
        for throw in product(*self.dice):
            yield [die for die, _ in throw], Fraction(1, prod(rarity for _, rarity in throw))

    def kept(self, dice):
        dice, number = sorted(dice, key=lambda die: -die.value), self.number(self.check.kept)
        ends = {"all": dice, "highest": dice[: max(1, number)], "lowest": dice[-max(1, number) :]}
        return ends[self.check.keep]

    def score(self, dice):
        if not (count := self.check.count):
            return sum(die.value for die in self.kept(dice))
        throws = (face for die in self.kept(dice) for face in die.throws)
        return sum(PASSES[count.compare](face, self.number(count.face)) for face in throws)

    def outcome(self, thrown):
        check, high = self.check, self.check.better == "high"
        of = {group.id: [die for die in thrown if die.group == group.id] for group in check.dice}
        best_first = sorted(of[self.first], key=lambda die: die.value, reverse=high)
        of[self.first] = best_first[:: 1 if self.edge > 0 else -1][: self.standing]
        of[""] = [die for group in self.own for die in of[group.id]]
        of["kept"] = self.kept(of[""])
        total = self.score(of[""]) + self.bonus
        for group in self.others:
            sign = {"add": 1, "subtract": -1}.get(group.role, 0)
            total += sign * sum(die.value for die in of[group.id])
        total = total if check.cap is None else min(total, self.number(check.cap))
        total -= sum(self.score(of[g.id]) for g in self.others if g.role == "oppose")
        if to_beat := [of[group.id] for group in self.others if group.role == "beat"]:
            values = [die.value for dice in to_beat for die in dice]
            total = sum(total > value if high else total < value for value in values)

        def ranks(result):
            return [
                2 if when.faces else int((when.low, when.high) != (None, None))
                for when in result.when
                if (when.low is None or total >= self.number(when.low))
                and (when.high is None or total <= self.number(when.high))
                and (when.faces is None or self.shows(when.faces, of))
            ]

        claims = [(max(ranks(r)), n, r.name) for n, r in enumerate(check.results) if ranks(r)]
        result = max(claims)[2] if claims else "No result"
        return [result, *(flag.name for flag in check.flags if ranks(flag))]

    def shows(self, faces, of):
        dice = of[faces.of]
        if faces.test == "match":
            return any(n >= max(2, faces.count) for n in Counter(d.value for d in dice).values())
        if faces.test == "highest":
            return any(all(die.value >= other.value for other in of[""]) for die in dice)
        passing = sum(PASSES[faces.compare](die.throws[0], self.number(faces.face)) for die in dice)
        return {
            "some": passing >= faces.count,
            "all": passing == len(dice) > 0,
            "most": passing > len(dice) / 2,
            "none": passing == 0,
        }[faces.test]
