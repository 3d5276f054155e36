"""This module finds out whether the two stores hold different lines of play, and keeps both.

That happens when a launch can read only one store, and play goes on from an older version.
"""

from typing import Any, TypeAlias

from sixfold.saves.save import Save, launches_of

Head: TypeAlias = dict[str, Any]

OTHER_LINE = " (other line)"
LONGEST_NAME = 180  # With the words added, it still fits a name's field.


def have_diverged(one: Head, other: Head) -> bool:
    """Return whether neither of two different heads leads to the other."""
    later, earlier = sorted([one, other], key=lambda head: -head["revision"])
    return later["revision"] == earlier["revision"] or not _descends_from(later, earlier)


def _descends_from(head: Head, earlier: Head) -> bool:
    """Return whether play went through `earlier` on its way to `head`."""
    reached = launches_of(head).get(_last_launch(earlier), -1)
    return bool(reached >= earlier["revision"])


def _last_launch(head: Head) -> str:
    return list(launches_of(head))[-1]


def remembering_launch_of(head: Head, earlier: Head) -> Head:
    """Return `head`, with the launch that wrote `earlier` moved to the end of its list.

    A head forgets its oldest launches first. A full store can be stuck at `earlier` for many
    launches, and would be taken for another line of play once that launch was forgotten.
    """
    launches, stuck = launches_of(head), _last_launch(earlier)
    if stuck in launches:
        launches[stuck] = launches.pop(stuck)
    return head | {"launches": launches}


def rename_as_other_line(save: Save) -> None:
    """Add "(other line)" to the name of a campaign or a table."""
    named = {"name": save.summary.get("name", "")[:LONGEST_NAME] + OTHER_LINE}
    state = save.state
    if save.kind == "campaign":
        save.commit(state | {"campaign": state["campaign"] | named}, label="Rename")
    elif save.kind == "table":
        save.commit(state | named, label="Rename")
    save.describe(**named)


def united(one: Any, other: Any) -> Any:
    """Return two libraries as one, with all that either lists. On any other value, `one` wins."""
    if isinstance(one, dict) and isinstance(other, dict):
        return other | {key: united(part, other.get(key)) for key, part in one.items()}
    if isinstance(one, list) and isinstance(other, list):
        return one + [item for item in other if item not in one]
    return one
