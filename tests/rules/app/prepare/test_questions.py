"""An adventure brings its question, without its play, and never as a second open one."""

import json

import pytest

from sixfold.campaign.campaign import MOST_STEPS, LooseEnd
from sixfold.games import GAMES
from sixfold.ui.form import Form
from tests.helpers.driver import Driver, a_page
from tests.helpers.transfers import accept, handout, words

READY = a_page("ready-adventure", "tiny-2d6")
LETTER = "Will Ottilie read her letter?"


def running(game="tiny-2d6"):
    gm = Driver(seat="gm")
    gm.tap(a_page("ready-adventure", game), "Run this adventure")
    return gm


def with_threads(*threads):
    gm = running()
    opened = gm.opened
    with opened.changing(Form()):
        opened.campaign.threads = [*threads]
    return gm


def question(name="Who rang?", **more):
    return LooseEnd(id=901, name=name, is_question=True, **more)


def received(text):
    other = Driver(seat="gm")
    accept(other, text)
    return other


def passed_on(gm):
    return received(handout(gm, "share-adventure"))


def threads(gm):
    return [(end.name, end.is_question, end.secret) for end in gm.opened.campaign.threads]


def seen_by_players(gm):
    return json.dumps(gm.ask(pages=["loose-ends", "players"], seat="player")["panels"])


@pytest.mark.parametrize("game", GAMES)
def test_a_ready_adventure_has_a_question_in_view_which_is_passed_on_with_it(game):
    gm = running(game)
    name = gm.opened.campaign.question.name
    assert name.endswith("?") and len(name) <= 32
    for each in (gm, passed_on(gm)):
        assert threads(each) == [(name, True, False)] and name in seen_by_players(each)


def test_a_question_is_passed_on_open_with_no_steps_and_with_its_notes_kept_from_the_players():
    played = question(steps=3, steps_needed=6, done=True, notes="It was Jory", gm_notes="Or not")
    gm = with_threads(played)
    assert "Who rang?" in words(gm.look("share-adventure"))
    other = passed_on(gm)
    arrived = other.opened.campaign.question
    assert (arrived.steps, arrived.steps_needed, arrived.done) == (0, 6, False)
    assert (arrived.notes, arrived.gm_notes) == ("", "It was Jory\n\nOr not")


@pytest.mark.parametrize("hidden_by", [{"secret": True}, {"about": 900}])
def test_a_hidden_question_arrives_as_a_secret(hidden_by):
    gm = with_threads(LooseEnd(id=900, name="The bell", secret=True), question(**hidden_by))
    other = passed_on(gm)
    assert threads(other) == [("Who rang?", True, True)]
    assert "Who rang?" not in seen_by_players(other)


def test_a_question_that_was_kept_from_the_story_is_play_and_stays_behind():
    assert threads(passed_on(with_threads(question(origin=5)))) == []


@pytest.mark.parametrize(
    ("done", "arrives"), [(False, (LETTER, False, True)), (True, (LETTER, True, False))]
)
def test_an_adventure_brings_a_question_only_to_a_story_with_no_open_one(done, arrives):
    gm = with_threads(question(done=done))
    for _ in range(2):  # The second time adds nothing.
        gm.tap(READY, "Run this adventure")
        assert threads(gm) == [("Who rang?", not done, False), arrives]


def test_a_file_cannot_bring_two_questions_or_steps_out_of_range():
    file = json.loads(handout(running(), "share-adventure"))
    file["plot"]["threads"] = [
        {"name": "First?", "is_question": True, "steps": 7, "steps_needed": 10**6},
        {"name": "Second?", "is_question": True, "steps_needed": -1},
    ]
    other = received(json.dumps(file))
    assert threads(other) == [("Second?", False, True), ("First?", True, False)]
    steps = [(end.steps, end.steps_needed) for end in other.opened.campaign.threads]
    assert steps == [(0, 1), (0, MOST_STEPS)]
