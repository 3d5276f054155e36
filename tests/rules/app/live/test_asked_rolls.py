"""An asked roll opens a player's dock with the GM's settings, and the player adds their own."""

import re

import pytest

from sixfold.games import GAMES
from sixfold.ui.form import Form
from tests.helpers.asked_rolls import Dock, ask, fields, seated, yet_to_roll
from tests.helpers.driver import a_page, parts
from tests.helpers.twins import submit


def remarks(device):
    return re.findall(r"Not as asked[^'\"]*", str(device.entries()[-1]))


def another_value(field):
    if field["type"] == "Number":
        return field["value"] + (1 if field["value"] < field["high"] else -1)
    if field["type"] == "Switch":
        return not field["value"]
    values = ["", *(each["value"] for each in field["states"])] if "states" in field else []
    values += [each["value"] for each in field.get("options", ())]
    return next((value for value in values if value != field["value"]), field["value"])


def a_ladder():
    room = seated("2d6-everything")
    for id in (1, 2):
        room.host.do(submit("character", {"shticks.0.name": "Climbing"}, id))
    return room


def difficulty(room, name):
    options = fields(room.host.look(a_page("dock", "check")))["Difficulty"]["options"]
    return next(option["value"] for option in options if option["label"] == name)


@pytest.mark.parametrize(
    ("game", "rules"), [*((game, "house") for game in GAMES), ("tiny-2d6", "made")]
)
def test_each_setting_of_each_move_reaches_the_player_with_the_odds_that_the_gm_saw(game, rules):
    room = seated(game, rules)
    moves = [
        move
        for move in room.host.opened.moves
        if move.by in ("hero", "anyone") and (move.place == "dock" or move.together)
    ]
    tried = 0
    for move in moves:
        name = "dock" if move.place == "dock" else "move"
        usual = room.host.look(a_page(name, move.id, 1))
        if usual["refusal"] or (name == "dock" and usual["tab"] != move.id):
            continue
        for label, field in fields(usual).items():
            if field["key"].startswith("with:"):
                continue
            values = {field["key"]: another_value(field)}
            ask(room, move.id, values, who=1, page=name)
            as_set_up = room.host.look(a_page(name, move.id, 1, values=values))
            dock = Dock(room.ada)
            assert dock.panel["tab"] == move.id
            assert dock.odds == next(parts(as_set_up, "OddsBar")), (move.id, label)
            tried += 1
        room.ada.real_dice = True
        Dock(room.ada).roll()
        while question := room.ada.look("question"):
            if faces := next(parts(question, "Faces"), None):
                room.ada.faces(" ".join("3" * faces["count"]))
            else:
                room.ada.do(next(parts(question, "Answer")))
        assert (yet_to_roll(room.host), remarks(room.host)) == ([], [])
        while "Ada" not in yet_to_roll(room.host):
            room.host.do({"type": "Undo"})
    assert tried >= 2


def test_a_roll_has_the_gms_difficulty_and_words_with_the_players_shtick_and_words():
    room = a_ladder()
    ask(room, values={"difficulty": difficulty(room, "Daunting")}, who=1, why="Ice")
    assert room.bo.look("dock")["asked"] == []
    dock = Dock(room.ada)
    assert dock.odds["caption"].startswith("Daunting")
    assert dock.set("Climbing", "on").odds["caption"].startswith("Tasking")
    dock.roll("I dig in")
    entry = room.host.entries()[-1]
    assert (entry["who"], entry["text"]) == ("Ada", "Ice · I dig in")
    assert "Daunting, a step easier for Climbing" in entry["beats"][0]["working"]
    assert remarks(room.host) == []


def test_the_players_draft_keeps_their_shtick_but_gives_way_to_a_difficulty_left_as_usual():
    room = a_ladder()
    draft = {"difficulty": difficulty(room, "Simple"), "shtick:Climbing": "on", "steps": 3}
    ask(room, who=1)
    dock = Dock(room.ada, draft)
    assert (dock.value("Difficulty"), dock.value("Climbing")) == (difficulty(room, "Tasking"), "on")
    dock.roll()
    assert "Tasking, a step easier for Climbing'" in str(room.host.entries()[-1])


def test_no_setting_of_an_asked_roll_outlasts_it_or_shows_on_another_tab():
    room = seated("simple-d6")
    field = fields(room.host.look(a_page("dock", "attack", 1)))["Difficulty"]
    assert field["keep"]
    hard, harder = (option["value"] for option in field["options"][-2:])
    ask(room, "attack", {field["key"]: hard}, who=1)
    dock = Dock(room.ada)
    assert dock.value("Difficulty") == hard
    dock.set("Difficulty", harder)
    check = room.ada.look(dock.page | {"subject": "check"})
    assert fields(check) == fields(room.ada.look(a_page("dock", "check")))
    room.host.tap("story", "Withdraw")
    assert dock.value("Difficulty") == field["value"]


