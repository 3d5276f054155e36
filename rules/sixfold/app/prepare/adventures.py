"""These pages start a game's ready adventure, and pass the GM's own on as a file."""

from sixfold.app.downloads import file_name
from sixfold.app.page_registry import GM_ONLY, page
from sixfold.app.prepare.adventure_preview import preview_adventure
from sixfold.app.view import Gone, View
from sixfold.errors import Refusal
from sixfold.games import GAMES
from sixfold.picture_ids import pictures_in_text
from sixfold.preparation.adventures import adventure_of, write_adventure
from sixfold.preparation.ready import READY, ready_adventure
from sixfold.ui.widgets import Handout


@page("ready-adventure", on_phone="never")
def ready_adventure_page(view: View) -> None:
    game_id = view.subject
    if game_id not in READY:
        raise Gone
    view.form.say(READY[game_id].teaser, "story")
    view.form.say("There is nothing to prepare: its synopsis, on the GM screen, tells the plot.")
    preview_adventure(view, ready_adventure(GAMES[game_id]), game_id)


@page("share-adventure", on_phone="never", roles=GM_ONLY)
def share_adventure(view: View) -> None:
    form, campaign = view.form, view.campaign
    view.panel.title = "Pass on this adventure"
    adventure = adventure_of(view.game, campaign, view.library.tables.finder())
    if not adventure.scenes:
        raise Refusal("Prepare a scene first.")
    adventure.name = form.text("name", "Adventure name", adventure.name).strip() or adventure.name
    if campaign.heroes and not form.switch("heroes", "Include the party as ready heroes", True):
        adventure.heroes = []
    form.say(
        "One file for another GM, with every scene and its secrets, foes, tables and pictures, "
        "your synopsis and campaign notes, and your own clocks, threads and people. "
        "Wounds, ticks, steps, what you revealed and the journal are left out."
    )
    for thread in adventure.plot.threads:
        if thread.is_question and not thread.secret:
            form.say(f"The players will see its question from the start: “{thread}”")
    text, name = write_adventure(adventure), file_name(adventure.name, ".adventure.json")
    form.add(Handout("Adventure", text, name, pictures_in_text(text)))
