"""This module shows asked rolls: to the GM as who has yet to roll, to a player as their own."""

from sixfold.app.protocol import Reply, Request, Toast
from sixfold.app.view import View
from sixfold.campaign.campaign import ANSWERS_CALL, Call
from sixfold.device.asked_rolls import is_being_rolled, settings_in_words
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Act, Press, Undo
from sixfold.ui.widgets import Button, Listing
from sixfold.words import dotted


def draw_own_calls(view: View) -> None:
    """Draw what is asked of this seat's heroes. A tap brings the dock back to it."""
    for call in view.calls:
        if view.seat.runs(call.id):
            details = dotted(call.text, settings_in_words(view.opened, call))
            view.form.add(Button(_headline(view.opened, call), call.choose, "dice", hint=details))


def announce_call(opened: OpenCampaign, call: Call, request: Request, reply: Reply) -> None:
    """Tell a phone's player of a new call. Away from the dock, a toast leads there."""
    reply.announce = dotted(_headline(opened, call), call.text)
    if all(page.name != "dock" for page in request.pages):
        reply.toast = Toast(reply.announce, Button("Go to the roll", call.choose))


def _headline(opened: OpenCampaign, call: Call) -> str:
    return f"The GM asks {opened.campaign.find(call.id)}: {opened.move(call.move).name}"


def draw_who_has_yet_to_roll(view: View) -> None:
    """Draw each request, with a button to withdraw it and one to roll for each of its heroes."""
    requests: dict[tuple[int, str, str], list[Call]] = {}
    for call in view.calls:
        requests.setdefault((call.asked_at, call.move, call.text), []).append(call)
    with view.form.section(look="calls"):
        for calls in requests.values():
            _draw_request(view, calls)


def _draw_request(view: View, calls: list[Call]) -> None:
    form, opened, first = view.form, view.opened, calls[0]
    move = opened.move(first.move)
    # The shortest has least of what the GM set for one hero alone.
    settings = min((settings_in_words(opened, call) for call in calls), key=len)
    targets = {call.target for call in calls}
    against = [f"Against {who}" for who in view.campaign.present if {who.id} == targets]
    details = dotted(first.text, settings, *against)
    key = f"withdraw {first.asked_at} {move.id} {first.text}"
    withdraw = Button("Withdraw", Press(key), look="quiet")
    form.add(Listing(f"Yet to roll: {move.name}", details, buttons=[withdraw]))
    if form.was_pressed(key, "Withdraw"):
        view.campaign.calls = [call for call in view.campaign.calls if call not in calls]
        view.toast(f"Withdrawn: {move.name}", Button("Undo", Undo()))
    with form.section(look="plain"):
        # Those with no phone to roll on come first, since they wait for the GM.
        for call in sorted(calls, key=lambda call: not view.seat.runs(call.id)):
            hero = view.campaign.find(call.id)
            if is_being_rolled(opened, call):
                form.say(f"{hero} is rolling")
                continue
            act = Act(call.move, call.id, call.target, {ANSWERS_CALL: call.key})
            form.link(f"Roll for {hero}", act, "dice" if view.seat.runs(call.id) else "phone")
