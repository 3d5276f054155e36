"""These pages let the GM and a phone whisper to each other, and the GM call for a roll."""

from typing import Any

from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import Call
from sixfold.device.asked_rolls import new_call
from sixfold.device.seating import Seating
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.ui.actions import NOBODY, Act, ClearDock, Close, Undo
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
    living = [hero for hero in campaign.heroes if not hero.dead]
    heroes = [hero for hero in living if move.shown_to(hero)]
    if move.by in ("table", "foe") or not heroes:
        raise Gone
    view.panel.title = f"Ask them to roll: {move.name}"
    names = {EVERY_HERO: "Everyone"} | {hero.id: str(hero) for hero in heroes}
    in_the_dock = [who for who in (view.game_form.acting, view.game_form.target) if who]
    usual = next((who.id for who in in_the_dock if who.id in names), EVERY_HERO)
    chosen = form.choice("who", "Who", names, usual, look="menu")
    why = form.text("why", "What for? (optional)", placeholder="The floor gives way").strip()
    for who in in_the_dock:
        if campaign.conceals(who):
            form.say(f"{who} is hidden, so the roll leaves them out.")
    if view.calls and form.pressed("withdraw", "Withdraw what was asked", "undo", "quiet"):
        campaign.calls = []
        view.then(Close())
    if view.main_button("ask", "Ask them to roll"):
        calls = _calls_for(view, [hero for hero in heroes if chosen in (EVERY_HERO, hero.id)], why)
        asked = [call.id for call in calls]
        campaign.calls = [old for old in view.calls if old.id not in asked] + calls
        is_everyone = chosen == EVERY_HERO and len(calls) == len(living)
        whom = "everyone" if is_everyone else listed(names[id] for id in asked)
        view.toast(dotted(f"Asked {whom}", move.name), Button("Undo", Undo()))
        view.then(Close(every=True), ClearDock())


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


def _calls_for(view: View, heroes: list[Any], why: str) -> list[Call]:
    """Return a call for each of the heroes who can make the move, or refuse if none can."""
    values = {key: value for key, value in view.page.values.items() if key not in CALL_PAGE_KEYS}
    calls, refusals = [], []
    for hero in heroes:
        act = Act(view.subject, hero.id, _target_for(view, hero), values, why)
        try:
            calls.append(new_call(view.opened, act, set_up_for_them=hero is view.game_form.acting))
        except Refusal as refusal:
            refusals.append(refusal)
    if not calls:
        raise refusals[0]
    return calls


def _target_for(view: View, hero: Any) -> int:
    """Return whom a hero is up against: a foe in the dock, or else the other hero there."""
    actor, target = view.game_form.actor, view.game_form.target
    opponent = actor if actor.foe or target is hero else target
    if opponent is None or view.campaign.conceals(opponent):
        return NOBODY
    return int(opponent.id)
