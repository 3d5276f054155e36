"""This module finds the page for a place in a description, and commits what it changed."""

from collections.abc import Callable
from typing import Any

from sixfold.app.builder import (
    amounts,
    checks,
    extras,
    inputs,
    odds_preview,
    overview,
    results,
    rolls,
    sheets,
)
from sixfold.app.builder.context import BuilderContext
from sixfold.app.rules.rules_update import play_custom_game
from sixfold.app.view import Gone, View
from sixfold.custom import description as d
from sixfold.device.house_rules import is_borrowed
from sixfold.ui.actions import Close
from sixfold.ui.widgets import Button

MOST_WARNINGS = 2

_PAGES_BY_FIELD: dict[str, Callable[[BuilderContext], None]] = {
    "checks": overview.new_check_page,
    "cover": extras.cover_page,
    "foes": extras.foes_page,
    "heroes": extras.heroes_page,
    "oracle": extras.oracle_page,
    "rules": extras.rules_page,
    "tables": extras.tables_page,
}
_PAGES_BY_TYPE: dict[type, Callable[[BuilderContext, Any], None]] = {
    d.Check: checks.check_page,
    d.Chip: checks.chip_page,
    d.Counter: sheets.counter_page,
    d.Dice: rolls.dice_page,
    d.Hero: extras.hero_page,
    d.Input: inputs.input_page,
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


def build_page(view: View) -> None:
    """Draw the part of a draft that the subject names, and commit any change to it."""
    builder = BuilderContext(view)
    if view.form.press in ("undo", "redo"):  # The draft has carried it out.
        return
    _draw_body(builder)
    _draw_footer(builder)
    _draw_main_button(builder)
    if builder.is_editing and builder.game != builder.draft.game:
        _commit(builder)


def _commit(builder: BuilderContext) -> None:
    form = builder.form
    before = {check.id: check for check in builder.draft.game.checks}
    for check in builder.game.checks:
        inputs.drop_unused_inputs(before.get(check.id, check), check)
    key = form.press or next(iter(form.values))
    label = builder.undo_label or form.labels.get(key, "Change")
    builder.draft.commit(builder.game, label, builder.undo_group)


def _draw_body(builder: BuilderContext) -> None:
    path, node, save = builder.path, builder.nodes[-1], builder.draft.save
    if not path and save:
        overview.game_page(builder, save)
    elif not path:
        overview.house_page(builder)
    elif builder.is_house_rules and not _is_in_house_rules(path):
        raise Gone
    elif len(path) == 1 and path[0] in _PAGES_BY_FIELD:
        _PAGES_BY_FIELD[path[0]](builder)
    elif type(node) in _PAGES_BY_TYPE:
        _PAGES_BY_TYPE[type(node)](builder, node)
    elif amounts.is_amount(builder):
        amounts.amount_page(builder, node)
    else:
        raise Gone


def _is_in_house_rules(path: list[str]) -> bool:
    """Return whether house rules can edit this. What they borrow from the game, they cannot."""
    return path[0] in ("checks", "sheet") and not any(map(is_borrowed, path))


def _draw_footer(builder: BuilderContext) -> None:
    """Draw the problems that the page has not shown, and the odds that it can change.

    They are at the foot, where a new warning moves nothing that is under a finger.
    """
    # A change to any part of a check may cause a problem elsewhere in that check.
    place = builder.path[:2] if builder.nearest(d.Check) else builder.path
    problems = builder.take_problems(*place)
    check = _previewed_check(builder)
    with builder.form.section(look="foot"):
        for text in problems[:MOST_WARNINGS]:
            builder.form.warn(text)
        if check and not builder.is_editing:
            odds_preview.show_odds(builder, check)


def _previewed_check(builder: BuilderContext) -> d.Check | None:
    """Return the check whose odds belong on this page, if any do."""
    game = builder.game
    if stat := builder.nearest(d.Stat):
        using = (check for check in game.checks if odds_preview.input_from_stat(game, check, stat))
        return next(using, None)
    if not builder.path and not builder.is_house_rules:
        return next(iter(game.checks), None)
    return builder.nearest(d.Check)


def _draw_main_button(builder: BuilderContext) -> None:
    """Offer "Play" on the page of a game or a check, and "Done" on the pages within them."""
    view, save = builder.view, builder.draft.save
    # The page of foes or of an oracle that the game lacks has None for its part, and offers "Play".
    if save and isinstance(builder.nodes[-1], d.Description | d.Check | None):
        if view.main_button("play", "Play"):
            play_custom_game(view, save)
    elif builder.path != ["checks"]:  # That page closes when a way to roll is picked.
        view.panel.main = Button("Done", Close(), look="main")
