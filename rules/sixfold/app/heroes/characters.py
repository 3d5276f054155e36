"""A character at a glance, and the taps that go with one on any page."""

from typing import Any

from sixfold.app.view import View
from sixfold.device.seating import Seating
from sixfold.engine.game_form import meter_for
from sixfold.moves.foe_names import free_name
from sixfold.moves.scene_foes import clear_away
from sixfold.ui.actions import OBVIOUS, Choose, Open, Page, Undo
from sixfold.ui.widgets import Button, Card, Icon


def has_move(view: View, id: str) -> bool:
    """A made game may do without foes, or without harm."""
    return any(move.id == id for move in view.opened.moves)


def card_for(view: View, who: Any, *, controls: bool = True) -> Card:
    meters = [meter_for(who, gauge, editable=controls) for gauge in who.gauges()]
    meters += view.game.house_meters(who, controls)
    phone = _phone_of(view, who)
    states = [
        *["Asked to roll"] * any(call.id == who.id for call in view.campaign.calls),
        *["Phone asleep"] * (phone == "moon"),
        *["Has acted"] * bool(view.campaign.encounter.actions_of(who)),
        *who.states(),
        *view.game.house_states(who),
    ]
    if who.away and not (phone or view.presence.joined):
        states.append("Handed over" if _in_transit(view, who) else "Run on another device")
    secrets = ["Hidden"] * who.hidden + who.secrets()
    card = Card(who.id, str(who), who.about, meters, states, secrets, who.down, who.foe)
    card.portrait = who.portrait
    if controls:
        form = view.game_form
        card.mark = "hide" if who.hidden else phone
        card.role = "Acting" if who is form.acting else "Target" if who is form.target else ""
        card.sheet = Open(Page("character", str(who.id)))
        if who.vitals() and has_move(view, "harm"):
            card.blow = Open(Page("move", "harm", who.id))
        card.act = choose_as_actor(view, who)
    return card


def set_hidden(view: View, foe: Any, hidden: bool) -> None:
    if foe.hidden == hidden:
        return
    foe.hidden = hidden
    view.toast_visibility(foe, hidden)
    if not hidden:  # A namesake may have come into view meanwhile.
        foe.name = free_name(view.campaign, foe, foe.name)


def _phone_of(view: View, who: Any) -> Icon:
    hosted = view.presence.hosting and not who.foe
    place = Seating(view.opened.save).runner(who.id) if hosted else None
    if place is None:
        return ""
    return "phone" if place.id in view.presence.present else "moon"


def choose_as_actor(view: View, who: Any) -> Choose:
    """Makes someone act. When that changes the side, whoever acted becomes the target."""
    acting = view.game_form.acting
    if acting is None or acting.foe == who.foe:
        return Choose(actor=who.id)
    return Choose(actor=who.id, target=OBVIOUS if acting.down else acting.id)


def offer_to_clear_the_defeated(view: View) -> None:
    beaten = [who.id for who in view.campaign.present if who.foe and who.down]
    if beaten and view.form.pressed("clear", "Clear the defeated", "remove", "quiet"):
        view.opened.change_whole(view.form, lambda campaign: clear_away(campaign, beaten))
        view.toast("Cleared away.", Button("Undo", Undo()))


def _in_transit(view: View, hero: Any) -> bool:
    return bool(hero.away and hero.id in view.campaign.handed_over)


def take_back_hero(view: View, hero: Any) -> None:
    """Until a sheet comes back, this device cannot know that a hand-over arrived."""
    if not _in_transit(view, hero):
        return
    form, campaign = view.form, view.campaign
    form.say(f"{hero} was handed over. If that never arrived, nobody runs them.")
    taken_back = form.pressed(f"take back {hero.id}", f"Run {hero} here after all", "undo")
    if form.pressed(f"arrived {hero.id}", "It arrived", look="quiet") or taken_back:
        campaign.handed_over.remove(hero.id)
        hero.away = not taken_back
