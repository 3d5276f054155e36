"""This module previews an adventure, ready or from a file, and puts it into a campaign."""

from dataclasses import replace
from typing import Any

from sixfold.app.conflicts import scenes_already_here, warn_keeps_both
from sixfold.app.rules.rules_update import offer_house_rules
from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.scenes import as_stored
from sixfold.device.campaigns import add_campaign, blank_campaign
from sixfold.games.custom_rules import custom_rules_of
from sixfold.preparation.adventures import PreparedAdventure
from sixfold.sharing.needed_pictures import pictures_of_scenes, portraits_of
from sixfold.ui.actions import Close, Go
from sixfold.ui.form import Form
from sixfold.ui.widgets import Listing, NeededPictures
from sixfold.words import counted


def preview_adventure(view: View, adventure: PreparedAdventure, tag: str) -> None:
    """Draw what an adventure holds, and run it at a press. `tag` begins the keys of the fields.

    Whoever opens it may be going to play in it, so its scenes are only counted.
    """
    form, game = view.form, adventure.game
    view.panel.title = adventure.name
    form.say(
        f"An adventure for {game.title}, in {counted(len(adventure.scenes), 'scene')}.", "body"
    )
    pictures = pictures_of_scenes(map(as_stored, adventure.scenes)) | portraits_of(adventure.heroes)
    if pictures:
        form.add(NeededPictures(pictures))
    into_open_campaign = _choose_the_open_campaign(view, adventure, tag)
    destination = view.campaign if into_open_campaign else blank_campaign(game)
    _, house_rules = custom_rules_of(game)
    adopt_house_rules = offer_house_rules(view, destination, house_rules, f"{tag} house")
    with form.section("Ready heroes", "plain"):
        heroes = _choose_heroes(form, adventure.heroes, tag, usually=not destination.heroes)
    adventure = replace(adventure, heroes=heroes)
    if not view.main_button("run", "Run this adventure"):
        return
    if into_open_campaign:
        opened = view.opened.seen_from(view.gm_seat())
        with opened.changing(form):
            adventure.add_to(opened.campaign)
            adopt_house_rules(opened.campaign)
        view.then(Close(every=True), Go("gm"))
        view.toast(f"“{adventure.name}” is under Prepare.")
    else:
        save = add_campaign(view.save_store, _new_campaign(adventure), view.request.now)
        view.then(Go("gm", save.id))


def _choose_the_open_campaign(view: View, adventure: PreparedAdventure, tag: str) -> bool:
    """Return whether the adventure goes into the open campaign, and not into a new one."""
    form, game = view.form, adventure.game
    if not view.in_campaign or view.game.id != game.id or view.presence.joined:
        return False
    options = {True: str(view.campaign), False: f"A new {game.title} campaign"}
    if not form.choice(f"{tag} into", "Put it in", options, view.is_gm, look="menu"):
        return False
    if repeated := scenes_already_here(view.campaign, adventure.scenes):
        warn_keeps_both(form, f"You have {len(repeated)} of its scenes already.", "Running it here")
    return True


def _choose_heroes(form: Form, heroes: list[Any], tag: str, *, usually: bool) -> list[Any]:
    """Return the ready heroes who are to join the party."""
    if not heroes:
        return []
    # The key holds the default, so that the switch starts afresh when the destination changes.
    join = form.switch(f"{tag} heroes {usually}", "Add them to the party", usually)
    if not join or len(heroes) == 1:
        form.add(*(Listing(str(hero), hero.about) for hero in heroes))
        return heroes if join else []
    chosen = []
    for index, hero in enumerate(heroes):
        if form.switch(f"{tag} hero {index}", str(hero), True, hint=hero.about):
            chosen.append(hero)
    return chosen


def _new_campaign(adventure: PreparedAdventure) -> AnyCampaign:
    campaign = blank_campaign(adventure.game)
    campaign.name, campaign.world = adventure.name, replace(adventure.world)
    campaign.settings = adventure.settings
    campaign.oracle, campaign.setting = adventure.oracle, adventure.setting
    adventure.add_to(campaign)
    return campaign
