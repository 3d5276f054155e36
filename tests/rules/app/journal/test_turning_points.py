"""The book tells what became of the heroes, and leaves out the bookkeeping."""

import pytest

from sixfold.games import GAMES
from tests.helpers import own_rules
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import accept, handout
from tests.helpers.twins import submit


def assert_story(driver, *wanted):
    """Check the book's text, and return it."""
    text = handout(driver, "export-journal", show="story").partition("## The cast")[0]
    assert [words for words in wanted if words not in text] == []
    assert [w for w in ("Round", "rounds", "→", "·", "Set by hand", " left") if w in text] == []
    return text


def playing(game):
    driver = Driver.playing(game)
    driver.real_dice = True
    if game == "tiny-2d6":  # One of its ready heroes would be offered Second Wind.
        driver.do(submit("sheet", {"ability": "reroll"}))
    driver.submit(a_page("character", "1", values={"name": "Ada"}))
    driver.submit(a_page("entry", str(driver.entries()[-1]["id"])), "delete")  # the opening
    return driver


def rolled(driver, move, faces, values=None, **more):
    driver.act(move, values, **more)
    driver.faces(faces)


def test_a_death_by_bleeding_and_the_hero_who_comes_next():
    driver = playing("2d6-everything")
    driver.act("track", {"to": 0})
    while not driver.opened.campaign.heroes[0].dead:
        driver.act("round")
    driver.real_dice = False
    driver.act("roll-hero")
    assert_story(driver, "Ada is down, and dying.", "Ada is dead", "joins the story")


@pytest.mark.parametrize(
    ("game", "move", "faces", "words"),
    [
        ("2d6-everything", "staunch", "6 6", "Ada is not up yet, but will live."),
        ("fengrave", "tend", "6 6", "Ada is not up yet, but will live."),
        ("simple-d6", "aid", "1", "Ada is not up yet, but will live."),
        ("tiny-2d6", "fall", "6 6", "Ada is up again."),
    ],
)
def test_a_rescue(game, move, faces, words):
    driver = playing(game)
    driver.act("track", {"to": 0})
    rolled(driver, move, faces, {"score": 5} if move == "aid" else {})
    assert driver.entries()[-1]["turning"]
    assert_story(driver, words)


def test_second_wind():
    driver = playing("tiny-2d6")
    driver.do(submit("sheet", {"ability": "second-wind"}))
    driver.do(submit("sheet", {"ability name": "Second Wind"}))
    driver.act("harm", {"amount": 9})
    driver.do(next(parts(driver.look("question"), "Answer")))
    assert_story(driver, "Ada is all but down, and yet still standing.")


def test_a_milestone_in_each_game_that_has_one():
    tiny, levels, simple = map(playing, ("tiny-2d6", "2d6-everything", "simple-d6"))
    tiny.act("milestone", {"name": "Brave"})
    assert_story(tiny, "All this leaves its mark on Ada, for the better: “Brave”.")
    rolled(levels, "level", "6 6")
    levels.faces("1 1")
    assert_story(levels, "All this has made Ada stronger than before.")
    rolled(simple, "check", "1")
    rolled(simple, "milestone", "6")
    assert_story(simple, "Ada has grown in ")


@pytest.mark.parametrize("game", [*GAMES, "made"])
def test_a_new_hero_a_fall_and_getting_up_in_every_game(game):
    driver = own_rules.playing() if game == "made" else playing(game)
    driver.real_dice = False
    driver.act("new-hero", {"name": "Bo"})
    while driver.opened.waiting:
        driver.do(next(parts(driver.look("question"), "Answer")))
    hero = driver.state["heroes"][-1]["id"]
    driver.act("track", {"to": 0}, actor=hero)
    driver.act("track", {"to": 1}, actor=hero)
    joined, fell, rose = assert_story(driver).strip().splitlines()[-1].split(". ")
    assert (joined, rose) == ("Bo joins the story", "Bo is up again.")
    assert fell in ("Bo goes down", "Bo is down, and dying")


def test_a_change_is_stored_as_facts_and_comes_back_from_a_backup():
    driver, other = playing("tiny-2d6"), Driver()
    driver.act("harm", {"amount": 2})
    accept(other, handout(driver, "backup"))
    _, entry = next(other.save.newest())
    facts = {"id": 1, "who": "Ada", "what": "LE", "before": 6, "after": 4}
    assert entry["beats"] == [{"changes": [facts]}]
    found = other.entries(a_page("journal", values={"search": "ada 6 to 4 LE"}))
    assert [each["beats"][0]["changes"] for each in found] == [["Ada 6 → 4 LE"]]


@pytest.mark.parametrize("game", ["2d6-everything", "fengrave", "simple-d6"])
def test_a_death_that_is_set_on_the_sheet_is_told_and_is_undone_with_it(game):
    driver = playing(game)
    driver.act("track", {"to": 0})
    before, choices = driver.entries(), parts(driver.look("sheet"), "Choice")
    (key,) = (each["key"] for each in choices if "dead" in [o["value"] for o in each["options"]])
    driver.do(submit("sheet", {key: "dead"}))
    assert_story(driver, "Ada is dead")
    driver.do({"type": "Undo"})
    assert driver.entries() == before


def test_a_hero_who_comes_by_link_into_a_story_under_way_is_told():
    gm = Driver.playing(seat="gm")
    accept(gm, handout(playing("tiny-2d6"), "share-hero"))
    assert_story(gm, "Ada joins the story")
