"""The library is what every campaign on a device shares: tables, favourite rolls and foes."""

from contextlib import AbstractContextManager

from sixfold.campaign.codec import to_json
from sixfold.device.library_lists import LibraryLists, check_item_count, read_lists
from sixfold.device.library_tables import LibraryTables
from sixfold.device.summaries import LibrarySummary
from sixfold.device.undo_tokens import drop_undo_token, issue_undo_token, saves_changed_by
from sixfold.saves import Save, SaveStore


class Library:
    """A `Library` has one save for its lists, and `tables` has one for each table.

    No campaign's Undo covers the library. A change returns a token for `undo` instead.
    """

    def __init__(self, save_store: SaveStore) -> None:
        self._save_store = save_store
        self.tables = LibraryTables(save_store)

    def lists(self) -> LibraryLists:
        """Return a copy of the lists. Change it and give it to `save_lists`."""
        return read_lists(self._save_store)

    def save_lists(self, lists: LibraryLists) -> str:
        """Store the lists, and return an undo token."""
        self._check_room(self.lists(), lists)
        save = self._own_save()
        revision = save.revision
        save.commit(to_json(lists), label="Library")
        return issue_undo_token([] if save.revision == revision else [save])

    def undo(self, token: str) -> None:
        """Undo the change that gave the token, or refuse if all of it cannot be undone."""
        every = [*self._save_store.saves("library"), *self._save_store.saves("table")]
        saves = saves_changed_by(token, every)
        lists_before = self.lists()
        for save in saves:
            save.undo()
            drop_undo_token(save)
        self._check_room(lists_before, self.lists())
        for save in saves:
            if save.kind == "table":
                self.tables.refresh_after_undo(save)

    def learnt(self) -> list[str]:
        """Return the hints that have been used or dismissed on this device."""
        return self.summary().learnt

    def learn(self, hint: str) -> None:
        """Record that a hint need not be shown again."""
        with self.editing_summary() as summary:
            if hint not in summary.learnt:
                summary.learnt = [*summary.learnt, hint]

    def summary(self) -> LibrarySummary:
        saves = self._save_store.saves("library")
        return LibrarySummary.of(saves[0]) if saves else LibrarySummary()

    def editing_summary(self) -> AbstractContextManager[LibrarySummary]:
        return LibrarySummary.editing(self._own_save())

    def _own_save(self) -> Save:
        """Return the library's own save, which is made when it is first needed."""
        if saves := self._save_store.saves("library"):
            return saves[0]
        summary = LibrarySummary(name="Library")
        return self._save_store.create("library", {}, summary=summary.stored())

    def _check_room(self, before: LibraryLists, after: LibraryLists) -> None:
        # A library that is already over the limit may still shrink.
        if after.count() > before.count():
            check_item_count(self.tables.count() + after.count())
