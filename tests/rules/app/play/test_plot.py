"""A story has a question, whose steps lead to a deciding scene and to its closing."""

import pytest

from sixfold import sparks
from sixfold.games import GAMES
from tests.helpers.driver import PLAY, Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.plots import add, close, labels, step, thread_page
from tests.helpers.transfers import accept, handout


def question_line(driver):
    return next(parts(driver.look("story"), "Steps"), None)


def history(driver, page):
    (steps,) = parts(driver.look(page), "Steps")
    return [(line["caption"], line["words"]) for line in steps["history"]]


def roll_all(driver, move, face):
    driver.real_dice = True
    driver.act(move)
    while wanted := next(parts(driver.look("question"), "Faces"), None):
        driver.faces(" ".join(face * wanted["count"]))


@pytest.mark.parametrize("game", GAMES)
def test_a_quick_start_has_its_question_in_view_and_not_in_the_strip_too(game):
    driver = Driver.playing(game)
    asked = {starter.world.name: starter.question for starter in GAMES[game].starters()}
    line = question_line(driver)
    assert (line["name"], line["now"], line["most"]) == (asked[driver.state["name"]], 0, 4)
    assert not [*parts(driver.look("foes"), "Token")]
    assert history(driver, line["action"]["page"]) == [
        ("Scene 1 · How it arose", "The story opened with it")
    ]


@pytest.mark.parametrize("press", ["create", "gm"])
@pytest.mark.parametrize(("typed", "asked"), [(" Why me? ", "Why me?"), ("  ", None)])
def test_create_your_own_asks_for_a_question_and_can_do_without(press, typed, asked):
    driver = Driver()
    driver.submit(a_page("new-campaign", "fengrave", values={"question": typed}), press)
    assert (question_line(driver) or {}).get("name") == asked


def test_the_sparks_for_a_question_all_come_before_any_comes_again():
    driver, values, seen = Driver(), {}, []
    for _ in sparks.questions("any"):
        (fill,) = parts(driver.look(a_page("new-campaign", "tiny-2d6", values=values)), "Fill")
        values = fill["values"]
        seen.append(values["question"])
    assert sorted(seen) == sorted(sparks.questions("any"))


@pytest.mark.parametrize("game", GAMES)
def test_a_success_offers_one_step_and_a_failure_none(game):
    driver = Driver.playing(game)
    worst, best = "61" if game == "simple-d6" else "16"
    roll_all(driver, "check", worst)
    assert "A step closer" not in labels(driver, "story")
    roll_all(driver, "check", best)
    driver.do({"type": "Note", "text": "It opens."})
    assert "A step closer" in labels(driver, "story")
    step(driver)
    assert "A step closer" not in labels(driver, "story") and question_line(driver)["now"] == 1
    driver.do({"type": "Undo"})
    assert "A step closer" in labels(driver, "story") and question_line(driver)["now"] == 0


@pytest.mark.parametrize("game", ["tiny-2d6", "anyone-can-try"])
@pytest.mark.parametrize("face", "12345")
def test_a_yes_offers_a_step_even_after_its_spark_and_a_no_does_not(game, face):
    driver = Driver.playing(game)
    roll_all(driver, "ask", face)
    is_yes = driver.entries()[-1]["beats"][0]["outcome"].startswith("Yes")
    assert ("A step closer" in labels(driver, "oracle")) == is_yes
    driver.act("spark")
    assert ("A step closer" in labels(driver, "story")) == is_yes


def test_a_contest_that_nobody_wins_offers_no_step():
    driver = Driver.playing("fengrave")
    driver.act("new-foe")
    roll_all(driver, "attack", "1")
    assert "Nobody succeeds" in str(driver.entries()[-1])
    assert "A step closer" not in labels(driver, "story")


def test_a_step_leaves_the_rolls_offers_open_and_changes_no_odds():
    driver = Driver.playing()
    odds = [*parts(driver.look("dock"), "OddsBar")]
    driver.real_dice = True
    driver.act("check")
    driver.faces("3 4")
    offers = [*parts(driver.look("story"), "Answer")]
    step(driver)
    assert offers and [*parts(driver.look("story"), "Answer")] == offers
    assert odds and [*parts(driver.look("dock"), "OddsBar")] == odds


def test_a_threads_page_tells_how_it_arose_and_each_step_since():
    driver = Driver.playing()
    driver.do({"type": "Note", "text": "Who has the key? Not I."})
    driver.tap("story", "Keep as a thread")
    key = driver.state["threads"][-1]["id"]
    step(driver, "Vey had it last", key)
    step(driver, "That is about the question")
    driver.act("scene")
    step(driver, thread=key)
    close(driver, key, "It was in my boot.")
    told = [
        ("Scene 1 · How it arose", "Who has the key? Not I."),
        ("Scene 1", "Vey had it last"),
        ("Scene 2", "A step closer"),
        ("Scene 2 · How it turned out", "It was in my boot."),
    ]
    assert history(driver, thread_page(key)) == told
    restored = Driver()
    accept(restored, handout(driver, "backup"))
    assert history(restored, thread_page(key)) == told


