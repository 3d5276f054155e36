"""This module shows a hero who has come in a link, and adds them or updates their sheet."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sixfold.app.ago import believable
from sixfold.app.conflicts import (
    pressed_resolution,
)
from sixfold.app.receive.destination import (
    Destination,
    Screen,
    apply_to,
    choose_destination,
)
from sixfold.app.rules.rules_update import (
    migrate_into_campaign,
    offer_house_rules,
)
from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.device.sheet_times import set_sheet_time, sheet_time
from sixfold.open_campaign.projection import public_character
from sixfold.sharing.differences import differences, sheet_rows
from sixfold.sharing.hero_updates import updated_sheet
from sixfold.sharing.link_contents import (
    SentHero,
    party_of,
    uid_of,
)
from sixfold.ui.widgets import Grid

KEPT_BY_AN_UPDATE = "Updating keeps the portrait and the GM's secrets."
OLDER_LINK = (
    "This link is older than the sheet here, which has changed since. Updating would undo that."
)


@dataclass
class _HeroImport:
    """A `_HeroImport` holds the choices made on the page, and stores a hero as they say."""

    view: View
    sent: SentHero
    destination: Destination
    run_here: bool
    adopt_house_rules: Callable[[AnyCampaign], None]

    def add(self, hero: Any, news: str) -> None:
        self._store(hero, partial(self.destination.campaign.add_hero, hero), news)

    def update(self, known: Any, hero: Any) -> None:
        campaign = self.destination.campaign

        def replace_known() -> None:
            hero.id = known.id
            campaign.handed_over = [id for id in campaign.handed_over if id != known.id]
            campaign.heroes = [hero if each.id == known.id else each for each in campaign.heroes]

        self._store(hero, replace_known, f"{hero} is up to date.")

    def _store(self, hero: Any, put_in_party: Callable[[], object], news: str) -> None:
        def change() -> None:
            hero.away = not self.run_here
            put_in_party()
            self.adopt_house_rules(self.destination.campaign)

        save = apply_to(self.view, self.destination, change, news, self._next_screen())
        set_sheet_time(save, hero.id, believable(self.sent.as_of, self.view.request.now))

    def _next_screen(self) -> Screen:
        if self.run_here:
            return "play"
        return "sheet" if self.destination.is_new else "gm"


def preview_hero(view: View, sent: SentHero, tag: str) -> None:
    """Show the hero's sheet, or how it differs from the one here, with the buttons that take it."""
    form = view.form
    view.panel.title = f"Hand-over of {sent.hero}" if sent.hand_over else f"A copy of {sent.hero}"
    destination = choose_destination(view, sent, tag, partial(_rank, sent))
    campaign, known = destination.campaign, _same_hero(sent, destination.campaign)
    if destination.is_new:
        campaign.name, campaign.settings = str(sent.hero), sent.settings
    (hero,) = migrate_into_campaign(view, campaign, sent.made, [sent.hero])

    # A player's copy of the GM's own house rules may be an old one.
    is_ours = campaign.uid == sent.campaign
    adopt = offer_house_rules(view, campaign, sent.house, f"{tag} house", usually=not is_ours)
    with_new_rules = replace(campaign, heroes=[])
    adopt(with_new_rules)

    run_here = _ask_who_runs(view, tag, sent, hero, known)
    if public_character(hero) != hero:
        form.say("This link holds the GM's secrets about the hero.")
    importing = _HeroImport(view, sent, destination, run_here, adopt)
    if known is None:
        form.add(Grid("", [sent.rules.title, "Sheet"], sheet_rows(with_new_rules, hero)))
        if view.main_button("add", "Add to the party"):
            importing.add(hero, f"{hero} has joined the party.")
        return

    updated = updated_sheet(known, hero, sent)
    _show_differences(view, sent, destination, known, differences(with_new_rules, known, updated))
    match pressed_resolution(view, "update", "Update the sheet"):
        case "both":
            hero.uid = ""  # From here on it is another hero.
            importing.add(hero, f"A second {hero} has joined the party.")
        case "replace":
            importing.update(known, updated)


def _same_hero(sent: SentHero, campaign: AnyCampaign) -> Any:
    """Return the campaign's copy of the hero, or None."""
    return next((each for each in campaign.heroes if uid_of(campaign, each) == sent.hero.uid), None)


def _rank(sent: SentHero, campaign: AnyCampaign) -> int:
    """Prefer a campaign that has the hero already, and then the one that invited their player."""
    rank = 2 if _same_hero(sent, campaign) else 0
    return rank + 1 if party_of(campaign) == sent.campaign else rank


def _ask_who_runs(view: View, tag: str, sent: SentHero, hero: Any, known: Any) -> bool:
    """Ask whether this device is to run the hero."""
    # A copy from a device that does not run the hero says nothing about who does.
    stays_here = known is not None and not known.away and hero.away
    hint = "Only one device should run a hero. The other keeps a copy."
    default = sent.hand_over or stays_here
    return view.form.switch(f"{tag} here", "Run on this device", default, hint=hint)


def _show_differences(
    view: View, sent: SentHero, destination: Destination, known: Any, rows: list[list[str]]
) -> None:
    form = view.form
    if not rows:
        form.say(f"{known} is already in this campaign, and the sheets read the same.", "body")
        return
    form.say(f"{known} is already in this campaign. {KEPT_BY_AN_UPDATE}", "body")
    if destination.opened and 0 < sent.as_of < sheet_time(destination.opened.save, known.id):
        form.warn(OLDER_LINK)
    form.add(Grid("What differs", ["Sheet", "Here", "Received"], rows))
