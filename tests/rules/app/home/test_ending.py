"""A story ends with an epilogue, and goes on a shelf, to be read, reopened or followed."""

import pytest

from sixfold.games import GAMES
from tests.helpers import own_rules
from tests.helpers.asked_rolls import ask
from tests.helpers.driver import PLAY, Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.plots import add, close, end, labels, step, thread_page
from tests.helpers.transfers import accept, handout


def prompts(driver):
    return [field["label"] for field in parts(driver.look("epilogue"), "Text")]


def start_screen(driver):
    """Return the campaign to continue, those that are listed and those on the shelf."""
    panel = driver.ask(pages=["campaigns"], campaign="")["panels"][0]
    listed = [line["title"] for line in parts(panel, "Listing")]
    tiles = [tile for tile in parts(panel, "Tile") if tile["action"]["page"]["name"] == "finished"]
    return panel["title"], listed, [tile["title"] for tile in tiles]


def new_chapter(driver, **values):
    driver.submit(a_page("new-chapter", driver.campaign, values=values), "begin")
    return driver.opened.campaign


def test_the_epilogue_asks_after_each_person_and_thread_that_is_left():
    driver = Driver.playing().without_question()
    hero = driver.state["heroes"][0]["name"]
    add(driver, "threads", "Who has the key?")
    close(driver, add(driver, "threads", "Over"))
    add(driver, "people and places", "Pavel")
    driver.submit(thread_page(add(driver, "people and places", "The mill"), place=True))
    assert prompts(driver) == [
        "What comes of “Who has the key?”",
        "What becomes of Pavel?",
        f"What becomes of {hero}?",
        "How does it all end?",
    ]
    before = driver.entries()
    end(driver, {"What becomes of Pavel?": " He retires. ", "How does it all end?": " "})
    told = [(e["title"], e.get("who"), e.get("text")) for e in driver.entries()[len(before) :]]
    assert [tuple(filter(None, line)) for line in told] == [
        ("Epilogue", "Pavel", "He retires."),
        ("The end",),
    ]
    driver.do({"type": "Undo"})
    assert driver.entries() == before and start_screen(driver)[2] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_story_is_on_the_shelf_and_not_to_be_continued_until_it_is_reopened(game):
    driver = Driver.playing(game)
    name, id = driver.state["name"], driver.campaign
    end(driver)
    assert driver.look("dock")["main"]["label"] == "Read the book"
    assert driver.ask({"type": "Submit", "page": a_page("epilogue"), "press": "end"})["refusal"]
    restored = Driver()
    accept(restored, handout(driver, "backup"))
    driver.reload()
    assert start_screen(driver) == start_screen(restored) == ("", [], [name])
    driver.campaign = ""
    driver.tap(a_page("finished", id), "Reopen the story")
    assert start_screen(driver) == (name, [name], []) and driver.look("dock")["tabs"]


def test_continue_goes_to_the_last_story_that_is_still_under_way():
    driver = Driver.playing()
    first = driver.state["name"]
    driver.now += 1000
    driver.submit(a_page("game", "fengrave"), "quick")
    end(driver)
    assert start_screen(driver) == (first, [first], [driver.state["name"]])


def test_a_new_scene_reopens_a_finished_story():
    driver = Driver.playing()
    end(driver)
    driver.act("scene")
    assert start_screen(driver)[2] == []


@pytest.mark.parametrize("game", GAMES)
def test_play_offers_the_end_once_the_last_hero_is_gone(game):
    driver = Driver.playing(game)
    assert "End the story" not in labels(driver, "story")
    driver.submit(a_page("character", str(driver.state["heroes"][0]["id"])), "remove")
    assert "End the story" in labels(driver, "story")


@pytest.mark.parametrize("game", ["anyone-can-try", "tiny-2d6"])
def test_play_offers_the_end_when_the_last_hero_falls_in_a_game_without_death(game):
    driver = Driver.playing(game)
    driver.act("track", {"to": 0})
    if driver.look("question"):
        driver.do({"type": "Cancel"})
    assert driver.opened.campaign.heroes[0].down
    assert "End the story" in labels(driver, "story")


