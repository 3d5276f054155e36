"""Work that is too long for one request goes a little further at each drawing of its page."""

from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from sixfold.app.view import View
from sixfold.errors import Refusal
from sixfold.garbage import collection_paused
from sixfold.saves import SaveStore
from sixfold.sharing.steps import Steps
from sixfold.ui.actions import Fill
from sixfold.ui.widgets import Progress

T = TypeVar("T")

COST_OF_A_REQUEST = 2_000_000  # This is about a quarter of a second of CPython.


@dataclass
class _Job:
    key: object
    steps: Steps[Any]
    done: int = 0
    is_finished: bool = False
    result: Any = None
    refusal: Refusal | None = None

    @collection_paused()
    def advance(self) -> None:
        """Take as many steps as one request may."""
        cost = 0
        try:
            while cost < COST_OF_A_REQUEST and not self.is_finished:
                step = next(self.steps)
                cost, self.done = cost + step.cost, self.done + step.done
        except StopIteration as end:
            self.is_finished, self.result = True, end.value
        except Refusal as refusal:
            self.is_finished, self.refusal = True, refusal


_JOBS = WeakKeyDictionary[SaveStore, dict[str, _Job]]()


def result_so_far(view: View, label: str, key: object, steps: Steps[T], total: int) -> T | None:
    """Return the result of the steps, or show their progress and return None.

    They must change nothing, and `key` must hold all that they depend on. The last job under each
    label is kept, and while its key is the same it is the one that goes on or gives its result.
    """
    jobs = _JOBS.setdefault(view.save_store, {})
    job = jobs.pop(label, None)  # If it fails, it cannot go on, and the next drawing starts again.
    if job is None or job.key != key:
        job = _Job(key, steps)
    job.advance()
    jobs[label] = job
    if job.refusal:
        raise job.refusal.with_traceback(None)
    if job.is_finished:
        result: T = job.result
        return result
    # A value that differs each time makes the shell ask for the page again.
    turn = view.page.values.get("turn")
    again = Fill({"turn": turn + 1 if isinstance(turn, int) else 1})
    view.form.add(Progress(label, min(99, 100 * job.done // max(total, 1)), again))
    return None


def everything_on(save_store: SaveStore) -> object:
    """Return a key that differs whenever any save has changed."""
    return [(save, save.revision) for save in save_store.all_saves()]