def test_a_threads_page_has_whoever_its_steps_name():
    driver = Driver.playing().without_question()
    key = add(driver, "threads", "Who has the key?")
    for name in ("Pavel, the steward", "Ruiz"):
        add(driver, "people and places", name)
    step(driver, "Pavel had it last", key)
    tokens = parts(driver.look(thread_page(key)), "Token")
    assert [token["name"] for token in tokens] == ["Pavel, the steward"]


def test_full_steps_lead_to_the_deciding_scene_the_closing_and_the_epilogue():
    driver = Driver.playing()
    for _ in range(4):
        assert "Begin the deciding scene" not in labels(driver, "story")
        step(driver)
    assert "no open thread" in driver.ask({"type": "Act", "move": "step"})["refusal"].lower()
    assert "Begin the deciding scene" in labels(driver, a_page("move", "scene"))
    (again,) = (a for a in parts(driver.look("story"), "Act") if a["move"] == "deciding-scene")
    assert driver.do(again)["frame"]["scene"] == "Scene 2"
    assert "begun already" in driver.ask(again)["refusal"]
    assert {"Settle it", "Open with a spark"} <= {*labels(driver, "story")}
    close(driver, driver.opened.campaign.question.id)
    assert question_line(driver)["settled"] and "Write the epilogue" in labels(driver, "story")
    driver.act("scene")
    assert "Write the epilogue" not in labels(driver, "story")


def test_the_deciding_scene_waits_for_a_fight_to_end():
    driver = Driver.playing()
    key = add(driver, "threads", "The key")
    driver.submit(thread_page(key, steps=1))
    step(driver, thread=key)
    assert "Begin the deciding scene: The key" in labels(driver, "story")
    driver.act("new-foe")
    assert "Begin the deciding scene: The key" not in labels(driver, "story")


def test_any_thread_can_become_the_question_and_a_story_can_have_none():
    driver = Driver.playing()
    first, key = question_line(driver)["name"], add(driver, "threads", "The key")
    driver.submit(thread_page(key, question=True))
    assert question_line(driver)["name"] == "The key"
    assert [token["name"] for token in parts(driver.look("foes"), "Token")] == [first]
    driver.submit(thread_page(key, question=False))
    assert question_line(driver) is None


def test_a_clock_is_averted_once_and_ticks_no_more():
    driver = Driver.playing()
    clock = add(driver, "clocks", "Reactor")
    assert "Avert the clock" in labels(driver, thread_page(clock))
    page = a_page("avert", str(clock), values={"line": "I pull the rods."})
    said = driver.tap(page, "Avert the clock")["announce"]
    assert said == "A clock is averted. I pull the rods. Reactor."
    assert not [*parts(driver.ask(pages=PLAY), "Token")]
    assert "Avert the clock" not in labels(driver, thread_page(clock))
    assert "no longer running" in driver.ask(driver.look(page)["main"]["action"])["refusal"]
    driver.do({"type": "Undo"})
    assert [token["name"] for token in parts(driver.look("foes"), "Token")] == ["Reactor"]


def test_hiding_a_thread_hides_its_steps_and_the_name_on_its_deciding_scene():
    gm = Driver.playing(seat="gm")
    hush = add(gm, "threads", "Hush")
    gm.submit(thread_page(hush, steps=1, question=True))
    step(gm, "Hush step", hush)
    gm.act("deciding-scene", {"thread": hush})
    close(gm, hush, "Hush end")
    gm.hide_last("threads")
    seen = gm.ask(pages=[*PLAY, "journal", "epilogue", a_page("move", "step")], seat="player")
    assert "Hush" not in str(seen) and seen["frame"]["scene"] == "Scene 2"
    assert question_line(gm)["secret"]


def test_a_phone_sees_the_question_and_its_steps_and_leaves_them_to_the_host():
    room = Room()
    phone = room.join(hero=True)
    step(room.host, "The log is wiped")
    room.settle()
    line = question_line(phone)
    assert history(phone, line["action"]["page"])[-1] == ("Scene 1", "The log is wiped")
    assert phone.ask({"type": "Act", "move": "step"})["refusal"]


def test_a_thread_that_outlasts_its_deciding_scene_can_still_be_settled_from_play():
    driver = Driver.playing()
    question, key = driver.opened.campaign.question.id, add(driver, "threads", "The key")
    for thread in (question, key):
        driver.submit(thread_page(thread, steps=1))
    step(driver, thread=question)
    driver.tap("story", "Begin the deciding scene")
    driver.act("scene")
    assert "Settle it" in labels(driver, "story")
    step(driver, thread=key)
    assert "Begin the deciding scene: The key" in labels(driver, "story")


def test_more_steps_after_a_deciding_scene_lead_to_another():
    driver = Driver.playing()
    question = driver.opened.campaign.question.id
    driver.submit(thread_page(question, steps=1))
    step(driver)
    driver.tap("story", "Begin the deciding scene")
    driver.act("scene")
    driver.submit(thread_page(question, steps=2))
    assert "Settle it" not in labels(driver, "story")
    step(driver)
    assert driver.tap("story", "Begin the deciding scene")["frame"]["scene"] == "Scene 4"
