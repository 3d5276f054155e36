"""This module holds one save, such as a campaign or a table, and says what to write to keep it.

A save is stored as a checkpoint and a head. The head names the checkpoint and logs the steps since,
so most changes write only the head, and writing the head is what commits a change.
"""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from sixfold.errors import Refusal
from sixfold.saves.history import History, UndoStep
from sixfold.saves.pages import Pages, StoredEntry
from sixfold.saves.parts import Parts, Write, add_compressed_part, add_part
from sixfold.saves.patches import diff, same
from sixfold.saves.sealed import SealedJournal
from sixfold.saves.values import HEAD, as_json, decode, encode

# A head's log holds about so many characters. A longer log makes every write larger, and a shorter
# one makes checkpoints more frequent.
LOG_LIMIT = 3000
# A store that is further behind than this many launches is taken for another line of play.
MOST_LAUNCHES = 24


def launches_of(head: dict[str, Any]) -> dict[str, int]:
    """Return the revision that each launch took the save to. All of format 1 is one launch."""
    return dict(head.get("launches", {"": head["revision"]}))


class Save:
    """A `Save` has a JSON state, a journal and undo. Get one from a `SaveStore`.

    Never mutate a state or an entry that went in or came out, because its history shares them.
    """

    def __init__(self, id: str, head: dict[str, Any], parts: Parts) -> None:
        self.id = id
        self.kind: str = head["kind"]
        self.revision: int = head["revision"]
        self.summary: dict[str, Any] = head["summary"]
        self._since: int = head.get("since", 0)  # Anything older is from before an import.
        # These three are names of parts.
        self._checkpoint: str = head.get("checkpoint", "")
        self._index: str = head.get("index", "")
        self._scenes: str = head.get("scenes", "")
        self._scenes_read: Any = None
        self._log: list[Any] = list(head.get("log", ()))
        self._launches = launches_of(head)
        self._launch = secrets.token_hex(3)
        self._parts = parts
        self._written = set(parts)
        self._written_revision = self.revision
        self._rollback_point: dict[str, Any] | None = None

    @property
    def state(self) -> Any:
        return self._history.state

    @property
    def next_entry(self) -> int:
        return self._history.next_entry

    @property
    def undo_label(self) -> str:
        return self._history.undos[-1]["label"] if self._history.undos else ""

    @property
    def redo_label(self) -> str:
        return self._history.redos[-1]["label"] if self._history.redos else ""

    @property
    def undos(self) -> Sequence[UndoStep]:
        """Return the steps that can be undone, with the newest last."""
        return self._history.undos

    @property
    def redos(self) -> Sequence[UndoStep]:
        return self._history.redos

    @property
    def pages(self) -> Pages:
        """Return the journal, for a search by pages. Change it only with `commit`."""
        return self._history.pages

    def entry(self, number: int) -> StoredEntry | None:
        return self._history.pages.entry(number)

    def newest(self, before: int | None = None) -> Iterator[tuple[int, StoredEntry]]:
        """Return the entries numbered below `before`, newest first."""
        return self._history.pages.newest(self.next_entry if before is None else before)

    def oldest(self, start: int = 0) -> Iterator[tuple[int, StoredEntry]]:
        """Return the entries numbered `start` or above, oldest first."""
        return self._history.pages.oldest(start)

    def describe(self, **changes: Any) -> None:
        """Update the summary, which undo leaves alone."""
        summary = self.summary | changes
        if as_json(summary) != as_json(self.summary):
            self._note_rollback_point()
            self.summary = summary
            self.revision += 1

    def commit(
        self,
        state: Any,
        entries: Mapping[int, StoredEntry | None] = MappingProxyType({}),
        *,
        label: str,
        undo_group: str = "",
        marks: dict[str, str] | None = None,
        joins_last: bool = False,
    ) -> None:
        """Make one undo step, or extend the last: if told to, or if it has this `undo_group`."""
        history = self._history
        patch = diff(history.state, state)
        changed = [pair for pair in entries.items() if history.is_change(*pair)]
        if not patch and not changed:
            return
        next_entry = max([history.next_entry, *(number + 1 for number, _ in changed)])
        step: dict[str, Any] = {
            "label": label,
            "patch": patch,
            "entries": changed,
            "next": next_entry,
        }
        if undo_group:
            step["run"] = undo_group
        if joins_last:
            step["joins"] = True
        if marks:
            step["marks"] = marks
        self._record(step)
        history.state = state  # What the next state shares with this one needs no comparing.

    def undo(self) -> str:
        """Undo the newest step, and return its label."""
        if not self._history.undos:
            raise Refusal("There is nothing to undo.")
        label = self.undo_label
        self._record("undo")
        return label

    def redo(self) -> str:
        """Redo the step that was last undone, and return its label."""
        if not self._history.redos:
            raise Refusal("There is nothing to redo.")
        label = self.redo_label
        self._record("redo")
        return label

    def restack(self, steps: Sequence[UndoStep]) -> None:
        """Replace as many of the newest undo steps with these, which lead to the same state."""
        self._record({"restacked": list(steps)})

    # The rest is for `SaveStore` and for recovery.

    def begin_transaction(self) -> None:
        """Make the save as it is now the one that `roll_back` returns to."""
        self._rollback_point = None

    def roll_back(self) -> None:
        if self._rollback_point is not None:
            self.__dict__ = self._rollback_point

    def fill(self, state: Any, entries: Iterable[StoredEntry | None]) -> None:
        """Give a new save its first state and its journal."""
        self._since = self.revision = self.revision + 1
        if isinstance(entries, SealedJournal):
            for page, body in enumerate(entries.pages):
                add_compressed_part(self._parts, f"page{page}", self.revision, body)
            start = {"next": len(entries), "loose": entries.loose}
        else:
            loose = list(enumerate(entries))
            start = {"next": len(loose), "loose": loose}
        self._history = History(start | {"state": state}, Pages(self._parts, [*self._parts]))
        self._write_checkpoint()

    def replace_with(self, other: "Save") -> None:
        """Take on another save's content, so that whoever holds this one sees the import."""
        self._note_rollback_point()
        own = {"_written": self._written, "_rollback_point": self._rollback_point}
        vars(self).update(vars(other) | own)

    def repair(self, lost: Iterable[int], older: "Save | None") -> None:
        """Fill lost pages with whatever an older version of the save has on them."""
        pages = self._history.pages
        if older and older._since == self._since:
            for page in lost:
                for number, entry in older._history.pages.page(page):
                    if number < self.next_entry:
                        pages.loose.setdefault(number, entry)
        self.revision += 1
        self._write_checkpoint()

    def lineage(self, ahead: int = 0) -> dict[str, Any]:
        """Return the part of a head that says how far play has come, and by which launches."""
        revision = self.revision + ahead
        launches = self._launches | {self._launch: revision}
        return {"revision": revision, "launches": dict([*launches.items()][-MOST_LAUNCHES:])}

    def written_names(self) -> set[str]:
        """Return the names of the parts that the stores may hold for this save."""
        return set(self._written)

    def take_writes(self) -> list[Write]:
        """Return the writes since the last call: new parts, the head, then the deletions.

        In that order, a crash between any two writes leaves a whole save.
        """
        if self.revision == self._written_revision:
            return []
        self._note_rollback_point()
        head = self._head() | {"checkpoint": self._checkpoint, "log": self._log}
        writes: list[Write] = [
            *((name, text) for name, text in self._parts.items() if name not in self._written),
            (HEAD, encode(HEAD, head)),
            *((name, None) for name in sorted(self._written - self._parts.keys())),
        ]
        self._written, self._written_revision = set(self._parts), self.revision
        return writes

    @cached_property
    def _history(self) -> History:
        """Load the checkpoint and play the log. A save that is only listed never does this."""
        checkpoint = decode(self._checkpoint, self._parts[self._checkpoint])
        if self._scenes:
            self._scenes_read = decode(self._scenes, self._parts[self._scenes])
            checkpoint["state"]["campaign"]["scenes"] = self._scenes_read
        pages = Pages(self._parts, (name for name in self._parts if name.startswith("page")))
        history = History(checkpoint, pages)
        for event in self._log:
            history.play(event)
        return history

    def _head(self) -> dict[str, Any]:
        head = {
            "kind": self.kind,
            **self.lineage(),
            "since": self._since,
            "summary": self.summary,
            "index": self._index,
        }
        if self._scenes:
            head["scenes"] = self._scenes
        return head

    def _note_rollback_point(self) -> None:
        """Keep what `roll_back` needs. Call this before any change.

        The history is left out, because it can be played again from the checkpoint and the log.
        """
        if self._rollback_point is None:
            self._rollback_point = vars(self) | {"_parts": dict(self._parts)}
            self._rollback_point.pop("_history", None)

    def _record(self, event: Any) -> None:
        """Apply an event and log it, and write a checkpoint if the log has grown too long."""
        self._note_rollback_point()
        log = [*self._log, event]
        size = len(as_json(log))  # This comes first, so a value that JSON refuses does no harm.
        self._history.play(event)
        self._log = log
        self.revision += 1
        if size > LOG_LIMIT:
            self._write_checkpoint()

    def _write_checkpoint(self) -> None:
        history, parts = self._history, self._parts
        history.pages.seal(history.next_entry, self.revision)
        pages = sorted(history.pages.names.values())
        # The page names have a value of their own, so a checkpoint does not grow with the journal.
        if self._index not in parts or decode(self._index, parts[self._index]) != pages:
            self._index = add_part(parts, "index", self.revision, pages)
        state = self._without_scenes(history.state)
        # With a head of its own inside, a checkpoint can stand in for a damaged one.
        content = history.checkpoint() | {"state": state, "head": self._head()}
        self._checkpoint = add_part(parts, "checkpoint", self.revision, content)
        self._log = []
        for name in parts.keys() - {self._checkpoint, self._index, self._scenes, *pages}:
            del parts[name]

    def _without_scenes(self, state: Any) -> Any:
        """Return the state without its prepared scenes, and store those if they have changed.

        They are long and seldom change, so they have a part of their own.
        """
        campaign = state.get("campaign") if isinstance(state, dict) else None
        if not isinstance(campaign, dict) or not campaign.get("scenes"):
            self._scenes = ""
            return state
        scenes = campaign["scenes"]
        if not (self._scenes and same(scenes, self._scenes_read)):
            self._scenes = add_part(self._parts, "scenes", self.revision, scenes)
        self._scenes_read = scenes
        return state | {"campaign": campaign | {"scenes": None}}
