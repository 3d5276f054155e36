"""This module says where the inputs of a check come from, and which values they can take."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sixfold import engine
from sixfold.custom import description as d
from sixfold.custom.resolved_check import InputValues

DIE_SIZES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


class ValueRange(NamedTuple):
    """A `ValueRange` holds the values that a number takes in play, rising, and its usual one."""

    values: Sequence[int]
    usual: int


def sheet_for(game: d.Description, input: d.Input) -> d.Sheet | None:
    """Return the sheet that an input is read from, if it has one."""
    if input.source == "hero":
        return game.sheet
    if input.source == "foe" and game.foes:
        return game.foes.sheet
    return None


def source_parts(game: d.Description, input: d.Input) -> list[d.Stat | d.Track | d.Counter]:
    """Return the parts of a sheet that an input can come from. With none, it is asked for."""
    sheet = sheet_for(game, input)
    if sheet is None:
        return []
    if not input.among:
        return [*sheet.stats]
    numbers = sheet.numbers
    return [numbers[id] for id in input.among if id in numbers]


def value_range(part: d.Stat | d.Track | d.Counter | d.Input) -> ValueRange:
    """Return the values of one part. A counter has no top, so it is given a likely one."""
    if isinstance(part, d.Track):
        return ValueRange(range(part.size + 1), part.size if part.starts == "full" else 0)
    if isinstance(part, d.Counter):
        return ValueRange(range(max(6, 2 * part.start) + 1), part.start)
    low, high = sorted((part.low, part.high))
    start = engine.between(low, part.start, high)
    if isinstance(part, d.Stat) and part.look == "die":
        sizes = {start, *(size for size in DIE_SIZES if low <= size <= high)}
        return ValueRange(tuple(sorted(sizes)), start)
    return ValueRange(range(low, high + 1), start)


def input_range(game: d.Description, input: d.Input) -> ValueRange:
    """Return the values that an input takes in play, from all the parts that it can come from."""
    ranges = [*map(value_range, source_parts(game, input))] or [value_range(input)]
    different = frozenset(each.values for each in ranges)
    values = _union(different) if len(different) > 1 else ranges[0].values
    usual = value_range(input).usual if input.source == "foe" else ranges[0].usual
    return ValueRange(values, usual)


@lru_cache(maxsize=16)
def _union(ranges: frozenset[Sequence[int]]) -> Sequence[int]:
    return tuple(sorted(set[int]().union(*ranges)))


def spread_evenly(values: Sequence[int], most: int) -> list[int]:
    """Return at most so many of the values, evenly spaced and with both ends."""
    if len(values) <= most:
        return [*values]
    return [values[place * (len(values) - 1) // (most - 1)] for place in range(most)]


def usual_values(
    game: d.Description, check: d.Check, given: InputValues | None = None
) -> dict[str, int]:
    """Return a value for each input of the check: the one that is given, or else its usual one."""
    given = given or {}
    return {
        input.id: given[input.id] if input.id in given else input_range(game, input).usual
        for input in check.inputs
    }
