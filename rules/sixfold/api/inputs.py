"""This module shows a program a move's form: the values that it takes, and its odds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from sixfold import dice
from sixfold.api.names import unknown, with_distinct_labels
from sixfold.errors import Refusal
from sixfold.ui import widgets as w
from sixfold.ui.actions import Value, Values
from sixfold.ui.form import Form

Given: TypeAlias = Mapping[str, bool | int | str | Sequence[str]]


@dataclass(frozen=True)
class Input:
    """An `Input` describes one value of a move. For a list, `choices` are only suggestions."""

    label: str
    kind: Literal["number", "switch", "choice", "text", "list"]
    default: Value
    choices: tuple[str, ...] = ()
    choice_labels: tuple[str, ...] = ()
    range: tuple[int, int] | None = None


def inputs_of(form: Form) -> dict[str, Input]:
    return {_plain_key(form, key): each for key, each in _inputs(form.widgets)}


def labels_of(form: Form) -> dict[str, str]:
    return {_plain_key(form, key): label for key, label in form.labels.items()}


def _plain_key(form: Form, key: str) -> str:
    """Return the key that a program uses for a value kept for one character or fight."""
    return form.plain_keys.get(key, key)


def _inputs(widgets: Iterable[w.Widget]) -> Iterator[tuple[str, Input]]:
    for widget in w.without_sections(widgets):
        match widget:
            case w.Number(key, label, number, low, high):
                yield key, Input(label, "number", number, range=(low, high))
            case w.Switch(key, label, on):
                yield key, Input(label, "switch", on)
            case w.Text(key, label, text):
                yield key, Input(label, "text", text)
            case w.Tags(key, label, tags, usual):
                yield key, Input(label, "list", tags, (*usual,), (*usual,))
            case w.Choice(key, label, chosen, options):
                yield key, _choice(label, chosen, {each.value: each.label for each in options})
            case w.Chips(chips=chips):
                for chip in chips:
                    states = {"": "off"} | {state.value: state.word for state in chip.states}
                    yield chip.key, _choice(chip.label, chip.value, states)


def _choice(label: str, default: str, options: dict[str, str]) -> Input:
    return Input(label, "choice", default, (*options,), (*options.values(),))


def checked_values(given: Given | None) -> Values:
    """Return a copy of a program's values, which an open move may keep, or refuse them."""
    if not isinstance(given, Mapping | None):
        raise Refusal('Give the values by their keys, such as {"amount": 2}.')
    values: dict[str, Any] = dict(given or {})
    for key, value in values.items():
        if isinstance(value, list | tuple):
            if not all(isinstance(each, str) for each in value):
                raise Refusal(f"The list for “{key}” may hold only text.")
            values[key] = [*value]
    return values


def fill_in(form: Form, fields: Callable[[], Any]) -> Any:
    """Run the function that shows the fields, and return its plan. Refuse any unread value.

    The app passes over the leftovers of a draft, but a program should be told of its mistakes.
    """
    plan = fields()
    if unread := form.unread():
        key, inputs = unread[0], inputs_of(form)
        if key in form.strays and (field := inputs.get(_plain_key(form, key))):
            raise unknown(f"“{key}” called", form.values[key], field.choices, field.choice_labels)
        raise unknown("value called", key, inputs, (each.label for each in inputs.values()))
    for key, value in form.values.items():
        if not isinstance(value, int | str | list):  # Only a choice takes these, by their names.
            form.values[key] = str(value)
    return plan


def odds_of(form: Form, plan: Any) -> dict[str, Fraction]:
    """Return the chance of each result, or nothing if the form shows no odds.

    The actor's bar is outside any section, so it is found before the bars of those who roll along.
    """
    for widget in (*form.widgets, *w.without_sections(form.widgets)):
        if isinstance(widget, w.OddsBar):
            # Namesakes in a contest have one label.
            return with_distinct_labels(
                (each.label, Fraction(each.exact)) for each in widget.slices
            )
        if isinstance(widget, w.Histogram):  # The tray's bars may join several totals.
            return {
                str(total): p for total, p in sorted(dice.odds(plan.expression).chances.items())
            }
    return {}
