"""A new game: pick a template, name it, and play it or change it."""

from copy import deepcopy

from sixfold.app.builder.odds_preview import usual_odds
from sixfold.app.builder.overview import templates
from sixfold.app.builder.wording import results_words, sheet_words
from sixfold.app.rules.rules_update import play_custom_game
from sixfold.app.view import Gone, View
from sixfold.device import own_games
from sixfold.ui.actions import Close, Open, Page, Press
from sixfold.ui.widgets import Button, Tile

UNNAMED = "My game"


def begin(view: View) -> None:
    form = view.form
    if not view.subject:
        view.panel.title = "Your own game"
        form.say("Pick a way to roll. You can change all of it later.")
        with form.section(look="tiles"):
            for id, game in templates().items():
                form.add(Tile(str(game), game.tagline, game.cover, Open(Page("own-game", id))))
        return
    if (source := templates().get(view.subject)) is None:
        raise Gone
    view.panel.title = str(source)
    name = form.text("name", "Name your game", placeholder=UNNAMED, limit=60)
    with form.section(str(source.checks[0])):
        form.say(source.tagline, "story")
        form.add(usual_odds(source))
        form.say(results_words(source.checks[0]))
    form.say(f"On the sheet: {sheet_words(source.sheet)}.")
    view.panel.beside = [Button("Change it first", Press("change"))]
    changing = form.was_pressed("change", "Change it first")
    if view.main_button("play", "Play") or changing:
        game = deepcopy(source)
        game.name = name.strip() or UNNAMED
        save = own_games.create(view.save_store, game, view.request.now)
        if changing:
            view.then(Close(every=True), Open(Page("build", save.id)))
        else:
            play_custom_game(view, save)
