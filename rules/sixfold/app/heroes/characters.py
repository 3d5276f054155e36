"""This module shows a character at a glance, and the controls that several pages share."""

from typing import Any

from sixfold.app.request_context import ConnectionState
from sixfold.app.view import View
from sixfold.device.seating import Seating
from sixfold.engine.game_form import meter_for
from sixfold.moves.foe_names import free_name
from sixfold.moves.scene_foes import clear_away
from sixfold.ui.actions import OBVIOUS, Choose, Open, Page, Print, Undo
from sixfold.ui.widgets import Button, Card, Icon

_PHONE_ICONS: dict[ConnectionState | None, Icon] = {
    None: "",
    "connected": "phone",
    "coming_back": "moon",
    "must_scan": "scan",
    "absent": "",
}
_PHONE_WORDS: dict[ConnectionState | None, str] = {
    "coming_back": "Phone coming back",
    "must_scan": "Phone must scan",
    "absent": "Phone not here",
}


def has_move(view: View, id: str) -> bool:
    """Tell whether the campaign has a move. A custom game may do without foes or harm."""
    return any(move.id == id for move in view.opened.moves)


def hero_on_show(view: View) -> Any:
    """Return the hero who is acting or, while a foe acts, the party's first."""
    actor = view.game_form.actor
    return view.campaign.heroes[0] if actor.foe else actor


def card_for(view: View, who: Any, *, controls: bool = True) -> Card:
    """Return a character's small card. Without `controls`, nothing on it can be tapped."""
    gauges = [*who.gauges(), *view.game.house_gauges(who)]
    meters = [meter_for(who, gauge, editable=controls) for gauge in gauges]
    secrets = ["Hidden", *who.secrets()] if who.hidden else who.secrets()
    phone = _phone_of(view, who)
    states = _states(view, who, phone)
    card = Card(who.id, str(who), who.about, meters, states, secrets, who.down, who.foe)
    card.portrait = who.portrait
    if controls:
        card.mark = "hide" if who.hidden else _PHONE_ICONS[phone]
        _add_controls(view, who, card)
    return card


def states_of(view: View, who: Any) -> list[str]:
    """Return what the table should see of a character at a glance, in a word or two each."""
    return _states(view, who, _phone_of(view, who))


def _states(view: View, who: Any, phone: ConnectionState | None) -> list[str]:
    states = []
    if any(call.id == who.id for call in view.calls):
        states.append("Asked to roll")
    if phone in _PHONE_WORDS:
        states.append(_PHONE_WORDS[phone])
    if view.campaign.encounter.actions_of(who):
        states.append("Has acted")
    states += who.states()
    states += view.game.house_states(who)
    if who.away and phone is None and not view.presence.joined:
        states.append("Handed over" if _in_transit(view, who) else "Run on another device")
    return states


def _add_controls(view: View, who: Any, card: Card) -> None:
    if who is view.game_form.acting:
        card.role = "Acting"
    elif who is view.game_form.target:
        card.role = "Target"
    card.sheet = Open(Page("character", str(who.id)))
    if who.vitals() and has_move(view, "harm"):
        card.blow = Open(Page("move", "harm", who.id))
    card.act = choose_as_actor(view, who)


def set_hidden(view: View, foe: Any, hidden: bool) -> None:
    """Hide a foe from the players or bring it into view, and say so in a toast."""
    if foe.hidden == hidden:
        return
    foe.hidden = hidden
    view.toast_visibility(foe, hidden)
    if not hidden:  # A namesake may have come into view meanwhile.
        foe.name = free_name(view.campaign, foe, foe.name)


def _phone_of(view: View, who: Any) -> ConnectionState | None:
    """Return the state of the phone that runs a hero at the table that this device hosts."""
    if who.foe or not view.presence.is_host:
        return None
    place = Seating(view.opened.save).device_running(who.id)
    return view.presence.seats.get(place.id) if place else None


def choose_as_actor(view: View, who: Any) -> Choose:
    """Return the tap that makes someone act. Across sides, the last actor becomes the target."""
    acting = view.game_form.acting
    if acting is None or acting.foe == who.foe:
        return Choose(actor=who.id)
    return Choose(actor=who.id, target=OBVIOUS if acting.down else acting.id)


def offer_to_clear_the_defeated(view: View) -> None:
    beaten = [who.id for who in view.campaign.present if who.foe and who.down]
    if beaten and view.form.pressed("clear", "Clear the defeated", "remove", "quiet"):
        view.opened.change_whole(view.form, lambda campaign: clear_away(campaign, beaten))
        view.toast("Cleared away.", Button("Undo", Undo()))


def offer_to_share_and_print(view: View, hero: Any) -> None:
    with view.form.section(look="row"):
        view.form.link("Share", Open(Page("share-hero", actor=hero.id)), "qr")
        view.form.link("Print", Print(), "print")


def _in_transit(view: View, hero: Any) -> bool:
    return bool(hero.away and hero.id in view.campaign.handed_over)


def take_back_hero(view: View, hero: Any) -> None:
    """Offer to run a hero here again, if they were handed over to another device.

    This device cannot know that a hand-over arrived until the sheet comes back.
    """
    if not _in_transit(view, hero):
        return
    form, campaign = view.form, view.campaign
    form.say(f"{hero} was handed over. If that never arrived, nobody runs them.")
    taken_back = form.pressed(f"take back {hero.id}", f"Run {hero} here after all", "undo")
    if form.pressed(f"arrived {hero.id}", "It arrived", look="quiet") or taken_back:
        campaign.handed_over.remove(hero.id)
        hero.away = not taken_back