def test_the_gm_sees_what_the_player_changed_and_it_outlasts_real_dice():
    room = a_ladder()
    ask(room, values={"difficulty": difficulty(room, "Daunting")}, who=1)
    room.ada.real_dice = True
    Dock(room.ada).set("Difficulty", difficulty(room, "Tasking")).roll()
    room.ada.faces("1 2")
    assert remarks(room.host) == ["Not as asked. Difficulty: Tasking, not Daunting"]


def test_the_gm_sees_that_the_player_chose_another_target(room):
    ask(room, "defend", who=1)
    dock = Dock(room.ada)
    assert dock.panel["against"] == "Against Orc"
    dock.page["target"] = 0
    assert dock.panel["against"] == "Against nobody"
    dock.roll()
    assert remarks(room.host) == ["Not as asked. Against nobody, not Orc"]


def test_a_move_with_no_target_names_none_and_leaves_the_players_target_alone(room):
    ask(room, "check", who=1)
    dock = Dock(room.ada)
    assert (dock.panel["against"], dock.page["target"]) == ("", None)


def test_everyone_gets_the_situation_but_not_the_shtick_of_the_hero_in_the_gms_dock():
    room = a_ladder()
    daunting = difficulty(room, "Daunting")
    ask(room, values={"difficulty": daunting, "shtick:Climbing": "on", "with:2": "on"})
    ada, bo = Dock(room.ada), Dock(room.bo)
    assert (ada.value("Difficulty"), ada.value("Climbing")) == (daunting, "on")
    assert (bo.value("Difficulty"), bo.value("Climbing")) == (daunting, "")
    ada.roll()
    assert yet_to_roll(room.host) == ["Bo"]


def test_everyone_keeps_their_own_weapon():
    room = seated("simple-d6")
    ask(room, "attack", {"dice": 4, "non-lethal": False})
    assert (Dock(room.ada).value("Damage dice"), Dock(room.bo).value("Damage dice")) == (4, 1)


def test_a_hero_can_be_asked_for_a_contest_with_another():
    room = seated("fengrave")
    ask(room, "contest", target=2)
    assert [Dock(each).panel["against"] for each in (room.ada, room.bo)] == [
        "Against Bo",
        "Against Ada",
    ]


def test_the_hosts_own_play_tab_is_asked_for_a_hero_with_no_phone(room):
    room.host.act("new-hero", {"name": "Cy"})
    ask(room, values={"trait:Situation": "hinder"})
    assert room.host.look("dock")["asked"] == []
    room.host.seat = "player"
    Dock(room.host).roll()
    entry = room.host.entries()[-1]
    assert (entry["who"], entry["title"]) == ("Cy", "Check · hindered by Situation")
    room.cut(room.bo)
    assert room.host.look("dock")["asked"] == []
    assert "The GM asks Bo: Check" in room.host.buttons()


def test_nothing_of_a_hidden_target_reaches_a_phone(room):
    room.host.act("new-foe", {"name": "SECRET", "hidden": True})
    lurker = room.host.last_foe
    room.host.do(submit("character", {"traits.add": "Sly"}, lurker))
    ask(room, "defend", {"trait:SECRET: Sly": "hinder"}, target=lurker)
    assert Dock(room.ada).panel["against"] == "Against nobody"
    assert not [text for _, text in room.sent if "SECRET" in text or str(lurker) in text]


def test_a_second_tap_or_a_late_one_rolls_nothing(room):
    ask(room)
    act = Dock(room.ada).act
    room.ada.do(act)
    assert "no longer asked" in room.ada.send(act)["refusal"]
    act = Dock(room.bo).act
    room.host.tap("story", "Roll for Bo")
    assert "no longer asked" in room.bo.send(act)["refusal"]


def test_a_player_who_is_away_from_the_dock_is_led_to_it(room):
    call = submit("call", {"who": "1", "why": "Ice"}, "check", "ask")
    room.host.ask(call)
    (message,) = (message for to, message in room.in_flight if to is room.ada)
    toast = room.ada.ask(pages=["card"], received=[message])["toast"]
    assert toast["text"] == "The GM asks Ada: Check · Ice"
    assert toast["button"]["action"] == room.ada.look("dock")["asked"][0]["choose"]


def test_everyone_leaves_out_a_hero_who_cannot_make_the_move():
    room = seated("2d6-everything")
    for id, is_caster in ((1, True), (2, False)):
        with room.host.opened.changing(Form()):
            room.host.opened.campaign.find(id).caster = is_caster
    assert ask(room, "cast")["toast"]["text"] == "Asked Ada · Cast"
    assert yet_to_roll(room.host) == ["Ada"]
