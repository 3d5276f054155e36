"""The GM screen runs the party, the foes and the rounds."""

import json

import pytest

from sixfold.games import GAMES
from sixfold.moves.foe_names import head_count
from tests.helpers.driver import GM, Driver, a_page, parts
from tests.helpers.live_table import Room

PUBLIC = [*GM, "foes", "players", "journal", "oracle", "sheet", "loose-ends", "encounters"]


def foes(driver):
    return [
        (card["name"], card["meters"][0]["now"]) for card in parts(driver.look("encounter"), "Card")
    ]


def prepared(driver, name):
    number = driver.tap("encounters", "New scene")["then"][0]["page"]["subject"]
    driver.act("new-foe", {"name": name, "encounter": number})
    return number


@pytest.mark.parametrize(
    ("typed", "count", "name"),
    [
        ("4 goblins", 4, "Goblin"),
        ("2x dire wolves", 2, "Dire wolf"),
        ("3 × Witches", 3, "Witch"),
        ("2 zombies", 2, "Zombies"),
        ("1 Moss", 1, "Moss"),
        ("Unit 7", 1, "Unit 7"),
    ],
)
def test_a_number_before_a_name_is_a_head_count(typed, count, name):
    assert head_count(typed) == (count, name)


def test_encounters_start_pause_and_resume_without_touching_each_other():
    driver = Driver.playing(seat="gm")
    first, second = prepared(driver, "2 rats"), prepared(driver, "Ogre")
    assert foes(driver) == []
    driver.submit(a_page("encounters"), f"run {first}")
    driver.act("harm", actor=driver.state["foes"][0]["id"])
    driver.submit(a_page("encounters"), f"run {second}")
    assert foes(driver) == [("Ogre", 3)]
    driver.tap("encounter", "Pause")
    driver.tap("encounters", "Resume")
    assert foes(driver) == [("Rat 1", 2), ("Rat 2", 3)]


def test_a_foe_is_duplicated_and_kept_whole_for_other_campaigns():
    driver = Driver.playing(seat="gm")
    driver.act("new-foe", {"name": "Ogre", "le": 7})
    driver.act("harm", actor=2)
    driver.tap(a_page("character", "2"), "Duplicate")
    assert foes(driver) == [("Ogre", 6), ("Ogre 2", 6)]
    driver.tap(a_page("character", "2"), "Keep in the bestiary")
    driver.submit(a_page("game", "tiny-2d6"), "quick")
    driver.tap(a_page("bestiary", "0"), "Ogre")
    assert foes(driver) == [("Ogre", 7)]


@pytest.mark.parametrize("game", GAMES)
def test_every_ready_foe_can_be_added_and_has_its_danger_worked_out(game):
    ready = GAMES[game].ready_foes()
    assert len(ready) >= 7
    for index, foe in enumerate(ready):
        driver = Driver.playing(game, seat="gm")
        driver.submit(a_page("bestiary", "0"), f"ready {index}")
        assert [name for name, _ in foes(driver)] == [foe.name]
        assert ["Hits", "Is hurt", "Wins"] in [
            g["columns"] for g in parts(driver.look("party"), "Grid")
        ]


@pytest.mark.parametrize("game", GAMES)
def test_danger_moves_on_to_whoever_still_stands(game):
    driver = Driver.playing(game, seat="gm")
    driver.act("roll-hero")
    for index in (0, 1):
        driver.submit(a_page("bestiary", "0"), f"ready {index}")
    (first, second), (foe, other) = driver.opened.campaign.heroes, driver.opened.campaign.foes

    def fell(who):
        driver.act("harm", {"amount": 99}, actor=who.id)
        while question := driver.look("question"):
            driver.do([*parts(question, "Answer")][-1])
        return str(driver.look({"name": "party", "actor": first.id, "target": foe.id}))

    assert f"Danger · {second} hits" in fell(first)
    assert f"Against {other}" in fell(foe)
    assert "Danger" not in fell(second)


