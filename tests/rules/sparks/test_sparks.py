"""These tests check the sparks' lines and decks."""

import re
from collections import Counter
from typing import get_args

import pytest

from sixfold.book.chance import spark_clause
from sixfold.errors import Refusal
from sixfold.names import short_form
from sixfold.sparks import SETTINGS, Kind, Need, about, deck, filled, near_the_end, questions, ties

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


def every_line_with_a_name():
    for need in (*NEEDS, "hero"):
        yield from near_the_end(need)
        for kind in KINDS:
            yield from (*about(need, kind), *ties(need, kind))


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
    who = ("person", "group", "hero") if kind == "person" else ()
    for need in (*NOT_TWISTS, *who):
        assert len(set(about(need, kind))) >= 14, need
    assert all(ties(need, kind) for need in ("event", "feeling", "thing"))


def test_a_line_about_something_known_names_it_once_and_suits_a_plural():
    singular_verb = re.compile(r"(^|and )\{name\} (is|was|has|\w+[^s]s)\b")
    for line in every_line_with_a_name():
        sentence = filled(line, "the {twins}", "A key")
        assert sentence.lower().count("the {twins}") == 1 and sentence[0].isupper()
        assert not singular_verb.search(line)


def test_no_line_repeats_anywhere():
    counts = Counter(line.casefold() for line in (*every_line(), *every_line_with_a_name()))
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


@pytest.mark.parametrize(
    ("kind", "name"),
    [("person", "Pavel, the steward"), ("person", "The twins"), ("place", "A mill")],
)
def test_only_a_name_keeps_its_capital_when_the_book_joins_a_spark_to_an_answer(kind, name):
    lines = [line for need in ("snag", "relief", "boon", "blow") for line in about(need, kind)]
    clauses = [spark_clause(filled(line, short_form(name)), name) for line in lines]
    capitals = {clause.split()[0] for clause in clauses if clause[0].isupper()}
    assert capitals == ({"Pavel"} if "Pavel" in name else set())
