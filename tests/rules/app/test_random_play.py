"""Taps and types at random through whatever the app shows, in every game."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixfold.games import GAMES
from tests.helpers.driver import Driver, a_page
from tests.helpers.random_taps import assert_a_reload_changes_nothing, seed_the_dice, take_a_step


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(seed=st.integers(0, 2**32), real_dice=st.booleans(), seat=st.sampled_from(["gm", "player"]))
def test_any_play_is_safe_undoable_and_saved(game, seed, real_dice, seat):
    rng = random.Random(seed)
    with pytest.MonkeyPatch.context() as patch:
        seed_the_dice(patch, rng)
        patch.setattr("sixfold.device.campaigns.choice", rng.choice)
        driver = Driver.playing(game, seat=seat)
        driver.submit(a_page("bestiary", "0", values={"count": 2}), f"ready {rng.randrange(6)}")
        driver.act("new-hero")
        driver.real_dice = real_dice
        accepted = sum(take_a_step(rng, driver) for _ in range(40))
    assert accepted >= 12, "a test in which all is refused shows nothing"
    assert_a_reload_changes_nothing(driver)
