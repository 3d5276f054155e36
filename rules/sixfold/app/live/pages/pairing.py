"""These pages pair devices: they host a table, gather it again, or join one."""

from sixfold.app.live.connection_states import forget_attendance
from sixfold.app.live.pages.hosting import list_devices
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.request_context import RunningTable
from sixfold.app.view import Gone, View
from sixfold.device.seating import Seating
from sixfold.ui.actions import Close, Open, Page
from sixfold.ui.widgets import Pairing
from sixfold.words import dotted


@page("host", on_phone="never")
def host(view: View) -> None:
    """Show the host's code. With the subject "gather", the page closes once everyone is back."""
    form, is_gathering = view.form, view.subject == "gather"
    if not view.game.has_heroes:
        raise Gone
    view.panel.title = "Gather the table" if is_gathering else "Host the table"
    other = view.presence.running_table()
    if other and other.is_in_use and not view.presence.hosting:
        _offer_to_part_from(view, other, "It can be at only one table at a time.")
        return
    seating = Seating(view.opened.save)
    if is_gathering:
        _say_who_is_missing(view, seating)
    form.add(Pairing("host"))
    if is_gathering and form.pressed("go on", "Go on without them", "next"):
        missing = view.presence.seats.keys() - view.presence.present
        forget_attendance(view.opened.save, missing)
        view.then(Close())
    list_devices(view, seating)
    form.say(
        "Put everyone on one router, an Android hotspot, or the hotspot of an iPhone that is not "
        "playing, and turn mobile data off. Each phone must have opened Sixfold once with a signal."
    )
    form.link("Run a guest's hero from here", Open(Page("move", "new-hero")), "add")


@page("join", on_phone="local", roles=EVERYONE)
def join(view: View) -> None:
    view.panel.title = "Join a table"
    other = view.presence.running_table()
    if other and other.is_hosted_here and other.is_in_use:
        _offer_to_part_from(view, other, "It can be at only one table at a time.")
    else:
        view.form.add(Pairing("join"))


@page("end-before-update", on_phone="local")
def end_before_update(view: View) -> None:
    table = view.presence.running_table()
    if table is None or not table.is_hosted_here:
        raise Gone
    view.panel.title = "End the table first"
    if _offer_to_part_from(view, table, "Updating would disconnect every phone."):
        view.then(Close())


def _offer_to_part_from(view: View, table: RunningTable, reason: str) -> bool:
    """Name the table that is in the way, with the button that ends it. Return if it was pressed."""
    form = view.form
    if table.is_hosted_here:
        form.say(f"This device is hosting “{table.name}”. {reason}", "body")
        form.say("Each phone keeps its hero, and its seat for next time.")
        is_pressed = form.pressed("part", "End that table", "flag", "danger")
    else:
        form.say(f"This device is at the table of “{table.name}”. {reason}", "body")
        form.say("You keep your hero, and your seat for next time.")
        is_pressed = form.pressed("part", "Disconnect from that table", "back", "danger")
    if is_pressed:
        view.part_from(table)
    return is_pressed


def _say_who_is_missing(view: View, seating: Seating) -> None:
    names, seats = seating.names(view.campaign), view.presence.seats
    back = [names[id] for id, state in seats.items() if state == "connected"]
    missing = [names[id] for id, state in seats.items() if state in ("coming_back", "must_scan")]
    if not missing:
        if back:
            view.toast("Everyone is back.")
        raise Gone
    words = f"Still missing: {dotted(*missing)}."
    view.form.say(f"{words} Back: {dotted(*back)}." if back else words, "body")
