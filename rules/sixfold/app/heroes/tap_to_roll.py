"""Finds the roll that uses something on a sheet, among the moves' own chips and choices."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sixfold.app.view import View
from sixfold.engine.game import Move
from sixfold.engine.game_form import GameForm
from sixfold.errors import Refusal
from sixfold.ui import widgets as w
from sixfold.ui.actions import Choose, Open, Page, Values

Field = w.Choice | w.Chips

# What a move may put after a name: "Strength 5", "Tracking +2", "Spear · long".
_FIGURES = r"( [+−-]?\d+| · .*|: .*)?"
_SHORTEST_NOUN = 4


class Picker:
    def __init__(self, view: View, hero: Any) -> None:
        self._campaign, self._hero, self._target = view.campaign, hero, view.game_form.target
        own = (m for m in view.game.moves if m.by in ("hero", "anyone") and m.shown_to(hero))
        self._moves = sorted(own, key=lambda move: move.place != "dock")
        self._seen: dict[str, list[Field]] = {}

    def offer(self, line: w.Listing, kind: str = "", choices: Sequence[w.Choice] = ()) -> w.Listing:
        """Has a tap on the line set up its roll, if there is one.

        A skill and a weapon may share a name, so a field that is labelled with the line's `kind`
        comes first. The line's own `choices`, such as melee or ranged, are made in the move too.
        """
        name = re.compile(re.escape(line.title) + _FIGURES)
        fallback = line
        for move in self._moves:
            made = _same_choices(self._fields(move, {}), choices)
            for field in self._fields(move, made):
                if picked := _pick(field, name):
                    if _nouns(kind) & _nouns(field.label):
                        return self._leading_to(line, move, made | picked)
                    if move.place == "dock" and not fallback.action:
                        fallback = self._leading_to(line, move, made | picked)
        return fallback

    def _leading_to(self, line: w.Listing, move: Move[Any], values: Values) -> w.Listing:
        actor = self._hero.id
        in_the_dock = Choose(move.id, actor, values=values)
        apart = Open(Page("move", move.id, actor, values=values))
        return replace(line, action=in_the_dock if move.place == "dock" else apart, icon=move.icon)

    def _fields(self, move: Move[Any], values: Values) -> list[Field]:
        key = f"{move.id} {values}"
        if key not in self._seen:
            form = GameForm(self._campaign, self._hero, self._target, values, secrets=False)
            with suppress(Refusal):  # A move that cannot be made now offers what it got to.
                move.prepare(form)
            self._seen[key] = [*_fields_in(form.widgets)]
        return self._seen[key]


def _fields_in(widgets: Iterable[w.Widget]) -> Iterator[Field]:
    for widget in widgets:
        if isinstance(widget, w.Section):
            yield from _fields_in(widget.widgets)
        elif isinstance(widget, Field):
            yield widget


def _same_choices(fields: Iterable[Field], choices: Sequence[w.Choice]) -> Values:
    """Only a kept choice can be left over from another roll."""
    made = {choice.label: choice.value for choice in choices}
    kept = (field for field in fields if isinstance(field, w.Choice) and field.keep)
    return {f.key: o.value for f in kept for o in f.options if made.get(f.label) == o.value}


def _pick(field: Field, name: re.Pattern[str]) -> Values:
    if isinstance(field, w.Chips):
        offered = [(chip.label, chip.key, chip.states[0].value) for chip in field.chips]
    else:
        offered = [(option.label, field.key, option.value) for option in field.options]
    fitting = (each for each in offered if name.fullmatch(each[0].strip()))
    closest = min(fitting, key=lambda each: len(each[0]), default=None)
    return {closest[1]: closest[2]} if closest else {}


def _nouns(label: str) -> set[str]:
    words = re.findall(r"\w+", label.casefold())
    return {word.removesuffix("s") for word in words if len(word) >= _SHORTEST_NOUN}
