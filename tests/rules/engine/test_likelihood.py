"""These tests check the oracles' likelihoods against the real move."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sixfold import Adventure
from sixfold.games import GAMES
from sixfold.ui.widgets import Choice, OddsBar
from tests.helpers.driver import Driver
from tests.rules.games.playing import Playing

YES = {
    "tiny-2d6": ["2/9", "1/3", "1/2", "2/3", "3/4"],
    "anyone-can-try": ["1/8", "1/4", "1/2", "3/4", "7/8"],
}
KEYS = ["far-fetched", "unlikely", "even", "likely", "almost-sure"]


def showing(faces):
    left = iter(faces)
    return lambda count, low, high: [next(left, 1) for _ in range(count)]


@pytest.mark.parametrize(("game", "key"), list(product(YES, KEYS)))
def test_the_bar_gives_the_odds_of_every_throw_through_the_real_move(game, key):
    table, values, found = Playing(GAMES[game]), {"likelihood": key}, Counter()
    for faces in product(range(1, 7), repeat=3):
        answer = table.act("ask", showing(faces), values).entry.beats[0].outcome
        found["Twist" if "twist" in answer else answer.partition(",")[0]] += Fraction(1, 216)
    (bar,) = [w for w in table.preview("ask", values) if isinstance(w, OddsBar)]
    assert {each.label: Fraction(each.exact) for each in bar.slices} == found
    assert found["Yes"] == Fraction(YES[game][KEYS.index(key)])
    assert found["Twist"] == Fraction(game == "tiny-2d6", 6)


@pytest.mark.parametrize(
    ("key", "faces", "stands", "answer"),
    [
        ("likely", [4], 0, "Yes, certainly"),
        ("likely", [1, 5], 1, "Yes, and also…"),
        ("likely", [1, 2], 0, "No, and also…"),
        ("likely", [2, 6], 0, "No, but…"),
        ("almost-sure", [1, 3], 1, "Yes, but…"),
        ("almost-sure", [1, 6, 4], 2, "Yes, certainly"),
        ("almost-sure", [2, 2, 2], 0, "No, but…"),
        ("unlikely", [5, 2], 1, "No, but…"),
        ("far-fetched", [3, 5, 6], 0, "Yes, but…"),
    ],
)
def test_a_further_try_stands_only_when_it_goes_the_likely_way(key, faces, stands, answer):
    values = {"likelihood": key}
    (beat,) = Playing(GAMES["tiny-2d6"]).act("ask", faces, values).entry.beats
    assert [place for place, die in enumerate(beat.dice) if not die.dropped] == [stands]
    result = Adventure("tiny-2d6").play("ask", values, faces=faces)
    assert (result.outcome, result.faces) == (answer, tuple(faces))


@pytest.mark.parametrize("game", YES)
def test_even_is_the_default_and_no_likelihood_outlasts_its_question(game):
    table = Playing(GAMES[game])
    (field,) = [w for w in table.preview("ask") if isinstance(w, Choice)]
    assert (field.value, field.keep, [o.value for o in field.options]) == ("even", False, KEYS)
    assert table.act("ask", [1]).entry.title == "Ask"


def test_real_dice_are_asked_for_one_try_at_a_time_in_any_game():
    driver = Driver.playing("fengrave", real_dice=True)
    driver.act("ask", {"likelihood": "almost-sure"})
    for face in "124":
        driver.faces(face)
        driver.reload()
    entry = driver.entries()[-1]
    (beat,) = entry["beats"]
    assert (entry["title"], entry["status"]) == ("Ask · Almost sure", "done")
    assert [die["dropped"] for die in beat["dice"]] == [True, True, False]
    assert beat["outcome"].startswith("Yes")


@pytest.mark.parametrize("game", YES)
def test_a_gist_agrees_with_the_words_of_its_answer(game):
    oracle = GAMES[game].oracle
    for face, answer in enumerate(oracle.answers, 1):
        assert oracle.gist(face) == ("Twist" if "twist" in answer else answer.partition(",")[0])
