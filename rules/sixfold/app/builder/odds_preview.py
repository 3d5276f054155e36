"""This module shows a check's odds in the builder, at the values that the author is trying."""

from contextlib import suppress

from sixfold.app.builder.context import PREVIEW_PREFIX, BuilderContext
from sixfold.custom import Description, input_range, odds, odds_bar
from sixfold.custom.chances import result_shares
from sixfold.custom.description import Check, Input, Stat, find_part
from sixfold.custom.inputs import source_parts, spread_evenly, usual_values
from sixfold.custom.wording import formula, value_words
from sixfold.errors import Refusal
from sixfold.ui.actions import Fill, Open, Page, Values
from sixfold.ui.widgets import Button, Column, Slice, Spread, Widget
from sixfold.words import dotted, percent

MOST_COLUMNS = 7


def _value_key(check: Check, input: Input) -> str:
    """Return the key of the page value that holds the value being tried for an input."""
    return f"{PREVIEW_PREFIX}{check.id} {input.id}"


def _charted_input_key(check: Check) -> str:
    """Return the key of the page value that says which input the chart goes across."""
    return f"{PREVIEW_PREFIX}{check.id}"


def previewed_inputs(game: Description, check: Check, preview_values: Values) -> dict[str, int]:
    """Return the value being tried for each input, or its usual one if that is out of range."""
    values = {}
    for input in check.inputs:
        possible, usual = input_range(game, input)
        value = preview_values.get(_value_key(check, input))
        values[input.id] = value if isinstance(value, int) and value in possible else usual
    return values


def percents(builder: BuilderContext, check: Check) -> dict[str, str]:
    """Return the chance of each result and flag by its id, or nothing if there are no odds."""
    if builder.is_editing:
        return {}
    values = previewed_inputs(builder.game, check, builder.preview_values)
    try:
        return {id: percent(chance) for id, chance in odds(builder.game, check, values).items()}
    except Refusal:  # The page's footer says why.
        return {}


def usual_odds(game: Description) -> Widget:
    """Return the odds of the game's first check, at its usual values."""
    check = game.checks[0]
    return odds_bar(check, odds(game, check), formula(check, usual_values(game, check)))


def input_from_stat(game: Description, check: Check, stat: Stat | None) -> Input | None:
    """Return the first input of the check that can come from this stat."""
    return next((each for each in check.inputs if stat in source_parts(game, each)), None)


def show_odds(builder: BuilderContext, check: Check) -> None:
    """Draw a chart across one input and the odds at the values being tried, with "Test roll"."""
    game, form = builder.game, builder.form
    values = previewed_inputs(game, check, builder.preview_values)
    caption = dotted("" if builder.nearest(Check) else str(check), formula(check, values))
    if input := _charted_input(builder, check):
        form.add(_chart(game, check, input, values))
    try:
        form.add(odds_bar(check, odds(game, check, values), caption))
    except Refusal as refusal:
        form.say(str(refusal))
    # The clock is the seed, since a drawing must give the same dice each time.
    seeded = builder.preview_values | {"roll": builder.view.request.now}
    test_roll = Page("test-roll", f"{builder.draft_id}/checks/{check.id}", values=seeded)
    builder.view.panel.beside = [Button("Test roll", Open(test_roll))]


def _charted_input(builder: BuilderContext, check: Check) -> Input | None:
    """Return the input that the author chose, or the one that the page is about, or the first."""
    chosen = builder.preview_values.get(_charted_input_key(check))
    if isinstance(chosen, str) and (input := find_part(check.inputs, chosen)):
        return input
    return (
        builder.nearest(Input)
        or input_from_stat(builder.game, check, builder.nearest(Stat))
        or next(iter(check.inputs), None)
    )


def _chart(game: Description, check: Check, input: Input, values: dict[str, int]) -> Spread:
    current = values[input.id]
    shown = sorted({*_charted_values(game, input), current})
    columns = [_column(game, check, input, values | {input.id: value}) for value in shown]
    inputs = [
        Button(str(each), Fill({_charted_input_key(check): each.id})) for each in check.inputs
    ]
    return Spread(str(input), columns, shown.index(current), inputs if len(inputs) > 1 else [])


def _charted_values(game: Description, input: Input) -> set[int]:
    """Return a few values of the input. Its usual one takes the place of the nearest."""
    possible, usual = input_range(game, input)
    values = spread_evenly(possible, MOST_COLUMNS)
    values.remove(min(values, key=lambda value: abs(value - usual)))
    return {*values, usual}


def _column(game: Description, check: Check, input: Input, values: dict[str, int]) -> Column:
    value, slices = values[input.id], []
    with suppress(Refusal):
        for name, tone, chance in result_shares(check, odds(game, check, values)):
            if chance:
                slices.append(Slice(name, tone, float(chance), percent(chance), ""))
    # The value is written as on the sheet, unless the parts that it can come from disagree.
    written = {value_words(part, value) for part in source_parts(game, input)}
    label = written.pop() if len(written) == 1 else value_words(input, value)
    return Column(label, slices, Fill({_value_key(check, input): value}))
