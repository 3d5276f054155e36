"""Lines of play. A launch that sees only one store can take a save where the other does not go."""

from typing import Any, TypeAlias

from sixfold.saves.save import Save, launches_of

Head: TypeAlias = dict[str, Any]

OTHER = " (other line)"
LONGEST_NAME = 180  # With the words added, it still fits a name's field.


def follows(head: Head, earlier: Head) -> bool:
    """Whether play went through `earlier` on its way to `head`."""
    *_, launch = launches_of(earlier)
    return bool(launches_of(head).get(launch, -1) >= earlier["revision"])


def have_parted(one: Head, other: Head) -> bool:
    """For two heads that differ."""
    later, earlier = sorted([one, other], key=lambda head: -head["revision"])
    return later["revision"] == earlier["revision"] or not follows(later, earlier)


def minding(head: Head, earlier: Head) -> Head:
    """`head`, which will not forget `earlier` for as long as a full store is stuck there."""
    *_, stuck = launches_of(earlier)
    launches = sorted(launches_of(head).items(), key=lambda pair: pair[0] == stuck)
    return head | {"launches": dict(launches)}


def tell_apart(save: Save) -> None:
    """Name a campaign or a table as the other line of one."""
    named = {"name": save.summary.get("name", "")[:LONGEST_NAME] + OTHER}
    state = save.state
    if save.kind == "campaign":
        save.commit(state | {"campaign": state["campaign"] | named}, label="Rename")
    elif save.kind == "table":
        save.commit(state | named, label="Rename")
    save.describe(**named)


def united(one: Any, other: Any) -> Any:
    """Two libraries as one, with all that either lists."""
    if isinstance(one, dict) and isinstance(other, dict):
        return other | {key: united(part, other.get(key)) for key, part in one.items()}
    if isinstance(one, list) and isinstance(other, list):
        return one + [item for item in other if item not in one]
    return one
