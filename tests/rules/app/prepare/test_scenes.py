"""A GM prepares scenes, runs them, and keeps their secrets."""

import cProfile
import json
import pstats

import pytest

from sixfold.app.prepare.gm_notes import rolls_in
from sixfold.campaign import scenes
from sixfold.games import GAMES
from tests.helpers.driver import GM, Driver, a_page, parts
from tests.helpers.prepared_scenes import (
    FACE,
    MAP,
    edit,
    import_notes,
    listed,
    prepared,
    scene_id,
    start,
)
from tests.helpers.transfers import add_table, handout, prepare_encounter


def for_the_players(gm):
    pages = ["story", "foes", "journal", "loose-ends", "party", "encounter"]
    return json.dumps(
        [gm.ask(pages=pages, seat="player"), gm.ask(pages=["players"], seat="onlooker")]
    )


def player_view(gm):
    return json.dumps(gm.ask(pages=["players"], seat="onlooker"))


def foes(gm, seat="gm"):
    cards = parts(gm.ask(pages=["encounter"], seat=seat), "Card")
    return [(card["name"], card["meters"][0]["now"]) for card in cards]


@pytest.mark.parametrize("game", GAMES)
def test_start_sets_the_scene_and_brings_its_foes_in_view_unless_hidden(game):
    gm = prepared(game)
    first, *_, last = map(str, GAMES[game].ready_foes())
    start(gm, "The ford")
    assert [name for name, _ in foes(gm, "player")] == [f"{first} 1", f"{first} 2"]
    assert [name for name, _ in foes(gm)][2:] == [last]
    assert gm.entries()[-1]["kind"] == "scene" and gm.state["scene"] == 2


def test_a_scene_is_found_as_it_was_left():
    gm = prepared("2d6-everything")
    start(gm, "The ford")
    gm.act("track", {"by": -1}, actor=gm.state["foes"][0]["id"])
    gm.act("round")
    gm.tap("scene", "Show the players")
    gm.tap("scene", "Reveal")
    before = foes(gm), gm.look("scene")["widgets"][:3], gm.state["on_show"]
    start(gm, "The weir")
    assert len(foes(gm)) == 1 and "on_show" not in gm.state
    gm.reload()
    start(gm, "The ford")
    assert (foes(gm), gm.look("scene")["widgets"][:3], gm.state["on_show"]) == before
    assert gm.opened.campaign.encounter.round == 1


def test_a_pause_is_no_new_scene_and_a_return_brings_nothing_twice():
    gm = prepared()
    start(gm, "The mill")
    gm.tap("encounters", "Pause")
    gm.tap("encounters", "Resume")
    assert gm.state["scene"] == 2
    start(gm, "The ford")
    start(gm, "The mill")
    assert (gm.state["scene"], len(gm.state["clocks"]), len(gm.state["people"])) == (4, 1, 1)


def test_every_step_of_preparing_and_running_is_one_undo():
    gm = prepared()
    for step in (
        lambda: import_notes(gm, "## More"),
        lambda: edit(gm, "The ford", {"aloud": "Mud."}),
        lambda: gm.tap("reorder-scenes", "Move The ford down"),
        lambda: start(gm, "The ford"),
        lambda: gm.tap("scene", "Show the players"),
        lambda: gm.tap("scene", "Reveal"),
        lambda: gm.tap("scene", "Stop showing"),
        lambda: start(gm, "The mill"),
        lambda: edit(gm, "The mill", {}, "delete"),
    ):
        before = gm.state
        step()
        after = gm.state
        gm.reload()
        gm.do({"type": "Undo"})
        assert gm.state == before != after
        gm.do({"type": "Redo"})
        assert gm.state == after
    assert [name for name, _ in listed(gm)][:3] == ["The ford", "The weir", "More"]


def test_the_players_have_only_what_was_shown_or_revealed():
    gm = prepared()
    start(gm, "The mill")
    gm.tap("scene", "In the loft")
    assert gm.entries()[-1]["beats"][0]["outcome"] == "A ledger"
    start(gm, "The weir")
    start(gm, "The ford")
    words = ["The mill", "wheel", "Odile", "loft", "ledger", "weir", MAP, "toll", "carter"]
    shown = ["The ford", "Brown water", "hold sand"]
    assert [word for word in words + shown if word in for_the_players(gm)] == []
    gm.do(next(parts(gm.look("scene"), "Act")), secret=True)  # The switch does not hold it back.
    gm.tap("scene", "Reveal")
    edit(gm, "The ford", {"aloud": "The carter waves."})
    assert [word for word in words + shown if word in for_the_players(gm)] == shown
    assert all(word in player_view(gm) for word in shown)
    gm.seat = "player"
    assert [entry["text"] for entry in gm.entries("journal")][-2:] == [
        "Brown water runs over the stones.",
        "The sacks hold sand.",
    ]


