"""A move's form as a program reads it: the values that it takes, and its odds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from sixfold import dice
from sixfold.api.names import unknown
from sixfold.device.names import unused_name
from sixfold.errors import Refusal
from sixfold.ui import widgets as w
from sixfold.ui.actions import Value, Values
from sixfold.ui.form import Form

Given: TypeAlias = Mapping[str, bool | int | str | Sequence[str]]


@dataclass(frozen=True)
class Input:
    """A choice takes only its `choices`. For a list they are suggestions."""

    label: str
    kind: Literal["number", "switch", "choice", "text", "list"]
    default: Value
    choices: tuple[str, ...] = ()
    choice_labels: tuple[str, ...] = ()
    range: tuple[int, int] | None = None


def inputs_of(form: Form) -> dict[str, Input]:
    return {_plain(form, key): each for key, each in _inputs(form.widgets)}


def labels_of(form: Form) -> dict[str, str]:
    return {_plain(form, key): label for key, label in form.labels.items()}


def _plain(form: Form, key: str) -> str:
    """A value that the app keeps for one character or fight goes by its plain key."""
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


def values_of(given: Given | None) -> Values:
    """A copy, since an open move keeps it."""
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
    """The app lets a draft's leftovers pass, where a program is told of them."""
    plan = fields()
    for key in form.unread():
        inputs = inputs_of(form)
        if key in form.strays and (field := inputs.get(_plain(form, key))):
            raise unknown(f"“{key}” called", form.values[key], field.choices, field.choice_labels)
        raise unknown("value called", key, inputs, (each.label for each in inputs.values()))
    # Only a choice can have taken anything else, and it goes by its name.
    form.values |= {
        k: str(v) for k, v in form.values.items() if not isinstance(v, int | str | list)
    }
    return plan


def odds_of(form: Form, plan: Any) -> dict[str, Fraction]:
    """The actor's bar comes before those of any who roll with them."""
    for widget in (*form.widgets, *w.without_sections(form.widgets)):
        if isinstance(widget, w.OddsBar):
            odds: dict[str, Fraction] = {}
            for each in widget.slices:  # Namesakes in a contest have one label.
                odds[unused_name(each.label, {*map(str.casefold, odds)})] = Fraction(each.exact)
            return odds
        if isinstance(widget, w.Histogram):  # Its bars may join several totals.
            return {str(total): p for total, p in sorted(dice.odds(plan[0]).chances.items())}
    return {}
