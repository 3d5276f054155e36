"""The library keeps each of the player's random tables as a save, beside the starter tables."""

import json
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from weakref import WeakKeyDictionary

from sixfold.device.library_lists import check_item_count, read_lists
from sixfold.device.names import unused_name
from sixfold.device.summaries import TableSummary, set_deleted
from sixfold.device.undo_tokens import drop_undo_token, issue_undo_token
from sixfold.errors import Refusal
from sixfold.saves import Save, SaveStore
from sixfold.sharing.backup_limits import MAX_BACKUP
from sixfold.tables import Table
from sixfold.tables.checks import check_savable
from sixfold.tables.json_form import TableJson, table_from_json, table_to_json
from sixfold.tables.links import relinked, renamed

# This is for all tables together, and leaves a backup room for the campaigns.
MOST_TABLE_BYTES = MAX_BACKUP // 3

# A search reads every table at every keystroke, so each text is kept with the state that gave it.
_SEARCH_TEXTS = WeakKeyDictionary[Save, tuple[object, str]]()


@dataclass(slots=True)
class IndexedTable:
    """An `IndexedTable` says enough of a table to list it without opening it."""

    id: str
    name: str
    dice: str
    rows: int
    starter: bool = False
    no_repeats: bool = False
    group: str = ""


class LibraryTables:
    """Every change to a table goes through here, so that names stay unique and within limits."""

    def __init__(self, save_store: SaveStore) -> None:
        self._save_store = save_store

    def count(self) -> int:
        """Count the player's own tables, without the deleted ones."""
        return len(self._summaries())

    def index(self, *, deleted: bool = False) -> list[IndexedTable]:
        """List the pinned tables, then the player's own, then the starters; or only the deleted."""
        own = [
            IndexedTable(id, each.name, each.dice, each.rows, False, each.no_repeats, each.group)
            for id, each in self._summaries(deleted=deleted).items()
        ]
        own.sort(key=lambda indexed: indexed.name.casefold())
        if deleted:
            return own
        starters = [
            IndexedTable(id, table.name, table.dice, len(table.rows), starter=True)
            for id, table in _starters().items()
        ]
        pinned = set(read_lists(self._save_store).pinned)
        return sorted(own + starters, key=lambda indexed: indexed.id not in pinned)

    def get(self, id: str) -> Table:
        """Return a starter or one of the player's tables, or refuse if there is none."""
        return _starters().get(id) or table_from_json(self.save_of(id).state)

    def save_of(self, id: str) -> Save:
        save = self._save_store.get(id)
        if save is None or save.kind != "table":
            raise Refusal("That table is no longer in the library.")
        return save

    def ids_by_name(self) -> dict[str, list[str]]:
        """Return the ids of the player's tables, by their casefolded name.

        An old save may hold several of one name. Links reach the first, which is a pinned one.
        """
        by_name: dict[str, list[str]] = {}
        for id, summary in self._summaries().items():
            by_name.setdefault(summary.name.casefold(), []).append(id)
        if namesakes := [ids for ids in by_name.values() if len(ids) > 1]:
            pinned = read_lists(self._save_store).pinned
            for ids in namesakes:
                ids.sort(key=lambda id: id not in pinned)
        return by_name

    def finder(self) -> Callable[[str], Table | None]:
        """Return a function that finds the table for a [[Name]]. The player's wins over a starter.

        It reads the names only once, so use it before the next change to the tables.
        """
        ids_by_name = cache(self.ids_by_name)

        def find(name: str) -> Table | None:
            wanted = name.casefold()
            if ids := ids_by_name().get(wanted):
                return self.get(ids[0])
            starters = _starters().values()
            return next((each for each in starters if each.name.casefold() == wanted), None)

        return find

    def search(self, among: list[IndexedTable], words: list[str]) -> list[IndexedTable]:
        """Return the tables that have every word. Those that have them in their name come first."""
        by_name, by_content = [], []
        for each in among:
            if all(word in each.name.casefold() for word in words):
                by_name.append(each)
            elif all(word in self._search_text(each) for word in words):
                by_content.append(each)
        return by_name + by_content

    def add(
        self, tables: dict[str, Table], replacing: Iterable[str] = (), *, restoring: bool = False
    ) -> dict[str, str]:
        """Store new tables, and return their ids by key. Those in `replacing` go to Deleted.

        When `restoring` a backup, a table has no limit on its size, and its key becomes its id if
        that is free, because a waiting roll names its table by id.
        """
        leaving = set(replacing)
        states = {key: _state_of(table) for key, table in tables.items()}
        self._check_names([table.name for table in tables.values()], leaving)
        self._check_count(len(tables) - len(leaving))
        if not restoring:
            for table in tables.values():
                check_savable(table)
            self._check_bytes(states.values(), leaving)
        for id in leaving:
            self.delete(id)
        return {key: self._create(state, key if restoring else "") for key, state in states.items()}

    def check_update(self, id: str, table: Table) -> None:
        """Refuse whatever `update` would, without changing anything."""
        before = self.get(id)
        if table.name.casefold() != before.name.casefold():
            self._check_names([table.name], leaving={id})
        check_savable(table, before)
        self._check_bytes([_state_of(table)], leaving={id})

    def update(self, id: str, table: Table) -> str:
        """Change a table, and return an undo token. Links in other tables follow a new name."""
        self.check_update(id, table)
        changed = {id: table} | self._relinked_by_renaming(id, table.name)
        return issue_undo_token([self._rewrite(*each) for each in changed.items()])

    def refresh_after_undo(self, save: Save) -> None:
        """Update a table's summary after an undo, or refuse if its old name has been taken."""
        name = save.state["name"]
        if name.casefold() != TableSummary.of(save).name.casefold():
            self._check_names([name], leaving={save.id})
        _update_summary(save)

    def delete(self, id: str) -> None:
        set_deleted(self.save_of(id), True)

    def bring_back(self, id: str, *others: str) -> str:
        """Undelete tables, numbering any whose name is taken, and return the first one's name."""
        saves = [save for save in map(self.save_of, {id, *others}) if TableSummary.of(save).deleted]
        self._check_count(len(saves))
        # An old table that is over the limit by itself must still have a way back.
        self._check_bytes([save.state for save in saves if _size(save.state) <= MOST_TABLE_BYTES])
        taken = set(self.ids_by_name())
        for save in saves:
            old_name = TableSummary.of(save).name
            name = unused_name(old_name, taken)
            if name != old_name:
                self._rewrite(save.id, renamed(self.get(save.id), name))
            taken.add(name.casefold())
            set_deleted(save, False)
        return TableSummary.of(self.save_of(id)).name

    def _summaries(self, *, deleted: bool = False) -> dict[str, TableSummary]:
        every = ((save.id, TableSummary.of(save)) for save in self._save_store.saves("table"))
        return {id: summary for id, summary in every if summary.deleted == deleted}

    def _search_text(self, indexed: IndexedTable) -> str:
        if indexed.starter:
            return self._casefolded_text(indexed)
        save = self.save_of(indexed.id)
        state, text = _SEARCH_TEXTS.get(save, (None, ""))
        if state is not save.state:
            text = self._casefolded_text(indexed)
            _SEARCH_TEXTS[save] = save.state, text
        return text

    def _casefolded_text(self, indexed: IndexedTable) -> str:
        rows = (row.text for row in self.get(indexed.id).rows)
        return "\n".join((indexed.name, indexed.group, *rows)).casefold()

    def _relinked_by_renaming(self, id: str, new_name: str) -> dict[str, Table]:
        """Return the other tables that link to this one, as they become with its new name."""
        old = TableSummary.of(self.save_of(id)).name.casefold()
        if old == new_name.casefold() or self.ids_by_name().get(old, [""])[0] != id:
            return {}
        changed = {}
        for save in self._save_store.saves("table"):
            # In a table of the old name, such a link is to that table itself.
            if TableSummary.of(save).name.casefold() != old:
                before = table_from_json(save.state)
                after = relinked(before, {old: new_name})
                if after != before:
                    changed[save.id] = after
        return changed

    def _create(self, state: TableJson, wanted_id: str) -> str:
        summary = TableSummary()
        _fill_summary(summary, state)
        stored = summary.stored()
        if wanted_id and not self._save_store.get(wanted_id):
            with suppress(Refusal):
                return self._save_store.create("table", state, summary=stored, id=wanted_id).id
        return self._save_store.create("table", state, summary=stored).id

    def _rewrite(self, id: str, table: Table) -> Save:
        save = self.save_of(id)
        save.commit(_state_of(table), label="Edit")
        _update_summary(save)
        drop_undo_token(save)
        return save

    def _check_names(self, names: list[str], leaving: Collection[str]) -> None:
        taken = {s.name.casefold() for id, s in self._summaries().items() if id not in leaving}
        for name in names:
            if name.casefold() in taken:
                raise Refusal(f"You have another table called “{name}”. Each needs its own name.")
            taken.add(name.casefold())

    def _check_count(self, more: int) -> None:
        if more > 0:
            check_item_count(self.count() + read_lists(self._save_store).count() + more)

    def _check_bytes(self, coming: Iterable[TableJson], leaving: Collection[str] = ()) -> None:
        sizes = {
            id: summary.bytes or _size(self.save_of(id).state)  # An old summary has no size.
            for id, summary in self._summaries().items()
        }
        more = sum(map(_size, coming)) - sum(sizes.get(id, 0) for id in leaving)
        if more > 0 and sum(sizes.values()) + more > MOST_TABLE_BYTES:
            raise Refusal(
                f"There is room for {MOST_TABLE_BYTES // 10**6} MB of tables, so that a backup can "
                "hold them beside your campaigns. Delete some first."
            )


@cache
def _starters() -> dict[str, Table]:
    # It is imported late, so that a launch does not wait for it.
    from sixfold.tables.starters import starter_tables

    return {f"starter:{table.name}": table for table in starter_tables()}


def _state_of(table: Table) -> TableJson:
    return table_to_json(table, always_warnings=True)


def _size(state: TableJson) -> int:
    """Estimate the bytes that the table takes in a backup, where each row has its own line."""
    return len(json.dumps(state, ensure_ascii=False).encode()) + 10 * len(state["rows"])


def _fill_summary(summary: TableSummary, state: TableJson) -> None:
    summary.name, summary.dice = state["name"], state["dice"]
    summary.rows, summary.bytes = len(state["rows"]), _size(state)
    summary.no_repeats, summary.group = state.get("no_repeats", False), state.get("group", "")


def _update_summary(save: Save) -> None:
    with TableSummary.editing(save) as summary:
        _fill_summary(summary, save.state)
