"""Hosting a table and joining one, and who sits where."""

from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import Gone, View
from sixfold.device.seating import Place, Seating
from sixfold.ui.actions import Close, Go, Open, Page, Press
from sixfold.ui.widgets import Button, Listing, Pairing
from sixfold.words import dotted, listed

HERE = ""  # among the places: the host itself


def _who(view: View, place: Place) -> str:
    return listed(str(hero) for hero in view.campaign.heroes if hero.id in place.heroes)


def _places(view: View, seating: Seating) -> None:
    with view.form.section("At the table", "plain"):
        for place in [*seating.places.values()]:
            state = "Here" if place.id in view.presence.present else "Away or asleep"
            heroes = "" if place.screen else _who(view, place) or "No hero yet"
            remove = Button(f"Remove {place}", Press(f"remove {place.id}"), "remove", "icon")
            view.form.add(Listing(str(place), dotted(heroes, state), None, [remove], "phone"))
            if view.form.was_pressed(f"remove {place.id}", "Remove"):
                seating.remove(place.id)
                view.toast(f"{place} is off the table. This device runs its heroes.")


@page("host", on_phone="never")
def host(view: View) -> None:
    form = view.form
    if not view.game.has_heroes:
        raise Gone
    view.panel.title = "Host the table"
    form.add(Pairing("host"))
    _places(view, Seating(view.opened.save))
    form.say(
        "Everyone must be on one Wi-Fi network or one phone's hotspot, which needs no signal. Each "
        "phone must have opened Sixfold once with a signal."
    )
    form.link("Run a guest's hero from here", Open(Page("move", "new-hero")), "add")


@page("join", on_phone="read_only")
def join(view: View) -> None:
    view.panel.title = "Join a table"
    view.form.add(Pairing("join"))


@page("live-table", on_phone="local", live=True, roles=EVERYONE, table_screen_may_submit=True)
def live_table(view: View) -> None:
    view.panel.title = "The table"
    if view.presence.joined:
        _on_a_phone(view)
    elif view.seat.role != "onlooker" and view.in_campaign:
        _on_the_host(view)
    else:
        raise Gone


def _on_the_host(view: View) -> None:
    form, seating = view.form, Seating(view.opened.save)
    _places(view, seating)
    form.link("Add a phone", Open(Page("host")), "qr")
    options = {HERE: "This device"} | {p.id: str(p) for p in seating.places.values()}
    with form.section("Who runs each hero", "plain"):
        for hero in view.campaign.heroes if seating.places else ():
            runner = seating.runner(hero.id)
            usual = runner.id if runner else HERE
            chosen = form.choice(f"runs {hero.id}", str(hero), options, usual, look="menu")
            if chosen != usual:
                seating.give(hero.id, seating.place(chosen))
                hero.away = False
    if view.presence.hosting and form.pressed("end", "End the table", "flag", "danger"):
        view.leave_the_table()
        view.toast("The table has ended. Each phone keeps its hero, and its seat for next time.")
        view.then(Close(every=True))


def _on_a_phone(view: View) -> None:
    form = view.form
    if view.presence.snapshot:
        form.say(f"This device is at the table of {view.campaign}.", "body")
        form.link("Heroes and the table's screen", Open(Page("seat")), "people")
        form.link("Whisper to the GM", Open(Page("whisper")), "whisper")
    else:
        form.say(
            "This device is not connected to the table. You can play on, and what you do joins the "
            "story when it is. After a sleep it comes back by itself; after a reload, or once the "
            "GM has ended the table, join again.",
            "body",
        )
        form.link("Join a table", Open(Page("join")), "scan")
    form.say("If you leave, you keep your hero and the story so far as a campaign of your own.")
    if form.pressed("leave", "Leave the table", "back", "danger"):
        view.leave_the_table()
        view.then(Go("play"))
