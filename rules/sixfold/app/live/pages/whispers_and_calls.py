"""What passes between the GM and a phone: whispers and calls to roll."""

from typing import Any

from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import Call
from sixfold.campaign.seats import PLAYER
from sixfold.device.seating import Seating
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.moves.run_move import prepare
from sixfold.ui.actions import NOBODY, Close, Undo
from sixfold.ui.widgets import Button
from sixfold.words import dotted, listed

ALL = 0
OWN_KEYS = ("who", "why")


@page("whisper", on_phone="needs_host")
def whisper(view: View) -> None:
    form, seat, campaign = view.form, view.seat, view.campaign
    entry = Entry(kind="note", secret=True)
    if seat.phone:
        view.panel.title = entry.title = "Whisper to the GM"
        entry.who = listed(str(hero) for hero in campaign.heroes if seat.runs(hero.id))
        entry.heard_by = [seat.phone]
    elif seat.is_gm:
        seating = Seating(view.opened.save)
        names = {hero.id: str(hero) for hero in campaign.heroes if seating.runner(hero.id)}
        view.panel.title = "Whisper to a player"
        if not names:
            raise Refusal("No hero is on a phone yet.")
        usual = view.page.actor if view.page.actor in names else next(iter(names))
        to = form.choice("to", "To", names, usual, look="menu")
        entry.who, entry.title = "The GM", f"Whisper to {names[to]}"
        entry.heard_by = [place.id for place in filter(None, [seating.runner(to)])]
    else:
        raise Gone
    entry.text = form.text("text", "Whisper", look="long").strip()
    if view.main_button("send", "Whisper"):
        if not entry.text:
            raise Refusal("Write something first.")
        view.opened.append([entry], "Whisper")
        view.then(Close())


def _ready_values(view: View, hero: Any, target: int | None) -> dict[str, Any]:
    """Those of the GM's settings that the hero's own seat would have shown."""
    values = {key: value for key, value in view.page.values.items() if key not in OWN_KEYS}
    values = {key: value for key, value in values.items() if not key.startswith("with:")}
    form = view.opened.seen_from(PLAYER).form(hero.id, target, values)
    prepare(view.opened.move(view.subject), form)
    return {key: value for key, value in values.items() if key not in form.unread()}


@page("call", on_phone="never", roles=GM_ONLY)
def call(view: View) -> None:
    form, campaign, move = view.form, view.campaign, view.opened.move(view.subject)
    heroes = [hero for hero in campaign.heroes if not hero.dead]
    if move.by in ("table", "foe") or not heroes:
        raise Gone
    view.panel.title = f"Ask them to roll: {move.name}"
    names = {ALL: "Everyone"} | {hero.id: str(hero) for hero in heroes}
    actor, target = view.game_form.acting, view.game_form.target
    foe = next((who for who in (actor, target) if who and who.foe), None)
    usual = next((who.id for who in (actor, target) if who and who.id in names), ALL)
    who = form.choice("who", "Who", names, usual, look="menu")
    why = form.text("why", "What for? (optional)", placeholder="The floor gives way").strip()
    if campaign.calls and form.pressed("withdraw", "Withdraw what was asked", "undo", "quiet"):
        campaign.calls = []
        view.then(Close())
    if view.main_button("ask", "Ask them to roll"):
        asked = [hero for hero in heroes if who in (ALL, hero.id)]
        against = foe.id if foe and not campaign.conceals(foe) else NOBODY
        calls = [Call(h.id, move.id, against, _ready_values(view, h, against), why) for h in asked]
        campaign.calls = [c for c in campaign.calls if c.id not in {h.id for h in asked}] + calls
        view.toast(dotted(f"Asked {listed(map(str, asked))}", move.name), Button("Undo", Undo()))
        view.then(Close())
