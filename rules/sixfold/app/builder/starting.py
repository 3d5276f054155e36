"""A new game begins here: the author picks a template, names it, and plays or changes it."""

from copy import deepcopy

from sixfold.app.builder.odds_preview import usual_odds
from sixfold.app.builder.overview import templates
from sixfold.app.builder.wording import results_words, sheet_words
from sixfold.app.rules.rules_update import play_custom_game
from sixfold.app.view import Gone, View
from sixfold.custom import Description
from sixfold.device import own_games
from sixfold.ui.actions import Close, Open, Page, Press
from sixfold.ui.widgets import Button, Tile

UNNAMED = "My game"


def new_game_page(view: View) -> None:
    """List the templates or, if the subject is the id of one, offer a game made from it."""
    if not view.subject:
        _list_templates(view)
    elif view.subject in templates():
        _offer_template(view, templates()[view.subject])
    else:
        raise Gone


def _list_templates(view: View) -> None:
    view.panel.title = "Your own game"
    view.form.say("Pick a way to roll. You can change all of it later.")
    with view.form.section(look="tiles"):
        for id, game in templates().items():
            view.form.add(Tile(str(game), game.tagline, game.cover, Open(Page("own-game", id))))


def _offer_template(view: View, template: Description) -> None:
    form = view.form
    view.panel.title = str(template)
    name = form.text("name", "Name your game", placeholder=UNNAMED, limit=60)
    with form.section(str(template.checks[0])):
        form.say(template.tagline, "story")
        form.add(usual_odds(template))
        form.say(results_words(template.checks[0]))
    form.say(f"On the sheet: {sheet_words(template.sheet)}.")
    view.panel.beside = [Button("Change it first", Press("change"))]
    changing = form.was_pressed("change", "Change it first")
    if view.main_button("play", "Play") or changing:
        game = deepcopy(template)
        game.name = name.strip() or UNNAMED
        save = own_games.create(view.save_store, game, view.request.now)
        if changing:
            view.then(Close(every=True), Open(Page("build", save.id)))
        else:
            play_custom_game(view, save)
