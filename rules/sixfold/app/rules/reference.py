"""This page shows a game's rules, rulings, odds and credit."""

from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.device.own_games import game_named
from sixfold.games import EVERY_GAME
from sixfold.moves.fight import RULING

NOT_THE_GAMES_OWN = (
    "The story's question, a thread's steps, the deciding scene, the epilogue and sparks are no "
    "part of this game. Each is optional, and none changes its odds."
)


@page("rules", on_phone="read_only")
def rules(view: View) -> None:
    form = view.form
    playing = view.in_campaign and view.game.id == view.subject
    game = view.game if playing else game_named(view.save_store, view.subject)
    view.panel.title = game.title
    if game.id in EVERY_GAME:
        form.say(f"{game.credit} The words here and the rulings are Sixfold's own.")
    elif game.credit:
        form.say(game.credit)
    for topic in game.rules:
        with form.section(topic.heading, "plain"):
            for point in topic.points:
                form.say(point, "body")
            form.add(*topic.tables)
    with form.section("Where the text is unclear", "plain"):
        for ruling in game.rulings:
            form.say(ruling, "point")
        if game.rounds != "none":
            form.say(RULING, "point")
    if game.has_story:
        with form.section("Sixfold's own", "plain"):
            form.say(NOT_THE_GAMES_OWN, "body")
    with form.section("Exact odds", "plain"):
        settings = view.campaign.settings if playing else game.settings_type()
        form.add(*(table.grid() for table in game.odds(settings)))
