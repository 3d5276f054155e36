"""Finds the page for a place in a description, and keeps what was changed on it."""

from collections.abc import Callable
from typing import Any

from sixfold.app.builder import (
    amounts,
    checks,
    extras,
    odds_preview,
    overview,
    results,
    rolls,
    sheets,
)
from sixfold.app.builder.context import Bench
from sixfold.app.rules.rules_update import play_custom_game
from sixfold.app.view import Gone, View
from sixfold.custom import description as d
from sixfold.device.house_rules import is_borrowed
from sixfold.ui.actions import Close
from sixfold.ui.widgets import Button

MOST_WARNINGS = 2

_BY_NAME: dict[str, Callable[[Bench], None]] = {
    "checks": overview.new_check_page,
    "cover": extras.cover_page,
    "foes": extras.foes_page,
    "heroes": extras.heroes_page,
    "oracle": extras.oracle_page,
    "rules": extras.rules_page,
    "tables": extras.tables_page,
}
_BY_KIND: dict[type, Callable[[Bench, Any], None]] = {
    d.Check: checks.check_page,
    d.Chip: checks.chip_page,
    d.Counter: sheets.counter_page,
    d.Dice: rolls.dice_page,
    d.Hero: extras.hero_page,
    d.Input: amounts.input_page,
    d.List: sheets.list_page,
    d.Ready: extras.foe_page,
    d.Reroll: checks.reroll_page,
    d.Result: results.result_page,
    d.Sheet: sheets.sheet_page,
    d.Stat: sheets.stat_page,
    d.Table: extras.table_page,
    d.Topic: extras.topic_page,
    d.Track: sheets.track_page,
}


def edit(view: View) -> None:
    bench = Bench(view)
    if view.form.press in ("undo", "redo"):
        return
    _draw(bench)
    _foot(bench)
    if bench.editing and bench.game != bench.draft.game:
        before = {check.id: check for check in bench.draft.game.checks}
        for check in bench.game.checks:
            amounts.drop_unused_inputs(before.get(check.id, check), check)
        key = view.form.press or next(iter(view.form.values))
        label = bench.label or view.form.labels.get(key, "Change")
        bench.draft.commit(bench.game, label, bench.run)


def _draw(bench: Bench) -> None:
    path, node, save = bench.path, bench.trail[-1], bench.draft.save
    if bench.house and path and (path[0] not in ("checks", "sheet") or any(map(is_borrowed, path))):
        raise Gone
    if not path:
        overview.game_page(bench, save) if save else overview.house_page(bench)
    elif len(path) == 1 and path[0] in _BY_NAME:
        _BY_NAME[path[0]](bench)
    elif type(node) in _BY_KIND:
        _BY_KIND[type(node)](bench, node)
    elif amounts.is_amount(bench):
        amounts.amount_page(bench, node)
    else:
        raise Gone


def _foot(bench: Bench) -> None:
    """The odds stay in view on every page that can change them."""
    view, check, save = bench.view, bench.nearest(d.Check), bench.draft.save
    # Here, a new warning moves nothing that is under a finger. A part's change may harm its check.
    left = bench.problems_within(*bench.path[: 2 if check else None])
    if stat := bench.nearest(d.Stat):
        check = next(
            (c for c in bench.game.checks if odds_preview.input_from(bench, c, stat)), None
        )
    elif save and not bench.path:
        check = next(iter(bench.game.checks), None)
    with view.form.section(look="foot"):
        for text in left[:MOST_WARNINGS]:
            view.form.warn(text)
        if check and not bench.editing:
            odds_preview.odds_in_view(bench, check)
    if not (save and (not bench.path or bench.trail[-1] is check)):
        if bench.path != ["checks"]:
            view.panel.main = Button("Done", Close(), look="main")
    elif view.main_button("play", "Play"):
        play_custom_game(view, save)
