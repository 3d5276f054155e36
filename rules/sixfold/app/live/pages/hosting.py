"""This page shows who sits at a live table, and how this device stands there."""

from dataclasses import replace

from sixfold.app.live.hero_requests import draw_hero_requests, grant_request
from sixfold.app.live.status import GATHER, SCAN_TO_REJOIN
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.request_context import ConnectionState
from sixfold.app.view import Gone, View
from sixfold.device.seating import SeatedDevice, Seating
from sixfold.ui.actions import Close, Go, Open, Page, Press, Submit
from sixfold.ui.widgets import Button, Listing, TableCheck
from sixfold.words import dotted, listed

THE_HOST = ""  # This stands for the host in a choice among devices' ids.

_SEAT_WORDS: dict[ConnectionState, str] = {
    "connected": "Here",
    "coming_back": "Asleep or away, and coming back by itself",
    "must_scan": "Must scan to come back",
    "absent": "Not here",
}
_PHONE_WORDS: dict[ConnectionState, str] = {
    "connected": "This device is back at the table, and is catching up.",
    "coming_back": "This device is cut off, and is coming back by itself.",
    "must_scan": "This device is cut off, and has not come back by itself. Scan the GM's code.",
    "absent": "This device is not at the table. Your seat is kept for when the GM hosts it again.",
}


@page("table-check", on_phone="read_only", roles=EVERYONE)
def table_check(view: View) -> None:
    view.panel.title = "Check this table"
    view.form.add(TableCheck())


@page("live-table", on_phone="local", live=True, roles=EVERYONE, table_screen_may_submit=True)
def live_table(view: View) -> None:
    view.panel.title = "The table"
    if view.presence.joined:
        _draw_for_a_phone(view)
    elif view.seat.role != "onlooker" and view.in_campaign:
        _draw_for_the_host(view)
    else:
        raise Gone
    view.form.link("Check this table", Open(Page("table-check")), "search", "quiet")


def _draw_for_the_host(view: View) -> None:
    form, seating = view.form, Seating(view.opened.save)
    if {"coming_back", "must_scan"} & set(view.presence.seats.values()):
        form.add(GATHER)
    list_devices(view, seating)
    _undo_removal(view, seating)
    form.link("Add a phone", Open(Page("host")), "qr")
    with form.section("Who runs each hero", "plain"):
        if seating.devices:
            _assign_heroes(view, seating)
    if view.presence.is_host and form.pressed("end", "End the table", "flag", "danger"):
        view.leave_the_table()
        view.toast("The table has ended. Each phone keeps its hero, and its seat for next time.")
        view.then(Close(every=True))


def _draw_for_a_phone(view: View) -> None:
    form = view.form
    if view.presence.snapshot:
        form.say(f"This device is at the table of {view.campaign}.", "body")
        form.link("Heroes and the table's screen", Open(Page("seat")), "people")
        form.link("Whisper to the GM", Open(Page("whisper")), "whisper")
    else:
        form.say(_PHONE_WORDS[view.presence.connection], "body")
        form.say("You can play on. What you do joins the story when you are back.")
        if view.presence.connection == "coming_back":
            form.add(replace(SCAN_TO_REJOIN, look="plain"))
        elif view.presence.connection != "connected":
            form.add(SCAN_TO_REJOIN)
    form.say("If you leave, you keep your hero and the story so far as a campaign of your own.")
    if form.pressed("leave", "Leave the table", "back", "danger"):
        view.leave_the_table()
        view.then(Go("play"))


def list_devices(view: View, seating: Seating) -> None:
    form, names = view.form, seating.names(view.campaign)
    draw_hero_requests(view)
    with form.section("At the table", "plain"):
        for device in list(seating.devices.values()):
            key, name = f"remove {device.id}", names[device.id]
            remove = Button(f"Remove {name}", Press(key), "remove", "icon")
            form.add(Listing(name, _describe(view, device), None, [remove], "phone"))
            if form.was_pressed(key, "Remove"):
                seating.remove(device.id)
                undo = Button("Undo", Submit(Page("live-table"), f"put back {device.id}"))
                view.toast(f"{name} is off the table.", undo)


def _undo_removal(view: View, seating: Seating) -> None:
    for device in list(seating.former.values()):
        if view.form.was_pressed(f"put back {device.id}", "Undo"):
            seating.put_back(device.id)
            view.toast(f"{device.name(view.campaign)} has its seat again.")


def _describe(view: View, device: SeatedDevice) -> str:
    state = _SEAT_WORDS[view.presence.seats.get(device.id, "absent")]
    if device.screen or not device.player:  # Its name says all the rest.
        return state
    heroes = listed(str(hero) for hero in view.campaign.heroes if hero.id in device.heroes)
    return dotted(heroes or "No hero yet", state)


def _assign_heroes(view: View, seating: Seating) -> None:
    options = {THE_HOST: "This device"} | seating.names(view.campaign)
    for hero in view.campaign.heroes:
        device = seating.device_running(hero.id)
        current = device.id if device else THE_HOST
        chosen = view.form.choice(f"runs {hero.id}", str(hero), options, current, look="menu")
        to = seating.device_by_id(chosen)
        if to and to.wanted_hero == hero.id:
            grant_request(view, seating, to, hero)
        elif chosen != current:
            seating.assign_hero(hero.id, to)
            hero.away = False
