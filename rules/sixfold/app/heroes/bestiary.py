"""The foes that every campaign of a game can draw on."""

from copy import deepcopy
from typing import Any

from sixfold.app.page_registry import page
from sixfold.app.prepare.descriptions import describe_foe
from sixfold.app.prepare.scene_controls import subject_scene_id
from sixfold.app.random_tables.undo_buttons import undo_change_button
from sixfold.app.view import View
from sixfold.campaign.codec import from_json, to_json
from sixfold.moves.foe_names import MOST_AT_ONCE, free_name, stem_of
from sixfold.open_campaign.projection import public_foes
from sixfold.ui.actions import Close, Press
from sixfold.ui.widgets import Button, Listing


def _known(view: View, stored: list[Any]) -> list[tuple[Any, Any]]:
    """Each foe that the seat may see: as it is stored, and as it is seen."""
    read = ((each, [from_json(each, view.game.foe_type, "foe")]) for each in stored)
    return [(each, foe) for each, one in read for foe in (one if view.is_gm else public_foes(one))]


def known_foes(view: View) -> list[tuple[str, Any]]:
    """Each foe on offer, after the press that adds it."""
    own = _known(view, view.library.lists().bestiary.get(view.game.id, []))
    return [
        *((f"own {index} {foe}", foe) for index, (_, foe) in enumerate(own)),
        *((f"ready {index}", foe) for index, foe in enumerate(view.game.ready_foes())),
    ]


def keep_in_bestiary(view: View, foe: Any) -> None:
    """At full strength, and without the number that told it from its fellows."""
    kept, stem = deepcopy(foe), stem_of(str(foe))
    fellows = any(other is not foe and stem_of(str(other)) == stem for other in view.campaign.foes)
    kept.id, kept.encounter, kept.name = 0, 0, stem if fellows else str(foe)
    kept.hidden = view.campaign.conceals(foe)  # Here it means that only the GM's seat lists it.
    kept.restore()
    kept.tidy()
    lists = view.library.lists()
    own = lists.bestiary.get(view.game.id, [])
    namesakes = [
        s for s, other in _known(view, own) if other.name.casefold() == kept.name.casefold()
    ]
    lists.bestiary[view.game.id] = [*(each for each in own if each not in namesakes), to_json(kept)]
    if lists.bestiary[view.game.id] == own:
        view.toast(f"{kept} is in the bestiary already.")
        return
    news = f"{kept} is in the bestiary of every {view.game.title} campaign."
    replaced = f"{kept} has replaced the {kept} that was in the bestiary."
    view.toast(replaced if namesakes else news, undo_change_button(view.library.save_lists(lists)))


@page("bestiary", on_phone="never")
def bestiary(view: View) -> None:
    form, game, encounter = view.form, view.game, subject_scene_id(view)
    view.panel.title = "Bestiary"
    count = form.number("count", "How many", 1, 1, MOST_AT_ONCE)
    hidden = view.is_gm and form.switch("hidden", "Hidden from the players")
    lists = view.library.lists()
    own = lists.bestiary.get(game.id, [])

    def offer(key: str, foe: Any, *more: Button) -> None:
        form.add(Listing(str(foe), describe_foe(foe), Press(key), [*more], "add"))
        if form.was_pressed(key, "Add from the bestiary"):
            name = stem_of(str(foe)) if count > 1 else str(foe)
            for _ in range(count):
                added = deepcopy(foe)
                added.hidden = hidden
                view.campaign.add_foe(added, encounter)
                added.name = free_name(view.campaign, added, name, numbered=count > 1)
            what = f"{count} × {name}" if count > 1 else name
            view.toast(f"Added {what}{', hidden' * hidden}.")
            if not view.is_gm:
                view.then(Close(every=True))

    with form.section("Your favourites", "plain"):
        for index, (stored, foe) in enumerate(_known(view, own)):
            which = f"{index} {foe}"  # With its name, so that a late tap cannot land on the next.
            forget = Button(f"Forget {foe}", Press(f"forget {which}"), "remove", "icon")
            offer(f"own {which}", foe, forget)
            if form.was_pressed(f"forget {which}", "Forget"):
                own.remove(stored)
                view.toast(f"Forgot {foe}.", undo_change_button(view.library.save_lists(lists)))
    with form.section("Ready foes", "plain"):
        for index, foe in enumerate(game.ready_foes()):
            offer(f"ready {index}", foe)
