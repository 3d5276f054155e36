"""Setting up a move, and answering its questions."""

from typing import Any

from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.protocol import Tab
from sixfold.app.view import Gone, View
from sixfold.device.campaigns import oracle_of
from sixfold.engine.game import Move, no_fields, the_actor
from sixfold.moves.run_move import prepare
from sixfold.ui.actions import NOBODY, Act, Answer, Cancel, Open, Page, Values
from sixfold.ui.widgets import Button, Listing

MORE = Tab("more", "More")


def _act(view: View, move: Move[Any]) -> Act:
    """Names the very characters that the page was drawn for."""
    actor, target = view.game_form.acting, view.game_form.target
    return Act(move.id, actor.id if actor else None, target.id if target else NOBODY)


def way_into(move: Move[Any], act: Act) -> Act | Open:
    """A move with nothing to fill in is made at once."""
    if move.prepare in (no_fields, the_actor):
        return act
    return Open(Page("move", move.id, act.actor, act.target))


def _set_up(view: View, move: Move[Any]) -> None:
    view.panel.main = Button(move.verb, _act(view, move), look="main")
    view.panel.prompt = move.prompt
    prepare(move, view.game_form)


def _open_to(view: View, move: Move[Any]) -> bool:
    actor = view.game_form.acting
    sides = ("anyone", "foe" if actor.foe else "hero") if actor else ()
    return move.by == "table" or (move.by in sides and move.shown_to(actor))


@page("dock", on_phone="read_only", roles=EVERYONE, warm_up=True)
def dock(view: View) -> None:
    moves = [move for move in view.opened.moves if _open_to(view, move)]
    docked = [move for move in moves if move.place == "dock"]
    view.panel.tabs = [*(Tab(move.id, move.name) for move in docked), MORE]
    if view.subject != MORE.id:
        move = next((move for move in docked if move.id == view.subject), docked[0])
        view.panel.tab = move.id
        _set_up(view, move)
        if view.is_gm and view.presence.present and move.by != "table":
            act = _act(view, move)
            call = Page("call", move.id, act.actor, act.target, view.page.values)
            view.form.link("Ask them to roll", Open(call), "phone")
        return
    view.panel.tab, view.panel.prompt = MORE.id, "Write a line"
    for move in sorted(moves, key=lambda move: move.id != "scene"):
        if move.place == "more":
            action = way_into(move, _act(view, move))
            view.form.add(Listing(move.name, move.hint, action, icon=move.icon))
    if view.game.has_foes:
        view.form.add(Listing("Add a foe", "", Open(Page("move", "new-foe")), icon="add"))
    if view.presence.snapshot or (view.is_gm and view.presence.present):
        view.form.add(
            Listing("Whisper", "Nobody else sees it", Open(Page("whisper")), icon="whisper")
        )
    if view.campaign.encounter.round:
        view.form.add(Listing("End rounds", "", Act("no-rounds"), icon="flag"))
    view.form.add(
        Listing("Clocks, threads and people", "", Open(Page("loose-ends")), icon="pin"),
    )
    if view.game.has_rules_page:
        view.form.add(Listing("Rules and odds", "", Open(Page("rules", view.game.id)), icon="book"))
    else:
        view.form.add(Listing("Choose the oracle", "", Open(Page("settings")), icon="settings"))


@page("oracle-dock", on_phone="read_only", roles=EVERYONE, warm_up=True)
def oracle_dock(view: View) -> None:
    ask, *others = oracle_of(view.campaign).moves
    _set_up(view, ask)
    view.panel.prompt = "Your question (optional)"
    view.panel.beside = [Button(move.name, Act(move.id)) for move in others]


@page("move", on_phone="read_only", subject="move")
def move_page(view: View) -> None:
    move = view.opened.move(view.subject)
    view.panel.title = move.name if move.by == "table" else f"{view.game_form.actor}: {move.name}"
    if move.id == "new-foe":
        where = str(view.page.values.get("encounter", view.campaign.running))
        hidden: Values = {"hidden": True} if view.page.values.get("hidden") else {}
        bestiary = Open(Page("bestiary", where, values=hidden))
        view.form.link("Pick from the bestiary", bestiary, "book")
    if move.id == "scene" and view.is_gm and view.campaign.scene_names():
        from sixfold.app.prepare.running import offer_prepared_scenes

        offer_prepared_scenes(view)
    if move.id == "scene" and (heading := view.opened.journal.last_heading()):
        view.form.link(
            "Name this scene instead", Open(Page("entry", str(heading.id))), "edit", "quiet"
        )
    if move.id == "new-hero" and view.game.hero_roller:
        view.form.link("Roll me a hero", Act("roll-hero"), "dice")
    if move.hint:
        view.form.say(move.hint)
    _set_up(view, move)


@page("question", on_phone="drawn_by_host", roles=EVERYONE, warm_up=True)
def question(view: View) -> None:
    """This seat's or, with an entry for its subject, one that the GM answers for a player."""
    move = view.opened.awaiting(view.subject_number if view.subject else None)
    now = view.opened.in_progress.get(move.id) if move else None
    if now is None or now.question is None:
        raise Gone
    cancel = Button("Cancel", Cancel(now.entry.id), look="quiet")
    view.panel.title = now.question.title
    view.form.add(*now.question.widgets)
    if now.question.fields:
        view.panel.main = Button("Done", Answer(now.entry.id, now.question.step), look="main")
        now.question.fields(view.form)
    with view.form.section(look="row"):
        view.form.add(*now.offers, cancel)
