"""Throws one pool of dice, and applies its modifiers from left to right."""

from dataclasses import dataclass, replace

from sixfold.dice.expression import MAX_EXPLOSIONS, MAX_REROLLS, DieKind, Pool, read_digits
from sixfold.dice.faces import FaceSource, checked
from sixfold.dice.modifiers import Change, Explode, Limit, Reroll, Spans, Tally, size


@dataclass(frozen=True)
class RolledDie:
    face: int
    low: int
    high: int
    dropped: bool = False


@dataclass
class _Thrown:
    """One die of a pool, with every face that it has shown."""

    value: int
    faces: list[RolledDie]
    working: str

    def strike_out(self) -> None:
        self.faces = [face if face.dropped else replace(face, dropped=True) for face in self.faces]

    def give_way(self, new: "_Thrown") -> None:
        self.strike_out()
        self.value, self.working = new.value, f"{self.working}→{new.working}"
        self.faces += new.faces

    def add(self, new: "_Thrown") -> None:
        self.value, self.working = self.value + new.value, f"{self.working}!+{new.working}"
        self.faces += new.faces


def throw(pool: Pool, source: FaceSource) -> tuple[int, tuple[RolledDie, ...], str]:
    """The total, the faces and the working."""
    kept = dice = _fresh(pool.count, pool.die, source)
    for change in pool.before:
        _apply(change, dice, pool.die, source)
    if pool.keep:
        places = pool.keep.places([one.value for one in dice])
        kept = [dice[place] for place in sorted(places)]
        for one in (one for place, one in enumerate(dice) if place not in places):
            one.strike_out()
            one.working = f"({one.working})"
    for change in pool.after:
        _apply(change, kept, pool.die, source)
    if pool.tally:
        _count(pool.tally, kept)
    working = f"[{', '.join(one.working for one in dice)}]{pool.tally or ''}"
    faces = tuple(face for one in dice for face in one.faces)
    return sum(one.value for one in kept), faces, working


def _fresh(count: int, die: DieKind, source: FaceSource) -> list[_Thrown]:
    if not count:
        return []
    needed = count * die.digits
    faces = list(checked(source(needed, die.low, die.high), needed, die.low, die.high))
    throws = (faces[start : start + die.digits] for start in range(0, needed, die.digits))
    return [
        _Thrown(
            value := read_digits(one), [RolledDie(n, die.low, die.high) for n in one], str(value)
        )
        for one in throws
    ]


def _apply(change: Change, dice: list[_Thrown], die: DieKind, source: FaceSource) -> None:
    hit = [one for one in dice if change.on.meets(one.value)]
    match change:
        case Limit(value, is_least):
            for one in hit:
                one.value, one.working = value, f"{one.working}{'↑' if is_least else '↓'}{value}"
        case Reroll(once=True):
            for one, new in zip(hit, _fresh(len(hit), die, source), strict=True):
                one.give_way(new)
        case Reroll(on) | Explode(on):
            explodes = isinstance(change, Explode)
            for _ in range(MAX_EXPLOSIONS if explodes else MAX_REROLLS):
                if not hit:
                    return
                pairs = [*zip(hit, _fresh(len(hit), die, source), strict=True)]
                for one, new in pairs:
                    (one.add if explodes else one.give_way)(new)
                hit = [one for one, new in pairs if on.meets(new.value)]
            if not explodes:
                _settle(hit, on.misses(die.spans()), source)


def _settle(dice: list[_Thrown], standing: Spans, source: FaceSource) -> None:
    """Ends a long run of rerolls, with a die that has a side for each face that stands."""
    for one, new in zip(dice, _fresh(len(dice), DieKind(1, size(standing)), source), strict=True):
        place = new.value - 1
        for span in standing:
            if 0 <= place < len(span):
                one.give_way(_Thrown(span[place], new.faces, str(span[place])))
            place -= len(span)


def _count(tally: Tally, dice: list[_Thrown]) -> None:
    for one in dice:
        one.working += "✓" * tally.success.meets(one.value) + "✗" * tally.fails(one.value)
        one.value = tally.score(one.value)
