"""These pages are the GM screen's two columns. The running scene has its page in `prepare`."""

from typing import Any

from sixfold.app.gm.danger import show_danger
from sixfold.app.gm.reference import show_reference
from sixfold.app.gm.rounds import show_rounds
from sixfold.app.heroes.characters import (
    card_for,
    has_move,
    offer_to_clear_the_defeated,
    set_hidden,
)
from sixfold.app.loose_ends.tokens import draw_loose_ends_for_gm
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.play.move_actions import make_or_set_up
from sixfold.app.prepare.scene_controls import pause_scene
from sixfold.app.view import View
from sixfold.moves.scene_foes import set_hidden_at_first
from sixfold.ui.actions import Act, Open, Page, Press
from sixfold.ui.widgets import Button, ButtonLook, Card


@page("party", on_phone="never", live=True, roles=EVERYONE, warm_up=True)
def party(view: View) -> None:
    """Show the heroes, their danger, the loose ends and the campaign's notes."""
    form, campaign = view.form, view.campaign
    with form.section("Party", "plain"):
        if not campaign.heroes:
            form.say("Scan your players' sheets, or make a hero here for a guest with no phone.")
        with form.section(look="row"):
            look: ButtonLook = "icon" if campaign.heroes else "plain"
            new = Open(Page("move", "new-hero"))
            form.link("New hero", new, "add", "quiet" if campaign.heroes else "plain")
            form.link("Scan a sheet", Open(Page("receive")), "scan", look)
            form.link("Invite", Open(Page("invite")), "people", look)
        form.add(*(card_for(view, who) for who in view.game_form.present if not who.foe))
    show_danger(view)
    draw_loose_ends_for_gm(view)
    if view.is_gm:
        with form.section("Campaign notes" if campaign.running else "GM notes", "fold"):
            notes = form.text("notes", "GM notes (secret)", campaign.gm_notes, look="long")
            campaign.gm_notes = notes


@page("encounter", on_phone="never", roles=EVERYONE, warm_up=True)
def encounter(view: View) -> None:
    """Show the foes in the scene, the rounds, and the tables to look things up in."""
    form, campaign = view.form, view.campaign
    running, has_foes = campaign.encounter, has_move(view, "new-foe")
    foes = [who for who in view.game_form.present if who.foe]
    with form.section("Foes" if has_foes else "", "plain"):
        with form.section(look="row"):
            if has_foes:
                form.link("Add a foe", Open(Page("move", "new-foe")), "add", "quiet")
                form.link("Bestiary", Open(Page("bestiary", str(running.id))), "book", "icon")
            if view.is_gm and running.id and form.pressed("pause", "Pause", "pause", "icon"):
                pause_scene(view)
        if view.game.rounds != "none" and (foes or running.round):
            show_rounds(view)
        form.add(*(_foe_card(view, who) for who in foes))
        offer_to_clear_the_defeated(view)
    show_reference(view)


def _foe_card(view: View, foe: Any) -> Card:
    """Return a foe's card, with buttons to reveal it and for the moves that only foes make."""
    card, key = card_for(view, foe), f"reveal {foe.id}"
    if foe.hidden:
        card.buttons.append(Button("Bring into view", Press(key), "eye"))
        if view.form.was_pressed(key, "Bring into view"):
            set_hidden(view, foe, False)
            set_hidden_at_first(view.campaign, foe, True)
    if not foe.down:
        for move in view.game.moves:
            if move.by == "foe" and move.place == "more" and move.shown_to(foe):
                action = make_or_set_up(move, Act(move.id, foe.id))
                card.buttons.append(Button(move.name, action, move.icon))
    return card
