import json

import pytest

from sixfold.app import App, catalogue_json, warm_up
from sixfold.games import GAMES
from tests.helpers.driver import PLAY, Driver, a_page, parts


def at_the_table(**options):
    driver = Driver(**options)
    driver.submit(a_page("new-campaign", "tiny-2d6", values={"world": "Ruins"}), "create")
    driver.act("new-hero", {"name": "Ada", "feats": ["Climber"], "ability": "reroll"})
    driver.act("new-foe", {"name": "Orc"})
    return driver


def life(driver):
    return [
        driver.state[side][0]["le"]["now"] if "le" in driver.state[side][0] else 6
        for side in ("heroes", "foes")
    ]


def labels(panel):
    return [button["label"] for button in parts(panel, "Button")]


def test_real_dice_are_asked_for_and_nothing_is_applied_meanwhile():
    driver = at_the_table(real_dice=True)
    driver.act("attack", {"trait:Climber": "help"})
    assert [faces["count"] for faces in parts(driver.look("question"), "Faces")] == [3]
    assert life(driver) == [6, 3]
    assert "Orc 3 to 2 LE" in driver.faces("1 3 4")["announce"]


@pytest.mark.parametrize("faces", ["1", "1 7", "1 2 3", "one two", ""])
def test_wrong_faces_are_refused_and_the_question_stays(faces):
    driver = at_the_table(real_dice=True)
    driver.act("check")
    (wanted,) = parts(driver.look("question"), "Faces")
    reply = driver.ask(wanted["answer"] | {"values": {"faces": faces}}, ["question"])
    assert reply["refusal"] == "That roll needs 2 faces from 1 to 6."
    assert reply["panels"][0] and not reply["writes"]


def test_a_reload_in_the_middle_of_a_choice_comes_back_to_it():
    driver = at_the_table(real_dice=True)
    driver.act("attack")
    driver.faces("5 6")
    driver.reload()
    driver.tap("question", "Deal 1 more, and the foe moves")
    assert life(driver) == [6, 1]
    assert [entry["title"] for entry in driver.entries()].count("Attack on Orc") == 1


def test_a_note_leaves_an_offer_open_and_any_other_change_closes_it():
    driver = at_the_table(real_dice=True)
    driver.act("check")
    driver.faces("1 2")
    driver.do({"type": "Note", "text": "Oh dear."})
    (reroll,) = (b for b in parts(driver.look("story"), "Button") if b["label"] == "Reroll")
    driver.submit(a_page("sheet", values={"name": "Ada B"}))
    assert "Reroll" not in labels(driver.look("story"))
    assert driver.ask(reroll["action"])["refusal"] == "That choice has passed."


def test_a_cancelled_move_changes_nothing_and_its_dice_stay_in_the_journal():
    driver = at_the_table(real_dice=True)
    driver.act("attack")
    driver.faces("5 6")
    assert "waiting" in driver.ask({"type": "Act", "move": "check"})["refusal"]
    driver.tap("question", "Cancel")
    last = driver.entries()[-1]
    assert (last["status"], last["beats"][0]["total"], life(driver)) == ("cancelled", 11, [6, 3])


def test_a_move_cancelled_before_its_dice_leaves_no_entry():
    driver = at_the_table(real_dice=True)
    before = driver.entries()
    driver.act("check")
    driver.tap("question", "Cancel")
    assert driver.entries() == before


def test_a_waiting_move_that_the_rules_no_longer_fit_is_cancelled_with_a_notice():
    driver = at_the_table(real_dice=True)
    driver.act("attack")
    driver.faces("5 6")
    state = json.loads(json.dumps(driver.save.state).replace('"move": "attack"', '"move": "lunge"'))
    driver.save.commit(state, label="As an older release left it")
    assert "cancelled" in driver.ask()["notices"][0]
    assert driver.entries()[-1]["beats"][0]["total"] == 11
    driver.act("check")


def test_a_sheet_can_be_edited_during_a_choice_but_its_target_cannot_be_removed():
    driver = at_the_table(real_dice=True)
    driver.act("attack")
    driver.faces("5 6")
    driver.submit(a_page("sheet", values={"name": "Ada B"}))
    remove = {"type": "Submit", "page": a_page("character", "2"), "press": "remove"}
    assert "waiting" in driver.ask(remove)["refusal"]
    driver.tap("question", "Move again at once")
    assert (driver.entries()[-1]["who"], life(driver)) == ("Ada B", [6, 2])


