"""These pages edit a character's sheet: the game's own part, and what every game adds to it."""

from copy import deepcopy
from typing import Any

from sixfold.app.heroes.bestiary import keep_in_bestiary
from sixfold.app.heroes.characters import (
    hero_on_show,
    offer_to_share_and_print,
    set_hidden,
    take_back_hero,
)
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import Gone, View
from sixfold.campaign.scenes import scene_by_id
from sixfold.moves.foe_names import free_name
from sixfold.moves.scene_foes import set_hidden_at_first
from sixfold.ui.actions import Undo
from sixfold.ui.widgets import Button


@page("sheet", on_phone="submit_to_host", live=True, roles=EVERYONE, warm_up=True)
def sheet(view: View) -> None:
    """Edit the acting hero's sheet. Given a hero's id, the page closes when that hero goes."""
    heroes = view.campaign.heroes
    view.panel.title = "Edit the sheet"
    if view.subject and all(hero.id != view.subject_number for hero in heroes):
        raise Gone
    if heroes:
        _show_sheet(view, hero_on_show(view))
    else:
        view.form.say("Nobody is in the party yet.", "story")


@page("character", on_phone="submit_to_host", live=True, subject="character")
def character(view: View) -> None:
    """Edit the sheet of the hero or foe whose id is the subject."""
    everyone = (*view.campaign.heroes, *view.campaign.foes)
    who = next((each for each in everyone if each.id == view.subject_number), None)
    if who is None:
        raise Gone
    view.panel.title = str(who)
    _show_sheet(view, who)


def _show_sheet(view: View, who: Any) -> None:
    form, game = view.game_form, view.game
    form.acting = who
    with form.section():
        who.name = form.text("name", "Name", who.name, look="title", placeholder="Name")
        who.about = form.text("about", "Concept", who.about, look="gloss", placeholder="Concept")
        if who in form.present:
            form.advise_on_name(who.name, who)
        who.portrait = form.picture("portrait", "Portrait", who.portrait, look="portrait")
    sheet_function = game.foe_sheet if who.foe else game.hero_sheet
    sheet_function(form, who)
    with form.section("Notes"):
        who.notes = form.text("notes", "Description and notes", who.notes, look="long")
        if view.is_gm:
            who.gm_notes = form.text("gm notes", "GM notes (secret)", who.gm_notes, look="long")
    if who.foe:
        _show_foe_controls(view, who)
    else:
        _show_hero_controls(view, who)
    if not view.seat.phone:  # At a live table, only the GM removes anyone.
        _offer_to_remove(view, who)
    if form.values or form.press:
        who.tidy()


def _offer_to_remove(view: View, who: Any) -> None:
    if view.form.pressed("remove", "Remove foe" if who.foe else "Remove hero", "remove", "danger"):
        view.campaign.remove(who)
        view.toast(f"Removed {who}.", Button("Undo", Undo()))


def _show_hero_controls(view: View, hero: Any) -> None:
    form = view.form
    take_back_hero(view, hero)
    if hero.uid or hero.away or view.campaign.invited_to:
        hint = "This hero is on another device too. Only one should run them."
        hero.away = not form.switch("here", "Run on this device", not hero.away, hint=hint)
    offer_to_share_and_print(view, hero)


def _show_hiding_switches(view: View, foe: Any) -> None:
    form, campaign = view.form, view.campaign
    at_first = foe.encounter and foe.id in scene_by_id(campaign, foe.encounter).hidden_at_first
    set_hidden(view, foe, form.switch("hidden", "Hidden from the players", foe.hidden))
    if at_first:
        hint = "For whoever you pass this scene on to."
        still_wanted = form.switch("hidden at first", "Hidden at first", True, hint=hint)
        if foe.hidden or not still_wanted:  # A foe that is hidden again needs no such mark.
            set_hidden_at_first(campaign, foe, False)


def _show_foe_controls(view: View, foe: Any) -> None:
    form = view.form
    if view.is_gm:
        _show_hiding_switches(view, foe)
    with form.section(look="row"):
        if form.pressed("duplicate", "Duplicate", "copy"):
            copy = deepcopy(foe)
            copy.name = free_name(view.campaign, copy, str(foe))
            view.campaign.add_foe(copy, foe.encounter)
            view.toast(f"Added {copy}.")
        if form.pressed("keep", "Keep in the bestiary", "star"):
            keep_in_bestiary(view, foe)
