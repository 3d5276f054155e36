"""These pages set up a move, and answer its questions."""

from dataclasses import replace
from typing import Any

from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.play.move_actions import make_or_set_up
from sixfold.app.play.plot_offers import deciding_scene_buttons
from sixfold.app.protocol import AskedRoll, Tab
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import ANSWERS_CALL, Call
from sixfold.device.campaigns import oracle_of
from sixfold.device.seating import Seating
from sixfold.engine.game import Move
from sixfold.moves.plot import REOPEN_STORY
from sixfold.moves.run_move import prepare
from sixfold.ui.actions import NOBODY, Act, Answer, Cancel, Open, Page, Values
from sixfold.ui.widgets import Button, Icon, Listing

MORE = Tab("more", "More")


@page("dock", on_phone="read_only", roles=EVERYONE, warm_up=True)
def dock(view: View) -> None:
    """Draw a tab for each main move, and the one that the subject names."""
    if view.campaign.finished and not view.calls:
        _draw_after_the_end(view)
        return
    moves = [move for move in view.opened.moves if _is_available(view, move)]
    calls = _calls_for_this_seat(view)
    view.panel.asked = [
        AskedRoll(call.key, call.choose) for call in calls if _is_played_here(view, call.id)
    ]
    actor = view.game_form.acting
    asked = {call.move: call for call in calls if actor and call.id == actor.id}
    docked = [move for move in moves if move.place == "dock" or move.id in asked]
    view.panel.tabs = [*(Tab(move.id, move.name) for move in docked), MORE]
    if view.subject == MORE.id:
        _draw_more_tab(view, [move for move in moves if move.place == "more"])
    else:
        move = next((move for move in docked if move.id == view.subject), docked[0])
        _draw_move_tab(view, move, asked.get(move.id))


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
        _offer_the_bestiary(view)
    elif move.id == "scene":
        _offer_alternatives_to_a_new_scene(view)
    elif move.id == "new-hero" and view.game.hero_roller:
        view.form.link("Roll me a hero", Act("roll-hero"), "dice")
    if move.hint:
        view.form.say(move.hint)
    _set_up(view, move)
    if move.together:
        _offer_to_ask_them(view, move)


@page("question", on_phone="drawn_by_host", roles=EVERYONE, warm_up=True)
def question(view: View) -> None:
    """Draw this seat's question or, given an entry, one that the GM answers for a player."""
    waiting = view.opened.awaiting(view.subject_number if view.subject else None)
    move = view.opened.in_progress.get(waiting.id) if waiting else None
    if waiting is None or move is None or move.question is None:
        raise Gone
    view.panel.title = move.question.title
    view.form.add(*move.question.widgets)
    if move.question.fields:
        view.panel.main = Button("Done", Answer(move.entry.id, move.question.step), look="main")
        move.question.fields(view.form)
    buttons = [*move.offers]
    if view.opened.may_cancel(waiting):
        buttons.append(Button("Cancel", Cancel(waiting.id), look="quiet"))
    if buttons:
        with view.form.section(look="row"):
            view.form.add(*buttons)


def _is_available(view: View, move: Move[Any]) -> bool:
    if move.by == "table":
        return True
    actor = view.game_form.acting
    if actor is None:
        return False
    side = "foe" if actor.foe else "hero"
    return move.by in ("anyone", side) and move.shown_to(actor)


def _act(view: View, move: Move[Any]) -> Act:
    """Return the command for a move. It names the very characters that the page was drawn for."""
    actor, target = view.game_form.acting, view.game_form.target
    return Act(move.id, actor.id if actor else None, target.id if target else NOBODY)


def _set_up(view: View, move: Move[Any], values: Values | None = None) -> None:
    """Draw a move's fields and its main button, which sends `values` besides the page's own."""
    form = view.game_form
    view.panel.main = Button(move.verb, replace(_act(view, move), values=values or {}), look="main")
    view.panel.prompt = move.prompt
    prepare(move, form)
    if form.aimed:
        view.panel.against = f"Against {form.target or 'nobody'}"


