"""The GM has one list of who has yet to roll, and nothing stays on it past its time."""

import pytest

from sixfold.campaign.campaign import Call
from sixfold.ui.form import Form
from tests.helpers.asked_rolls import Dock, ask, seated, yet_to_roll
from tests.helpers.driver import a_page, parts
from tests.helpers.prepared_scenes import import_notes, scene_id, start
from tests.helpers.twins import submit

UNDO = {"type": "Undo"}
HOUR = 3_600_000


def is_asked(phone):
    return bool(phone.look("dock")["asked"]) or "GM asks" in str(phone.buttons())


def ask_as_the_last_release_did(room):
    opened = room.host.opened
    with opened.changing(Form()):
        opened.campaign.calls = [Call(1, "check", 0, {"trait:Situation": "hinder"}, "Ice")]
    assert room.host.state["calls"][0].keys() == {"id", "move", "values", "text"}
    room.host.ask()
    room.settle()


def pause(room):
    room.host.submit(a_page("encounter"), "pause")


def end_the_table(room):
    room.host.submit(a_page("live-table"), "end")
    room.connect(room.ada)


def come_back_next_week(room):
    room.cut(room.ada)
    room.cut(room.bo)
    room.now += 7 * 24 * HOUR
    room.host.reload()
    room.connect(room.ada)


ENDINGS = {
    "scene": lambda room: room.host.act("scene"),
    "session": lambda room: room.host.act("session"),
    "start": lambda room: start(room.host, "Weir"),
    "pause": pause,
    "withdraw": lambda room: room.host.tap("story", "Withdraw"),
    "table": end_the_table,
    "week": come_back_next_week,
}


def test_the_gm_rolls_as_asked_for_a_hero_with_no_phone_or_one_that_is_away(room):
    room.host.act("new-hero", {"name": "Cy"})
    ask(room, values={"trait:Situation": "hinder"}, why="Ice")
    (line,) = parts(room.host.look("story"), "Listing")
    assert (line["title"], line["line"]) == ("Yet to roll: Check", "Ice · Situation: hinders")
    assert yet_to_roll(room.host) == ["Cy", "Ada", "Bo"]
    room.cut(room.bo)
    room.host.real_dice = True
    for name in ("Cy", "Bo"):
        room.host.tap("story", f"Roll for {name}")
        room.host.faces("6 6 5")
        entry = room.host.entries()[-1]
        assert (entry["who"], entry["text"], entry["beats"][0]["total"]) == (name, "Ice", 11)
    assert yet_to_roll(room.host) == ["Ada"]
    assert not is_asked(room.connect(room.bo))


def test_a_hero_whose_dice_are_awaited_is_not_rolled_for_twice(room):
    ask(room)
    (for_ada, _) = (act for act in parts(room.host.look("story"), "Act") if act["move"] == "check")
    room.ada.real_dice = True
    Dock(room.ada).roll()
    assert yet_to_roll(room.host) == ["Bo"]
    assert "already" in room.host.send(for_ada)["refusal"]
    room.ada.do({"type": "Cancel"})
    assert yet_to_roll(room.host) == ["Ada", "Bo"]


def test_an_undone_roll_is_asked_for_again(room):
    ask(room)
    Dock(room.ada).roll()
    assert (yet_to_roll(room.host), is_asked(room.ada)) == (["Bo"], False)
    room.ada.do(UNDO)
    assert (yet_to_roll(room.host), is_asked(room.ada)) == (["Ada", "Bo"], True)


def test_an_offer_on_an_earlier_roll_does_not_answer_a_call(room):
    room.host.act("new-hero", {"name": "Cy", "ability": "reroll"})
    cy = room.join(room.host.state["heroes"][-1]["id"])
    cy.real_dice = True
    cy.act("check")
    cy.faces("1 1")
    ask(room)
    cy.tap("story", "Reroll")
    cy.faces("6 6")
    assert "Cy" in yet_to_roll(room.host)


def test_each_request_is_withdrawn_by_itself(room):
    ask(room, "check", who=1)
    ask(room, "defend", who=2)
    room.host.tap("story", "Withdraw")
    assert (yet_to_roll(room.host), is_asked(room.ada), is_asked(room.bo)) == (["Bo"], False, True)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("asking", [ask, ask_as_the_last_release_did])
