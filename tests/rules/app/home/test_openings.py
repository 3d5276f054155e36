"""A ready opening brings a question, and nothing that is rolled with it contradicts it."""

import json

import pytest

from sixfold import custom
from sixfold.app import catalogue_json
from sixfold.custom.description import Hero
from sixfold.games import GAMES
from sixfold.sharing.game_changes import game_changes
from sixfold.sparks import SETTINGS
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.own_rules import housed
from tests.helpers.prepared_scenes import import_notes, start

ONE_LINE = 32  # So many characters fit beside the steps on a phone that is 360 px wide.
ENDED = "An emotional event has just ended what came before"


def assert_each_has_its_own_question(starters):
    for starter in starters:
        assert starter.question.endswith("?") and len(starter.question) <= ONE_LINE
        assert starter.setting in SETTINGS
    assert len({starter.question for starter in starters}) == len(starters) > 0


def test_every_starter_of_every_game_has_its_own_question_that_fits_on_a_line():
    assert_each_has_its_own_question([each for game in GAMES.values() for each in game.starters()])


@pytest.mark.parametrize("template", custom.TEMPLATES)
def test_every_opening_of_a_template_has_a_question_written_for_it(template):
    description = custom.template(template)
    starters = custom.compile(description).starters()
    assert [each.question for each in starters] == [hero.question for hero in description.heroes]
    assert_each_has_its_own_question(starters)


@pytest.mark.parametrize(
    ("heroes", "question"),
    [
        ([], "Can the trouble be put right?"),
        ([Hero(id="ada", question=" ")], "Can the trouble be put right?"),
        ([Hero(id="ada", question=" Who knocked? ")], "Who knocked?"),
        ([Hero(id="ada", opening="A quiet morning.")], ""),
    ],
)
def test_a_custom_game_is_given_a_question_only_with_the_opening_that_it_fits(heroes, question):
    description = custom.template("three-bands")
    description.heroes = heroes
    (starter,) = custom.compile(description).starters()
    assert starter.question == question


def test_a_game_with_no_question_is_written_without_the_field():
    description = custom.template("three-bands")
    description.heroes[0].question = ""
    assert "question" not in custom.to_data(description)["heroes"][0]


def test_the_builder_edits_a_question_and_an_update_lists_the_change():
    builder = BuilderDriver.changing().tap("Ready heroes", "Isaude Crake")
    before = builder.game
    builder.set("The story's question (optional)", "Whose wagon is it?")
    assert custom.compile(builder.game).starters()[0].question == "Whose wagon is it?"
    ((_, change),) = game_changes(before, builder.game)
    assert change == "Their story's question changes"


def test_what_is_read_while_python_loads_is_the_opening_that_then_begins():
    for listed in json.loads(catalogue_json()):
        for number, starter in enumerate(GAMES[listed["id"]].starters()):
            opening, question, _ = (w["text"] for w in listed["openings"][number]["widgets"])
            driver = Driver()
            driver.submit(a_page("game", listed["id"], values={"opening": number}), "quick")
            assert opening in [entry["text"] for entry in driver.entries()]
            assert (opening, question) == (starter.opening, starter.question)


def heading(driver):
    views = parts(driver.look("story"), "EntryView")
    (view,) = (each for each in views if each["entry"]["kind"] == "scene")
    return view


def outcomes(view):
    return [beat["outcome"] for beat in view["entry"]["beats"]]


@pytest.mark.parametrize(("faces", "button"), [("1 6", "Who?"), ("3 5", "Who?"), ("5 6", "What?")])
def test_real_dice_tell_the_opening_twist_and_a_spark_says_who_or_what_it_was(faces, button):
    driver = Driver.playing(real_dice=True)
    driver.faces(faces)
    view = heading(driver)
    assert " has just " in outcomes(view)[0] and view["buttons"] == []
    assert [each["label"] for each in view["follow_ups"]] == [button]


def without_a_scene(game, oracle):
    """Return the GM of a new campaign that plays with this oracle and with real dice."""
    gm = Driver(seat="gm", real_dice=True)
    gm.tap(a_page("ready-adventure", game), "Run this adventure")
    gm.submit(a_page("settings", values={"oracle": oracle}))
    import_notes(gm, "## The ford\n> The river is up.")
    return gm


@pytest.mark.parametrize("oracle", ["twists", "six-answers"])
def test_a_prepared_first_scene_is_not_ended_by_its_twist_with_either_oracle(oracle):
    gm = without_a_scene("tiny-2d6", oracle)
    start(gm, "The ford")
    gm.faces("5 6")
    assert outcomes(heading(gm)) == [ENDED] and heading(gm)["buttons"] == []


def test_house_rules_keep_the_opening_twist():
    gm = housed(without_a_scene("tiny-2d6", "twists"))
    gm.act("scene")
    gm.faces("5 6")
    assert outcomes(heading(gm)) == [ENDED]


@pytest.mark.parametrize("game", [game for game in GAMES if game != "tiny-2d6"])
def test_borrowing_the_oracle_with_twists_brings_no_opening_twist(game):
    gm = without_a_scene(game, "twists")
    start(gm, "The ford")
    assert heading(gm)["entry"]["status"] == "done" and outcomes(heading(gm)) == []
