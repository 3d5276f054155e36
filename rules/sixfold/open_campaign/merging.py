"""Making one change on top of another. It works on JSON with every default written out.

This is how a player's edit reaches a campaign whose secrets they never saw, and how a step is taken
back from under later ones.
"""

from collections import Counter
from collections.abc import Hashable
from typing import Any

_ABSENT: Any = object()
# The fields of a character that hold many values: a made game's sheet, and the house rules'.
HOLDERS = ("values", "house")


def merged(base: Any, mine: Any, theirs: Any, key: str = "") -> Any:
    """`theirs`, with what turned `base` into `mine`. Where both changed a value, `mine` wins."""
    base, mine, theirs = _filled_in(key, base, mine, theirs)
    if mine == base:
        return theirs
    if theirs == base:
        return mine
    if all(isinstance(side, dict) for side in (base, mine, theirs)):
        return _merged_dict(base, mine, theirs, key)
    if all(isinstance(side, list) for side in (base, mine, theirs)):
        return _merged_list(*map(_keyed, (base, mine, theirs)))
    if _is_tally(key, base, mine, theirs):  # Two blows to one track both count.
        return theirs + mine - base
    return _ABSENT if theirs is _ABSENT else mine


def clashes(base: Any, mine: Any, theirs: Any, key: str = "") -> bool:
    """Whether both changed one thing, so that merging them would be a guess."""
    base, mine, theirs = _filled_in(key, base, mine, theirs)
    if base in (mine, theirs):
        return False
    if all(isinstance(side, dict) for side in (base, mine, theirs)):
        return any(
            clashes(base.get(k), mine.get(k), theirs.get(k), _key_in(key, k)) for k in mine | theirs
        )
    if all(isinstance(side, list) for side in (base, mine, theirs)):
        gone_from_both = _keyed(base).keys() - _keyed(mine).keys() - _keyed(theirs).keys()
        return bool(gone_from_both) and mine != theirs
    return _is_tally(key, base, mine, theirs) or bool(mine != theirs)


def differing(one: Any, other: Any) -> tuple[Any, Any]:
    """The two, less what they share. They merge as the whole ones would."""
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        pairs = {k: differing(one[k], other[k]) for k in one if k == "id" or one[k] != other[k]}
        return {k: pair[0] for k, pair in pairs.items()}, {k: pair[1] for k, pair in pairs.items()}
    if isinstance(one, list) and isinstance(other, list) and all(map(_has_id, one + other)):
        ones, others = _keyed(one), _keyed(other)
        for id in ones.keys() & others.keys():
            if ones[id] == others[id]:
                del ones[id], others[id]
            else:
                ones[id], others[id] = differing(ones[id], others[id])
        return [*ones.values()], [*others.values()]
    return one, other


def _key_in(outer: str, key: object) -> str:
    return f"{outer}/{key}" if outer in HOLDERS else str(key)


def _is_tally(key: str, *sides: Any) -> bool:
    held = key.partition("/")[0] in HOLDERS and all(type(side) is int for side in sides)
    return held or key == "now"


def _filled_in(key: str, *sides: Any) -> tuple[Any, ...]:
    """What a hero does not hold for a house rule is 0, or an empty list."""
    if not key.startswith("house/"):
        return sides
    nothing: Any = [] if any(isinstance(side, list) for side in sides) else 0
    return tuple(nothing if side in (_ABSENT, None) else side for side in sides)


def _merged_dict(
    base: dict[Any, Any], mine: dict[Any, Any], theirs: dict[Any, Any], outer: str = ""
) -> Any:
    def one(key: Any) -> Any:
        sides = base.get(key, _ABSENT), mine.get(key, _ABSENT), theirs.get(key, _ABSENT)
        return merged(*sides, _key_in(outer, key))

    pairs = ((key, one(key)) for key in theirs | mine)
    return {key: value for key, value in pairs if value is not _ABSENT}


def _merged_list(base: dict[Any, Any], mine: dict[Any, Any], theirs: dict[Any, Any]) -> list[Any]:
    items = _merged_dict(base, mine, theirs)
    order = [key for key in theirs if key in items]
    if [key for key in base if key in mine] != [key for key in mine if key in base]:
        reordered = (key for key in mine if key in theirs and key in items)
        order = [next(reordered) if key in mine else key for key in order]
    place = len(order)
    for key in reversed([key for key in mine if key in items]):
        if key not in theirs:
            order.insert(place, key)
        place = order.index(key)
    return [items[key] for key in order]


def _has_id(item: Any) -> bool:
    return isinstance(item, dict) and "id" in item


def _keyed(items: list[Any]) -> dict[Hashable, Any]:
    """By id or, for an item that has none, by its value and how many like it came before."""
    seen: Counter[str] = Counter()
    keyed: dict[Hashable, Any] = {}
    for item in items:
        if _has_id(item):
            keyed[item["id"]] = item
        else:
            seen[text := repr(item)] += 1
            keyed[text, seen[text]] = item
    return keyed
