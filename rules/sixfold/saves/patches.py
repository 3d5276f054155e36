"""This module writes the difference between two JSON values as a patch, which is JSON too.

    None            nothing changed
    [value]         replace with `value`
    {key: change}   change a dict: a patch, 0 to remove the key, or [position, value] to add it
    {index: change} change a list: a patch, or [count, items] to put `items` in place of `count`

List indexes are those of the old list, and rise.
"""

from typing import Any, TypeAlias

Patch: TypeAlias = dict[str, Any] | list[Any] | None


def same(one: Any, other: Any) -> bool:
    """Return whether two values have the same JSON text: True is not 1, and key order counts."""
    return one is other or (one == other and repr(one) == repr(other))


def diff(old: Any, new: Any) -> Patch:
    """Return the patch that turns `old` into `new`. It is falsy when they are the same."""
    if old is not new and isinstance(old, dict) and isinstance(new, dict):
        # Going key by key means that what the two share is never read.
        return _change(old, new) or None
    return None if same(old, new) else _change(old, new)


def patched(value: Any, patch: Patch) -> Any:
    """Return `value` with the patch applied. It is left alone, and the result shares its parts."""
    if not patch:
        return value
    if isinstance(patch, list):
        return patch[0]
    return _patched_dict(value, patch) if isinstance(value, dict) else _patched_list(value, patch)


def _change(old: Any, new: Any) -> Patch:
    if isinstance(old, dict) and isinstance(new, dict):
        if [key for key in old if key in new] == [key for key in new if key in old]:
            return _dict_changes(old, new)
    elif isinstance(old, list) and isinstance(new, list):
        return _list_changes(old, new)
    return [new]


def _dict_changes(old: dict[str, Any], new: dict[str, Any]) -> Patch:
    changes: dict[str, Any] = {key: 0 for key in old if key not in new}
    for position, (key, value) in enumerate(new.items()):
        if key not in old:
            changes[key] = [position, value]
        elif change := diff(old[key], value):
            changes[key] = change
    return changes


def _list_changes(old: list[Any], new: list[Any]) -> Patch:
    changes: dict[str, Any] = {}
    old_at = new_at = 0
    while old_at < len(old) and new_at < len(new):
        if not same(old[old_at], new[new_at]):
            removed, added = _gap(old, old_at, new, new_at)
            if removed or added:
                changes[str(old_at)] = [removed, new[new_at : new_at + added]]
                old_at, new_at = old_at + removed, new_at + added
            else:
                changes[str(old_at)] = _change(old[old_at], new[new_at])
        old_at, new_at = old_at + 1, new_at + 1
    if old_at < len(old) or new_at < len(new):
        changes[str(old_at)] = [len(old) - old_at, new[new_at:]]
    return changes


def _gap(old: list[Any], old_at: int, new: list[Any], new_at: int) -> tuple[int, int]:
    """Return how many items were removed or added here, if the lists line up again past them.

    Only the likely gaps are tried, which keeps a diff linear.
    """
    surplus = (len(old) - old_at) - (len(new) - new_at)
    whole_surplus = max(surplus, 0), max(-surplus, 0)
    for removed, added in (whole_surplus, (1, 0), (0, 1)):
        old_next, new_next = old_at + removed, new_at + added
        if old_next < len(old) and new_next < len(new) and same(old[old_next], new[new_next]):
            return removed, added
    return 0, 0


def _is_splice(change: Any) -> bool:
    """Return whether a change adds a key to a dict, or replaces items of a list."""
    return isinstance(change, list) and len(change) == 2


def _patched_dict(value: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    items = [
        (key, patched(item, patch.get(key))) for key, item in value.items() if patch.get(key) != 0
    ]
    for key, change in patch.items():
        if _is_splice(change):
            items.insert(change[0], (key, change[1]))
    return dict(items)


def _patched_list(value: list[Any], patch: dict[str, Any]) -> list[Any]:
    items = list(value)
    for key, change in reversed(patch.items()):
        index = int(key)
        if _is_splice(change):
            items[index : index + change[0]] = change[1]
        else:
            items[index] = patched(items[index], change)
    return items
