"""Phones sleep, and people leave the room."""

import pytest

from sixfold.app.live.host import UNDO_REMOVAL_MS
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.transfers import accept, add_table, handout
from tests.helpers.twins import act, submit


@pytest.fixture
def room():
    room = Room()
    room.host.do(submit("character", {"name": "Ada"}, 1))
    room.host.act("new-foe", {"name": "Orc"})
    room.ada = room.join(1)
    return room


def life(device):
    return device.ask()["frame"]["meters"][0]["now"]


def notes(device):
    return [entry["text"] for _, entry in device.save.oldest() if entry["kind"] == "note"][1:]


def write(device, *texts):
    for text in texts:
        device.do({"type": "Note", "text": text})


@pytest.mark.parametrize("reached", [False, True])
def test_a_tap_that_is_cut_short_is_made_once(room, reached):
    room.ada.ask(act("harm"))
    if reached:
        room.deliver()
    room.in_flight.clear()
    room.cut(room.ada)
    assert not room.ada.awaiting and "as soon as it is back" in room.ada.answer["toast"]["text"]
    for device in (room.ada, room.host):
        device.reload()
    room.connect(room.ada)
    assert life(room.ada) == life(room.host) == 5


def test_cut_off_a_phone_says_so_and_plays_alone_and_both_sides_are_joined(room):
    ada, host = room.ada, room.host
    room.cut(ada)
    assert (ada.table["words"], ada.points()) == ("Cut off", {"Orc": 3})
    ada.act("harm", {"amount": 2})
    ada.do(submit("sheet", {"traits.add": "Alone"}))
    write(ada, "Apart")
    ada.reload()
    host.do(submit("character", {"traits.add": "Missed"}, 1))
    host.do(submit("character", {"gm notes": "Heir"}, 1))
    write(host, *(f"Meanwhile {n}" for n in range(45)))
    room.connect(ada)
    (hero,) = host.state["heroes"]
    assert (life(ada), life(host), hero["gm_notes"]) == (4, 4, "Heir")
    assert {"Alone", "Missed"} <= {trait["name"] for trait in hero["traits"]}
    assert notes(ada) == notes(host) == [*(f"Meanwhile {n}" for n in range(45)), "Apart"]
    assert "disputes" not in host.state and ada.points() == {"Orc": 3}


@pytest.mark.parametrize(
    ("choice", "left"), [("Keep the table's", 5), ("Keep the phone's", 4), ("Count both", 3)]
)
@pytest.mark.parametrize("who", ["ada", "host"])
def test_a_track_changed_on_both_sides_is_shown_and_nothing_is_overwritten(room, who, choice, left):
    room.cut(room.ada)
    room.ada.act("harm", {"amount": 2})
    room.ada.do(submit("sheet", {"about": "Changed"}))
    room.host.act("harm")
    room.connect(room.ada)
    assert (life(room.ada), room.host.state["heroes"][0]["about"]) == (5, "Changed")
    restored = Driver()
    accept(restored, handout(room.host, "backup"))
    assert restored.state["disputes"] == room.host.state["disputes"]
    device = getattr(room, who)
    (page,) = (o["page"] for o in parts(device.look("story"), "Open") if "dispute" in str(o))
    assert next(parts(device.look(page), "Grid"))["rows"] == [
        ["Life Energy", "6 of 6", "5 of 6", "4 of 6"]
    ]
    device.tap(page, choice)
    assert life(room.ada) == life(room.host) == left and "disputes" not in room.host.state
    for each in (room.ada, room.host):
        entry = each.entries()[-1]
        assert entry["title"] == "Two sheets made one"
        changes = [] if left == 5 else [f"Ada 5 → {left} LE"]
        assert entry["beats"][0].get("changes", []) == changes

    device.do({"type": "Undo"})
    assert life(room.ada) == 5 and room.host.state["disputes"]
    assert "Two sheets made one" not in str(room.ada.entries() + room.host.entries())