def test_one_heros_reroll_leaves_anothers_dice_alone():
    driver = at_the_table(real_dice=True)
    driver.act("new-hero", {"name": "Bo"})
    driver.act("check", {"with:3": "on"})
    driver.faces("1 2")
    driver.faces("5 6")
    driver.tap("story", "Ada: Reroll")
    driver.faces("3 4")
    beats = driver.entries()[-1]["beats"]
    assert [beat["total"] for beat in beats] == [3, 7, 11]
    assert beats[-1]["label"].startswith("Bo")


def test_undo_goes_fifty_deep_and_redo_brings_back_the_same_dice():
    driver = at_the_table()
    start = driver.entries()
    for _ in range(50):
        driver.act("check")
    rolled = driver.entries()
    driver.reload()
    for _ in range(50):
        driver.do({"type": "Undo"})
    assert driver.entries() == start
    for _ in range(50):
        driver.do({"type": "Redo"})
    assert driver.entries() == rolled


def test_a_run_of_typing_in_one_field_is_one_undo_step():
    driver = at_the_table()
    for values in ({"name": "B"}, {"name": "Bo"}, {"about": "T"}, {"about": "Thief"}):
        driver.submit(a_page("sheet", values=values))
    assert driver.do({"type": "Undo"})["frame"]["hero"] == "Bo"
    assert driver.do({"type": "Undo"})["frame"]["hero"] == "Ada"


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"name": "x" * 201}, "at most 200"),
        ({"most LE": 0}, "from 1"),
        ({"name": 4}, "takes text"),
        ({"wings": 2}, "no longer"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(values, why):
    driver = at_the_table()
    reply = driver.ask({"type": "Submit", "page": a_page("sheet", values=values)})
    assert why in reply["refusal"] and not reply["writes"]


def test_a_preview_follows_the_chips_and_writes_nothing():
    driver = at_the_table()
    reply = driver.ask(pages=[a_page("dock", values={"trait:Climber": "help"})])
    assert [bar["summary"] for bar in parts(reply, "OddsBar")] == ["81% to succeed"]
    assert not reply["writes"]


def test_a_tap_made_on_an_older_screen_is_dropped():
    driver = at_the_table()
    painted = driver.ask()["revision"]
    assert not driver.ask({"type": "Act", "move": "check"}, revision=painted)["refusal"]
    reply = driver.ask({"type": "Act", "move": "check"}, revision=painted)
    assert "not made" in reply["refusal"] and not reply["writes"]


def test_a_campaign_is_renamed_deleted_and_brought_back():
    driver = at_the_table()
    id = driver.campaign
    driver.submit(a_page("manage", id, values={"name": "Old stones"}), "rename")
    assert [line["title"] for line in parts(driver.look("campaigns"), "Listing")] == ["Old stones"]
    toast = driver.submit(a_page("manage", id), "delete")["toast"]
    assert (driver.campaign, list(parts(driver.look("campaigns"), "Listing"))) == ("", [])
    driver.do(toast["button"]["action"])
    driver.campaign = id
    assert driver.reload()["frame"]["name"] == "Old stones"


@pytest.mark.parametrize("text", ["", "[]", '{"command": {"type": "Fly"}}', '{"pages": 3}'])
def test_a_request_that_makes_no_sense_gets_a_refusal(text):
    assert json.loads(App().handle(text))["refusal"]


def test_after_the_warm_up_no_game_compiles_code_for_its_first_roll(monkeypatch):
    warm_up()
    compiled, real = [], compile
    monkeypatch.setattr(
        "builtins.compile", lambda *given, **more: compiled.append(given[1]) or real(*given, **more)
    )
    for game in GAMES:
        driver = Driver.playing(game)
        driver.reload()
        driver.do({"type": "Act", "move": "check"}, PLAY)
    assert compiled == []


def test_the_catalogue_offers_a_quick_start_for_every_game():
    listed = json.loads(catalogue_json())
    assert [game["id"] for game in listed] == list(GAMES)
    assert all("Quick start" in labels(game["panel"]) for game in listed)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("oracle", "answer"), [("twists", "Yes, but…"), ("six-answers", "No, and")]
)
def test_any_game_can_use_either_oracle(game, oracle, answer):
    driver = Driver.playing(game)
    driver.submit(a_page("settings", values={"oracle": oracle}))
    driver.real_dice = True
    driver.act("ask")
    assert answer in driver.faces("3")["announce"]


@pytest.mark.parametrize(("seat", "chosen"), [("player", [3]), ("gm", [])])
def test_a_player_goes_on_as_a_new_hero_and_a_gm_does_not(seat, chosen):
    reply = at_the_table(seat=seat).act("new-hero", {"name": "Bo"})
    assert [step["actor"] for step in reply["then"]] == chosen
