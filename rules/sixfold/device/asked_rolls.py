"""This module joins the GM's settings for an asked roll to what the hero's player adds.

The situation's fields start as the GM left them. In the dock they have keys that belong to the one
call, so the player's draft neither overrides them nor keeps them for a later roll. The hero's own
fields, such as shticks and weapons, keep their usual keys.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sixfold.campaign.campaign import ANSWERS_CALL, Call
from sixfold.campaign.seats import PLAYER
from sixfold.device.calls import standing_calls
from sixfold.engine.game import AnyGameForm
from sixfold.errors import Refusal
from sixfold.moves.run_move import prepare
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui import widgets as w
from sixfold.ui.actions import NOBODY, Act, Values
from sixfold.words import dotted

NO_LONGER_ASKED = "That roll is no longer asked for."

Field = w.Chip | w.Choice | w.Number | w.Switch | w.Tags | w.Text


def values_for(opened: OpenCampaign, call: Call, target: int | None, draft: Values) -> Values:
    """Return the values of an asked roll, given all that the player has entered in their dock."""
    prefix = f"asked {call.key}/"
    changes = {key.removeprefix(prefix): draft[key] for key in draft if key.startswith(prefix)}
    values = call.values | changes
    # One of the hero's own choices, such as a way of attacking, can bring out more of their fields.
    while True:
        form = _prepared(opened, call, target, values)
        own = {key: draft[key] for key in draft.keys() - values if _is_players(form, call, key)}
        if not own:
            return values
        values |= own


def give_fields_to_call(form: AnyGameForm, call: Call) -> None:
    """Give the situation's fields, once they are drawn, the keys that `values_for` reads."""
    for field in _fields(form):
        if not _is_players(form, call, field.key):
            field.key = f"asked {call.key}/{field.key}"
            if not isinstance(field, w.Tags):
                field.keep = False


def answer_call(opened: OpenCampaign, act: Act) -> tuple[Act, str]:
    """Return the act with the GM's settings and words, and a line on what the player changed.

    An act that answers no call comes back as it is.
    """
    actor = opened.form(act.actor, act.target, {}).acting
    asked_of_actor = (call for call in standing_calls(opened) if actor and call.id == actor.id)
    call = next((call for call in asked_of_actor if call.move == act.move), None)
    if ANSWERS_CALL in act.values:
        if call is None or call.key != act.values[ANSWERS_CALL]:
            raise Refusal(NO_LONGER_ASKED)
        if is_being_rolled(opened, call):
            raise Refusal(f"{actor} is making that roll already.")
        values = values_for(opened, call, act.target, act.values)
        act = replace(act, values=values, text=dotted(call.text, act.text.strip()))
    if call is None or opened.seat.is_gm:
        return act, ""
    differences = ". ".join(_differences(opened, call, act))
    return act, f"Not as asked. {differences}" if differences else ""


def is_being_rolled(opened: OpenCampaign, call: Call) -> bool:
    """Return whether the hero has begun the move, and it waits for dice or for a choice."""
    return any(
        move.waiting and (move.act.actor, move.act.move) == (call.id, call.move)
        for move in opened.open_moves
    )


def settings_in_words(opened: OpenCampaign, call: Call) -> str:
    """Return what the GM has set, as in "Difficulty: Daunting"."""
    form = _prepared(opened, call, call.target, call.values)
    given = (field for field in _fields(form) if _is_given(form, call.values, field.key))
    return dotted(*(f"{field.label}: {_in_words(field)}" for field in given))


def new_call(opened: OpenCampaign, act: Act, *, set_up_for_them: bool) -> Call:
    """Return the call for an act from the GM's dock, or refuse if its hero cannot make the move.

    It holds only what a player may see. Unless the dock was `set_up_for_them`, it leaves out
    whatever is a hero's own.
    """
    assert act.actor
    asked_at = opened.journal.next_id(opened.now)
    call = Call(act.actor, act.move, act.target or NOBODY, {}, act.text, asked_at)
    seen = opened.seen_from(PLAYER)
    # Bringing another hero along is up to that hero's player.
    given = {key: value for key, value in act.values.items() if not key.startswith("with:")}
    form = _prepared(seen, call, call.target, given)
    for field in _fields(form):
        if not _is_given(form, given, field.key) or field.key in form.strays:
            continue
        is_own = form.is_personal(field.key)
        if is_own and (not set_up_for_them or _is_as_usual(seen, call, given, field)):
            continue
        # A key that is kept for one fight would lapse if another began before the roll.
        call.values[form.plain_keys.get(field.key, field.key)] = field.value
    form = seen.form(call.id, call.target, call.values)
    prepare(opened.move(call.move), form)
    if not form.aimed:
        call.target, call.aimed = NOBODY, False
    return call


def _is_as_usual(opened: OpenCampaign, call: Call, values: Values, field: Field) -> bool:
    """Return whether a field would show the same if it had no value, as a chip tapped back does."""
    others = {key: value for key, value in values.items() if key != field.key}
    return field in _fields(_prepared(opened, call, call.target, others))


def _differences(opened: OpenCampaign, call: Call, act: Act) -> Iterator[str]:
    """Yield each of the GM's settings that the act has otherwise."""
    asked = _prepared(opened, call, call.target, call.values)
    made = _prepared(opened, call, act.target, act.values)
    if asked.aimed and made.aimed and made.target is not asked.target:
        yield f"Against {made.target or 'nobody'}, not {asked.target or 'nobody'}"
    as_asked = {field.key: field for field in _fields(asked)}
    for field in _fields(made):
        was = as_asked.get(field.key)
        if was is None or was.value == field.value or _is_players(made, call, field.key):
            continue
        # Any other field has only followed one that was changed.
        if _is_given(made, call.values | act.values, field.key):
            yield f"{field.label}: {_in_words(field)}, not {_in_words(was)}"


def _prepared(opened: OpenCampaign, call: Call, target: int | None, values: Values) -> AnyGameForm:
    form = opened.form(call.id, target, values)
    with suppress(Refusal):  # The dock says why, and so does the move.
        prepare(opened.move(call.move), form)
    return form


def _is_players(form: AnyGameForm, call: Call, key: str) -> bool:
    """Return whether a field is the hero's own, and the GM has not set it."""
    return form.is_personal(key) and not _is_given(form, call.values, key)


def _is_given(form: AnyGameForm, values: Values, key: str) -> bool:
    return key in values or form.plain_keys.get(key) in values


def _fields(form: AnyGameForm) -> Iterator[Field]:
    for widget in w.without_sections(form.widgets):
        if isinstance(widget, w.Chips):
            yield from widget.chips
        elif isinstance(widget, Field):
            yield widget


def _in_words(field: Field) -> str:
    match field:
        case w.Chip():
            return next((each.word for each in field.states if each.value == field.value), "off")
        case w.Choice():
            return next((each.label for each in field.options if each.value == field.value), "")
        case w.Switch():
            return "on" if field.value else "off"
        case w.Tags():
            return ", ".join(field.value)
    return str(field.value)
