"""At a live table an Undo names its step, and loses nothing that someone else wrote or saw."""

from sixfold.open_campaign.undoing import TOO_LATE
from tests.helpers.driver import a_page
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
