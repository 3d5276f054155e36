"""This module says where the inputs of a check come from, and which values they can take."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sixfold import engine
from sixfold.custom import description as d
from sixfold.custom.resolved_check import Values

DIE_SIZES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


class ValueRange(NamedTuple):
    values: Sequence[int]
    usual: int


def source_parts(game: d.Description, input: d.Input) -> list[d.Stat | d.Track | d.Counter]:
    """The parts of a sheet that it can come from. With none, it is asked for."""
    sheet = {"hero": game.sheet, "foe": game.foes and game.foes.sheet}.get(input.source)
    if not sheet:
        return []
    numbers = sheet.numbers
    return [numbers[id] for id in input.among if id in numbers] if input.among else [*sheet.stats]


def value_range(part: d.Stat | d.Track | d.Counter | d.Input) -> ValueRange:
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
    """The values that an input takes in play."""
    spans = [*map(value_range, source_parts(game, input))] or [value_range(input)]
    values, *others = different = frozenset(each.values for each in spans)
    values = _union(different) if others else values
    return ValueRange(values, value_range(input).usual if input.source == "foe" else spans[0].usual)


@lru_cache(maxsize=16)
def _union(spans: frozenset[Sequence[int]]) -> Sequence[int]:
    return tuple(sorted(set[int]().union(*spans)))


def spread_evenly(values: Sequence[int], most: int) -> list[int]:
    """Evenly, with both ends."""
    if len(values) <= most:
        return [*values]
    return [values[place * (len(values) - 1) // (most - 1)] for place in range(most)]


def usual_values(
    game: d.Description, check: d.Check, given: Values | None = None
) -> dict[str, int]:
    given = given or {}
    return {
        i.id: given[i.id] if i.id in given else input_range(game, i).usual for i in check.inputs
    }
