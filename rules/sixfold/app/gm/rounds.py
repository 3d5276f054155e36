"""This module shows the GM whose turn it is, and lets them set the order of play."""

from typing import Any

from sixfold.app.heroes.characters import (
    choose_as_actor,
)
from sixfold.app.page_registry import page
from sixfold.app.view import View
from sixfold.ui.actions import Act, Open, Page, Press
from sixfold.ui.widgets import Button, Icon, Listing


def show_rounds(view: View) -> None:
    """Show the round and who has yet to act, with buttons to start, advance and end rounds."""
    encounter, has_order = view.campaign.encounter, view.game.rounds == "order"
    next_round = Button("Next round" if encounter.round else "Start rounds", Act("round"))
    buttons = [next_round]
    if has_order:
        buttons.append(Button("Set the order", Open(Page("order")), "people", "icon"))
    if not encounter.round:
        view.form.add(Listing("No rounds", "", None, buttons))
        return
    buttons.append(Button("End rounds", Act("no-rounds"), "flag", "icon"))
    standing = (who for who in view.game_form.present if not who.down)
    waiting = [who for who in standing if not encounter.actions_of(who)]
    if has_order and waiting:
        next_round.icon, next_round.look = "next", "icon"  # The next one's name needs the room.
        _show_whose_turn(view, waiting[0], buttons)
    else:
        line = _who_is_left(view, waiting)
        view.form.add(Listing(f"Round {encounter.round}", line, None, buttons))


def _show_whose_turn(view: View, who: Any, round_buttons: list[Button]) -> None:
    encounter = view.campaign.encounter
    buttons = [Button("Pass", Press("pass")), *round_buttons]
    choose = choose_as_actor(view, who)
    view.form.add(Listing(f"Next: {who}", f"Round {encounter.round}", choose, buttons))
    if view.form.was_pressed("pass", "Pass"):
        encounter.take_turn(who)


def _who_is_left(view: View, waiting: list[Any]) -> str:
    heroes = [who for who in waiting if not who.foe]
    if view.game.rounds == "free":
        return f"{len(heroes)} of the party yet to act"
    if heroes:
        return f"Characters first: {len(heroes)} to go"
    return "Now the foes" if waiting else "Everyone has acted"


@page("order", on_phone="never")
def order(view: View) -> None:
    """List everyone in the order of play, with buttons that swap each with a neighbour."""
    view.panel.title = "Order of play"
    present = view.game_form.present
    ids = [who.id for who in present]
    for place, who in enumerate(present):
        buttons = []
        neighbours: dict[Icon, int] = {"up": place - 1, "down": place + 1}
        for direction, other in neighbours.items():
            if 0 <= other < len(present):
                key = f"{direction} {who.id}"
                buttons.append(Button(f"Move {who} {direction}", Press(key), direction, "icon"))
                if view.form.was_pressed(key, "Order of play"):
                    ids[place], ids[other] = ids[other], ids[place]
                    view.campaign.encounter.order = ids
        view.form.add(Listing(f"{place + 1}. {who}", "Foe" if who.foe else "Hero", None, buttons))
