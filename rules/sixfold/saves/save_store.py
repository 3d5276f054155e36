"""This module holds every save on the device, and the writes that keep both stores in step."""

import re
import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy as shallow_copy
from dataclasses import replace
from typing import Any

from sixfold.errors import Refusal
from sixfold.saves.divergence import Head, rename_as_other_line, united
from sixfold.saves.notices import Trouble, notices
from sixfold.saves.pages import StoredEntry
from sixfold.saves.parts import Write
from sixfold.saves.recovery import Recovered, SaveValues, recover
from sixfold.saves.save import Save, launches_of
from sixfold.saves.values import HEAD, checksum, encode

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
# The safety copy has this key while it holds play for which localStorage had no room.
AHEAD = "ahead"


class SaveStore:
    """A `SaveStore` recovers the saves from the two stores, and creates and erases them.

    `local` is what localStorage holds. `copy` is how the safety copy differs from that, with None
    for a key that it lacks.
    """

    def __init__(self, local: Mapping[str, str], copy: Mapping[str, str | None]) -> None:
        self.newer: list[dict[str, Any]] = []  # These summarise the saves of a newer format.
        self._saves: dict[str, Save] = {}
        self._read_only: set[str] = set()
        self._last: dict[str, Head] = {}  # A save made again must outrank the one it follows.
        self._damaged: dict[str, dict[str, str]] = {}
        self._writes: list[Write] = []

        recovered = _recover_all(local, copy)
        for id, found in recovered.items():
            self._add(id, found)
        self._unite_libraries()
        # It is no news that play comes from the copy, if localStorage was known to be full.
        expected = Trouble.RESTORED if copy.get(AHEAD) else None
        troubles = [
            (found.trouble, found.summary)
            for found in recovered.values()
            if found.trouble and found.trouble is not expected
        ]
        self.notices = notices(troubles)

    def load(self, local: Mapping[str, str], copy: Mapping[str, str | None]) -> None:
        """Read the stores afresh, exactly as at a launch. If that fails, nothing changes.

        This takes up a safety copy that answers in the middle of play.
        """
        self.__dict__ = vars(SaveStore(local, copy))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Roll back every save, and the writes that wait, if anything is raised inside."""
        before = {name: shallow_copy(value) for name, value in vars(self).items()}
        for save in self._saves.values():
            save.begin_transaction()
        try:
            yield
        except BaseException:
            self.__dict__ = before
            for save in self._saves.values():
                save.roll_back()
            raise

    def saves(self, kind: str) -> list[Save]:
        """Return the saves of one kind, such as "campaign"."""
        return [save for save in self.all_saves() if save.kind == kind]

    def all_saves(self) -> list[Save]:
        """Return every save in the order of their ids, which is the same at every launch."""
        return [save for _, save in sorted(self._saves.items())]

    def get(self, id: str) -> Save | None:
        return self._saves.get(id)

    def create(
        self,
        kind: str,
        state: Any,
        *,
        summary: dict[str, Any],
        entries: Iterable[StoredEntry | None] = (),
        id: str | None = None,
    ) -> Save:
        """Return a new save or, if one has this id already, that save with the new content.

        The entries are numbered from 0, and None leaves a gap.
        """
        id = secrets.token_hex(5) if id is None else id
        if not _ID.fullmatch(id):
            raise Refusal("That save has an id that Sixfold cannot use.")
        self._check_writable(id)
        old = self._saves.get(id)
        last = old.lineage() if old else self._last.get(id)
        if not last:
            last = {"revision": 0}
        lineage = {"revision": last["revision"], "launches": launches_of(last)}
        save = Save(id, {"kind": kind, "summary": summary, **lineage}, {})
        save.fill(state, entries)
        if old:
            old.replace_with(save)
        return self._saves.setdefault(id, save)

    def erase(self, id: str) -> None:
        """Erase a save for good. A small head stays behind, to outrank it in a stale store."""
        self._check_writable(id)
        if save := self._saves.pop(id, None):
            self._last[id] = save.lineage(ahead=1)
            head = encode(HEAD, self._last[id] | {"erased": True})
            names = sorted({*save.written_names(), *self._damaged.pop(id, ())})
            self._write(id, [(HEAD, head), *((name, None) for name in names)])

    def damaged_values(self) -> dict[str, str]:
        """Return the damaged values that have been set aside, by their keys."""
        return {
            f"{id}.{name}": text
            for id, kept in self._damaged.items()
            for name, text in kept.items()
        }

    def discard_damaged_values(self) -> None:
        self._writes += [(key, None) for key in self.damaged_values()]
        self._damaged = {}

    def take_writes(self) -> list[Write]:
        """Return the sets and deletes since the last call, to be made in order in both stores."""
        for id, save in self._saves.items():
            self._write(id, save.take_writes())
        writes, self._writes = self._writes, []
        return writes

    def _add(self, id: str, found: Recovered) -> None:
        if found.save:
            self._saves[id] = found.save
        if found.trouble is Trouble.NEWER:
            self.newer.append(found.summary)
            self._read_only.add(id)
        self._last[id], self._damaged[id] = found.last, found.kept
        self._write(id, found.writes)

    def _unite_libraries(self) -> None:
        """Add to the first library whatever any other lists.

        A launch that could not see the library makes another, and only the first is ever shown.
        """
        libraries = self.saves("library")
        for other in libraries[1:]:
            # The other stays: a full store could take its erasure and refuse the union.
            if not other.summary.get("united"):
                libraries[0].commit(united(libraries[0].state, other.state), label="Library")
                other.describe(united=True)

    def _write(self, id: str, writes: list[Write]) -> None:
        self._writes += [(f"{id}.{name}", text) for name, text in writes]

    def _check_writable(self, id: str) -> None:
        if id in self._read_only:
            raise Refusal("A newer version of Sixfold saved this. Update the app to change it.")


def _recover_all(local: Mapping[str, str], copy: Mapping[str, str | None]) -> dict[str, Recovered]:
    """Recover every save by id. Where the stores have diverged, the copy's line gets a new id."""
    in_local, in_copy = _by_save(local), _by_save({**local, **copy})
    recovered = {id: recover(id, in_local[id], in_copy[id]) for id in sorted({*in_local, *in_copy})}
    for line in [found.other_line for found in recovered.values() if found.other_line]:
        # It is named after its head, so that a line met at two launches is kept once.
        id = f"line-{checksum(line[HEAD])}"
        if HEAD not in in_local[id] | in_copy[id]:
            recovered[id] = _set_apart(id, line)
    return recovered


def _set_apart(id: str, line: SaveValues) -> Recovered:
    """Return the other line of a save as a save of its own, which neither store holds yet."""
    found = recover(id, line, line)
    assert found.save, "a line is taken only with its checkpoint"
    rename_as_other_line(found.save)
    values = dict([*line.items(), *found.writes, *found.save.take_writes()])
    head = values.pop(HEAD)
    trouble = None if found.save.kind == "library" else Trouble.PARTED
    return replace(found, trouble=trouble, writes=[*values.items(), (HEAD, head)])


def _by_save(store: Mapping[str, str | None]) -> dict[str, SaveValues]:
    """Return a store's values by the id of their save, and then by name."""
    by_save: dict[str, SaveValues] = defaultdict(dict)
    for key, text in store.items():
        id, _, name = key.partition(".")
        if name and text is not None:
            by_save[id][name] = text
    return by_save
