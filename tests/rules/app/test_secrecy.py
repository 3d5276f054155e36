"""Campaigns that differ only in their secrets are the same to a player."""

import random

import pytest

from sixfold.app.book import editions, saving
from sixfold.book.compose import book_of
from sixfold.campaign import campaign
from sixfold.campaign.seats import GM
from sixfold.games import GAMES
from sixfold.open_campaign import campaign_store, projection
from sixfold.open_campaign.undoing import step_marks
from tests.helpers.planted_leaks import leaking
from tests.helpers.twins import Twins


def played(game, seed):
    return Twins(game, seed, random.SystemRandom()).play(30)  # conftest has seeded that


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_a_players_replies_exports_books_and_links_do_not_depend_on_the_secrets(game, seed):
    twins = played(game, seed)
    assert twins.open_steps >= 8 and twins.secret_steps >= 8
    assert twins.both[0].state != twins.both[1].state


LEAKS = {
    "hiding does not reach back": (campaign.Campaign, "hidden_ids", lambda self: frozenset()),
    "GM notes stay on a sheet": (projection, "public_character", lambda who: who),
    "secret clocks are listed": (projection, "in_view", leaking("clocks")),
    "scenes stay in the campaign": (projection, "in_view", leaking("scenes")),
    "GM notes stay on a person": (projection, "public_loose_end", lambda end: end),
    "the book is the GM's": (
        editions,
        "book_of",
        lambda opened, detail: book_of(opened.seen_from(GM), detail),
    ),
    "the saved book alone is the GM's": (
        saving,
        "chosen_edition",
        lambda view, choose=editions.chosen_edition: (
            view.form.values.update(secrets=True),
            choose(view),
        )[1],
    ),
    "undo names a secret step": (
        campaign_store,
        "step_marks",
        lambda seat, label, public_label, **more: step_marks(seat, label, label, **more),
    ),
    "hidden foes are counted": (
        campaign.Campaign,
        "add_foe",
        lambda self, foe, where, add=campaign.Campaign.add_foe: (
            self.new_id(),
            add(self, foe, where),
        ),
    ),
}


@pytest.mark.long
@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_is_found(leak, monkeypatch):
    monkeypatch.setattr(*LEAKS[leak])
    with pytest.raises(AssertionError, match="a secret shows"):
        for seed in range(4):
            played("tiny-2d6", seed)