def test_a_dispute_over_long_notes_names_them_in_the_story_and_quotes_neither(room):
    room.cut(room.ada)
    room.ada.do(submit("sheet", {"notes": "On the phone. " * 50}))
    room.host.do(submit("character", {"notes": "At the table. " * 50}, 1))
    room.connect(room.ada)
    (page,) = (o["page"] for o in parts(room.ada.look("story"), "Open") if "dispute" in str(o))
    room.ada.tap(page, "Keep the phone's")
    assert room.host.state["heroes"][0]["notes"].startswith("On the phone.")
    assert room.host.entries()[-1]["beats"][0]["changes"] == ["Notes changed"]


def test_alone_a_phone_undoes_only_what_it_did_alone(room):
    room.ada.act("harm")
    room.cut(room.ada)
    room.ada.act("harm")
    room.ada.do({"type": "Undo"})
    assert room.ada.send({"type": "Undo"})["refusal"]
    room.connect(room.ada)
    assert life(room.host) == 5 and len(room.ada.entries()) == len(room.host.entries())


def test_real_dice_that_are_awaited_alone_are_entered_before_the_return(room):
    room.cut(room.ada)
    room.ada.real_dice = True
    room.ada.act("defend")
    room.connect(room.ada).faces("1 2")
    assert life(room.host) == life(room.ada) == 5


def test_a_long_time_alone_comes_back_in_several_commands(room):
    room.cut(room.ada)
    lines = [f"{n} " + "x" * 15_000 * (n < 25) for n in range(230)]
    write(room.ada, *lines)
    room.connect(room.ada)
    assert notes(room.host) == notes(room.ada) == [line.strip() for line in lines]


def test_play_that_the_table_cannot_take_is_kept_on_the_phone(room, monkeypatch):
    room.cut(room.ada)
    write(room.ada, "One", "Two")
    monkeypatch.setattr("sixfold.app.live.offline_merge.MOST_ENTRIES_A_COMMAND", 1)
    room.connect(room.ada)
    assert "is kept as" in room.ada.notices[0]
    assert (
        sum("'Two'" in str([*s.oldest()]) for s in room.ada.app.save_store.saves("campaign")) == 1
    )


def test_the_gms_undo_and_hiding_reach_a_phone(room):
    write(room.host, "Oops")
    room.host.do({"type": "Undo"})
    room.host.do(submit("character", {"hidden": True}, 2))
    assert "Oops" not in str(room.ada.entries()) and "Orc" not in str(room.ada.entries())


def test_after_the_session_a_player_keeps_their_hero_and_story_and_their_seat(room):
    ada = room.ada
    write(room.host, "The end")
    room.host.tap("live-table", "End the table")
    ada.reload()
    assert "ended the table" in ada.notices[0] and notes(ada) == ["The end"]
    room.host.reload()
    assert room.connect(ada).hero == 1 and len(ada.app.save_store.saves("campaign")) == 1
    ada.tap("live-table", "Leave the table")
    ada.act("scene")
    ada.act("new-foe")
    assert (ada.table, ada.peers, ada.ask()["frame"]["hero"]) == (None, [], "Ada")
    accept(room.host, handout(ada, "share-hero"))
    assert len(room.host.state["heroes"]) == 1


def test_the_table_plays_on_while_the_host_looks_at_another_campaign(room):
    table = room.host.campaign
    room.host.submit(a_page("game", "fengrave"), "quick")
    room.ada.act("harm")
    room.host.campaign = table
    assert life(room.host) == 5


def test_a_phone_that_was_removed_while_asleep_repeats_nothing(room):
    room.ada.ask({"type": "Note", "text": "Once"})
    room.deliver()
    room.in_flight.clear()
    room.cut(room.ada)
    room.host.tap("live-table", "Remove Ada's phone")
    room.connect(room.ada)
    assert notes(room.host) == ["Once"]


def test_deleting_the_copy_hangs_up_and_it_does_not_come_back_by_itself(room):
    room.ada.do(submit("manage", {}, room.ada.campaign, "delete"), campaign="")
    write(room.host, "News")
    assert room.ada.peers == [] and len(room.ada.app.save_store.saves("campaign")) == 1


def test_leaving_frees_the_seat_and_the_player_goes_on_as_their_own_hero(room):
    phone = room.join(True)
    hero = phone.hero
    phone.tap("live-table", "Leave the table")
    assert (room.host.table["words"], phone.hero) == ("1 of 1 phone", hero)


