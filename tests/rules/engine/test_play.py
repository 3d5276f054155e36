"""These tests check how a move gets its dice from `Play`."""

import pytest

from sixfold.engine import Campaign, Play
from sixfold.engine.play import Dice, Question
from sixfold.journal.entry import Entry


def always(face):
    return lambda count, low, high: [face] * count


def new_play(source, answers=None):
    campaign = Campaign(game="any", settings=None)
    return Play(campaign, Entry(kind="move"), answers or {}, Dice(source, always(1)))


def test_a_roll_without_a_beat_leaves_the_entry_alone_and_replays():
    play = new_play(always(4))
    assert [die.face for die in play.roll_without_beat("step", 2)] == [4, 4]
    assert play.entry.beats == []
    again = new_play(always(6), play.answers)
    assert [die.face for die in again.roll_without_beat("step", 2)] == [4, 4]


def test_a_roll_without_a_beat_asks_for_real_dice_unless_it_is_secret():
    play = new_play(None)
    assert [die.face for die in play.roll_without_beat("hidden", 1, secret=True)] == [1]
    with pytest.raises(Question) as asked:
        play.roll_without_beat("open", 1, "Luck")
    assert asked.value.title == "Luck: what do the dice show?"
