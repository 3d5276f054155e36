"""The start screen offers to continue the last campaign, and says when it was played."""

import pytest

from sixfold.app.ago import DAY, HOUR, MINUTE, ago
from tests.helpers.driver import Driver, a_page, parts


def test_continue_offers_the_last_campaign_played_and_never_just_dice():
    driver = Driver.playing("fengrave")
    driver.campaign, driver.now = "", driver.now + DAY
    driver.submit(a_page("game", "tiny-2d6"), "quick")
    last, state = driver.campaign, driver.state
    driver.campaign, driver.now = "", driver.now + 9 * DAY
    driver.submit(a_page("just-dice"), "open")
    panel = driver.look("campaigns")
    assert (panel["title"], panel["main"]["action"]["campaign"]) == (state["name"], last)
    assert panel["main"]["hint"] == f"{state['heroes'][0]['name']} · Scene 1 · nine days ago"
    assert len([*parts(panel, "Listing")]) == 2


@pytest.mark.parametrize(
    ("passed", "zone", "words"),
    [
        (-HOUR, 0, "just now"),
        (45 * MINUTE, 0, "45 minutes ago"),
        (90 * MINUTE, 0, "an hour ago"),
        (8 * HOUR, 0, "eight hours ago"),
        (8 * HOUR, -300, "yesterday"),
        (13 * DAY, 0, "13 days ago"),
        (21 * DAY, 0, "three weeks ago"),
        (100 * DAY, 0, "three months ago"),
        (400 * DAY, 0, "a year ago"),
    ],
)
def test_time_is_told_in_words_by_the_players_own_calendar(passed, zone, words):
    noon = 20_000 * DAY + 12 * HOUR
    assert ago(noon - passed, noon, zone) == words
