"""This module merges two changes that were made to one JSON value: a three-way merge.

`base` is the value before either change, and `mine` and `theirs` are the two results. Dicts are
merged key by key. Lists are merged item by item: a record is matched by its "id", and any other
item by its value. Which numbers are counters is for the caller to say; see `campaign_merge.py`.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

# A path lists the keys that lead to a value, outermost first.
Path = tuple[Hashable, ...]
_Keyed = dict[Hashable, Any]

_ABSENT: Any = object()  # This stands for a key or an item that one side lacks.


@dataclass(frozen=True)
class Merger:
    """A `Merger` merges values of one shape, which it knows only by these two questions."""

    # When both sides change a counter, the two changes add up.
    is_counter: Callable[[Path], bool] = lambda path: False
    # A sparse value is left out when it is 0 or an empty list.
    is_sparse: Callable[[Path], bool] = lambda path: False

    def merge(self, base: Any, mine: Any, theirs: Any, path: Path = ()) -> Any:
        """Return `theirs` with the change that turned `base` into `mine`.

        Where both changed a value, `mine` wins, but what either side removed stays removed. No
        argument is changed, and the result may share parts with them.
        """
        if self.is_sparse(path):
            base, mine, theirs = _with_gaps_filled(base, mine, theirs)
        if mine == base:
            return theirs
        if theirs == base:
            return mine
        if _are_all(dict, base, mine, theirs):
            return self._merge_dicts(base, mine, theirs, path)
        if _are_all(list, base, mine, theirs):
            return self._merge_lists(_keyed(base), _keyed(mine), _keyed(theirs), path)
        if _are_all(int, base, mine, theirs) and self.is_counter(path):
            return theirs + mine - base
        if theirs is _ABSENT:
            return _ABSENT
        return mine

    def has_conflict(self, base: Any, mine: Any, theirs: Any, path: Path = ()) -> bool:
        """Return whether both sides changed one thing, so that merging them would be a guess."""
        if self.is_sparse(path):
            base, mine, theirs = _with_gaps_filled(base, mine, theirs)
        if base in (mine, theirs):
            return False
        if _are_all(dict, base, mine, theirs):
            return self._has_conflict_inside(base, mine, theirs, path)
        if _are_all(list, base, mine, theirs):
            base_items, my_items, their_items = _keyed(base), _keyed(mine), _keyed(theirs)
            # An item with no id is edited by replacing it, so both may have edited one of these.
            gone_from_both = base_items.keys() - my_items.keys() - their_items.keys()
            if gone_from_both and mine != theirs:
                return True
            return self._has_conflict_inside(base_items, my_items, their_items, path)
        if _are_all(int, base, mine, theirs) and self.is_counter(path):
            return True  # Two equal changes may be two events, or one that both sides recorded.
        return bool(mine != theirs)

    def _merge_dicts(self, base: _Keyed, mine: _Keyed, theirs: _Keyed, path: Path) -> _Keyed:
        merged = {}
        for key in theirs | mine:
            sides = base.get(key, _ABSENT), mine.get(key, _ABSENT), theirs.get(key, _ABSENT)
            value = self.merge(*sides, (*path, key))
            if value is not _ABSENT:
                merged[key] = value
        return merged

    def _merge_lists(self, base: _Keyed, mine: _Keyed, theirs: _Keyed, path: Path) -> list[Any]:
        items = self._merge_dicts(base, mine, theirs, path)
        my_order = [key for key in mine if key in items]
        order = [key for key in theirs if key in items]
        if _is_reordered(base, mine):
            # The items that both have swap places among themselves, and the rest stay put.
            shared = (key for key in my_order if key in theirs)
            order = [next(shared) if key in mine else key for key in order]
        # An item that only `mine` has goes just before the one that follows it there.
        place = len(order)
        for key in reversed(my_order):
            if key in theirs:
                place = order.index(key)
            else:
                order.insert(place, key)
        return [items[key] for key in order]

    def _has_conflict_inside(self, base: _Keyed, mine: _Keyed, theirs: _Keyed, path: Path) -> bool:
        for key in theirs | mine:
            sides = base.get(key, _ABSENT), mine.get(key, _ABSENT), theirs.get(key, _ABSENT)
            if self.has_conflict(*sides, (*path, key)):
                return True
        return False


def without_shared(one: Any, other: Any) -> tuple[Any, Any]:
    """Return the two values without what they share.

    As the `base` and `mine` of a merge they make the same change as the whole values would, so
    they are a small way to store that change.
    """
    if _are_all(dict, one, other) and one.keys() == other.keys():
        ones, others = {}, {}
        for key in one:
            if key == "id" or one[key] != other[key]:
                ones[key], others[key] = without_shared(one[key], other[key])
        return ones, others
    if _are_all(list, one, other) and all(map(_has_id, one + other)):
        return _without_shared_records(_keyed(one), _keyed(other))
    return one, other


def _without_shared_records(ones: _Keyed, others: _Keyed) -> tuple[list[Any], list[Any]]:
    shared = ones.keys() & others.keys()
    # Unless the lists differ only at their ends, the ids of unchanged records give the order.
    needs_order = list(ones)[: len(shared)] != list(others)[: len(shared)]
    for key in shared:
        if ones[key] == others[key] and not needs_order:
            del ones[key], others[key]
        else:
            ones[key], others[key] = without_shared(ones[key], others[key])
    return list(ones.values()), list(others.values())


def _are_all(kind: type, *sides: Any) -> bool:
    """Return whether all have exactly this type, so that True does not pass for a number."""
    return all(type(side) is kind for side in sides)


def _with_gaps_filled(*sides: Any) -> tuple[Any, ...]:
    """Return the sides of a sparse value, with 0 or an empty list for any that is left out."""
    nothing: Any = [] if any(isinstance(side, list) for side in sides) else 0
    return tuple(nothing if side in (_ABSENT, None) else side for side in sides)


def _is_reordered(before: _Keyed, after: _Keyed) -> bool:
    return [key for key in before if key in after] != [key for key in after if key in before]


def _has_id(item: Any) -> bool:
    return isinstance(item, dict) and "id" in item


def _keyed(items: list[Any]) -> _Keyed:
    """Return the items by id. One without an id goes by its value and how many like it precede."""
    seen: Counter[str] = Counter()
    keyed: _Keyed = {}
    for item in items:
        if _has_id(item):
            keyed[item["id"]] = item
        else:
            text = repr(item)
            seen[text] += 1
            keyed[text, seen[text]] = item
    return keyed
