"""The `page` decorator registers a page, and `PAGES` finds one by its name."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Literal

from sixfold.app.view import View
from sixfold.campaign.seats import Role

GM_ONLY: tuple[Role, ...] = ("gm",)
GM_OR_PLAYER: tuple[Role, ...] = ("gm", "player")
EVERYONE: tuple[Role, ...] = ("gm", "player", "onlooker")

# This says what a page is on a phone that has joined a live table.
PhoneAccess = Literal[
    "never",  # The phone cannot open it.
    "from_start_screen",  # The phone goes back to its start screen, and opens it there.
    "read_only",  # The phone draws it, and can submit nothing from it.
    "drawn_by_host",  # It is read-only, and comes in the snapshot. Only a move's question does.
    "local",  # It belongs to the phone itself, so the host never carries it out.
    "submit_to_host",  # The host carries out its edits. A phone that is cut off makes them itself.
    "needs_host",  # The host carries out its edits, and a phone that is cut off cannot make them.
]

Draw = Callable[[View], None]

# Every module that has a page is listed here. They are imported in this order until a page is
# found, so those of the first screens come first, and a new one goes last.
_MODULES = [
    "home.campaign_list", "home.start", "play.story", "play.dock",
    "heroes.card", "heroes.sheet", "play.oracle",
    "journal.entries", "loose_ends.overview", "prepare.adventures",
    "live.pages.whispers_and_calls",
    "journal.reading", "home.menu", "rules.reference", "receive.page", "random_tables.just_dice",
    "live.pages.seat", "gm.screen", "play.player_view", "random_tables.one_table", "home.search",
    "random_tables.tables_page", "gm.rounds",
    "builder.pages", "random_tables.table_editor", "prepare.editor", "prepare.tables",
    "prepare.running", "prepare.notes_export", "prepare.scene_list",
    "send.backup", "send.links", "journal.export",
    "random_tables.favourites", "heroes.bestiary", "loose_ends.details",
    "live.pages.hosting", "live.pages.dispute", "rules.game_versions",
    "rules.rules_update", "home.pictures", "random_tables.undoing", "live.pages.pairing",
    "prepare.importing.page", "prepare.importing.new_foe", "prepare.synopsis", "journal.give",
    "loose_ends.settling", "home.ending",
    "book.reading", "book.saving",
    "journal.parts",
]  # fmt: skip


@dataclass(frozen=True)
class PageKind:
    """A `PageKind` holds a page's function and the arguments that `page` was given for it."""

    draw: Draw
    on_phone: PhoneAccess
    live: bool
    roles: tuple[Role, ...]
    subject: Literal["character", "move"] | None
    table_screen_may_submit: bool
    warm_up: bool
    sets_sheet_times: bool

    @property
    def is_submitted_to_host(self) -> bool:
        return self.on_phone in ("submit_to_host", "needs_host")


REGISTERED: dict[str, PageKind] = {}


def page(
    name: str,
    *,
    on_phone: PhoneAccess,
    live: bool = False,
    roles: tuple[Role, ...] = GM_OR_PLAYER,
    subject: Literal["character", "move"] | None = None,
    table_screen_may_submit: bool = False,
    warm_up: bool = False,
    sets_sheet_times: bool = False,
) -> Callable[[Draw], Draw]:
    """Register a page. Drawing one changes nothing; a press or a live field's value may.

    Args:
        name: An `Open` or a `Submit` names the page by this.
        on_phone: It says what a phone at a live table may do here. It has no default, so that no
            page is opened to phones or closed to them by accident.
        live: A live page submits each field as it changes. Any other waits for a button.
        roles: Only these seats may open the page.
        subject: If the subject is a character or a move, a phone may name only one of its own.
        table_screen_may_submit: A phone that only shows Player view may submit this page too.
        warm_up: The page is on a main screen, so it is drawn once before Python's snapshot is made.
        sets_sheet_times: The page says when each sheet that it changes was edited, as a link does.
    """

    def register(draw: Draw) -> Draw:
        REGISTERED[name] = PageKind(
            draw, on_phone, live, roles, subject, table_screen_may_submit, warm_up, sets_sheet_times
        )
        return draw

    return register


class _LazyPages(Mapping[str, PageKind]):
    """This mapping imports modules on demand, so that a first roll does not wait for them all."""

    def __getitem__(self, name: str) -> PageKind:
        if name not in REGISTERED:
            _import_pages(until=name)
        return REGISTERED[name]

    def __iter__(self) -> Iterator[str]:
        _import_pages()
        return iter(REGISTERED)

    def __len__(self) -> int:
        _import_pages()
        return len(REGISTERED)


def _import_pages(until: str | None = None) -> None:
    for module in _MODULES:
        import_module(f"sixfold.app.{module}")
        if until in REGISTERED:
            return


PAGES = _LazyPages()
