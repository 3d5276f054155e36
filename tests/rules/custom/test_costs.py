"""A request works out only the odds that it shows, and no more than its budget."""

import pytest

from sixfold.custom import chances, coverage, roll_odds
from sixfold.dice.chances import REQUEST_ODDS
from tests.helpers.driver import GM, Driver, a_page, parts
from tests.helpers.transfers import accept
from tools.bench.limits.games import keep_three_pools


@pytest.fixture
def playing():
    gm = Driver(seat="gm")
    opened = accept(gm, keep_three_pools())["then"][-1]["page"]
    gm.submit(opened, "quick")
    return gm, opened["subject"]


@pytest.fixture
def counted(monkeypatch):
    """Record every roll whose weights are asked for."""
    rolls, count = set(), roll_odds.roll_weights
    for module in (roll_odds, chances, coverage):
        monkeypatch.setattr(module, "roll_weights", lambda roll: rolls.add(roll) or count(roll))
    return rolls


def test_the_gm_screen_works_out_only_the_check_that_it_shows(playing, counted):
    reply = playing[0].ask(pages=GM)
    assert {roll.pools[0].groups[0].high for roll in counted} == {12}
    (grid,) = (grid for grid in parts(reply, "Grid") if grid["columns"][0] == "Pool")
    assert (grid["title"], len(grid["rows"])) == ("Check 0", 11)


def test_the_rules_page_keeps_to_one_budget_and_says_what_it_left_out(playing, counted):
    gm, game = playing
    page = gm.look(a_page("rules", game))
    assert (
        sum(roll_odds.roll_steps(roll, REQUEST_ODDS.steps) for roll in counted)
        <= REQUEST_ODDS.steps
    )
    titles = [grid["title"] for grid in parts(page, "Grid") if grid["columns"][0] == "Pool"]
    assert (titles[0], titles[-1]) == ("Check 0", "Check 19 (11 rows not worked out)")
    assert gm.look(a_page("rules", game)) == page
