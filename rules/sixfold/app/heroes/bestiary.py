"""The bestiary holds the foes that every campaign of a game can draw on."""

from copy import deepcopy
from typing import Any, NamedTuple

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


class _Favourite(NamedTuple):
    """A `_Favourite` is a foe that the user has kept, as it is stored and as this seat sees it."""

    stored: Any
    foe: Any


def _visible_favourites(view: View, stored_foes: list[Any]) -> list[_Favourite]:
    favourites = []
    for stored in stored_foes:
        foe = from_json(stored, view.game.foe_type, "foe")
        visible = [foe] if view.is_gm else public_foes([foe])
        favourites += [_Favourite(stored, each) for each in visible]
    return favourites


def _favourite_key(place: int, foe: Any) -> str:
    """Return the press that adds a favourite. It has the name, so a late tap adds no other."""
    return f"own {place} {foe}"


def _ready_key(place: int) -> str:
    return f"ready {place}"


def known_foes(view: View) -> list[tuple[str, Any]]:
    """Return each foe that the bestiary offers, with the press that adds it."""
    favourites = _visible_favourites(view, view.library.lists().bestiary.get(view.game.id, []))
    own = [(_favourite_key(place, foe), foe) for place, (_, foe) in enumerate(favourites)]
    return own + [(_ready_key(place), foe) for place, foe in enumerate(view.game.ready_foes())]


def keep_in_bestiary(view: View, foe: Any) -> None:
    """Add a copy of a foe to the favourites, in place of any that has its name."""
    kept, lists = _copy_to_keep(view, foe), view.library.lists()
    before = lists.bestiary.get(view.game.id, [])
    namesakes = [
        each.stored
        for each in _visible_favourites(view, before)
        if each.foe.name.casefold() == kept.name.casefold()
    ]
    after = [stored for stored in before if stored not in namesakes] + [to_json(kept)]
    if after == before:
        view.toast(f"{kept} is in the bestiary already.")
        return
    lists.bestiary[view.game.id] = after
    undo = undo_change_button(view.library.save_lists(lists))
    if namesakes:
        view.toast(f"{kept} has replaced the {kept} that was in the bestiary.", undo)
    else:
        view.toast(f"{kept} is in the bestiary of every {view.game.title} campaign.", undo)


def _copy_to_keep(view: View, foe: Any) -> Any:
    """Return the foe at full strength, without the number that told it from its namesakes."""
    kept, stem = deepcopy(foe), stem_of(str(foe))
    others = (other for other in view.campaign.foes if other is not foe)
    is_numbered = any(stem_of(str(other)) == stem for other in others)
    kept.id, kept.encounter = 0, 0
    kept.name = stem if is_numbered else str(foe)
    kept.hidden = view.campaign.conceals(foe)  # Here it means that only the GM's seat lists it.
    kept.restore()
    kept.tidy()
    return kept


@page("bestiary", on_phone="never")
def bestiary(view: View) -> None:
    form, scene_id = view.form, subject_scene_id(view)
    view.panel.title = "Bestiary"
    count = form.number("count", "How many", 1, 1, MOST_AT_ONCE)
    hidden = view.is_gm and form.switch("hidden", "Hidden from the players")
    lists = view.library.lists()
    stored_foes = lists.bestiary.get(view.game.id, [])

    def offer(key: str, foe: Any, *buttons: Button) -> None:
        form.add(Listing(str(foe), describe_foe(foe), Press(key), list(buttons), "add"))
        if form.was_pressed(key, "Add from the bestiary"):
            _add_copies(view, foe, count, scene_id, hidden=hidden)

    with form.section("Your favourites", "plain"):
        for place, (stored, foe) in enumerate(_visible_favourites(view, stored_foes)):
            forget_key = f"forget {place} {foe}"
            forget = Button(f"Forget {foe}", Press(forget_key), "remove", "icon")
            offer(_favourite_key(place, foe), foe, forget)
            if form.was_pressed(forget_key, "Forget"):
                stored_foes.remove(stored)
                view.toast(f"Forgot {foe}.", undo_change_button(view.library.save_lists(lists)))
    with form.section("Ready foes", "plain"):
        for place, foe in enumerate(view.game.ready_foes()):
            offer(_ready_key(place), foe)


def _add_copies(view: View, foe: Any, count: int, scene_id: int, *, hidden: bool) -> None:
    name = stem_of(str(foe)) if count > 1 else str(foe)
    for _ in range(count):
        added = deepcopy(foe)
        added.hidden = hidden
        view.campaign.add_foe(added, scene_id)
        added.name = free_name(view.campaign, added, name, numbered=count > 1)
    what = f"{count} × {name}" if count > 1 else name
    view.toast(f"Added {what}, hidden." if hidden else f"Added {what}.")
    if not view.is_gm:
        view.then(Close(every=True))
