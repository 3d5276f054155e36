"""Every page of the app. Importing a module registers its pages."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from sixfold.app.view import REGISTERED, PageKind

# In the order in which a newcomer meets them.
_MODULES = [
    "home.start", "play.story", "play.dock", "heroes.card", "heroes.sheet", "play.oracle",
    "journal.reading", "home.menu", "rules.reference", "receive.page", "random_tables.just_dice",
    "live.pages.seat", "gm.screen", "play.player_view", "random_tables.one_table", "home.search",
    "builder.pages", "random_tables.table_editor", "prepare.editor", "prepare.tables",
    "prepare.running", "prepare.notes", "prepare.scene_list", "prepare.adventures",
    "loose_ends.overview", "send.backup", "send.links", "journal.export",
    "random_tables.favourites", "journal.entries", "heroes.bestiary", "loose_ends.details",
    "live.pages.hosting", "live.pages.talk", "live.pages.dispute", "rules.game_versions",
    "rules.rules_update", "home.pictures",
]  # fmt: skip


class _Pages(Mapping[str, PageKind]):
    """Imports no more modules than it must, so that a first roll does not wait for every page."""

    def __getitem__(self, name: str) -> PageKind:
        return self._until(name)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._until(None))

    def __len__(self) -> int:
        return len(self._until(None))

    def _until(self, name: str | None) -> dict[str, PageKind]:
        for module in _MODULES:
            if name in REGISTERED:
                break
            import_module(f"sixfold.app.{module}")
        return REGISTERED


PAGES = _Pages()
