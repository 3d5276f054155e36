"""These pages make the links for a hero, a table, an encounter and an invitation."""

from collections.abc import Callable

from sixfold.app.heroes.characters import take_back_hero
from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.prepare.scene_controls import subject_scene_id
from sixfold.app.random_tables.table_widgets import subject_table
from sixfold.app.send.wording import READY_OFFLINE
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import NO_SCENE_NAME, AnyCampaign
from sixfold.campaign.scenes import scene_by_id
from sixfold.device.sheet_times import time_for_a_link
from sixfold.moves.prepared_scenes import as_met
from sixfold.open_campaign.projection import public_campaign
from sixfold.sharing.link_contents import (
    encounter_link,
    hero_link,
    invitation_link,
    table_link,
    uid_of,
)
from sixfold.ui.actions import Fill
from sixfold.ui.widgets import Handout
from sixfold.words import counted


def _show_link(view: View, label: str, fragment: str) -> None:
    view.form.add(Handout(label, f"{view.request.site}#{fragment}"))


def _chosen_link(view: View, link: Callable[[AnyCampaign], str], campaign: AnyCampaign) -> str:
    """Return the link without secrets, unless it would hold some and the GM asks for them."""
    public = link(public_campaign(campaign))
    whole = link(campaign)
    return whole if whole != public and view.seat_for_export().is_gm else public


@page("share-hero", on_phone="never")
def share_hero(view: View) -> None:
    form, campaign = view.form, view.campaign
    hero = view.game_form.acting
    if hero is None or hero.foe or view.page.actor not in (None, hero.id):
        raise Gone
    view.panel.title = "Send to GM" if campaign.invited_to else f"Share {hero}"
    handing_over = hero.away and view.page.values.get("hand over") is True
    as_of = time_for_a_link(view.opened.save, hero.id)

    def link(seen: AnyCampaign) -> str:
        return hero_link(seen, seen.find(hero.id), hand_over=handing_over, as_of=as_of)

    fragment = _chosen_link(view, link, campaign)
    _show_link(view, f"Hand-over of {hero}" if handing_over else f"A copy of {hero}", fragment)
    if handing_over:
        form.say(f"Whoever opens this runs {hero}. The sheet here stays, as a copy.")
        take_back_hero(view, hero)
    else:
        where = "another device" if hero.away else "this device"
        form.say(f"{hero} is run on {where}. Send a new copy whenever the sheet has changed.")
        if form.pressed("hand over", "Hand over instead", "people"):
            hero.uid, hero.away = uid_of(campaign, hero), True
            campaign.handed_over = [*dict.fromkeys([*campaign.handed_over, hero.id])]
            view.then(Fill({"hand over": True}))
    if hero.portrait:
        form.say("A link is too small for the portrait. A live table or a backup carries it.")
    if campaign.invited_to:
        form.say(READY_OFFLINE)


@page("share-table", on_phone="local")
def share_table(view: View) -> None:
    table = view.library.tables.get(subject_table(view).id)
    view.panel.title = "Share a table"
    _show_link(view, table.name, table_link(table))


@page("share-encounter", on_phone="never", roles=GM_ONLY)
def share_encounter(view: View) -> None:
    id = subject_scene_id(view)
    name = scene_by_id(view.campaign, id).name if id else ""
    view.panel.title = "Share an encounter"
    campaign = as_met(view.game, view.campaign, id)
    fragment = _chosen_link(view, lambda seen: encounter_link(seen, name), campaign)
    hidden = len([foe for foe in campaign.foes_in(id) if foe.hidden])
    if hidden and not view.page.values.get("secrets"):
        view.form.warn(f"This link leaves out {counted(hidden, 'hidden foe')}.")
    _show_link(view, view.campaign.scene_names().get(id, NO_SCENE_NAME), fragment)


@page("invite", on_phone="never")
def invite(view: View) -> None:
    view.panel.title = "Invite players"
    _show_link(view, f"An invitation to {view.campaign}", invitation_link(view.campaign))
    view.form.say(
        "It carries the game, the world and the settings, and no secrets. Each player makes a "
        "hero and sends it back to you. Send it ahead of the game: a first visit needs a signal."
    )
