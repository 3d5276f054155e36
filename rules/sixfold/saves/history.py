"""A loaded save: its state, its journal, and the steps that can be undone and redone."""

from typing import Any, NotRequired, TypedDict

from sixfold.saves.pages import Pages, StoredEntry
from sixfold.saves.patches import Patch, diff, patched, same

UNDO_DEPTH = 60


class Step(TypedDict):
    """A change, forwards or backwards. Taking it gives the step that leads back."""

    label: str
    patch: Patch
    entries: list[tuple[int, StoredEntry | None]]
    next: int
    marks: NotRequired[dict[str, str]]  # whatever the maker of the step wants to know of it later


def _like(
    step: Step, patch: Patch, entries: list[tuple[int, StoredEntry | None]], next: int
) -> Step:
    like = Step(label=step["label"], patch=patch, entries=entries, next=next)
    if "marks" in step:
        like["marks"] = step["marks"]
    return like


class History:
    def __init__(self, checkpoint: dict[str, Any], pages: Pages) -> None:
        self.state: Any = checkpoint["state"]
        self.next_entry: int = checkpoint.get("next", 0)
        self.undos: list[Step] = checkpoint.get("undo", [])
        self.redos: list[Step] = checkpoint.get("redo", [])
        self.run: str = checkpoint.get("run", "")
        self.pages = pages
        pages.loose.update(checkpoint.get("loose", ()))

    def checkpoint(self) -> dict[str, Any]:
        return {
            "state": self.state,
            "next": self.next_entry,
            "undo": self.undos,
            "redo": self.redos,
            "run": self.run,
            "loose": list(self.pages.loose.items()),
        }

    def play(self, event: Any) -> None:
        """Apply one event of a head's log: "undo", "redo", steps in a new order, or a new step."""
        if event == "undo":
            self.redos.append(self._take(self.undos.pop()))
            self.run = ""
        elif event == "redo":
            self.undos.append(self._take(self.redos.pop()))
            self.run = ""
        elif "restacked" in event:
            self.undos[-len(event["restacked"]) :] = event["restacked"]
            self.run = ""
        else:
            self._advance(event, event.get("run", ""))

    def _advance(self, step: Step, run: str) -> None:
        back = self._take(step)
        if run and run == self.run:
            back = self._joined(back, self.undos.pop())
        if back["patch"] or back["entries"]:
            self.undos = [*self.undos, back][-UNDO_DEPTH:]
            self.run = run
        else:  # The run ended where it began.
            self.next_entry = back["next"]
            self.run = ""
        self.redos = []

    def _take(self, step: Step) -> Step:
        state = patched(self.state, step["patch"])
        entries = [(number, self.pages.entry(number)) for number, _ in step["entries"]]
        back = _like(step, diff(state, self.state), entries, self.next_entry)
        self.state, self.next_entry = state, step["next"]
        self.pages.loose.update(step["entries"])
        return back

    def _joined(self, first: Step, then: Step) -> Step:
        state = patched(patched(self.state, first["patch"]), then["patch"])
        entries = dict(first["entries"]) | dict(then["entries"])
        changed = [pair for pair in entries.items() if self.is_change(*pair)]
        return _like(first, diff(self.state, state), changed, then["next"])

    def is_change(self, number: int, entry: StoredEntry | None) -> bool:
        return not same(self.pages.entry(number), entry)
