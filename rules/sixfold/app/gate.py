"""The gate says what each seat may open and do, and refuses everything else.

A seat cannot name what it cannot see, since the projection has left that out. The device's own
player may change all the rest, so someone who plays alone is never stopped. A phone at a live table
may change only its own heroes, and others only through a move's rules.
"""

from sixfold.app.page_registry import PAGES
from sixfold.app.request_context import RequestContext
from sixfold.app.view import Gone
from sixfold.campaign.seats import Seat
from sixfold.device.seating import has_room_for_a_hero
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

# Any phone may make the moves of these kinds, though they belong to no hero.
_MOVE_KINDS_FOR_ANY_PHONE = ("oracle", "dice", "table", "spark")


def check_command(context: RequestContext) -> None:
    """Refuse the request's command unless its seat may give it."""
    seat, request, command = context.seat, context.request, context.request.command
    if isinstance(command, Submit) and not may_open(seat, command.page):
        raise Gone
    if command is None or not allows(context, command):
        raise Refusal(NOT_YOURS)
    if request.secret and not seat.is_gm:
        raise Refusal("Only the GM rolls in secret.")
    sent_to_this_host = seat.phone and not context.presence.joined
    if sent_to_this_host and _uses_the_phones_own_library(command):
        raise Refusal(NOT_YOURS)


def may_open(seat: Seat, page: Page) -> bool:
    kind = PAGES.get(page.name)
    if kind is None or seat.role not in kind.roles:
        return False
    if not seat.phone:
        return True
    if kind.on_phone in ("never", "from_start_screen"):
        return False
    if kind.subject == "character":
        return _is_own_hero(seat, page.subject)
    return True


def may_pick(seat: Seat, key: str) -> bool:
    """Return whether a phone may turn on the chip that has this key.

    A chip keyed "with:ID" brings a hero along in a roll or a rest, which is up to their own player.
    """
    group, _, hero = key.rpartition("/")[2].partition(":")
    return group != "with" or _is_own_hero(seat, hero)


def allows(context: RequestContext, action: Action, on: Page | None = None) -> bool:
    """Return whether the seat may take an action. `on` is the page that shows its control."""
    seat = context.seat
    match action:
        case Fill() | Close() | Go() | Print():
            return True
        case Press():
            return on is not None and allows(context, Submit(on))
        case Open(page):
            return may_open(seat, page) and _may_set_up_its_move(context, page)
        case Submit(page):
            return _may_submit(seat, page)
        case _ if seat.role == "onlooker":
            return False
        case Choose(actor=actor) if seat.phone and actor:
            return seat.runs(actor)
        case Act(move, actor, _, values) if seat.phone and context.opened:
            may_pick_all = all(may_pick(seat, key) for key, value in values.items() if value)
            return may_pick_all and _phone_may_make(context, context.opened, move, actor)
        case Choose() | Act() | Answer() | Cancel() | Note() | Undo() | Redo():
            return True
    return False


def _is_own_hero(seat: Seat, id: str) -> bool:
    return any(id == str(hero) for hero in seat.on_phones)


def _may_submit(seat: Seat, page: Page) -> bool:
    if not may_open(seat, page):
        return False
    if not seat.phone:
        return seat.role != "onlooker"
    kind = PAGES[page.name]
    if kind.on_phone in ("read_only", "drawn_by_host"):
        return False
    return seat.role == "player" or kind.table_screen_may_submit


def _may_set_up_its_move(context: RequestContext, page: Page) -> bool:
    """Return False for a page that sets up a move which this phone may not make."""
    if context.seat.phone and context.opened and PAGES[page.name].subject == "move":
        return _phone_may_make(context, context.opened, page.subject, page.actor)
    return True


def _phone_may_make(
    context: RequestContext, opened: OpenCampaign, move_id: str, actor: int | None
) -> bool:
    seat = opened.seat
    if move_id in ("new-hero", "roll-hero"):
        is_cut_off = context.presence.joined and not context.presence.snapshot
        return has_room_for_a_hero(opened.campaign, seat.on_phones) and not is_cut_off
    move = next((each for each in opened.moves if each.id == move_id), None)
    if move is None:
        return False
    if move.by == "table":
        return move.kind in _MOVE_KINDS_FOR_ANY_PHONE
    if actor:
        return seat.runs(actor)
    return bool(seat.on_phones)


def _uses_the_phones_own_library(command: Action) -> bool:
    """Return whether a phone must carry this out itself. The host's library is closed to it."""
    if isinstance(command, Submit):
        return not PAGES[command.page.name].is_submitted_to_host
    if isinstance(command, Act) and "table" in command.values:
        return not str(command.values["table"]).startswith("starter:")
    return False
