"""The GM screen's columns. The running scene has a page of its own, in `prepare`."""

from typing import Any

from sixfold.app.gm.danger import show_danger
from sixfold.app.heroes.characters import (
    card_for,
    choose_as_actor,
    has_move,
    offer_to_clear_the_defeated,
    set_hidden,
)
from sixfold.app.loose_ends.tokens import draw_loose_ends_for_gm
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.play.move_actions import make_or_set_up
from sixfold.app.prepare.scene_controls import pause_scene
from sixfold.app.random_tables.table_widgets import table_listing
from sixfold.app.view import View
from sixfold.device.campaigns import oracle_of
from sixfold.engine.game import AnyGame
from sixfold.moves.scene_foes import set_hidden_at_first
from sixfold.ui.actions import Act, Open, Page, Press
from sixfold.ui.widgets import Button, ButtonLook, Card, Grid, Listing

_ODDS_GRIDS: dict[tuple[object, str], Grid] = {}


@page("party", on_phone="never", live=True, roles=EVERYONE, warm_up=True)
def party(view: View) -> None:
    form, campaign = view.form, view.campaign
    with form.section("Party", "plain"):
        if not campaign.heroes:
            form.say("Scan your players' sheets, or make a hero here for a guest with no phone.")
        with form.section(look="row"):
            small: ButtonLook = "icon" if campaign.heroes else "plain"
            new = Open(Page("move", "new-hero"))
            form.link("New hero", new, "add", "quiet" if campaign.heroes else "plain")
            form.link("Scan a sheet", Open(Page("receive")), "scan", small)
            form.link("Invite", Open(Page("invite")), "people", small)
        form.add(*(card_for(view, who) for who in view.game_form.present if not who.foe))
    show_danger(view)
    draw_loose_ends_for_gm(view)
    if view.is_gm:
        with form.section("Campaign notes" if campaign.running else "GM notes", "fold"):
            notes = form.text("notes", "GM notes (secret)", campaign.gm_notes, look="long")
            campaign.gm_notes = notes


@page("encounter", on_phone="never", roles=EVERYONE, warm_up=True)
def encounter(view: View) -> None:
    form, campaign = view.form, view.campaign
    running, has_foes = campaign.encounter, has_move(view, "new-foe")
    foes = [who for who in view.game_form.present if who.foe]
    with form.section("Foes" * has_foes, "plain"):
        with form.section(look="row"):
            if has_foes:
                form.link("Add a foe", Open(Page("move", "new-foe")), "add", "quiet")
                form.link("Bestiary", Open(Page("bestiary", str(running.id))), "book", "icon")
            if view.is_gm and running.id and form.pressed("pause", "Pause", "pause", "icon"):
                pause_scene(view)
        if view.game.rounds != "none" and (foes or running.round):
            _rounds(view)
        form.add(*(_foe_card(view, who) for who in foes))
        offer_to_clear_the_defeated(view)
    _reference(view)


def _foe_card(view: View, foe: Any) -> Card:
    card, key = card_for(view, foe), f"reveal {foe.id}"
    if foe.hidden:
        card.buttons.append(Button("Bring into view", Press(key), "eye"))
        if view.form.was_pressed(key, "Bring into view"):
            set_hidden(view, foe, False)
            set_hidden_at_first(view.campaign, foe, True)
    for move in () if foe.down else view.game.moves:
        if move.by == "foe" and move.place == "more" and move.shown_to(foe):
            card.buttons.append(
                Button(move.name, make_or_set_up(move, Act(move.id, foe.id)), move.icon)
            )
    return card


def _rounds(view: View) -> None:
    form, running, style = view.form, view.campaign.encounter, view.game.rounds
    onward = Button("Next round" if running.round else "Start rounds", Act("round"))
    order = [Button("Set the order", Open(Page("order")), "people", "icon")] * (style == "order")
    if not running.round:
        form.add(Listing("No rounds", "", None, [onward, *order]))
        return
    buttons = [onward, *order, Button("End rounds", Act("no-rounds"), "flag", "icon")]
    waiting = [who for who in view.game_form.present if not (who.down or running.actions_of(who))]
    heroes, number = sum(not who.foe for who in waiting), f"Round {running.round}"
    if style == "order" and waiting:
        onward.icon, onward.look = "next", "icon"  # The name of whoever is next needs the room.
        buttons.insert(0, Button("Pass", Press("pass")))
        form.add(Listing(f"Next: {waiting[0]}", number, choose_as_actor(view, waiting[0]), buttons))
        if form.was_pressed("pass", "Pass"):
            running.take_turn(waiting[0])
        return
    if style == "free":
        line = f"{heroes} of the party yet to act"
    elif not waiting:
        line = "Everyone has acted"
    else:
        line = f"Characters first: {heroes} to go" if heroes else "Now the foes"
    form.add(Listing(number, line, None, buttons))


@page("order", on_phone="never")
def order(view: View) -> None:
    view.panel.title = "Order of play"
    present = view.game_form.present
    ids = [who.id for who in present]
    for place, who in enumerate(present):
        buttons = []
        for word, other in (("up", place - 1), ("down", place + 1)):
            key = f"{word} {who.id}"
            if 0 <= other < len(present):
                icon: Any = word
                buttons.append(Button(f"Move {who} {word}", Press(key), icon, "icon"))
                if view.form.was_pressed(key, "Order of play"):
                    ids[place], ids[other] = ids[other], ids[place]
                    view.campaign.encounter.order = ids
        view.form.add(Listing(f"{place + 1}. {who}", "Foe" if who.foe else "Hero", None, buttons))


def _odds_grid(game: AnyGame, settings: Any) -> Grid:
    """Kept, because this screen is drawn after every roll and the odds can take longer than it."""
    key = game.odds, repr(settings)
    if key not in _ODDS_GRIDS:
        _ODDS_GRIDS[key] = game.odds(settings)[0].grid()
    return _ODDS_GRIDS[key]


def _reference(view: View) -> None:
    form, game = view.form, view.game
    with form.section("Reference", "plain"):
        pinned = view.library.lists().pinned
        form.add(*(table_listing(view, s) for s in view.library.tables.index() if s.id in pinned))
        oracle = oracle_of(view.campaign).tables
        grids = [grid for topic in game.rules for grid in topic.tables if grid not in oracle]
        for title, shown in (
            ("The game's tables", grids),
            ("Odds", [_odds_grid(game, view.campaign.settings)]),
            ("Oracle", oracle),
        ):
            with form.section(title, "fold"):
                form.add(*shown)
        with form.section(look="row"):
            form.link("Rules", Open(Page("rules", game.id)), "book")
            form.link("Random tables", Open(Page("tables")), "dice")
