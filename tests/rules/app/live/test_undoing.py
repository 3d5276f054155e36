"""At a live table an Undo names its step, and loses nothing that someone else wrote or saw."""

import pytest

from sixfold.journal.lonelog import as_lonelog
from sixfold.journal.markdown import as_markdown
from sixfold.open_campaign.undoing import TOO_LATE
from tests.helpers.driver import a_page
from tests.helpers.transfers import handout
from tests.helpers.twins import submit

UNDO, REDO = {"type": "Undo"}, {"type": "Redo"}


def undo_in_toast(reply):
    return reply["toast"]["button"]["action"]


def undo_in_top_bar(device):
    return UNDO | {"step": device.ask()["frame"]["undo_step"]}


def test_the_toast_of_an_asked_roll_never_undoes_the_roll(room):
    undo = undo_in_toast(room.host.submit(a_page("call", "check", 1), "ask"))
    room.ada.act("check")
    story = room.host.entries()
    assert room.host.send(undo)["refusal"] == TOO_LATE
    assert room.host.entries() == story


def test_the_top_bar_never_undoes_a_roll_that_came_after_it_was_drawn(room):
    room.ada.act("check")
    undo = undo_in_top_bar(room.host)
    room.ada.do(UNDO)
    room.bo.act("check")
    assert room.host.send(undo)["refusal"] == TOO_LATE
    assert room.host.do(undo_in_top_bar(room.host))["announce"] == "Undone: Check."


def test_a_phones_toast_undoes_its_own_step_once_and_no_other(room):
    room.ada.act("harm")
    room.ada.do({"type": "Note", "text": "Oops"})
    note = room.ada.entries()[-1]["id"]
    undo = undo_in_toast(room.ada.do(submit("entry", {}, note, "delete")))
    assert undo == undo_in_top_bar(room.ada)
    room.host.act("dice", secret=True)
    room.ada.do(undo)
    assert room.ada.send(undo)["refusal"] == TOO_LATE
    assert room.ada.entries()[-1]["text"] == "Oops"


def test_a_phone_cannot_undo_another_seats_step_by_naming_it(room):
    room.bo.act("check")
    assert room.ada.send(undo_in_top_bar(room.bo))["refusal"] == TOO_LATE


def test_an_undo_that_was_tapped_as_the_line_dropped_takes_back_nothing_later(room):
    room.ada.act("harm")
    room.ada.act("harm")
    room.ada.ask(undo_in_top_bar(room.ada))
    room.in_flight.clear()
    room.cut(room.ada)
    room.host.do(UNDO)
    room.connect(room.ada)
    assert room.host.points()["Ada"] == 5 and TOO_LATE in room.ada.notices[-1]


def last(device, count=1):
    """Return the status and the first dice of each of the newest entries."""
    return [
        (entry["status"], [die["face"] for beat in entry["beats"][:1] for die in beat["dice"]])
        for entry in device.entries()[-count:]
    ]


def test_a_roll_that_a_phone_undoes_stays_in_the_story_with_its_dice(room):
    room.ada.act("check")
    rolled = room.host.entries()[-1]
    rolled["beats"][0]["detail"] = ""
    room.ada.do(UNDO)
    room.ada.act("check")
    for device in (room.host, room.ada, room.bo):
        assert device.entries()[-2] == rolled | {"status": "undone", "leaves": "", "turning": False}


def test_real_dice_that_a_phone_undoes_stay_in_the_story_and_change_nothing(room):
    room.ada.real_dice = True
    room.ada.act("attack")
    room.ada.faces("4 4")
    assert room.host.points()["Orc"] < 3
    room.ada.do(UNDO)
    trace = room.host.entries()[-1]
    assert trace["beats"][0]["outcome"] and not any(beat["changes"] for beat in trace["beats"])
    assert room.host.points()["Orc"] == 3
    room.ada.faces("3 4")
    assert last(room.host, 2) == [("done", [3, 4]), ("undone", [4, 4])]


def test_a_phones_own_note_and_a_roll_of_the_hosts_leave_no_trace(room):
    story = room.host.entries()
    room.ada.do({"type": "Note", "text": "Oops"})
    room.ada.do(UNDO)
    room.host.act("check")
    room.host.do(UNDO)
    assert room.host.entries() == story


@pytest.mark.parametrize("seat", ["gm", "player"])
def test_what_the_host_undoes_of_a_phones_stays_until_redo_restores_it(room, seat):
    room.host.seat = seat
    room.host.do({"type": "Note", "text": "Slip"})
    room.ada.do({"type": "Note", "text": "Mine"})
    room.bo.act("harm")
    story = room.host.entries()
    for _ in range(3):
        room.host.do(UNDO)
    room.host.reload()
    traces = [(entry["id"], entry["status"]) for entry in room.ada.entries()[-2:]]
    assert traces == [(entry["id"], "undone_by_gm") for entry in story[-2:]]
    assert "Slip" not in str(room.host.entries()) and room.host.points()["Bo"] == 6
    for _ in range(3):
        room.host.do(REDO)
    assert room.host.entries() == story and room.host.points()["Bo"] == 5


def test_a_new_entry_does_not_overwrite_a_trace(room):
    room.host.do({"type": "Note", "text": "Slip"})
    room.ada.do({"type": "Note", "text": "Mine"})
    room.host.do(UNDO)
    room.host.do(UNDO)
    for text in ("One", "Two"):
        room.host.do({"type": "Note", "text": text})
    assert [entry["text"] for entry in room.bo.entries()[-3:]] == ["Mine", "One", "Two"]


def test_dice_that_are_redone_and_undone_again_leave_one_trace(room):
    room.ada.real_dice = True
    room.ada.act("check")
    room.ada.faces("1 2")
    room.host.do(UNDO)
    room.host.do(REDO)
    assert last(room.host) == [("done", [1, 2])]
    room.host.do({"type": "Note", "text": "Hush"}, secret=True)
    room.ada.do(UNDO)
    assert last(room.host, 3) == [("waiting", []), ("done", []), ("undone", [1, 2])]


def test_a_roll_that_a_cut_off_phone_undid_reaches_the_table_as_undone(room):
    room.cut(room.ada)
    room.ada.real_dice = True
    room.ada.act("attack")
    room.ada.faces("4 4")
    room.ada.do(UNDO)
    room.ada.do(UNDO)
    room.connect(room.ada)
    assert last(room.host) == [("undone", [4, 4])] and room.host.points()["Orc"] == 3


def test_a_player_who_has_left_the_table_undoes_as_anyone_alone_does(room):
    story = room.ada.entries()
    room.cut(room.ada)
    room.ada.act("check")
    room.ada.tap("live-table", "Leave the table")
    room.ada.do(UNDO)
    assert room.ada.entries() == story


def test_exports_mark_an_undone_roll_and_the_book_leaves_it_out(room):
    room.ada.act("check", text="I leap")
    room.ada.do(UNDO)
    entries = [*room.host.opened.journal.oldest()]
    assert "- Undone" in as_markdown("", entries) and "(note: undone)" in as_lonelog("", entries)
    assert "I leap" not in handout(room.host, "export-journal", show="story")


def test_the_gms_slip_is_undone_from_under_an_attack_that_a_return_withdrew(room):
    room.host.do({"type": "Note", "text": "Slip"})
    room.ada.real_dice = True
    room.ada.act("attack")
    room.cut(room.ada)
    room.ada.act("attack")
    room.ada.faces("3 4")
    room.connect(room.ada)
    assert room.host.do(UNDO)["announce"] == "Undone: Note."
    assert last(room.host) == [("done", [3, 4])] and not room.ada.look("question")
