"""What each seat may do. Whatever is not listed here is refused.

A seat cannot name what it cannot see, since the projection has left that out. The device's own
player may change all the rest, so someone who plays alone is never stopped. A guest, who is a phone
at a live table, may change only their own heroes, and others only through a move's rules.
"""

from sixfold.app.page_registry import PAGES
from sixfold.app.view import Gone, RequestContext
from sixfold.campaign.seats import Seat
from sixfold.device.seating import has_room
from sixfold.errors import Refusal
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import (
    Act,
    Action,
    Answer,
    Cancel,
    Choose,
    Close,
    Fill,
    Go,
    Note,
    Open,
    Page,
    Press,
    Print,
    Redo,
    Submit,
    Undo,
)

NOT_YOURS = "That cannot be done from this seat."

# A guest's pages. What is submitted on these goes to the host,
SHARED = frozenset(("sheet", "card", "character", "entry", "write", "whisper", "seat", "dispute"))
# these belong to the phone itself,
OWN = frozenset(
    [
        "live-table",
        "menu",
        "tables",
        "table",
        "edit-table",
        "import-tables",
        "export-tables",
        "share-table",
        "favourites",
        "bring-back-table",
        "take-back",
        "backup",
        "backup-reminder",
        "damaged",
        "storage",
    ]
)
# and these are only looked at.
SHOWN = frozenset(
    [
        "story",
        "foes",
        "dock",
        "oracle",
        "oracle-dock",
        "move",
        "question",
        "journal",
        "export-journal",
        "print-journal",
        "rules",
        "players",
        "mentions",
        "search",
        "rule",
        "on-show",
        "picture",
        "join",
    ]
)
_ANYONES_KINDS = ("oracle", "dice", "table", "spark")


def may_open(seat: Seat, page: Page) -> bool:
    if page.name not in PAGES or seat.role not in PAGES[page.name].roles:
        return False
    if not seat.guest:
        return True
    if page.name == "character":
        return page.subject in map(str, seat.on_phones)
    return page.name in SHARED or page.name in OWN or page.name in SHOWN


def may_pick(seat: Seat, key: str) -> bool:
    """Others who roll or rest along are their own players' to bring in."""
    group, _, who = key.rpartition("/")[2].partition(":")
    return group != "with" or who in map(str, seat.on_phones)


def _may_make(visit: RequestContext, opened: OpenCampaign, name: str, actor: int | None) -> bool:
    move, seat = next((each for each in opened.moves if each.id == name), None), opened.seat
    if name in ("new-hero", "roll-hero"):
        cut_off = visit.presence.joined and not visit.presence.sight
        return has_room(opened.campaign, seat.on_phones) and not cut_off
    if move is None or move.by == "table":
        return bool(move and move.kind in _ANYONES_KINDS)
    return seat.runs(actor) if actor else bool(seat.on_phones)


def allows(visit: RequestContext, action: Action, on: Page | None = None) -> bool:
    seat, opened = visit.seat, visit.opened
    match action:
        case Fill() | Close() | Go() | Print():
            return True
        case Press():
            return bool(on and allows(visit, Submit(on)))
        case Submit(page) if seat.guest:
            return may_open(seat, page) and page.name not in SHOWN and _may_touch(seat, page)
        case Open(page) if seat.guest and opened and page.name == "move":
            return may_open(seat, page) and _may_make(visit, opened, page.subject, page.actor)
        case Open(page):
            return may_open(seat, page)
        case _ if seat.role == "onlooker":
            return False
        case Submit(page):
            return may_open(seat, page)
        case Choose(actor=actor):
            return not (seat.guest and actor) or seat.runs(actor)
        case Act(move, actor, _, values) if seat.guest and opened:
            picks = all(may_pick(seat, key) for key, value in values.items() if value)
            return picks and _may_make(visit, opened, move, actor)
        case Act() | Answer() | Cancel() | Note() | Undo() | Redo():
            return True
    return False


def _may_touch(seat: Seat, page: Page) -> bool:
    """The table's screen can only give up its place."""
    return seat.role == "player" or page.name in ("live-table", "seat")


def admit(visit: RequestContext) -> None:
    seat, request, command = visit.seat, visit.request, visit.request.command
    if isinstance(command, Submit) and not may_open(seat, command.page):
        raise Gone
    if command is None or not allows(visit, command):
        raise Refusal(NOT_YOURS)
    if request.secret and not seat.is_gm:
        raise Refusal("Only the GM rolls in secret.")
    if seat.guest and not visit.presence.joined and _is_the_phones_own(command):
        raise Refusal(NOT_YOURS)


def _is_the_phones_own(command: Action) -> bool:
    """So it is not for the host to do: the host's library is no guest's to touch or to read."""
    if isinstance(command, Submit):
        return command.page.name not in SHARED
    table = command.values.get("table", "starter:") if isinstance(command, Act) else "starter:"
    return not str(table).startswith("starter:")
