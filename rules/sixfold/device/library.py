"""What every campaign shares: random tables, favourite rolls and the bestiary."""

import json
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from sixfold.campaign.campaign import random_id
from sixfold.campaign.codec import from_json, to_json
from sixfold.device.names import unused_name
from sixfold.device.summaries import LibrarySummary
from sixfold.errors import Refusal
from sixfold.saves import Save, SaveStore
from sixfold.sharing.backups import MAX_BACKUP, MOST_OF_LIBRARY
from sixfold.tables import Row, Table, starter_tables
from sixfold.tables.checks import check_savable
from sixfold.tables.links import relinked, renamed

MOST_TABLE_BYTES = MAX_BACKUP // 3  # of all tables, which leaves a backup room for the campaigns
_UNSET: dict[str, Any] = {"no_repeats": False, "group": ""}
RECEIPT = "receipt"  # in a summary: the last change to that save, while it can be taken back


@dataclass
class Favourite:
    name: str
    dice: str

    def __str__(self) -> str:
        return self.name or self.dice


@dataclass
class Picks:
    favourites: list[Favourite] = field(default_factory=list)
    pinned: list[str] = field(default_factory=list)  # tables' ids
    bestiary: dict[str, list[Any]] = field(default_factory=dict)  # foes as JSON, by game

    def count(self) -> int:
        return len(self.favourites) + len(self.pinned) + sum(map(len, self.bestiary.values()))


@dataclass(frozen=True)
class IndexedTable:
    """Enough of a table to list it without opening it."""

    id: str
    name: str
    dice: str
    rows: int
    starter: bool = False
    no_repeats: bool = False
    group: str = ""


def table_to_json(table: Table) -> dict[str, Any]:
    rows = [[row.low, row.high, row.text] for row in table.rows]
    data = {"name": table.name, "dice": table.dice, "rows": rows, "warnings": list(table.warnings)}
    return data | _options(vars(table))


def _options(table: Any) -> dict[str, Any]:
    """Stored only where they are set."""
    return {key: table[key] for key in _UNSET if table.get(key)}


def table_from_json(data: Any) -> Table:
    """Trusts its input. Pass what came from outside through `check_table`."""
    rows = tuple(Row(*row) for row in data["rows"])
    return Table(data["name"], data["dice"], rows, tuple(data["warnings"]), **_options(data))


_WORDS = WeakKeyDictionary[Save, tuple[Any, str]]()


@cache
def _starters() -> dict[str, Table]:
    return {f"starter:{table.name}": table for table in starter_tables()}


