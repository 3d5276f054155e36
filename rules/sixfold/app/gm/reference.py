"""This module shows the tables and the odds that a GM looks up during play."""

from typing import Any

from sixfold.app.random_tables.table_widgets import table_listing
from sixfold.app.view import View
from sixfold.device.campaigns import oracle_of
from sixfold.engine.game import AnyGame
from sixfold.ui.actions import Open, Page
from sixfold.ui.widgets import Grid

_ODDS_GRIDS: dict[tuple[object, str], Grid] = {}


def show_reference(view: View) -> None:
    """Show the pinned random tables, and fold away the game's tables, its odds and the oracle."""
    form, game = view.form, view.game
    with form.section("Reference", "plain"):
        pinned = view.library.lists().pinned
        for table in view.library.tables.index():
            if table.id in pinned:
                form.add(table_listing(view, table))
        oracle = oracle_of(view.campaign).tables
        with form.section("The game's tables", "fold"):
            form.add(*(grid for topic in game.rules for grid in topic.tables if grid not in oracle))
        with form.section("Odds", "fold"):
            form.add(_odds_grid(game, view.campaign.settings))
        with form.section("Oracle", "fold"):
            form.add(*oracle)
        with form.section(look="row"):
            form.link("Rules", Open(Page("rules", game.id)), "book")
            form.link("Random tables", Open(Page("tables")), "dice")


def _odds_grid(game: AnyGame, settings: Any) -> Grid:
    """Return the odds of the basic check. They are cached, as this is drawn after every roll."""
    key = game.odds, repr(settings)
    if key not in _ODDS_GRIDS:
        _ODDS_GRIDS[key] = game.odds(settings)[0].grid()
    return _ODDS_GRIDS[key]
