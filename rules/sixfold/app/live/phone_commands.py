"""The host runs a phone's command from that phone's seat, in a transaction of its own."""

from dataclasses import replace

from sixfold.app.commands import carry_out
from sixfold.app.failures import reason_for
from sixfold.app.gate import check_command
from sixfold.app.live.messages import CommandResult, PhoneCommand
from sixfold.app.live.offline_merge import merge_offline_play
from sixfold.app.live.returning_heroes import seat_returning_heroes
from sixfold.app.protocol import Reply, Request, SeatRequest
from sixfold.app.request_context import RequestContext
from sixfold.device.seating import SeatedDevice
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.saves import SaveStore
from sixfold.ui.actions import Choose, Close, Undo


def run_phone_command(
    save_store: SaveStore,
    opened: OpenCampaign,
    device: SeatedDevice,
    command: PhoneCommand,
    now: int,
) -> CommandResult:
    """Run a command and return its result. One that fails changes nothing, and says why."""
    try:
        with save_store.transaction():
            context = context_for_phone(save_store, opened, device, now, command.request)
            if command.alone:
                assert context.opened
                merge_offline_play(context.opened, command.alone)
            elif command.rejoining:
                assert context.opened
                seat_returning_heroes(context.opened, command.rejoining)
            else:
                check_command(context)
                carry_out(context)
            opened.settle_waiting_moves()
            return _result_of(context.reply)
    except Exception as error:
        opened.forget()
        return CommandResult(refusal=reason_for(error))


def context_for_phone(
    save_store: SaveStore,
    opened: OpenCampaign,
    device: SeatedDevice,
    now: int,
    sent: SeatRequest | None = None,
) -> RequestContext:
    """Return a context in which the host sets the seat, the campaign and the time."""
    without_pages = replace(sent or SeatRequest(), pages=[])
    request = Request(**vars(without_pages), campaign=opened.save.id, now=now)
    # A hero who was undone may be redone, but meanwhile their id may be a foe's.
    party = {hero.id for hero in opened.campaign.heroes}
    seat = replace(device.seat, on_phones=device.seat.on_phones & party)
    return RequestContext(save_store, opened.seen_from(seat, now), seat, request, Reply())


def _result_of(reply: Reply) -> CommandResult:
    toast = reply.toast
    action = toast.button.action if toast and toast.button else None
    return CommandResult(
        toast=toast.text if toast else "",
        undo=action if isinstance(action, Undo) else None,
        announce=reply.announce,
        rolled=reply.rolled,
        eventful=reply.eventful,
        actor=next((step.actor for step in reply.then if isinstance(step, Choose)), None),
        close=any(isinstance(step, Close) for step in reply.then),
    )
