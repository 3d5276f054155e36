"""A step closes some open moves and leaves others, by the cases of one rule."""

import pytest

from sixfold.campaign.seats import GM, Seat
from sixfold.open_campaign.campaign_store import CampaignStore
from sixfold.open_campaign.state import OpenMove
from sixfold.ui.actions import Act
from tests.helpers.driver import Driver

ADA, BO = Seat("player", "ada", frozenset({1})), Seat("player", "bo", frozenset({2}))


def stays_open(seat, change, *, closes="all", kind="move", **fields):
    """Open a move of Ada's, make one more step, and return whether the move is still open."""
    opened = Driver.playing().opened
    store = CampaignStore(lambda stored: opened.game, opened.save, lambda campaign: [])
    entry = store.new_entry(ADA, Driver.now, kind)
    move = OpenMove(entry.id, Act("check"), answered_by="ada", **fields)
    store.commit(ADA, "Check", entries={entry.id: entry}, opened=move)
    campaign = store.state.fresh()
    vars(campaign).update(change)
    store.commit(seat, "Change", campaign=campaign, closes=closes)
    return move in store.state.moves


IN_THE_OPEN, IN_SECRET, NEW_SCENE = {"name": "Ashfall"}, {"gm_notes": "Hush"}, {"scene": 99}


def test_a_seat_closes_its_own_offers_and_not_anothers():
    assert not stays_open(ADA, IN_THE_OPEN)
    assert stays_open(BO, IN_THE_OPEN) and stays_open(GM, IN_THE_OPEN)


def test_offers_to_several_seats_are_closed_by_none_of_them_alone():
    assert not stays_open(ADA, IN_THE_OPEN, heroes=[1])
    assert stays_open(ADA, IN_THE_OPEN, heroes=[1, 2])


def test_a_new_scene_closes_every_seats_offers():
    assert not stays_open(GM, NEW_SCENE)


@pytest.mark.parametrize(("seat", "change"), [(ADA, IN_THE_OPEN), (GM, NEW_SCENE)])
def test_nothing_closes_a_move_that_waits_for_an_answer(seat, change):
    assert stays_open(seat, change, waiting=True)


def test_a_secret_step_leaves_the_offers_that_players_can_see():
    assert not stays_open(GM, IN_THE_OPEN, heroes=[1])
    assert stays_open(GM, IN_SECRET, heroes=[1])


def test_an_aside_closes_only_a_fleeting_offer_and_a_note_closes_none():
    assert stays_open(ADA, IN_THE_OPEN, closes="fleeting")
    assert not stays_open(ADA, IN_THE_OPEN, closes="fleeting", kind="scene")
    assert stays_open(ADA, IN_THE_OPEN, closes="none", kind="scene")