def test_a_scene_comes_back_under_the_name_that_the_players_know():
    gm = prepared()
    start(gm, "The ford")
    gm.tap("scene", "Show the players")
    start(gm, "The mill")
    edit(gm, "The ford", {"name": "The ambush"})
    start(gm, "The ambush")
    assert gm.state["scene_title"] == "The ford" and "ambush" not in for_the_players(gm)


def test_a_picture_is_shown_without_the_scenes_name():
    gm = prepared()
    start(gm, "The weir")
    gm.tap("scene", "Show the players")
    assert MAP in player_view(gm) and gm.entries()[-1]["picture"] == MAP
    assert "weir" not in for_the_players(gm)


def test_a_second_tap_does_nothing_twice_and_a_player_can_do_none_of_it():
    gm = prepared()
    run = {
        "type": "Submit",
        "page": a_page("encounters"),
        "press": f"run {scene_id(gm, 'The ford')}",
    }
    gm.do(run)
    for command in (run, *(act for act in parts(gm.look("scene"), "Act") if act["move"] != "dice")):
        assert gm.ask(command, seat="player")["refusal"]
        gm.ask(command)
        once = gm.save.revision
        assert gm.ask(command)["refusal"] and gm.save.revision == once


def test_a_players_edit_and_undo_leave_the_scenes_alone():
    gm = prepared()
    start(gm, "The ford")
    gm.seat = "player"
    gm.submit(a_page("loose-ends", values={"threads.add": "Why?"}))
    gm.seat = "gm"
    edit(gm, "The mill", {"aloud": "It stops."})
    before = gm.state["scenes"]
    gm.do({"type": "Undo"}, seat="player")
    assert "Why?" not in str(gm.state["threads"]) and gm.state["scenes"] == before


def test_dice_in_the_notes_are_rolled_with_a_tap():
    gm = prepared()
    start(gm, "The ford")
    gm.real_dice = True
    gm.tap("scene", "Roll 2d6 + 3")
    gm.faces("4 5")
    assert gm.entries()[-1]["beats"][0]["total"] == 12
    text = "Add d6, D20-1 or 4d6kh3; not d0, bad6, 3d, a.d6 or 2d6x. Then 1d4-2d6 and d%."
    assert rolls_in(text) == ["d6", "D20-1", "4d6kh3", "1d4-2d6", "d%"]


def test_a_scene_is_written_by_hand_and_what_is_added_while_it_runs_comes_in():
    gm = Driver.playing(seat="gm")
    gm.tap("encounters", "New scene")
    id = str(scene_id(gm, "Unnamed scene"))
    gm.submit(a_page("bestiary", id, values={"count": 2}), "ready 0")
    gm.submit(a_page("scene-table", id, values={"name": "Sky", "rows": "1-6 Rain"}), "save")
    edit(gm, "Unnamed scene", {"secrets.add": "It is a trap."})
    start(gm, "Unnamed scene")
    edit(gm, "Unnamed scene", {"people.add": "Tam"})
    edit(gm, "Unnamed scene", {f"people.{gm.state['people'][0]['id']}.portrait": FACE})
    scene = scenes.running_scene(gm.opened.campaign)
    assert [*map(str, scene.parts)] == ["It is a trap.", "Tam", "Sky"]
    assert len(foes(gm)) == 2
    assert gm.state["people"][0]["secret"]
    assert gm.state["people"][0]["portrait"] == scene.people[0].portrait == FACE


def test_exported_notes_are_imported_as_the_same_scenes_whatever_has_been_played():
    gm, other = prepared("fengrave"), Driver.playing("fengrave", seat="gm")
    gm.act("new-foe", {"name": "3 eels", "encounter": str(scene_id(gm, "The mill"))})
    (before,) = parts(gm.look("export-notes"), "Handout")
    for name in ("The mill", "The ford"):
        start(gm, name)
    gm.tap("scene", "Reveal")
    import_notes(other, next(parts(gm.look("export-notes"), "Handout"))["text"])
    assert next(parts(other.look("export-notes"), "Handout"))["text"] == before["text"]
    assert "3 × Eel" in before["text"]


def test_a_roll_neither_reads_nor_writes_nor_sends_the_scenes(monkeypatch):
    gm = Driver.playing(seat="gm")
    import_notes(gm, "".join(f"## Room {n}\n> Words {n}.\n\n{'Notes. ' * 99}\n" for n in range(50)))
    gm.reload()
    (key,) = (key for key in gm.store if ".scenes-" in key)
    stored, checkpoints = gm.state["scenes"], set()
    monkeypatch.setattr(scenes, "from_json", None)
    for _ in range(30):
        reply = gm.do({"type": "Act", "move": "check"}, [*GM, "scene"])
        assert key not in dict(reply["writes"]) and "Notes." not in json.dumps(reply)
        checkpoints |= {key for key in gm.store if ".checkpoint-" in key}
    assert gm.state["scenes"] is stored and len(checkpoints) > 1


