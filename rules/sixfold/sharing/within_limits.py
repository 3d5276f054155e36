"""This module brings what Sixfold writes within the limits of what it reads.

Play cannot reach those limits by itself. But a file may bring a value that is just within one, and
the next session or a numbered name then takes it past.
"""

from typing import Any

from sixfold.campaign.character import between
from sixfold.errors import Refusal
from sixfold.sharing.checks import (
    LONGEST_LIST,
    check_sizes,
    is_snapshot,
    largest_under,
    longest_under,
)


def within_limits(data: dict[str, Any], cut: list[str]) -> dict[str, Any]:
    """Return a campaign or a character that passes `check_sizes`.

    The key of each text or list that had to be shortened is added to `cut`.
    """
    checked = {key: value for key, value in data.items() if not _is_exempt(key, value)}
    try:
        check_sizes(checked, "")
    except Refusal:
        return data | {key: _shortened(key, value, cut) for key, value in checked.items()}
    return data


def _is_exempt(key: str, value: object) -> bool:
    """Exempt the scenes and rules, which have their own limits, and the ids that have none."""
    return key in ("scenes", "buried") or is_snapshot(key, value)


def _shortened(key: str, value: Any, cut: list[str]) -> Any:
    if isinstance(value, dict):
        return {name: _shortened(name, item, cut) for name, item in value.items()}
    if isinstance(value, list):
        if len(value) > LONGEST_LIST:
            cut.append(key)
        return [_shortened(key, item, cut) for item in value[-LONGEST_LIST:]]
    if isinstance(value, str) and len(value) > longest_under(key):
        cut.append(key)
        return value[: longest_under(key)]
    if type(value) is int:
        return between(-largest_under(key), value, largest_under(key))
    return value