def _calls_for_this_seat(view: View) -> list[Call]:
    """Return what is asked of the heroes whom this seat may roll for, the acting hero's first."""
    if view.seat.role != "player":
        return []
    own = [call for call in view.calls if view.seat.runs(call.id)]
    return sorted(own, key=lambda call: call.id != view.game_form.actor.id)


def _is_played_here(view: View, hero: int) -> bool:
    """Return False for a hero whom the host only stands in for, while their phone is away."""
    return bool(view.seat.phone) or Seating(view.opened.save).device_running(hero) is None


def _set_up_as_asked(view: View, move: Move[Any], call: Call) -> None:
    # It is imported late, so that a launch does not wait for it.
    from sixfold.device.asked_rolls import give_fields_to_call, values_for

    form = view.game_form
    form.values = values_for(view.opened, call, _act(view, move).target, view.page.values)
    try:
        _set_up(view, move, {ANSWERS_CALL: call.key})
    finally:  # After a refusal too, since the field at fault must still be correctable.
        give_fields_to_call(form, call)


def _is_gm_with_phones(view: View) -> bool:
    return view.is_gm and bool(view.presence.present)


def _draw_move_tab(view: View, move: Move[Any], call: Call | None) -> None:
    view.panel.tab = move.id
    if call:
        _set_up_as_asked(view, move, call)
    else:
        _set_up(view, move)
        _offer_to_ask_them(view, move)


def _offer_to_ask_them(view: View, move: Move[Any]) -> None:
    if _is_gm_with_phones(view) and move.by in ("hero", "anyone"):
        act = _act(view, move)
        call = Page("call", move.id, act.actor, act.target, view.page.values)
        view.form.link("Ask them to roll", Open(call), "phone")


def _draw_more_tab(view: View, moves: list[Move[Any]]) -> None:
    def add(label: str, action: Act | Open, icon: Icon, hint: str = "") -> None:
        view.form.add(Listing(label, hint, action, icon=icon))

    view.panel.tab, view.panel.prompt = MORE.id, "Write a line"
    next_scene_first = sorted(moves, key=lambda move: move.id != "scene")
    for move in next_scene_first:
        add(move.name, make_or_set_up(move, _act(view, move)), move.icon, move.hint)
    if view.game.has_foes:
        add("Add a foe", Open(Page("move", "new-foe")), "add")
    if view.presence.snapshot or _is_gm_with_phones(view):
        add("Whisper", Open(Page("whisper")), "whisper", "Nobody else sees it")
    if view.campaign.encounter.round:
        add("End rounds", Act("no-rounds"), "flag")
    add("Clocks, threads and people", Open(Page("loose-ends")), "pin")
    if view.game.has_rules_page:
        add("Rules and odds", Open(Page("rules", view.game.id)), "book")
    else:
        add("Choose the oracle", Open(Page("settings")), "settings")


def _draw_after_the_end(view: View) -> None:
    view.panel.main = Button("Read the book", Open(Page("book")), look="main")
    view.panel.prompt = "Write a line"
    with view.form.section(look="row"):
        view.form.link("New chapter", Open(Page("new-chapter", view.opened.save.id)), "next")
        view.form.link("Reopen the story", Act(REOPEN_STORY), "undo")


def _offer_the_bestiary(view: View) -> None:
    scene_id = str(view.page.values.get("encounter", view.campaign.running))
    values: Values = {"hidden": True} if view.page.values.get("hidden") else {}
    bestiary = Page("bestiary", scene_id, values=values)
    view.form.link("Pick from the bestiary", Open(bestiary), "book")


def _offer_alternatives_to_a_new_scene(view: View) -> None:
    if view.is_gm and view.campaign.scene_names():
        # It is imported late, so that a first roll does not wait for it.
        from sixfold.app.prepare.scene_controls import offer_prepared_scenes

        offer_prepared_scenes(view)
    view.form.add(*deciding_scene_buttons(view.campaign))
    if heading := view.opened.journal.last_heading():
        rename = Open(Page("entry", str(heading.id)))
        view.form.link("Name this scene instead", rename, "edit", "quiet")
