"""These tests check the sparks' lines and decks."""

import re
from collections import Counter
from typing import get_args

import pytest

from sixfold.errors import Refusal
from sixfold.sparks import SETTINGS, Kind, Need, about, deck, questions

NEEDS, KINDS = get_args(Need), get_args(Kind)
TWISTS = ("person", "group", "event", "feeling", "thing", "place")
NOT_TWISTS = [need for need in NEEDS if need not in TWISTS]


def every_line():
    """Return every line, as often as it was written."""
    for need in NEEDS:
        decks = [deck(need, setting) for setting in SETTINGS]
        shared = set.intersection(*map(set, decks))
        yield from shared
        yield from (line for lines in decks for line in lines if line not in shared)
    for kind in KINDS:
        for need in (*NOT_TWISTS, TWISTS[0]):
            yield from about(need, kind)


def test_there_are_five_settings_and_another_is_refused():
    assert [*SETTINGS] == ["any", "fantasy", "space", "modern", "gothic"]
    with pytest.raises(Refusal, match="gothic"):
        deck("snag", "western")


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_deck_has_44_different_lines_and_a_third_are_the_settings_own(setting):
    for need in NEEDS:
        lines = deck(need, setting)
        others = {line for other in SETTINGS if other != setting for line in deck(need, other)}
        assert len(set(lines)) == len(lines) >= 44, need
        assert 3 * len(set(lines) - others) >= len(lines), need


@pytest.mark.parametrize("kind", KINDS)
def test_every_need_has_14_lines_about_what_the_campaign_already_has(kind):
    for need in NEEDS:
        assert len(set(about(need, kind))) >= 14, need


def test_no_line_repeats_anywhere():
    counts = Counter(line.casefold() for line in every_line())
    assert [line for line, count in counts.items() if count > 1] == []


def test_every_line_is_plain_and_short_enough_to_be_a_name():
    name = re.compile(r"[A-Z][\w ,'-]{3,57}\w")
    assert [line for line in every_line() if not name.fullmatch(line)] == []


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_setting_has_story_questions_of_its_own_before_a_dozen_for_any(setting):
    asked = questions(setting)
    others = {line for other in SETTINGS if other != setting for line in questions(other)}
    assert [line in others for line in asked] == [False] * (len(asked) - 12) + [True] * 12
    assert len(set(asked)) == len(asked) >= 16
    assert all(line.endswith("?") for line in asked)
