"""The GM answers a phone that asks for another phone's hero, as a replacement phone does."""

from dataclasses import dataclass
from typing import Any

from sixfold.app.view import View
from sixfold.campaign.seats import GM
from sixfold.device.seating import SeatedDevice, Seating
from sixfold.journal.entry import Entry
from sixfold.ui.actions import Press
from sixfold.ui.widgets import Button, Listing


@dataclass(frozen=True)
class _WhispersTo:
    """This query finds the whispers that any of these phones heard."""

    phones: frozenset[str]

    def may_find(self, text: str) -> bool:
        return "heard_by" in text

    def finds_entry(self, entry: Entry) -> bool:
        return not self.phones.isdisjoint(entry.heard_by)


def draw_hero_requests(view: View) -> None:
    """Draw each request that waits, with the buttons that answer it."""
    if not (view.presence.hosting and view.holds_the_device):
        return
    seating, heroes = Seating(view.opened.save), {hero.id: hero for hero in view.campaign.heroes}
    for device in list(seating.devices.values()):
        if device.wanted_hero in heroes:
            _draw_request(view, seating, device, heroes[device.wanted_hero])


def _draw_request(view: View, seating: Seating, asker: SeatedDevice, hero: Any) -> None:
    form, names = view.form, seating.names(view.campaign)
    grant, decline = f"grant {asker.id} {hero.id}", f"decline {asker.id} {hero.id}"
    buttons = [Button("Grant", Press(grant)), Button("Decline", Press(decline), look="quiet")]
    title = f"{names[asker.id]} asks for {hero}"
    form.add(Listing(title, _who_runs(view, seating, hero), None, buttons))
    if form.was_pressed(grant, "Grant"):
        grant_request(view, seating, asker, hero)
        view.toast(f"{hero} is on the phone that asked.")
    elif form.was_pressed(decline, "Decline"):
        seating.decline_request(asker)


def _who_runs(view: View, seating: Seating, hero: Any) -> str:
    holder = seating.device_running(hero.id)
    if holder is None:
        return "This device runs them"
    return "Their phone is here" if holder.id in view.presence.present else "Their phone is away"


def grant_request(view: View, seating: Seating, asker: SeatedDevice, hero: Any) -> None:
    """Move the hero. If that leaves their phone with nobody to play, the asker replaces it."""
    holder = seating.device_running(hero.id)
    seating.assign_hero(hero.id, asker)
    hero.away = False
    if holder is None:
        return
    others = [each for each in view.campaign.heroes if each.id in holder.heroes]
    if any(not each.dead for each in others):
        return
    _hand_over_whispers_and_questions(view, holder, asker)
    seating.store()
    if holder.id not in view.presence.present:
        seating.remove(holder.id)


def _hand_over_whispers_and_questions(view: View, old: SeatedDevice, new: SeatedDevice) -> None:
    """Hand over those that there are by now. Later ones are the old phone's, should it play on."""
    journal = view.opened.seen_from(GM).journal
    handed = old.replaced | {old.id: journal.next_id(view.request.now)}
    for phone, until in handed.items():
        new.replaced[phone] = max(until, new.replaced.get(phone, 0))
    if oldest := next(journal.oldest(query=_WhispersTo(frozenset(handed))), None):
        new.oldest_whisper = oldest.id
