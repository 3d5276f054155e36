"""For a player who writes "I", the book's own sentences say "I" too."""

import re
from typing import get_args

import pytest

from sixfold import sparks
from sixfold.book.first_person import hero_as_i, you_as_i
from tests.helpers.stories import Story


@pytest.mark.parametrize(
    ("spark", "told"),
    [
        ("You were lied to", "I was lied to"),
        ("Someone you care for is watching you", "Someone I care for is watching me"),
        ("You hurt yourself, and lose your way", "I hurt myself, and lose my way"),
        ("Nobody knows that you are here", "Nobody knows that I am here"),
        ("You drop the question “Are you mine?”", "I drop the question “Are you mine?”"),
    ],
)
def test_a_spark_is_told_by_its_hero(spark, told):
    assert you_as_i(spark) == told


def test_no_spark_is_left_with_a_wrong_pronoun():
    needs = get_args(sparks.Need)
    lines = {line for need in needs for each in sparks.SETTINGS for line in sparks.deck(need, each)}
    for need in needs:
        lines |= {line for kind in get_args(sparks.Kind) for line in sparks.about(need, kind)}
        lines |= {*sparks.near_the_end(need)}
    wrong = (
        r"(?i)\byou(?!n|t)|\bme (?:are|were|have|can|will|must|need)\b"
        r"|\b(?:to|for|of|with|on) I\b|I$"
    )
    assert len(lines) > 1000
    assert [told for told in map(you_as_i, lines) if re.search(wrong, told)] == []


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("Mrs Adair passes out", "I pass out"),
        ("Mrs Adair has grown", "I have grown"),
        ("a feeling holds Mrs Adair back", "a feeling holds me back"),
        ("An old injury troubles Mrs Adair", "An old injury troubles me"),
    ],
)
def test_the_hero_is_i_or_me(words, told):
    assert hero_as_i(words, "Mrs Adair") == told


@pytest.mark.parametrize(
    ("note", "told"), [("I wait.", "I drop my lamp."), ("Ada waits.", "*You drop your lamp.*")]
)
def test_the_players_own_person_decides(note, told):
    story = Story.begin()
    story.note(note)
    story.spark("trouble", "You drop your lamp")
    assert story.told() == [note, told]


@pytest.mark.parametrize(
    ("hero", "words", "told"),
    [
        ("Mark", "The attack finds its mark.", "The attack finds its mark."),
        ("Mark", "All this leaves its mark on Mark", "All this leaves its mark on me"),
        ("Price", "It works, at a price.", "It works, at a price."),
        ("The Stranger", "a feeling holds the Stranger back", "a feeling holds me back"),
        ("ada", "Ada goes down.", "I go down."),
    ],
)
def test_an_ordinary_word_is_not_taken_for_the_heros_name(hero, words, told):
    assert hero_as_i(words, hero) == told
