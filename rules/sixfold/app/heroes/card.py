"""This page shows a hero's card, which is the sheet to read, roll from and print."""

from typing import Any

from sixfold.app.heroes.card_sections import card_sections
from sixfold.app.heroes.characters import hero_on_show, offer_to_share_and_print, take_back_hero
from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import View
from sixfold.ui import widgets as w
from sixfold.ui.actions import Choose, Open, Page


@page("card", on_phone="submit_to_host", roles=EVERYONE, warm_up=True)
def card(view: View) -> None:
    if view.campaign.heroes:
        _show_card(view, hero_on_show(view))
    else:
        view.form.say("Nobody is in the party yet.", "story")
    view.form.link("Add a hero to the party", Open(Page("move", "new-hero")), "add", "quiet")


def _show_card(view: View, hero: Any) -> None:
    form = view.form
    edit = Open(Page("sheet", str(hero.id), hero.id))
    view.panel.beside = [w.Button("Edit", edit, "edit", "quiet")]
    _show_choice_of_hero(view, hero)
    if hero.portrait:
        form.add(w.Picture(hero.portrait, f"Portrait of {hero}", "portrait"))
    with form.section():
        take_back_hero(view, hero)
    form.add(*card_sections(view, hero))
    if hero.notes.strip():
        with form.section("Notes"):
            form.say(hero.notes, "story")
    offer_to_share_and_print(view, hero)


def _show_choice_of_hero(view: View, chosen: Any) -> None:
    """Show a button for each hero, if the seat has several. A phone has only those it runs."""
    heroes = view.campaign.heroes
    if view.seat.phone:
        heroes = [hero for hero in heroes if view.seat.runs(hero.id)]
    if len(heroes) > 1:
        with view.form.section(look="strip"):
            for hero in heroes:
                look: w.ButtonLook = "main" if hero is chosen else "plain"
                view.form.link(str(hero), Choose(actor=hero.id), look=look)
