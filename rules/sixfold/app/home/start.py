"""Choosing a game, and starting, listing, renaming and deleting campaigns."""

from sixfold.app.ago import ago
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.prepare.adventures import offer_ready_adventure
from sixfold.app.request_context import dice_for
from sixfold.app.rules.rules_update import play_custom_game
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.device import own_games
from sixfold.device.campaigns import (
    blank_campaign,
    oracle_of,
    oracles,
    quick_start,
    shelve_campaign,
)
from sixfold.device.summaries import (
    CampaignSummary,
    GameSummary,
    Summary,
    campaigns_on,
    set_deleted,
)
from sixfold.games import EVERY_GAME, game_of
from sixfold.games.just_dice import is_story
from sixfold.saves import Save
from sixfold.ui.actions import Close, Go, Open, Page, Press, Submit
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button, Listing, Tile
from sixfold.words import dotted

MOST_COVERS = 3  # of the player's own games; the rest are listed


def campaign_fields(form: Form, campaign: AnyCampaign) -> None:
    """The world and the settings, for a new campaign and for one under way."""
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
        if (chosen := form.choice("oracle", "Oracle", names, usual, look="menu")) != usual:
            campaign.oracle = chosen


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
        read = view.page.values.get("opening")  # while Python loaded
        starter = next((each for at, each in enumerate(game.starters()) if at == read), None)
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


@page("new-campaign", on_phone="never")
def new_campaign(view: View) -> None:
    game = own_games.game_named(view.save_store, view.subject)
    view.panel.title = f"A new {game.title} campaign"
    campaign = blank_campaign(game)
    campaign_fields(view.form, campaign)
    view.panel.beside = [Button("I am the GM", Press("gm"))]
    as_gm = view.form.was_pressed("gm", "I am the GM")
    if view.main_button("create", "Next: your hero") or as_gm:
        campaign.name = campaign.name.strip() or campaign.world.name.strip() or game.title
        save = shelve_campaign(view.save_store, campaign, view.request.now)
        view.then(Go("gm" if as_gm else "play", save.id))
        if not as_gm:
            view.then(Open(Page("move", "new-hero")))


def _line(summary: CampaignSummary) -> str:
    game = EVERY_GAME.get(summary.game)
    return dotted(game.title if game else summary.title, summary.line)


def _when(view: View, summary: CampaignSummary) -> str:
    return ago(summary.played, view.request.now, view.request.zone) if summary.played else ""


def _offer_to_continue(view: View, save: Save) -> None:
    summary = CampaignSummary.of(save)
    party = summary.line if summary.party is None else summary.party
    line = dotted(party, summary.scene, _when(view, summary))
    view.panel.title = summary.name
    view.panel.main = Button("Continue", Go("play", save.id), look="main", hint=line)


@page("campaigns", on_phone="never", roles=EVERYONE, warm_up=True)
def campaigns(view: View) -> None:
    form, saves = view.form, campaigns_on(view.save_store)
    stories = [save for save, summary in saves.items() if is_story(summary.game)]
    if stories:
        _offer_to_continue(view, stories[0])
    # The Just dice button opens one journal. A restore or a second line of play can bring more.
    listed = stories if len(saves) - len(stories) == 1 else saves
    with form.section("Your campaigns", "plain"):
        for save in listed:
            summary = saves[save]
            manage = Button(
                f"Rename or delete {summary.name}", Open(Page("manage", save.id)), "edit", "icon"
            )
            line = dotted(_line(summary), _when(view, summary))
            form.add(Listing(summary.name, line, Go("play", save.id), [manage]))
        for newer in view.save_store.newer:
            why = "Saved by a newer Sixfold. It is untouched; update the app to open it."
            form.add(Listing(str(newer.get("name") or "A save"), why))
    games = _own_games(view)
    if stories:  # With none, the shell offers this first, above the games.
        form.link("Open a link, QR code or backup", Open(Page("receive")), "paste")
    if saves or games or view.save_store.kept():
        form.link("Back up", Open(Page("backup")), "download", "quiet")
    if deleted := len(_deleted(view)):
        form.link(f"Deleted ({deleted})", Open(Page("deleted")), "undo", "quiet")


def _own_games(view: View) -> list[Save]:
    games = own_games.listed(view.save_store)
    lines = [(GameSummary.of(save), Open(Page("game", save.id))) for save in games]
    for game, opens in lines[:MOST_COVERS]:
        view.form.add(Tile(game.name, game.tagline, game.cover, opens))
    with view.form.section("Your other games", "plain"):
        for game, opens in lines[MOST_COVERS:]:
            view.form.add(Listing(game.name, game.tagline, opens))
    return games


def _deleted(view: View) -> list[Save]:
    tables = [view.library.stored(indexed.id) for indexed in view.library.index(deleted=True)]
    games = own_games.listed(view.save_store, deleted=True)
    return [*campaigns_on(view.save_store, deleted=True), *games, *tables]


@page("manage", on_phone="never")
def manage(view: View) -> None:
    save = view.save_store.get(view.subject)
    if save is None or save.kind != "campaign" or Summary.of(save).deleted:
        raise Gone
    view.panel.title = "Rename or delete"
    view.edits_what_is_saved = True
    name = view.form.text("name", "Campaign name", Summary.of(save).name)
    view.form.say(_line(CampaignSummary.of(save)))
    if view.form.pressed("delete", "Delete", "remove", "danger"):
        set_deleted(save, True)
        undo = Button("Undo", Submit(Page("deleted"), f"restore {save.id}"))
        view.toast(f"Deleted “{Summary.of(save).name}”.", undo)
    if view.main_button("rename", "Rename"):
        opened = view.open_another(save)
        with opened.changing(view.form):
            opened.campaign.name = name.strip()
        with Summary.editing(save) as summary:
            summary.name = str(opened.campaign)
        view.then(Close())


@page("deleted", on_phone="never")
def deleted(view: View) -> None:
    form = view.form
    view.panel.title = "Deleted"
    saves = _deleted(view)
    form.say("These keep their space until you erase them." if saves else "Nothing is deleted.")
    for save in saves:
        name, restore = Summary.of(save).name, f"restore {save.id}"
        buttons = [
            Button("Bring back", Press(restore)),
            Button(f"Erase {name}", Open(Page("erase", save.id)), "remove", "icon"),
        ]
        line = save.kind.capitalize()
        if save.kind == "campaign":
            line = _line(CampaignSummary.of(save))
        form.add(Listing(name, line, None, buttons))
        if form.was_pressed(restore, "Bring back"):
            if save.kind == "table":
                name = view.library.bring_back(save.id)
            else:
                set_deleted(save, False)
            view.toast(f"“{name}” is back.")
    if len(saves) > 1:
        every = Page("erase", " ".join(save.id for save in saves))
        form.link(f"Erase all {len(saves):,}", Open(every), "remove", "danger")


@page("erase", on_phone="never")
def erase(view: View) -> None:
    """Its subject is one save's id, or several with spaces between them."""
    found = filter(None, map(view.save_store.get, view.subject.split(" ")))
    saves = [save for save in found if Summary.of(save).deleted]
    if not saves:
        raise Gone
    view.panel.title = "Erase for good?"
    what = f"These {len(saves):,}" if len(saves) > 1 else f"“{Summary.of(saves[0]).name}”"
    view.form.say(f"{what} cannot be brought back after this.", "body")
    if view.form.pressed("erase", "Erase for good", "remove", "danger"):
        for save in saves:
            view.erase(save)
