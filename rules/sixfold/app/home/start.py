"""These pages choose a game and start a campaign in it."""

from typing import Any

from sixfold.app.page_registry import page
from sixfold.app.prepare.ready_offer import offer_ready_adventure
from sixfold.app.request_context import dice_for
from sixfold.app.rules.rules_update import play_custom_game
from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.device import own_games
from sixfold.device.campaigns import (
    add_campaign,
    blank_campaign,
    oracle_of,
    oracles,
    quick_start,
)
from sixfold.device.summaries import (
    Summary,
)
from sixfold.engine.game import AnyGame, Starter
from sixfold.games import game_of
from sixfold.moves.plot import add_question
from sixfold.sparks import questions
from sixfold.ui.actions import Fill, Go, Open, Page, Press
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button


def campaign_fields(form: Form, campaign: AnyCampaign) -> None:
    """Show and apply the world and the settings, for a new campaign or one under way."""
    world = campaign.world
    campaign.name = form.text("name", "Campaign name", campaign.name, placeholder="Optional")
    with form.section("The world"):
        world.name = form.text("world", "World", world.name, placeholder="A ship, a city, a wood")
        world.kind = form.text("kind", "What it is", world.kind, placeholder="Optional")
        world.status = form.text("status", "How things stand", world.status, placeholder="Optional")
    with form.section("Settings"):
        game_of(campaign).settings_page(form, campaign.settings)
        known = filter(None, [*oracles().values(), game_of(campaign).oracle])
        names, usual = {oracle.id: oracle.name for oracle in known}, oracle_of(campaign).id
        chosen = form.choice("oracle", "Oracle", names, usual, look="menu")
        if chosen != usual:
            campaign.oracle = chosen


def question_field(view: View, setting: str) -> str:
    """Ask for a story's question, with a button that goes through the sparks for one."""
    form, ideas = view.form, questions(setting)
    with form.section(look="plain"):
        question = form.text("question", "The story's question", placeholder="Optional")
        last = ideas.index(question) if question in ideas else view.request.now
        idea = Fill({"question": ideas[(last + 1) % len(ideas)]}, "question")
        form.link("Spark a question", idea, "spark", "quiet")
    return question.strip()


@page("game", on_phone="never")
def game_page(view: View) -> None:
    game, form = own_games.game_named(view.save_store, view.subject), view.form
    view.panel.title = game.title
    form.say(game.tagline, "story")
    own = view.save_store.get(view.subject)
    begun = own_games.campaigns_of(view.save_store, own) if own else []
    last = Summary.of(begun[0]).name if begun else ""
    if own and begun and form.pressed("on", f"Continue {last}", "play", "main"):
        play_custom_game(view, own)
    if form.pressed("quick", "Quick start", "dice", "plain" if begun else "main"):
        starter = _starter_already_read(view, game)
        opened = quick_start(
            view.save_store, game, dice_for(view.request), view.request.now, starter
        )
        view.then(Go("play", opened.save.id))
    form.say("A ready hero and an opening scene.")
    form.link("Create your own", Open(Page("new-campaign", view.subject)), "edit")
    offer_ready_adventure(view, game)
    if own:
        with form.section(look="row"):
            form.link("Change the game", Open(Page("build", own.id)), "settings")
            form.link("Share", Open(Page("share-game", own.id)), "qr")
    form.link("Read the rules", Open(Page("rules", view.subject)), "book", "quiet")
    form.say(game.credit)


def _starter_already_read(view: View, game: AnyGame) -> Starter[Any] | None:
    """Return the starter whose opening the shell showed while Python was loading, if it did."""
    for number, starter in enumerate(game.starters()):
        if number == view.page.values.get("opening"):
            return starter
    return None


@page("new-campaign", on_phone="never")
def new_campaign(view: View) -> None:
    game = own_games.game_named(view.save_store, view.subject)
    view.panel.title = f"A new {game.title} campaign"
    campaign = blank_campaign(game)
    question = question_field(view, campaign.setting)
    campaign_fields(view.form, campaign)
    view.panel.beside = [Button("I am the GM", Press("gm"))]
    as_gm = view.form.was_pressed("gm", "I am the GM")
    if view.main_button("create", "Next: your hero") or as_gm:
        campaign.name = campaign.name.strip() or campaign.world.name.strip() or game.title
        add_question(campaign, question)
        save = add_campaign(view.save_store, campaign, view.request.now)
        view.then(Go("gm" if as_gm else "play", save.id))
        if not as_gm:
            view.then(Open(Page("move", "new-hero")))
