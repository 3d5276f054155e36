"""These pages let the GM and a phone whisper to each other, and the GM call for a roll."""

from typing import Any

from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import Call
from sixfold.campaign.seats import PLAYER
from sixfold.device.seating import Seating
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.moves.run_move import prepare
from sixfold.ui.actions import NOBODY, Close, Undo, Values
from sixfold.ui.widgets import Button
from sixfold.words import dotted, listed

EVERY_HERO = 0
CALL_PAGE_KEYS = ("who", "why")


@page("whisper", on_phone="needs_host")
def whisper(view: View) -> None:
    if view.seat.phone:
        entry = _whisper_to_the_gm(view)
    elif view.is_gm:
        entry = _whisper_to_a_player(view)
    else:
        raise Gone
    entry.text = view.form.text("text", "Whisper", look="long").strip()
    if view.main_button("send", "Whisper"):
        if not entry.text:
            raise Refusal("Write something first.")
        view.opened.append([entry], "Whisper")
        view.then(Close())


@page("call", on_phone="never", roles=GM_ONLY)
def call(view: View) -> None:
    """Ask one hero or all of them to make a move, which the GM has set up in the dock."""
    form, campaign, move = view.form, view.campaign, view.opened.move(view.subject)
    heroes = [hero for hero in campaign.heroes if not hero.dead]
    if move.by in ("table", "foe") or not heroes:
        raise Gone
    view.panel.title = f"Ask them to roll: {move.name}"
    names = {EVERY_HERO: "Everyone"} | {hero.id: str(hero) for hero in heroes}
    in_the_dock = [who for who in (view.game_form.acting, view.game_form.target) if who]
    usual = next((who.id for who in in_the_dock if who.id in names), EVERY_HERO)
    chosen = form.choice("who", "Who", names, usual, look="menu")
    why = form.text("why", "What for? (optional)", placeholder="The floor gives way").strip()
    if campaign.calls and form.pressed("withdraw", "Withdraw what was asked", "undo", "quiet"):
        campaign.calls = []
        view.then(Close())
    if view.main_button("ask", "Ask them to roll"):
        asked = [hero for hero in heroes if chosen in (EVERY_HERO, hero.id)]
        foe = next((who for who in in_the_dock if who.foe), None)
        target = foe.id if foe and not campaign.conceals(foe) else NOBODY
        for hero in asked:
            new = Call(hero.id, move.id, target, _values_for_call(view, hero, target), why)
            campaign.calls = [old for old in campaign.calls if old.id != hero.id] + [new]
        view.toast(dotted(f"Asked {listed(map(str, asked))}", move.name), Button("Undo", Undo()))
        view.then(Close())


def _whisper_to_the_gm(view: View) -> Entry:
    view.panel.title = title = "Whisper to the GM"
    who = listed(str(hero) for hero in view.campaign.heroes if view.seat.runs(hero.id))
    return Entry(kind="note", title=title, who=who, secret=True, heard_by=[view.seat.phone])


def _whisper_to_a_player(view: View) -> Entry:
    view.panel.title = "Whisper to a player"
    seating = Seating(view.opened.save)
    names, phones = {}, {}
    for hero in view.campaign.heroes:
        if device := seating.device_running(hero.id):
            names[hero.id], phones[hero.id] = str(hero), device.id
    if not names:
        raise Refusal("No hero is on a phone yet.")
    usual = view.page.actor if view.page.actor in names else next(iter(names))
    to = view.form.choice("to", "To", names, usual, look="menu")
    title = f"Whisper to {names[to]}"
    return Entry(kind="note", title=title, who="The GM", secret=True, heard_by=[phones[to]])


def _values_for_call(view: View, hero: Any, target: int | None) -> Values:
    """Return those of the GM's settings that the hero's own seat would have had fields for."""
    values = {
        key: value
        for key, value in view.page.values.items()
        # Bringing another hero along is up to that hero's player.
        if key not in CALL_PAGE_KEYS and not key.startswith("with:")
    }
    form = view.opened.seen_from(PLAYER).form(hero.id, target, values)
    prepare(view.opened.move(view.subject), form)
    unread = form.unread()
    return {key: value for key, value in values.items() if key not in unread}