def test_a_launch_and_a_roll_make_hardly_more_calls_with_fifty_scenes_than_with_one():
    def calls(count):
        gm = Driver(empty.store, seat="gm")
        gm.campaign = empty.campaign
        import_notes(gm, "".join(f"## Room {n}\n{room}" for n in range(count)))
        start(gm, "Room 0")
        with cProfile.Profile() as profile:
            gm.reload()
            gm.do({"type": "Act", "move": "dice"}, [*GM, "scene"])
        return pstats.Stats(profile).total_calls

    empty, room = Driver.playing(), f"![](picture:{MAP})\n\n> Dark.\n\n### Secrets\n- A pit\n\n"
    calls(1)  # fills the caches
    assert calls(50) < 1.1 * calls(1)


def test_scenes_that_one_store_has_lost_come_from_the_other():
    gm = prepared()
    import_notes(gm, "Notes. " * 999)
    (key,) = (key for key in gm.store if ".scenes-" in key)
    before, whole = gm.state, gm.store[key]
    gm.ask(stored={"local": gm.store | {key: whole[:-9]}, "copy": {key: whole}})
    assert gm.state == before and gm.store[key] == whole


def test_a_scenes_table_draws_from_a_deck_in_the_library_as_any_other_roll_does():
    gm = prepared()
    deck = add_table(gm, "Omens\n1 A crow\n2 A hare\n3 A moth\n4 An owl")
    gm.submit(a_page("table", deck), "forbid")
    rows = {"name": "Sky", "rows": "1-6 [[Omens]]"}
    gm.submit(a_page("scene-table", str(scene_id(gm, "The weir")), values=rows), "save")
    start(gm, "The weir")
    for _ in range(4):
        gm.tap("scene", "Sky")
    drawn = sorted(entry["beats"][0]["outcome"] for entry in gm.entries()[-4:])
    assert drawn == ["A crow", "A hare", "A moth", "An owl"]
    assert [*gm.state["drawn"][deck].values()] == [True] * 4  # in secret


def test_next_scene_offers_the_gm_what_is_prepared_and_a_player_none_of_it():
    gm, asked = prepared(), a_page("move", "scene")
    start(gm, "The mill")
    assert [each["title"] for each in parts(gm.look(asked), "Listing")] == ["The weir", "The ford"]
    assert "weir" not in json.dumps(gm.ask(pages=[asked], seat="player"))
    gm.tap(asked, "Start")
    assert (gm.state["running"], gm.state["scene"]) == (scene_id(gm, "The weir"), 3)


@pytest.mark.parametrize("name", ["The wheel breaks", "Odile Marsh"])
def test_a_scenes_clock_or_person_is_put_before_the_players_with_one_tap_in_any_later_scene(name):
    gm, label = prepared(), f"Show {name} to the players"
    start(gm, "The mill")
    start(gm, "The weir")
    assert name not in for_the_players(gm)
    gm.tap("party", label)
    assert name in for_the_players(gm) and label not in str(gm.look("party"))


def test_a_table_of_a_scene_that_is_not_running_is_rolled_from_the_search_in_secret():
    gm = prepared()
    gm.tap(a_page("search", values={"search": "loft ledger"}), "Roll")
    assert gm.entries()[-1]["beats"][0]["outcome"] == "A ledger"
    assert "ledger" not in for_the_players(gm)


@pytest.mark.parametrize(
    ("name", "change"),
    [("The ford", {"aloud": "Mud."}), ("The ford", {"aloud": ""}), ("The weir", {"picture": ""})],
)
def test_what_is_on_show_can_be_taken_down_after_its_scene_is_edited(name, change):
    gm = prepared()
    start(gm, name)
    gm.tap("scene", "Show the players")
    edit(gm, name, change)
    gm.tap("scene", "Stop showing")
    assert "on_show" not in gm.state


def test_what_is_on_show_goes_with_its_scene():
    gm = prepared()
    start(gm, "The weir")
    gm.tap("scene", "Show the players")
    edit(gm, "The weir", {}, "delete")
    assert MAP not in player_view(gm)


def test_a_table_of_the_library_is_offered_to_a_scene_by_name_and_copied():
    gm = Driver.playing(seat="gm")
    add_table(gm, "Weather\n1-3 Fog\n4-6 Rain")
    page = a_page("scene-table", prepare_encounter(gm))
    (line,) = [each for each in parts(gm.look(page), "Listing") if each["title"] == "Weather"]
    gm.submit(page, line["action"]["key"])
    notes = handout(gm, "export-notes")
    assert "### Weather" in notes and "| 1-3 | Fog |" in notes
