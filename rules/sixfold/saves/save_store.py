"""Every save on the device, and the writes that keep both stores in step with them."""

import re
import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy as shallow
from dataclasses import replace
from typing import Any

from sixfold.errors import Refusal
from sixfold.saves.divergence import Head, tell_apart, united
from sixfold.saves.notices import Trouble, notices
from sixfold.saves.pages import StoredEntry
from sixfold.saves.parts import Write
from sixfold.saves.recovery import Found, Side, recover
from sixfold.saves.save import Save, launches_of
from sixfold.saves.values import HEAD, checksum, encode

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
# In the copy, while it holds play for which localStorage had no room.
AHEAD = "ahead"


class SaveStore:
    """`local` is what localStorage holds; `copy` is how the safety copy differs from it."""

    def __init__(self, local: Mapping[str, str], copy: Mapping[str, str | None]) -> None:
        self.newer: list[dict[str, Any]] = []
        self._saves: dict[str, Save] = {}
        self._untouchable: set[str] = set()
        self._last: dict[str, Head] = {}  # A save made again must outrank the one it follows.
        self._kept: dict[str, dict[str, str]] = {}
        self._writes: list[Write] = []

        first, second = _by_save(local), _by_save({**local, **copy})
        every = {id: recover(id, first[id], second[id]) for id in sorted({*first, *second})}
        for line in [found.other_line for found in every.values() if found.other_line]:
            # Named after its head, so that a line met at two launches is kept once.
            id = f"line-{checksum(line[HEAD])}"
            if HEAD not in first[id] | second[id]:
                every[id] = _set_apart(id, line)
        for id, found in every.items():
            self._shelve(id, found)
        self._unite_libraries()
        troubles = [(found.trouble, found.summary) for found in every.values() if found.trouble]
        expected = Trouble.RESTORED if copy.get(AHEAD) else None
        self.notices = notices([pair for pair in troubles if pair[0] is not expected])

    def load(self, local: Mapping[str, str], copy: Mapping[str, str | None]) -> None:
        """Read the stores afresh, for whoever holds this shelf. If that fails, nothing changes.

        A safety copy that answers in the middle of play is taken up so, exactly as at a launch.
        """
        self.__dict__ = vars(SaveStore(local, copy))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """If anything is raised inside, every save and the writes that wait are as they were."""
        before = {name: shallow(value) for name, value in vars(self).items()}
        for save in self._saves.values():
            save.settle()
        try:
            yield
        except BaseException:
            self.__dict__ = before
            for save in self._saves.values():
                save.roll_back()
            raise

    def saves(self, kind: str) -> list[Save]:
        return [save for save in self.all_saves() if save.kind == kind]

    def all_saves(self) -> list[Save]:
        """In the order of their ids, which is the same at every launch."""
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
        """A new save, or new content for an old id. Entries count from 0; None leaves a gap."""
        id = secrets.token_hex(5) if id is None else id
        if not _ID.fullmatch(id):
            raise Refusal("That save has an id that Sixfold cannot use.")
        self._check_touchable(id)
        old = self._saves.get(id)
        last = old.trail() if old else self._last.get(id) or {"revision": 0}
        trail = {"revision": last["revision"], "launches": launches_of(last)}
        save = Save(id, {"kind": kind, "summary": summary, **trail}, {})
        save.begin(state, entries)
        if old:
            old.become(save)
        return self._saves.setdefault(id, save)

    def erase(self, id: str) -> None:
        """Erase for good. A small head stays behind, to outrank the save in a stale store."""
        self._check_touchable(id)
        if save := self._saves.pop(id, None):
            self._last[id] = save.trail(ahead=1)
            head = encode(HEAD, self._last[id] | {"erased": True})
            names = sorted({*save.names(), *self._kept.pop(id, ())})
            self._write(id, [(HEAD, head), *((name, None) for name in names)])

    def kept(self) -> dict[str, str]:
        """Damaged values, by the keys under which they are set aside."""
        return {
            f"{id}.{name}": text for id, kept in self._kept.items() for name, text in kept.items()
        }

    def discard_kept(self) -> None:
        self._writes += [(key, None) for key in self.kept()]
        self._kept = {}

    def take_writes(self) -> list[Write]:
        """The sets and deletes since the last call, to be made in this order in both stores."""
        for id, save in self._saves.items():
            self._write(id, save.take_writes())
        writes, self._writes = self._writes, []
        return writes

    def _shelve(self, id: str, found: Found) -> None:
        if found.save:
            self._saves[id] = found.save
        if found.trouble is Trouble.NEWER:
            self.newer.append(found.summary)
            self._untouchable.add(id)
        self._last[id], self._kept[id] = found.last, found.kept
        self._write(id, found.writes)

    def _unite_libraries(self) -> None:
        """A launch that could not see the library makes another, and only one is ever shown."""
        libraries = self.saves("library")
        for other in libraries[1:]:
            # The other stays: a full store could take its erasure and refuse the union.
            if not other.summary.get("united"):
                libraries[0].commit(united(libraries[0].state, other.state), label="Library")
                other.describe(united=True)

    def _write(self, id: str, writes: list[Write]) -> None:
        self._writes += [(f"{id}.{name}", text) for name, text in writes]

    def _check_touchable(self, id: str) -> None:
        if id in self._untouchable:
            raise Refusal("A newer version of Sixfold saved this. Update the app to change it.")


def _set_apart(id: str, line: Side) -> Found:
    """The other line of a save, as a save of its own that neither store holds yet."""
    found = recover(id, line, line)
    assert found.save, "a line is taken only with its checkpoint"
    tell_apart(found.save)
    values = dict([*line.items(), *found.writes, *found.save.take_writes()])
    head = values.pop(HEAD)
    trouble = None if found.save.kind == "library" else Trouble.PARTED
    return replace(found, trouble=trouble, writes=[*values.items(), (HEAD, head)])


def _by_save(store: Mapping[str, str | None]) -> dict[str, Side]:
    sides: dict[str, Side] = defaultdict(dict)
    for key, text in store.items():
        id, _, name = key.partition(".")
        if name and text is not None:
            sides[id][name] = text
    return sides
