"""A check's odds at the values being tried, and across the range of one of them."""

from contextlib import suppress

from sixfold.app.builder.context import TRYING, Bench
from sixfold.custom import Description, input_range, odds, odds_bar
from sixfold.custom.chances import NO_RESULT
from sixfold.custom.description import Check, Input, Stat
from sixfold.custom.inputs import source_parts, spread_evenly
from sixfold.custom.wording import formula, value_words
from sixfold.errors import Refusal
from sixfold.ui.actions import Fill, Open, Page, Values
from sixfold.ui.widgets import Button, Column, Slice, Spread, Widget
from sixfold.words import dotted, percent

MOST_COLUMNS = 7


def tried(game: Description, check: Check, trying: Values) -> dict[str, int]:
    """A value that an edit has put out of range gives way to the usual one."""
    values = {}
    for part in check.inputs:
        possible, usual = input_range(game, part)
        value = trying.get(f"{TRYING}{check.id} {part.id}")
        values[part.id] = value if isinstance(value, int) and value in possible else usual
    return values


def percents(bench: Bench, check: Check) -> dict[str, str]:
    if not bench.editing:
        with suppress(Refusal):  # The foot says why.
            chances = odds(bench.game, check, tried(bench.game, check, bench.trying))
            return {id: percent(chance) for id, chance in chances.items()}
    return {}


def usual_odds(game: Description) -> Widget:
    check = game.checks[0]
    return odds_bar(check, odds(game, check), formula(check, tried(game, check, {})))


def input_from(bench: Bench, check: Check, stat: Stat | None) -> Input | None:
    return next((each for each in check.inputs if stat in source_parts(bench.game, each)), None)


def odds_in_view(bench: Bench, check: Check) -> None:
    game, form = bench.game, bench.form
    values = tried(game, check, bench.trying)
    across = bench.trying.get(f"{TRYING}{check.id}")
    chosen = next((each for each in check.inputs if each.id == across), None)
    opened = bench.nearest(Input) or input_from(bench, check, bench.nearest(Stat))
    caption = dotted("" if bench.nearest(Check) else str(check), formula(check, values))
    if part := chosen or opened or next(iter(check.inputs), None):
        form.add(_spread(game, check, part, values))
    try:
        form.add(odds_bar(check, odds(game, check, values), caption))
    except Refusal as refusal:
        form.say(str(refusal))
    # The clock is the seed, since a drawing must give the same dice each time.
    roll = bench.trying | {"roll": bench.view.request.now}
    test = Open(Page("test-roll", f"{bench.where}/checks/{check.id}", values=roll))
    bench.view.panel.beside = [Button("Test roll", test)]


def _spread(game: Description, check: Check, part: Input, values: dict[str, int]) -> Spread:
    (possible, usual), now = input_range(game, part), values[part.id]
    shown = spread_evenly(possible, MOST_COLUMNS)
    if usual not in shown:
        shown = sorted([*sorted(shown, key=lambda value: abs(value - usual))[1:], usual])
    shown, columns = sorted({*shown, now}), []
    for value in shown:
        slices = []
        with suppress(Refusal):
            chances = odds(game, check, values | {part.id: value})
            named = [(str(each), each.tone, chances[each.id]) for each in check.results]
            named += [(NO_RESULT, "plain", chances[""])] if "" in chances else []
            slices = [Slice(name, tone, float(p), percent(p), "") for name, tone, p in named if p]
        fill = Fill({f"{TRYING}{check.id} {part.id}": value})
        written = {value_words(source, value) for source in source_parts(game, part)}
        label = written.pop() if len(written) == 1 else value_words(part, value)
        columns.append(Column(label, slices, fill))
    others = [Button(str(each), Fill({f"{TRYING}{check.id}": each.id})) for each in check.inputs]
    return Spread(str(part), columns, shown.index(now), others if len(others) > 1 else [])