def test_a_call_ends(room, asking, ending):
    import_notes(room.host, "## Ford\n> Water.\n\n## Weir\n> More water.")
    start(room.host, "Ford")
    asking(room)
    assert "Ada" in yet_to_roll(room.host) and is_asked(room.ada)
    ENDINGS[ending](room)
    assert (yet_to_roll(room.host), is_asked(room.ada)) == ([], False)
    assert "Asked to roll" not in str(room.host.look("party"))


def test_a_call_ends_when_a_paused_scene_is_resumed(room):
    import_notes(room.host, "## Ford\n> Water.")
    start(room.host, "Ford")
    pause(room)
    ask(room)
    start(room.host, "Ford")
    assert room.host.state["running"] == scene_id(room.host, "Ford")
    assert yet_to_roll(room.host) == []


def test_no_undo_brings_back_a_call_of_a_table_that_has_ended(room):
    ask(room)
    Dock(room.ada).roll()
    end_the_table(room)
    room.host.do(UNDO)
    assert yet_to_roll(room.host) == []
    ask(room, who=1)
    assert yet_to_roll(room.host) == ["Ada"]


def test_a_call_outlasts_a_break_and_the_hosts_reload(room):
    ask(room)
    room.cut(room.ada)
    room.now += HOUR
    room.host.reload()
    assert is_asked(room.connect(room.ada))


def test_a_call_of_the_last_release_is_rolled_as_it_was_asked(room):
    ask_as_the_last_release_did(room)
    Dock(room.ada).roll()
    entry = room.host.entries()[-1]
    assert (entry["title"], entry["text"]) == ("Check · hindered by Situation", "Ice")
    assert yet_to_roll(room.host) == []


@pytest.mark.parametrize("fate", ["falls", "is hidden", "is removed"])
def test_a_call_ends_with_its_target_but_one_for_a_check_stands(room, fate):
    ask(room, "defend", who=1)
    ask(room, "check", who=2)
    if fate == "falls":
        room.host.act("track", {"to": 0}, actor=3)
    elif fate == "is hidden":
        room.host.do(submit("character", {"hidden": True}, 3))
    else:
        room.host.do(submit("character", {}, 3, "remove"))
    assert (yet_to_roll(room.host), is_asked(room.ada), is_asked(room.bo)) == (["Bo"], False, True)
    room.host.do(UNDO)
    assert yet_to_roll(room.host) == ["Ada", "Bo"]


def test_a_hero_who_dies_or_is_removed_leaves_the_list():
    room = seated("fengrave")
    ask(room)
    room.host.act("track", {"to": 0}, actor=1)
    room.host.act("die", actor=1)
    assert (yet_to_roll(room.host), is_asked(room.ada)) == (["Bo"], False)
    room.host.do(submit("character", {}, 2, "remove"))
    assert yet_to_roll(room.host) == []


def test_a_cut_off_phone_still_rolls_as_it_was_asked(room):
    ask(room, values={"trait:Situation": "hinder"}, why="Ice")
    room.cut(room.ada)
    room.ada.reload()
    Dock(room.ada).roll()
    assert not is_asked(room.ada)
    room.connect(room.ada)
    entry = room.host.entries()[-1]
    assert entry["title"] == "Check · hindered by Situation · played apart"
    assert (entry["text"], yet_to_roll(room.host)) == ("Ice", ["Bo"])


@pytest.mark.parametrize("was_asked_before", [False, True])
def test_a_roll_made_apart_answers_no_call_that_the_phone_never_saw(room, was_asked_before):
    if was_asked_before:
        ask(room, why="Ice")
    room.cut(room.ada)
    room.ada.act("check")
    ask(room, why="The floor gives way")
    assert is_asked(room.connect(room.ada))
    assert yet_to_roll(room.host) == ["Ada", "Bo"]


@pytest.mark.parametrize("parting", ["leaves", "the table ends", "a day passes"])
def test_a_phone_that_has_parted_from_its_table_is_asked_no_more(room, parting):
    ask(room)
    if parting == "leaves":
        room.ada.tap("live-table", "Leave the table")
    elif parting == "the table ends":
        room.host.submit(a_page("live-table"), "end")
    else:
        room.now += 24 * HOUR
    room.cut(room.ada)
    assert not is_asked(room.ada)


def test_a_hero_who_made_the_move_while_cut_off_leaves_the_list_on_their_return(room):
    ask(room)
    room.cut(room.ada)
    room.ada.act("check")
    assert not is_asked(room.connect(room.ada))
    assert yet_to_roll(room.host) == ["Bo"]
