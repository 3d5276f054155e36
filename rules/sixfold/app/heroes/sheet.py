"""A character's sheet: the game's own part, and what every game has around it."""

from copy import deepcopy
from typing import Any

from sixfold.app.heroes.bestiary import keep_in_bestiary
from sixfold.app.heroes.characters import set_hidden, take_back_hero
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import Gone, View
from sixfold.campaign.scenes import scene_by_id
from sixfold.moves.foe_names import free_name
from sixfold.moves.scene_foes import set_hidden_at_first
from sixfold.ui.actions import Open, Page, Print, Undo
from sixfold.ui.widgets import Button


@page("sheet", on_phone="submit_to_host", live=True, roles=EVERYONE, warm_up=True)
def sheet(view: View) -> None:
    """The acting hero's. With a subject, it goes when that hero does."""
    heroes = view.campaign.heroes
    view.panel.title = "Edit the sheet"
    if view.subject and all(hero.id != view.subject_number for hero in heroes):
        raise Gone
    if heroes:
        _sheet_of(view, view.game_form.actor if not view.game_form.actor.foe else heroes[0])
    else:
        view.form.say("Nobody is in the party yet.", "story")


@page("character", on_phone="submit_to_host", live=True, subject="character")
def character(view: View) -> None:
    campaign = view.campaign
    who = next((w for w in (*campaign.heroes, *campaign.foes) if w.id == view.subject_number), None)
    if who is None:
        raise Gone
    view.panel.title = str(who)
    _sheet_of(view, who)


def _sheet_of(view: View, who: Any) -> None:
    form, game = view.game_form, view.game
    form.acting = who
    with form.section():
        who.name = form.text("name", "Name", who.name, look="title", placeholder="Name")
        who.about = form.text("about", "Concept", who.about, look="gloss", placeholder="Concept")
        if who in form.present:
            form.advise_on_name(who.name, who)
        who.portrait = form.picture("portrait", "Portrait", who.portrait, look="portrait")
    (game.foe_sheet if who.foe else game.hero_sheet)(form, who)
    with form.section("Notes"):
        who.notes = form.text("notes", "Description and notes", who.notes, look="long")
        if view.is_gm:
            who.gm_notes = form.text("gm notes", "GM notes (secret)", who.gm_notes, look="long")
    (_foe_controls if who.foe else _hero_controls)(view, who)
    removable = not view.seat.phone  # from a live table, only by the GM
    if removable and form.pressed(
        "remove", "Remove foe" if who.foe else "Remove hero", "remove", "danger"
    ):
        view.campaign.remove(who)
        view.toast(f"Removed {who}.", Button("Undo", Undo()))
    if form.values or form.press:
        who.tidy()


def _hero_controls(view: View, hero: Any) -> None:
    form = view.form
    take_back_hero(view, hero)
    if hero.uid or hero.away or view.campaign.invited_to:
        hint = "This hero is on another device too. Only one should run them."
        hero.away = not form.switch("here", "Run on this device", not hero.away, hint=hint)
    with form.section(look="row"):
        form.link("Share", Open(Page("share-hero", actor=hero.id)), "qr")
        form.link("Print", Print(), "print")


def _hiding(view: View, foe: Any) -> None:
    form, campaign = view.form, view.campaign
    at_first = foe.encounter and foe.id in scene_by_id(campaign, foe.encounter).hidden_at_first
    set_hidden(view, foe, form.switch("hidden", "Hidden from the players", foe.hidden))
    if at_first:
        hint = "For whoever you pass this scene on to."
        if not form.switch("hidden at first", "Hidden at first", True, hint=hint) or foe.hidden:
            set_hidden_at_first(campaign, foe, False)


def _foe_controls(view: View, foe: Any) -> None:
    form = view.form
    if view.is_gm:
        _hiding(view, foe)
    with form.section(look="row"):
        if form.pressed("duplicate", "Duplicate", "copy"):
            twin = deepcopy(foe)
            twin.name = free_name(view.campaign, twin, str(foe))
            view.campaign.add_foe(twin, foe.encounter)
            view.toast(f"Added {twin}.")
        if form.pressed("keep", "Keep in the bestiary", "star"):
            keep_in_bestiary(view, foe)