def test_a_story_does_not_end_under_a_roll_that_waits():
    driver = Driver.playing()
    driver.real_dice = True
    driver.act("check")
    refusal = driver.ask({"type": "Submit", "page": a_page("epilogue"), "press": "end"})["refusal"]
    assert "waiting" in refusal and "finished" not in driver.state


@pytest.mark.parametrize("game", [*GAMES, "made"])
def test_a_new_chapter_has_the_same_hero_and_all_that_was_left_open(game):
    driver = own_rules.playing(own_rules.salt()) if game == "made" else Driver.playing(game)
    old_id, name = driver.campaign, driver.state["name"]
    add(driver, "people and places", "Pavel")
    add(driver, "clocks", "Winter")
    step(driver, thread=add(driver, "threads", "The key"))
    close(driver, driver.opened.campaign.question.id)
    end(driver)
    heroes, old_state = driver.state["heroes"], driver.state
    campaign = new_chapter(driver, question="Who sent Pavel?")
    assert [(str(each), each.steps) for each in campaign.loose_ends] == [
        ("Winter", 0),
        ("The key", 1),
        ("Who sent Pavel?", 0),
        ("Pavel", 0),
    ]
    assert (str(campaign.question), driver.state["heroes"]) == ("Who sent Pavel?", heroes)
    assert driver.app.save_store.get(old_id).state["campaign"] == old_state
    (steps,) = parts(driver.look(thread_page(campaign.threads[0].id)), "Steps")
    assert [line["words"] for line in steps["history"]] == ["It was open when this chapter began"]
    assert campaign.uid != old_state["uid"] and driver.entries() == []
    driver.tap("story", "Begin the story")
    driver.act("check" if game != "made" else driver.look("dock")["tab"])
    end(driver)
    new_chapter(driver)
    assert start_screen(driver)[0] == f"{name}, part 3"
    assert sorted(start_screen(driver)[2]) == [name, f"{name}, part 2"]


def test_secrets_stay_secret_in_the_epilogue_and_in_the_next_chapter():
    gm = Driver.playing(seat="gm")
    add(gm, "people and places", "Hush")
    gm.hide_last("people and places")
    end(gm, {"What becomes of Hush? (secret)": "Hush gets away"})
    assert "Hush gets away" in str(gm.look("story"))
    gm.seat = "player"
    assert "Hush" not in str(gm.ask(pages=[*PLAY, "journal", a_page("new-chapter", gm.campaign)]))
    assert [(str(end), end.secret) for end in new_chapter(gm).people] == [("Hush", True)]
    assert "Hush" not in str(gm.ask(pages=[*PLAY, "loose-ends", "epilogue"]))


def test_the_end_withdraws_a_roll_that_was_asked_for_and_undo_asks_for_it_again():
    room = Room()
    host, phone = room.host, room.join(1)
    ask(room)
    end(host)
    assert [each.look("dock")["main"]["label"] for each in (host, phone)] == ["Read the book"] * 2
    host.do({"type": "Undo"})
    assert phone.look("dock")["asked"]


def test_a_phone_that_brings_its_hero_to_the_next_chapter_makes_no_second_one():
    room = Room()
    host, phone = room.host, room.join(True)
    party = [hero["name"] for hero in host.state["heroes"]]
    end(host)
    new_chapter(host)
    host.hosting = host.campaign
    room.cut(phone, for_good=True)
    room.connect(phone)
    lines = parts(phone.look("seat"), "Listing")
    (bring,) = (line["action"] for line in lines if line["action"].get("press") == "bring")
    phone.do(bring)
    assert [hero["name"] for hero in host.state["heroes"]] == party
    assert phone.hero == host.state["heroes"][-1]["id"] and "disputes" not in host.state
