"""This module chooses what a player is told about their saves at start."""

from enum import Enum
from typing import Any

MOST_NAMED = 3  # Emptied storage can bring back a hundred tables at once.


class Trouble(Enum):
    """A `Trouble` is what was found wrong with a save. The worst come first."""

    LOST = "Storage was damaged, and {} could not be opened. What is left has been kept."
    SET_BACK = "Storage was damaged, and recent changes to {} may be missing."
    PAGES_LOST = (
        "Storage was damaged, and part of the journal of {} may be missing. The rest is safe."
    )
    PARTED = (
        "Play went two ways in {}, and both are kept: one now has “(other line)” after its name. "
        "Go on with the one you want, and delete the other."
    )
    NEWER = (
        "A newer version of Sixfold saved {}. Nothing has been changed: update the app to go on."
    )
    DAMAGED = "Storage was damaged, so Sixfold restored {} from the safety copy."
    RESTORED = "Sixfold restored {} from the safety copy."
    MENDED = "Storage was damaged, and Sixfold has repaired {}."
    COPY_DAMAGED = "The safety copy of {} was damaged, and has been made again."


def notices(troubles: list[tuple[Trouble, dict[str, Any]]]) -> list[str]:
    """Return one notice for each kind of trouble. It names the saves by their summaries."""
    found = []
    for kind in Trouble:
        if summaries := [summary for trouble, summary in troubles if trouble is kind]:
            found.append(kind.value.format(_listed(summaries)))
    return found


def _listed(summaries: list[dict[str, Any]]) -> str:
    names = [f"“{summary['name']}”" for summary in summaries if summary.get("name")][:MOST_NAMED]
    others = len(summaries) - len(names)
    if not names:
        return "a save" if others == 1 else f"{others} saves"
    if others:
        names.append(f"{others} more")
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
