"""Passing an adventure on, and taking one in from a file or from those that come with a game."""

from collections.abc import Collection
from dataclasses import replace

from sixfold.app.conflicts import (
    scenes_already_here,
    warn_keeps_both,
)
from sixfold.app.downloads import file_name
from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.rules.rules_update import offer_house_rules
from sixfold.app.view import Gone, View
from sixfold.campaign.scenes import as_stored
from sixfold.device.campaigns import add_campaign, blank_campaign
from sixfold.engine.game import AnyGame
from sixfold.errors import Refusal
from sixfold.games import GAMES
from sixfold.games.custom_rules import custom_rules_of
from sixfold.picture_ids import pictures_in_text
from sixfold.preparation.adventures import PreparedAdventure, adventure_of, write_adventure
from sixfold.preparation.ready import READY, is_among, ready_adventure
from sixfold.sharing.needed_pictures import pictures_of_scenes, portraits_of
from sixfold.ui.actions import Close, Go, Open, Page
from sixfold.ui.widgets import Handout, Listing, NeededPictures
from sixfold.words import counted, dotted


def offer_ready_adventure(view: View, game: AnyGame, prepared: Collection[str] = ()) -> None:
    if (ready := READY.get(game.id)) and not is_among(ready, prepared):
        action = Open(Page("ready-adventure", game.id))
        line = dotted("A ready adventure for a GM to run", ready.line)
        view.form.add(Listing(ready.title, line, action, icon="book"))


@page("ready-adventure", on_phone="never")
def ready(view: View) -> None:
    if view.subject not in READY:
        raise Gone
    view.form.say(READY[view.subject].line, "story")
    view.form.say("There is nothing to prepare: the first scene's GM notes tell you the plot.")
    preview_adventure(view, ready_adventure(GAMES[view.subject]), view.subject)


def preview_adventure(view: View, adventure: PreparedAdventure, tag: str) -> None:
    """Whoever opens it may be going to play in it, so its scenes are only counted."""
    form, game, heroes = view.form, adventure.game, adventure.heroes
    view.panel.title = adventure.name
    scenes = counted(len(adventure.scenes), "scene")
    form.say(f"An adventure for {game.title}, in {scenes}.", "body")
    stored = map(as_stored, adventure.scenes)
    if pictures := pictures_of_scenes(stored) | portraits_of(heroes):
        form.add(NeededPictures(pictures))
    here = False
    if view.in_campaign and view.game.id == game.id and not view.presence.joined:
        homes = {True: str(view.campaign), False: f"A new {game.title} campaign"}
        here = form.choice(f"{tag} into", "Put it in", homes, view.is_gm, look="menu")
    if here and (twice := scenes_already_here(view.campaign, adventure.scenes)):
        warn_keeps_both(form, f"You have {len(twice)} of its scenes already.", "Running it here")
    house = custom_rules_of(game)[1]
    home = view.campaign if here else blank_campaign(game)
    adopt = offer_house_rules(view, home, house, f"{tag} house")
    with form.section("Ready heroes", "plain"):
        usually = not (here and view.campaign.heroes)
        label = "Add them to the party"
        join = bool(heroes) and form.switch(f"{tag} heroes {usually}", label, usually)
        coming = []
        for place, hero in enumerate(heroes):
            if not (join and heroes[1:]):
                form.add(Listing(str(hero), hero.about))
            elif not form.switch(f"{tag} hero {place}", str(hero), True, hint=hero.about):
                continue
            coming.append(hero)
    adventure = replace(adventure, heroes=coming)
    if not view.main_button("run", "Run this adventure"):
        return
    if here:
        opened = view.opened.seen_from(view.gm_seat())
        with opened.changing(form):
            adventure.add_to(opened.campaign, heroes=join)
            adopt(opened.campaign)
        view.then(Close(every=True), Go("gm"))
        view.toast(f"“{adventure.name}” is under Prepare.")
    else:
        campaign = blank_campaign(game)
        campaign.name, campaign.world = adventure.name, replace(adventure.world)
        campaign.settings = adventure.settings
        campaign.oracle, campaign.setting = adventure.oracle, adventure.setting
        adventure.add_to(campaign, heroes=join)
        view.then(Go("gm", add_campaign(view.save_store, campaign, view.request.now).id))


@page("share-adventure", on_phone="never", roles=GM_ONLY)
def share_adventure(view: View) -> None:
    form, campaign = view.form, view.campaign
    view.panel.title = "Pass on this adventure"
    adventure = adventure_of(view.game, campaign, view.library.tables.finder())
    if not adventure.scenes:
        raise Refusal("Prepare a scene first.")
    adventure.name = form.text("name", "Adventure name", adventure.name).strip() or adventure.name
    if not (campaign.heroes and form.switch("heroes", "Include the party as ready heroes", True)):
        adventure.heroes = []
    form.say(
        "One file for another GM, with every scene and its secrets, foes, tables and pictures, "
        "your campaign notes, and your own clocks, threads and people. "
        "Wounds, ticks, what you revealed and the journal are left out."
    )
    text, name = write_adventure(adventure), file_name(adventure.name, ".adventure.json")
    form.add(Handout("Adventure", text, name, pictures_in_text(text)))