def test_the_gm_sets_the_order_and_a_new_round_starts_it_again():
    driver = Driver.playing("fengrave", seat="gm")
    driver.act("new-foe", {"name": "Ogre"})
    driver.tap("order", "Move Ogre up")
    driver.tap("encounter", "Start rounds")

    def next_up():
        return [
            x["title"] for x in parts(driver.look("encounter"), "Listing") if "Next" in x["title"]
        ]

    assert next_up() == ["Next: Ogre"]
    driver.tap("encounter", "Pass")
    assert next_up() == [f"Next: {driver.state['heroes'][0]['name']}"]
    driver.tap("encounter", "Next round")
    assert next_up() == ["Next: Ogre"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", ["onlooker", "player"])
def test_no_secret_leaves_python_for_anyone_but_the_gm(game, seat):
    driver = Driver.playing(game, seat="gm")
    driver.act("new-foe", {"name": "SECRET foe", "hidden": True})
    prepared(driver, "SECRET guest")
    driver.submit(a_page("party", values={"notes": "SECRET plan"}))
    driver.submit(a_page("character", "1", values={"gm notes": "SECRET heir"}))
    for key in ("clocks", "threads", "people and places"):
        driver.submit(a_page("loose-ends", values={f"{key}.add": f"SECRET {key}"}))
        driver.hide_last(key)
    foe = driver.state["foes"][0]["id"]
    driver.act("clock", {"clock": driver.state["clocks"][0]["id"], "by": 1})
    driver.do({"type": "Note", "text": "SECRET note"}, secret=True)
    driver.act("track", {"by": -1}, actor=foe)
    driver.real_dice = True
    driver.act("check", text="SECRET roll", secret=True)
    assert driver.entries()[-1]["beats"][0]["dice"], "a secret roll uses the app's dice"
    assert json.dumps(driver.ask(pages=GM)).count("SECRET") > 8
    assert "SECRET" not in json.dumps(driver.look("players"))

    driver.seat = seat
    pages = [a_page(name, actor=foe, target=foe) for name in PUBLIC]
    pages += [
        a_page("character", "1"),
        a_page("character", str(foe)),
        a_page("dock", "attack", target=foe),
    ]
    assert "SECRET" not in json.dumps(driver.ask(pages=pages, actor=foe))


def test_a_players_edit_of_the_loose_ends_keeps_the_secret_ones():
    driver = Driver.playing(seat="gm").without_question()
    driver.submit(a_page("loose-ends", values={"threads.add": "Hidden"}))
    driver.hide_last("threads")
    driver.submit(a_page("loose-ends", values={"threads.add": "Old"}))
    driver.seat = "player"
    driver.submit(a_page("loose-ends", values={"threads.add": "New"}))
    driver.tap("loose-ends", "Remove Old")
    assert [thread["name"] for thread in driver.state["threads"]] == ["Hidden", "New"]


def test_rolling_a_prepared_foes_points_does_not_take_the_gm_to_the_story():
    driver = Driver.playing("2d6-everything", seat="gm")
    later = driver.act("new-foe", {"encounter": prepared(driver, "Ogre")})
    assert (later["eventful"], driver.act("new-foe")["eventful"]) == (False, True)


def test_the_small_form_adds_one_loose_end_and_wants_its_name():
    driver = Driver.playing().without_question()
    (form,) = (p for p in parts(driver.look("foes"), "Page") if p["name"] == "new-loose-end")
    assert "name" in driver.ask({"type": "Submit", "page": form, "press": "add"})["refusal"]
    for kind in ("clock", "thread", "place"):
        driver.submit(form | {"values": {"kind": kind, "name": kind, "segments": 4}}, "add")
    tokens = [*parts(driver.look("party"), "Token")]
    assert [token["icon"] for token in tokens] == ["clock", "thread", "place"]
    assert tokens[0]["clock"]["most"] == 4


@pytest.mark.parametrize(("filled", "left"), [(2, 2), (4, 3), (5, 3), (6, 4)])
def test_shrinking_a_clock_does_not_fill_it_and_says_what_it_took(filled, left):
    driver = Driver.playing(seat="gm")
    driver.submit(a_page("new-loose-end", values={"name": "Doom"}), "add")
    id = driver.state["clocks"][0]["id"]
    driver.act("clock", {"clock": id, "to": filled})
    reply = driver.submit(a_page("loose-end", str(id), values={"segments": 4}))
    assert driver.state["clocks"][0]["clock"] == {"now": left, "most": 4}
    assert bool(reply["toast"]) == (left < filled)


def test_player_view_keeps_the_last_roll_and_says_whose_turn_it_is():
    driver = Driver.playing("fengrave", seat="gm")
    driver.act("new-foe", {"name": "Ogre"})
    driver.act("dice", text="The roll")
    for text in ("Earlier", "Later"):
        driver.do({"type": "Note", "text": text})
    driver.tap("order", "Move Ogre up")
    driver.act("round")
    driver.seat = "onlooker"
    assert [entry["text"] for entry in driver.entries("players")] == ["The roll", "Later"]
    shown = driver.look("players")
    assert [prose["text"] for prose in parts(shown, "Prose")] == ["Round 1 · Next: Ogre"]
    assert [card["name"] for card in parts(shown, "Card") if card["role"]] == ["Ogre"]


def test_what_is_on_show_is_on_player_view_once_and_stays_over_a_phones_story():
    room = Room()
    phone, host = room.join(1), room.host
    scene = host.submit(a_page("encounters"), "new")["then"][0]["page"]
    host.submit(scene | {"values": {"aloud": "Frost on the walls"}})
    host.tap("encounters", "Start")
    assert not [*parts(phone.look("story"), "Listing")]
    host.tap("scene", "Show the players")
    assert str(host.ask(pages=["players"], seat="onlooker")["panels"]).count("Frost") == 1
    (pinned,) = parts(phone.look("story"), "Listing")
    assert "Frost on the walls" in str(phone.look(pinned["action"]["page"]))
    assert next(parts(host.look("party"), "Card"))["mark"] == "phone"