def test_play_alone_with_a_hero_whom_the_gm_has_undone_lands_on_nobody_else(room):
    phone = room.join(True)
    room.cut(phone)
    phone.do(submit("sheet", {"about": "Changed"}))
    room.host.do({"type": "Undo"})
    room.host.act("new-hero", {"name": "Cy"})
    room.connect(phone)
    assert "Changed" not in str(room.host.state) and "is kept on this phone as" in phone.notices[0]


def test_hosting_another_campaign_ends_the_first_table(room):
    room.host.submit(a_page("game", "fengrave"), "quick")
    room.host.hosting = room.host.campaign
    room.host.ask()
    room.settle()
    assert room.ada.table["words"] == "Table ended" and "seats" not in room.host.save.summary


def test_a_phone_that_missed_more_than_a_message_holds_gets_the_newest(room, monkeypatch):
    monkeypatch.setattr("sixfold.app.live.snapshots.LONGEST_ENTRIES", 50_000)
    room.cut(room.ada)
    write(room.host, *(f"{n}" * 20_000 for n in range(5)))
    room.connect(room.ada)
    assert [note[0] for note in notes(room.ada)] == ["3", "4"] and room.ada.table["connected"]


def test_parting_while_cut_off_hangs_up_the_line_that_would_come_back(room):
    (peer,) = room.ada.peers
    room.cut(room.ada)
    assert room.host.tap("live-table", "Remove Ada's phone")["needs_tick"]
    room.now += UNDO_REMOVAL_MS
    reply = room.host.ask(tick=True)
    assert (reply["hang_up"], reply["needs_tick"]) == ([peer], False)
    assert room.ada.tap("live-table", "Leave the table")["hang_up"] == [peer]


def test_one_result_that_is_too_long_for_the_table_keeps_no_other_from_it_and_is_not_lost(room):
    ada = room.ada
    for name, row in (("Saga", "Long ago. " * 290), ("Cycle", "[[Saga]] " * 8)):
        add_table(ada, f"## {name}\n1 {row}\n2 {row}")
    table = add_table(ada, f"## Epic\n1 {'[[Cycle]] ' * 8}\n2 {'[[Cycle]] ' * 8}")
    room.cut(ada)
    write(ada, "Before")
    ada.act("table", {"table": table})
    result = ada.entries()[-1]["beats"][0]["outcome"]
    write(ada, "After")
    ada.act("harm", {"amount": 2})
    room.connect(ada)
    assert len(result) > 100_000 and "1 result too long" in ada.notices[-1]
    assert notes(room.host) == notes(ada) == ["Before", "After"] and life(room.host) == 4
    (kept,) = (save for save in ada.app.save_store.saves("campaign") if save is not ada.save)
    assert result in str([*kept.oldest()])


@pytest.mark.parametrize("asleep", [False, True])
def test_an_undo_from_under_a_long_return_reaches_every_phone(room, asleep):
    bo = room.join(True)
    write(room.host, "Slip")
    room.cut(room.ada)
    write(room.ada, *(f"Apart {n}" for n in range(40)))
    room.connect(room.ada)
    if asleep:
        room.cut(bo)
    room.host.do({"type": "Undo"})
    write(room.host, "Later")
    if asleep:
        room.connect(bo)
    assert "Slip" not in notes(room.host)
    assert notes(bo) == notes(room.ada) == notes(room.host)


def test_the_correction_of_an_old_entry_reaches_a_phone_and_that_of_a_secret_sends_nothing(room):
    room.host.do({"type": "Note", "text": "Hush"}, secret=True)
    write(room.host, "Typpo", *(f"Since {n}" for n in range(40)))
    ids = {entry.text: entry.id for entry in room.host.opened.journal.oldest()}
    room.sent.clear()
    room.host.do(submit("gm-entry", {"text": "Hush now"}, ids["Hush"]))
    assert room.sent == []
    room.host.do(submit("gm-entry", {"text": "Typo"}, ids["Typpo"]))
    assert notes(room.ada)[0] == "Typo"
