"""This module throws one pool of dice, and applies its modifiers from left to right."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sixfold.dice.expression import MAX_EXPLOSIONS, MAX_REROLLS, DieKind, Pool, read_digits
from sixfold.dice.faces import FaceSource, checked
from sixfold.dice.modifiers import Clamp, DieModifier, Explode, Keep, RerollDie, Spans, Tally, size


@dataclass(frozen=True)
class RolledDie:
    """A `RolledDie` is one face that came up, on a die that shows `low` to `high`."""

    face: int
    low: int
    high: int
    dropped: bool = False


@dataclass
class _PoolDie:
    """A `_PoolDie` is one die of a pool, with every face that it has shown."""

    value: int
    faces: list[RolledDie]
    working: str
    is_changed: bool = False  # It was rerolled, or moved to a minimum or a maximum.

    def mark_dropped(self) -> None:
        self.faces = [face if face.dropped else replace(face, dropped=True) for face in self.faces]

    def replace_with(self, new: "_PoolDie") -> None:
        self.mark_dropped()
        self.is_changed = True
        self.value, self.working = new.value, f"{self.working}→{new.working}"
        self.faces += new.faces

    def add(self, new: "_PoolDie") -> None:
        self.value, self.working = self.value + new.value, f"{self.working}!+{new.working}"
        self.faces += new.faces


def throw_pool(pool: Pool, source: FaceSource) -> tuple[int, tuple[RolledDie, ...], str, bool]:
    """Throw the pool, and return its total, its faces, its working and whether it is simple."""
    dice = _new_dice(pool.count, pool.die, source)
    for modifier in pool.before:
        _apply_modifier(modifier, dice, pool.die, source)
    kept = _apply_keep(pool.keep, dice) if pool.keep else dice
    for modifier in pool.after:
        _apply_modifier(modifier, kept, pool.die, source)
    if pool.tally:
        _apply_tally(pool.tally, kept)
    working = f"[{', '.join(one.working for one in dice)}]{pool.tally or ''}"
    faces = tuple(face for one in dice for face in one.faces)
    is_simple = not pool.tally and not any(one.is_changed for one in dice)
    return sum(one.value for one in kept), faces, working, is_simple


def _new_dice(count: int, die: DieKind, source: FaceSource) -> list[_PoolDie]:
    if not count:
        return []
    needed = count * die.digits
    faces = list(checked(source(needed, die.low, die.high), needed, die.low, die.high))
    dice = []
    for start in range(0, needed, die.digits):
        digits = faces[start : start + die.digits]
        value = read_digits(digits)
        dice.append(_PoolDie(value, [RolledDie(n, die.low, die.high) for n in digits], str(value)))
    return dice


def _apply_keep(keep: Keep, dice: list[_PoolDie]) -> list[_PoolDie]:
    """Mark the dice that are dropped, and return the others."""
    positions = keep.kept_positions([one.value for one in dice])
    kept = []
    for position, one in enumerate(dice):
        if position in positions:
            kept.append(one)
        else:
            one.mark_dropped()
            one.working = f"({one.working})"
    return kept


def _apply_modifier(
    modifier: DieModifier, dice: list[_PoolDie], die: DieKind, source: FaceSource
) -> None:
    hit = [one for one in dice if modifier.on.meets(one.value)]

    def throw_again(times: int, take: Callable[[_PoolDie, _PoolDie], None]) -> list[_PoolDie]:
        """Throw each die that was hit until it misses, and return those that never did."""
        going = hit
        for _ in range(times):
            if not going:
                break
            pairs = [*zip(going, _new_dice(len(going), die, source), strict=True)]
            for one, new in pairs:
                take(one, new)
            going = [one for one, new in pairs if modifier.on.meets(new.value)]
        return going

    match modifier:
        case Clamp(value, is_minimum):
            arrow = "↑" if is_minimum else "↓"
            for one in hit:
                one.value, one.working = value, f"{one.working}{arrow}{value}"
                one.is_changed = True
        case Explode():
            throw_again(MAX_EXPLOSIONS, _PoolDie.add)
        case RerollDie(once=True):
            throw_again(1, _PoolDie.replace_with)
        case RerollDie(on):
            if unsettled := throw_again(MAX_REROLLS, _PoolDie.replace_with):
                _end_rerolls(unsettled, on.misses(die.spans()), source)


def _end_rerolls(dice: list[_PoolDie], standing: Spans, source: FaceSource) -> None:
    """End a long run of rerolls, with a die that has one side for each face that stands."""
    for one, new in zip(
        dice, _new_dice(len(dice), DieKind(1, size(standing)), source), strict=True
    ):
        place = new.value - 1
        for span in standing:
            if 0 <= place < len(span):
                one.replace_with(_PoolDie(span[place], new.faces, str(span[place])))
            place -= len(span)


def _apply_tally(tally: Tally, dice: list[_PoolDie]) -> None:
    for one in dice:
        if tally.success.meets(one.value):
            one.working += "✓"
        if tally.fails(one.value):
            one.working += "✗"
        one.value = tally.score(one.value)
