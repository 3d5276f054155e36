"""These pages list, rename, delete and erase the campaigns on this device."""

from sixfold.app.ago import ago
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import Gone, View
from sixfold.device import own_games
from sixfold.device.summaries import (
    CampaignSummary,
    GameSummary,
    Summary,
    campaigns_on,
    names_of_newer_saves,
    set_deleted,
)
from sixfold.games import EVERY_GAME
from sixfold.games.just_dice import is_story
from sixfold.saves import Save
from sixfold.ui.actions import Close, Go, Open, Page, Press, Submit
from sixfold.ui.widgets import Button, Listing, Tile
from sixfold.words import dotted

MOST_COVERS = 3  # So many of the player's own games get a cover, and the rest are listed.


def _game_and_party(summary: CampaignSummary) -> str:
    game = EVERY_GAME.get(summary.game)
    return dotted(game.title if game else summary.title, summary.line)


def _last_played(view: View, summary: CampaignSummary) -> str:
    return ago(summary.played, view.request.now, view.request.zone) if summary.played else ""


def _offer_to_continue(view: View, save: Save) -> None:
    summary = CampaignSummary.of(save)
    party = summary.line if summary.party is None else summary.party
    line = dotted(party, summary.scene, _last_played(view, summary))
    view.panel.title = summary.name
    view.panel.main = Button("Continue", Go("play", save.id), look="main", hint=line)


@page("campaigns", on_phone="never", roles=EVERYONE, warm_up=True)
def campaigns(view: View) -> None:
    form, saves = view.form, campaigns_on(view.save_store)
    stories = [save for save, summary in saves.items() if is_story(summary.game)]
    # A phone that is still at a table goes back to it as to any other.
    shelved = [save for save in stories if saves[save].finished and not saves[save].ticket]
    if under_way := [save for save in stories if save not in shelved]:
        _offer_to_continue(view, under_way[0])
    # The Just dice button opens one journal. A restore or a second line of play can bring more.
    listed = stories if len(saves) - len(stories) == 1 else [*saves]
    listed = [save for save in listed if save not in shelved]
    with form.section("Your campaigns", "plain"):
        for save in listed:
            summary = saves[save]
            manage = Button(
                f"Rename or delete {summary.name}", Open(Page("manage", save.id)), "edit", "icon"
            )
            line = dotted(_game_and_party(summary), _last_played(view, summary))
            form.add(Listing(summary.name, line, Go("play", save.id), [manage]))
        for name in names_of_newer_saves(view.save_store):
            why = "Saved by a newer Sixfold. It is untouched; update the app to open it."
            form.add(Listing(name or "A save", why))
    with form.section("Finished stories", "tiles"):
        for save in shelved:
            summary = saves[save]
            opens = Open(Page("finished", save.id))
            form.add(Tile(summary.name, summary.party or "", summary.cover, opens))
    games = _show_own_games(view)
    if under_way:  # With none, the shell offers this first, above the games.
        form.link("Open a link, QR code or backup", Open(Page("receive")), "paste")
    if saves or games or view.save_store.damaged_values():
        form.link("Back up", Open(Page("backup")), "download", "quiet")
    if deleted := len(_deleted_saves(view)):
        form.link(f"Deleted ({deleted})", Open(Page("deleted")), "undo", "quiet")


def _show_own_games(view: View) -> list[Save]:
    """Show the custom games on this device, and return their saves."""
    games = own_games.listed(view.save_store)
    lines = [(GameSummary.of(save), Open(Page("game", save.id))) for save in games]
    for game, opens in lines[:MOST_COVERS]:
        view.form.add(Tile(game.name, game.tagline, game.cover, opens))
    with view.form.section("Your other games", "plain"):
        for game, opens in lines[MOST_COVERS:]:
            view.form.add(Listing(game.name, game.tagline, opens))
    return games


def _deleted_saves(view: View) -> list[Save]:
    tables = [
        view.library.tables.save_of(indexed.id)
        for indexed in view.library.tables.index(deleted=True)
    ]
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
    view.form.say(_game_and_party(CampaignSummary.of(save)))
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
    saves = _deleted_saves(view)
    form.say("These keep their space until you erase them." if saves else "Nothing is deleted.")
    for save in saves:
        name, restore = Summary.of(save).name, f"restore {save.id}"
        buttons = [
            Button("Bring back", Press(restore)),
            Button(f"Erase {name}", Open(Page("erase", save.id)), "remove", "icon"),
        ]
        line = save.kind.capitalize()
        if save.kind == "campaign":
            line = _game_and_party(CampaignSummary.of(save))
        form.add(Listing(name, line, None, buttons))
        if form.was_pressed(restore, "Bring back"):
            if save.kind == "table":
                name = view.library.tables.bring_back(save.id)
            else:
                set_deleted(save, False)
            view.toast(f"“{name}” is back.")
    if len(saves) > 1:
        every = Page("erase", " ".join(save.id for save in saves))
        form.link(f"Erase all {len(saves):,}", Open(every), "remove", "danger")


@page("erase", on_phone="never")
def erase(view: View) -> None:
    """Ask before erasing. The subject is one save's id, or several with spaces between them."""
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
