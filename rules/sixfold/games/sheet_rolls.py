"""This module finds the rolls that use the parts of a hero's sheet.

A game lists them by id in `Game.sheet_rolls`. For a game that does not, a score or a line is rolled
by a move that has a chip or an option of its name.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sixfold.engine.game import AnyGame, AnyGameForm, Move, SheetRoll
from sixfold.engine.game_form import GameForm
from sixfold.errors import Refusal
from sixfold.games.sheet_model import NumberPart
from sixfold.games.sheet_reader import read_sheet
from sixfold.ui import widgets as w
from sixfold.ui.actions import Values

# A move may put figures after a name, as in "Strength 5", "Tracking +2" or "Spear · long".
_FIGURES = r"( [+−-]?\d+| · .*|: .*)?"
_SHORTEST_NOUN = 4


def sheet_rolls(game: AnyGame, form: AnyGameForm, hero: Any) -> Iterable[SheetRoll]:
    """Return the rolls of a hero's sheet. Where a part has several, the first is the one to use."""
    if game.sheet_rolls:
        return game.sheet_rolls(form, hero)
    return _rolls_by_name(game, form, hero)


class _MoveOption(NamedTuple):
    """A `_MoveOption` is a chip or an option of a move, with the values that pick it."""

    move: str
    field_label: str
    label: str
    values: Values


def _rolls_by_name(game: AnyGame, form: AnyGameForm, hero: Any) -> Iterator[SheetRoll]:
    moves = [move for move in game.moves if move.by in ("hero", "anyone") and move.shown_to(hero)]
    moves.sort(key=lambda move: move.place != "dock")
    options = [option for move in moves for option in _options_of(move, form, hero)]
    sheet = read_sheet(game, form.campaign, hero)
    for number in sheet.parts_of_type(NumberPart):
        if option := _option_called(number.label, options):
            yield SheetRoll(option.move, option.values, number.id)
    for line in sheet.lines():
        if line.name is None:
            continue
        # A skill and a weapon may share a name, so a "Skill" looks among "Skills" first.
        name, kind = line.name.value.strip(), _nouns(line.name.label)
        of_its_kind = [each for each in options if kind & _nouns(each.field_label)]
        if option := _option_called(name, of_its_kind) or _option_called(name, options):
            yield SheetRoll(option.move, option.values, line.id)


def _option_called(name: str, options: list[_MoveOption]) -> _MoveOption | None:
    """Return the option that is closest to the name, in the first move that has one."""
    pattern = re.compile(re.escape(name) + _FIGURES)
    found = [each for each in options if pattern.fullmatch(each.label.strip())]
    in_first_move = [each for each in found if each.move == found[0].move]
    return min(in_first_move, key=lambda each: len(each.label), default=None)


def _options_of(move: Move[Any], form: AnyGameForm, hero: Any) -> Iterator[_MoveOption]:
    fields = GameForm(form.campaign, hero, form.target, secrets=False)
    with suppress(Refusal):  # A move that cannot be made now offers the fields that it reached.
        move.prepare(fields)
    for field in w.without_sections(fields.widgets):
        if isinstance(field, w.Choice):
            for option in field.options:
                yield _MoveOption(move.id, field.label, option.label, {field.key: option.value})
        elif isinstance(field, w.Chips):
            for chip in field.chips:
                yield _MoveOption(
                    move.id, field.label, chip.label, {chip.key: chip.states[0].value}
                )


def _nouns(label: str) -> set[str]:
    words = re.findall(r"\w+", label.casefold())
    return {word.removesuffix("s") for word in words if len(word) >= _SHORTEST_NOUN}
