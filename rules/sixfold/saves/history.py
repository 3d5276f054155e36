"""This module holds a loaded save's state, its journal, and the steps to undo and redo."""

from typing import Any, NotRequired, TypedDict

from sixfold.saves.pages import Pages, StoredEntry
from sixfold.saves.patches import Patch, diff, patched, same

UNDO_DEPTH = 60


class UndoStep(TypedDict):
    """An `UndoStep` is a change, forwards or back. Taking it gives the step that reverses it."""

    label: str
    patch: Patch
    entries: list[tuple[int, StoredEntry | None]]  # They go by number, and None deletes one.
    next: int  # The next entry takes this number once the step is taken.
    marks: NotRequired[dict[str, str]]  # The maker of the step may keep anything here.


def _step_like(
    step: UndoStep, patch: Patch, entries: list[tuple[int, StoredEntry | None]], next: int
) -> UndoStep:
    """Return a step with these changes, and the label and marks of `step`."""
    made = UndoStep(label=step["label"], patch=patch, entries=entries, next=next)
    if "marks" in step:
        made["marks"] = step["marks"]
    return made


class History:
    """A `History` starts from a checkpoint, and is brought up to date by playing the log."""

    def __init__(self, checkpoint: dict[str, Any], pages: Pages) -> None:
        self.state: Any = checkpoint["state"]
        self.next_entry: int = checkpoint.get("next", 0)
        self.undos: list[UndoStep] = checkpoint.get("undo", [])
        self.redos: list[UndoStep] = checkpoint.get("redo", [])
        self.undo_group: str = checkpoint.get("run", "")
        self.pages = pages
        pages.loose.update(checkpoint.get("loose", ()))

    def checkpoint(self) -> dict[str, Any]:
        """Return the JSON from which this history can be made again."""
        return {
            "state": self.state,
            "next": self.next_entry,
            "undo": self.undos,
            "redo": self.redos,
            "run": self.undo_group,
            "loose": list(self.pages.loose.items()),
        }

    def play(self, event: Any) -> None:
        """Apply one event of a head's log: "undo", "redo", steps in a new order, or a new step."""
        if event == "undo":
            self.redos.append(self._take(self.undos.pop()))
            self.undo_group = ""
        elif event == "redo":
            self.undos.append(self._take(self.redos.pop()))
            self.undo_group = ""
        elif "restacked" in event:
            self.undos[-len(event["restacked"]) :] = event["restacked"]
            self.undo_group = ""
        else:
            self._add_step(event, event.get("run", ""), joins_last="joins" in event)

    def _add_step(self, step: UndoStep, undo_group: str, *, joins_last: bool) -> None:
        """Take a new step. It shares an undo step with the last one if both have the same run."""
        back = self._take(step)
        if joins_last or (undo_group and undo_group == self.undo_group):
            back = self._joined(back, self.undos.pop())
        if back["patch"] or back["entries"]:
            self.undos = [*self.undos, back][-UNDO_DEPTH:]
            self.undo_group = undo_group
        else:  # The run ended where it began.
            self.next_entry = back["next"]
            self.undo_group = ""
        self.redos = []

    def _take(self, step: UndoStep) -> UndoStep:
        """Apply a step, and return the step that leads back."""
        state = patched(self.state, step["patch"])
        entries = [(number, self.pages.entry(number)) for number, _ in step["entries"]]
        back = _step_like(step, diff(state, self.state), entries, self.next_entry)
        self.pages.loose.update(step["entries"])
        self.state, self.next_entry = state, self._next_entry_after(step)
        return back

    def _next_entry_after(self, step: UndoStep) -> int:
        """Return the step's number for the next entry, unless an entry above that has stayed."""
        end = max([self.next_entry, *(number + 1 for number, _ in step["entries"])])
        while end > step["next"] and self.pages.entry(end - 1) is None:
            end -= 1
        return max(end, step["next"])

    def _joined(self, first: UndoStep, then: UndoStep) -> UndoStep:
        """Return one step that does what two would, if they were taken from here."""
        state = patched(patched(self.state, first["patch"]), then["patch"])
        entries = dict(first["entries"]) | dict(then["entries"])
        changed = [pair for pair in entries.items() if self.is_change(*pair)]
        return _step_like(first, diff(self.state, state), changed, then["next"])

    def is_change(self, number: int, entry: StoredEntry | None) -> bool:
        """Return whether the journal holds anything else under this number."""
        return not same(self.pages.entry(number), entry)