class Library:
    """Every change goes through here, so no two tables take one name and a backup holds it all.

    No campaign's undo covers the library. A change gives a receipt instead, for `take_back`.
    """

    def __init__(self, save_store: SaveStore) -> None:
        self._save_store = save_store

    def picks(self) -> Picks:
        saves = self._save_store.saves("library")
        return from_json(saves[0].state, Picks, "library") if saves else Picks()

    def keep(self, picks: Picks) -> str:
        self._check_count(picks.count() - self.picks().count())
        save = self._own()
        before = save.revision
        save.commit(to_json(picks), label="Library")
        return _receipt([save] * (save.revision != before))

    def learnt(self) -> list[str]:
        """The hints that have been used or dismissed on this device."""
        return self.summary().learnt

    def learn(self, hint: str) -> None:
        with self.editing_summary() as summary:
            summary.learnt = [*dict.fromkeys([*summary.learnt, hint])]

    def summary(self) -> LibrarySummary:
        saves = self._save_store.saves("library")
        return LibrarySummary.of(saves[0]) if saves else LibrarySummary()

    def editing_summary(self) -> AbstractContextManager[LibrarySummary]:
        return LibrarySummary.editing(self._own())

    def index(self, *, deleted: bool = False) -> list[IndexedTable]:
        """Pinned tables, then the player's own, then the starter set."""
        own = [
            IndexedTable(id, s["name"], s["dice"], s["rows"], **_options(s))
            for id, s in ((save.id, save.summary) for save in self._tables(deleted=deleted))
        ]
        own.sort(key=lambda indexed: indexed.name.casefold())
        if deleted:
            return own
        starters = [
            IndexedTable(id, t.name, t.dice, len(t.rows), True) for id, t in _starters().items()
        ]
        pinned = {*self.picks().pinned}
        return sorted(own + starters, key=lambda indexed: indexed.id not in pinned)

    def table(self, id: str) -> Table:
        return _starters().get(id) or table_from_json(self.stored(id).state)

    def search(self, among: list[IndexedTable], words: list[str]) -> list[IndexedTable]:
        """Those with every word: first by their names, then by their groups and rows too."""
        named, others = [], []
        for each in among:
            if all(word in each.name.casefold() for word in words):
                named.append(each)
            elif all(word in self._words(each) for word in words):
                others.append(each)
        return named + others

    def _words(self, indexed: IndexedTable) -> str:
        """Kept, since a search reads every table at every keystroke."""
        save = None if indexed.starter else self.stored(indexed.id)
        if save and (known := _WORDS.get(save)) and known[0] is save.state:
            return known[1]
        rows = (row.text for row in self.table(indexed.id).rows)
        words = "\n".join((indexed.name, indexed.group, *rows)).casefold()
        if save:
            _WORDS[save] = save.state, words
        return words

    def stored(self, id: str) -> Save:
        save = self._save_store.get(id)
        if save is None or save.kind != "table":
            raise Refusal("That table is no longer in the library.")
        return save

    def owners(self) -> dict[str, list[str]]:
        """The ids of the player's tables, by the casefold of their name.

        An old save may hold several of one name. Links reach the first.
        """
        owners: dict[str, list[str]] = {}
        for save in self._tables():
            owners.setdefault(save.summary["name"].casefold(), []).append(save.id)
        if several := [ids for ids in owners.values() if ids[1:]]:
            pinned = self.picks().pinned
            for ids in several:
                ids.sort(key=lambda id: id not in pinned)
        return owners

    def named(self, name: str) -> Table | None:
        """The player's own table wins over a starter of the same name."""
        if ids := self.owners().get(name.casefold()):
            return self.table(ids[0])
        return next((t for t in starter_tables() if t.name.casefold() == name.casefold()), None)

    def shelve(
        self, tables: dict[str, Table], replacing: Iterable[str] = (), *, restoring: bool = False
    ) -> dict[str, str]:
        """Gives the id of each, by its key. Those that they are `replacing` go to Deleted.

        What comes from a backup has no limit on its size, and keeps its key as its id if it can.
        """
        leaving = {*replacing}
        states = {key: table_to_json(table) for key, table in tables.items()}
        self._check_names([table.name for table in tables.values()], leaving)
        self._check_count(len(tables) - len(leaving))
        if not restoring:
            for table in tables.values():
                check_savable(table)
            self._check_bytes(states.values(), leaving)
        for id in leaving:
            self.delete(id)
        return {key: self._create(state, key if restoring else "") for key, state in states.items()}

    def check_amendment(self, id: str, table: Table) -> None:
        before = self.table(id)
        if table.name.casefold() != before.name.casefold():
            self._check_names([table.name], {id})
        check_savable(table, before)
        self._check_bytes([table_to_json(table)], {id})

    def amend(self, id: str, table: Table) -> str:
        """The links in other tables follow a new name."""
        self.check_amendment(id, table)
        changed, old = {id: table}, self.stored(id).summary["name"].casefold()
        if old != table.name.casefold() and self.owners().get(old, [""])[0] == id:
            for save in self._save_store.saves("table"):
                # In a table of the old name, such a link is to that table itself.
                if save.summary["name"].casefold() != old:
                    other = table_from_json(save.state)
                    if (linked := relinked(other, {old: table.name})) != other:
                        changed[save.id] = linked
        return _receipt([self._rewrite(*each) for each in changed.items()])

    def delete(self, id: str) -> None:
        self.stored(id).describe(deleted=True)

    def bring_back(self, id: str, *others: str) -> str:
        """Gives the first one's name. Each is numbered if another has taken its name meanwhile."""
        saves = [save for save in map(self.stored, {id, *others}) if save.summary.get("deleted")]
        self._check_count(len(saves))
        # An old table that is over the limit by itself must still have a way back.
        self._check_bytes([s.state for s in saves if _bytes(s.state) <= MOST_TABLE_BYTES], set())
        taken = {*self.owners()}
        for save in saves:
            if (name := unused_name(save.summary["name"], taken)) != save.summary["name"]:
                self._rewrite(save.id, renamed(self.table(save.id), name))
            taken.add(name.casefold())
            save.describe(deleted=False)
        return str(self.stored(id).summary["name"])

    def take_back(self, receipt: str) -> None:
        """Undo a change whole, or not at all."""
        every = (*self._save_store.saves("library"), *self._save_store.saves("table"))
        saves = [s for s in every if s.summary.get(RECEIPT) == receipt and s.undos]
        if str(len(saves)) != receipt.partition(" ")[0]:
            raise Refusal("That has changed again since, so it cannot be undone.")
        picked = self.picks().count()
        names = {save.id: save.summary["name"] for save in saves}
        for save in saves:
            save.undo()
            save.describe(**{RECEIPT: ""})
        self._check_count(self.picks().count() - picked, picked)
        for save in saves:
            if save.kind == "table":
                if save.state["name"].casefold() != names[save.id].casefold():
                    self._check_names([save.state["name"]], {save.id})
                save.describe(**_UNSET | _summary(save.state))

    def _own(self) -> Save:
        saves = self._save_store.saves("library")
        return (
            saves[0]
            if saves
            else self._save_store.create("library", {}, summary={"name": "Library"})
        )

    def _tables(self, *, deleted: bool = False) -> list[Save]:
        return [
            s for s in self._save_store.saves("table") if bool(s.summary.get("deleted")) == deleted
        ]

    def _create(self, state: Any, id: str) -> str:
        # A waiting roll names its table by id.
        if id and not self._save_store.get(id):
            with suppress(Refusal):
                return self._save_store.create("table", state, summary=_summary(state), id=id).id
        return self._save_store.create("table", state, summary=_summary(state)).id

    def _rewrite(self, id: str, table: Table) -> Save:
        save = self.stored(id)
        save.commit(table_to_json(table), label="Edit")
        save.describe(**_UNSET | _summary(save.state), **{RECEIPT: ""})
        return save

    def _check_names(self, names: list[str], leaving: set[str]) -> None:
        taken = {s.summary["name"].casefold() for s in self._tables() if s.id not in leaving}
        for name in names:
            if name.casefold() in taken:
                raise Refusal(f"You have another table called “{name}”. Each needs its own name.")
            taken.add(name.casefold())

    def _check_count(self, more: int, picked: int | None = None) -> None:
        held = len(self._tables()) + (self.picks().count() if picked is None else picked)
        if more > 0 and held + more > MOST_OF_LIBRARY:
            raise Refusal(
                f"There is room for {MOST_OF_LIBRARY:,} tables, pins, favourite rolls and bestiary "
                "foes together, which is what a backup holds. Delete or forget some first."
            )

    def _check_bytes(self, coming: Iterable[Any], leaving: set[str]) -> None:
        sizes = {s.id: s.summary.get("bytes") or _bytes(s.state) for s in self._tables()}
        more = sum(map(_bytes, coming)) - sum(sizes.get(id, 0) for id in leaving)
        if more > 0 and sum(sizes.values()) + more > MOST_TABLE_BYTES:
            raise Refusal(
                f"There is room for {MOST_TABLE_BYTES // 10**6} MB of tables, so that a backup can "
                "hold them beside your campaigns. Delete some first."
            )


def _receipt(saves: list[Save]) -> str:
    """Not made of revisions, which would count the secrets that the library holds."""
    receipt = f"{len(saves)} {random_id()}"
    for save in saves:
        save.describe(**{RECEIPT: receipt})
    return receipt


def _bytes(table: Any) -> int:
    """About what it takes in a backup."""
    return len(json.dumps(table, ensure_ascii=False).encode()) + 10 * len(table["rows"])


def _summary(table: Any) -> dict[str, Any]:
    sizes = {"rows": len(table["rows"]), "bytes": _bytes(table)}
    return {"name": table["name"], "dice": table["dice"], **sizes, **_options(table)}
