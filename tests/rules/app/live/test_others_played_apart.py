"""What a cut-off phone does to others comes back, and the story tells only what did."""

import json

import pytest

from sixfold.app.live.version import VERSION
from sixfold.device.summaries import campaigns_on
from tests.helpers.asked_rolls import seated
from tests.helpers.driver import a_page
from tests.helpers.live_table import Room
from tests.helpers.own_rules import playing, roll, sheet
from tests.helpers.played_apart import buttons, character, hit_the_orc, lines, points, until
from tests.helpers.transfers import handout
from tests.helpers.twins import submit

RESCUES = {"2d6-everything": ("staunch", "condition"), "fengrave": ("tend", "fate")}
UNDO = {"type": "Undo"}


def send_offline_play(room, played):
    message = {"version": VERSION, "key": room.ada.save.summary["ticket"]["key"]}
    text = json.dumps(message | {"command": {"number": 99, "alone": played}})
    room.host.ask(received=[{"peer": room.ada.peers[0], "text": text}])


def bo_rescued_apart(game):
    room, (move, field) = seated(game), RESCUES[game]
    room.host.act("track", {"to": 0}, actor=2)
    room.cut(room.ada)
    until(room.ada, move, lambda: getattr(character(room.ada, 2), field) == "stable")
    return room


@pytest.mark.parametrize("game", RESCUES)
def test_a_friend_who_was_rescued_apart_is_stable_at_the_table(game):
    room = bo_rescued_apart(game)
    room.connect(room.ada)
    for _ in range(13):
        room.host.act("round")
    for device in (room.host, room.ada, room.bo):
        assert getattr(character(device, 2), RESCUES[game][1]) == "stable"
    assert "disputes" not in room.host.state
    assert any("Bo is stable" in line for line in lines(room.bo, 20))


@pytest.mark.parametrize("game", RESCUES)
def test_a_rescue_comes_back_though_the_rescuer_was_removed_and_the_phone_keeps_that_hero(game):
    room = bo_rescued_apart(game)
    room.ada.act("track", {"by": -1})
    on_the_phone = points(room.ada, 1)
    room.host.do(submit("character", {}, 1, "remove"))
    room.connect(room.ada)
    assert getattr(character(room.host, 2), RESCUES[game][1]) == "stable"
    assert lines(room.host)[0].startswith("On the phone: Ada") and "disputes" not in room.host.state
    assert "no longer has Ada" in room.ada.notices[-1]
    kept = {save.id for save in campaigns_on(room.ada.app.save_store)}
    (room.ada.campaign,) = kept - {room.ada.campaign}
    assert points(room.ada, 1) == on_the_phone


def test_a_friend_who_was_removed_meanwhile_leaves_no_copy_on_the_phone():
    room = bo_rescued_apart("fengrave")
    room.host.do(submit("character", {}, 2, "remove"))
    room.connect(room.ada)
    assert "On the phone: Bo is stable" in lines(room.host)
    assert len(campaigns_on(room.ada.app.save_store)) == 1


def test_a_friend_who_was_healed_meanwhile_is_not_called_stable_though_still_down():
    room = bo_rescued_apart("fengrave")
    room.host.act("track", {"to": 2}, actor=2)
    room.host.act("track", {"to": 0, "track": "Stamina"}, actor=2)
    room.connect(room.ada)
    assert character(room.host, 2).down and "disputes" not in room.host.state
    assert lines(room.host) == ["On the phone: Bo is stable"]


def test_a_hero_who_began_to_bleed_apart_starts_the_tables_rounds():
    room = seated("2d6-everything")
    room.cut(room.ada)
    room.ada.act("track", {"to": 0})
    room.connect(room.ada)
    assert character(room.host, 1).bleeding and room.host.opened.campaign.encounter.round == 1
    for _ in range(13):
        room.host.act("round")
    assert character(room.ada, 1).dead


@pytest.mark.parametrize("game", RESCUES)
@pytest.mark.parametrize(("kept", "dead"), [("table", True), ("phone", False)])
def test_a_rescue_that_comes_back_after_the_death_is_put_to_the_table(game, kept, dead):
    room = bo_rescued_apart(game)
    room.host.do(submit("character", {RESCUES[game][1]: "dead"}, 2))
    room.connect(room.ada)
    assert character(room.host, 2).dead and not buttons(room.ada, "Two sheets")
    assert any(line.startswith("On the phone: Bo is stable") for line in lines(room.host))
    assert not any(line.startswith("Bo is stable") for line in lines(room.host))
    (button,) = buttons(room.host, "Two sheets of Bo")
    assert button["hint"] == "Bo is dead at the table, but not on the phone."
    room.host.tap(button["action"]["page"], f"Keep the {kept}'s")
    assert character(room.host, 2).dead == character(room.bo, 2).dead == dead


def test_the_book_tells_of_a_late_rescue_only_once_it_is_kept():
    room = seated("fengrave")
    room.host.act("track", {"to": 0}, actor=2)
    room.cut(room.ada)
    until(room.ada, "tend", lambda: character(room.ada, 2).fate == "stable", text="I bind him")
    room.host.act("die", actor=2)
    room.connect(room.ada)

    def last_line():
        text = handout(room.host, "export-journal", show="story")
        return text.partition("## The cast")[0].strip().splitlines()[-1]

    assert last_line() == "I bind him."
    room.host.tap(buttons(room.host, "Two sheets")[0]["action"]["page"], "Keep the phone's")
    assert last_line() == "I bind him. Bo is alive after all."


@pytest.mark.parametrize("game", RESCUES)
def test_a_rescue_of_a_friend_who_is_up_again_asks_nothing_and_claims_nothing(game):
    room = bo_rescued_apart(game)
    room.host.act("track", {"to": 2}, actor=2)
    room.connect(room.ada)
    assert (points(room.host, 2), room.host.state.get("disputes")) == (2, None)
    assert not any(line.startswith("Bo is stable") for line in lines(room.host))


def test_a_roll_made_apart_ends_the_offer_on_the_roll_before_it():
    room = seated("tiny-2d6", "made")
    roll(room.ada, "check", "1 1")
    assert buttons(room.ada, "Dig deep")
    room.cut(room.ada)
    roll(room.ada, "check", "6 6", target=0)
    assert not buttons(room.connect(room.ada), "Dig deep")


@pytest.mark.parametrize(
    ("label", "left"), [("Keep the table's", 4), ("Keep the phone's", 2), ("Count both", 1)]
)
def test_what_was_played_after_a_dispute_arose_outlasts_every_answer(label, left):
    room = seated("tiny-2d6")
    room.cut(room.ada)
    room.ada.act("track", {"by": -3})
    room.host.act("track", {"by": -1}, actor=1)
    room.connect(room.ada)
    room.cut(room.ada)
    room.ada.act("track", {"by": -1})
    room.connect(room.ada)
    (button,) = buttons(room.host, "Two sheets")
    room.host.tap(button["action"]["page"], label)
    assert points(room.host, 1) == points(room.ada, 1) == left


def test_the_phones_sheet_is_kept_as_it_was_once_the_tables_change_is_undone():
    room = seated("tiny-2d6")
    room.cut(room.ada)
    room.ada.act("track", {"by": -3})
    room.host.act("track", {"by": -1}, actor=1)
    room.connect(room.ada)
    room.host.do(UNDO)
    room.host.tap(buttons(room.host, "Two sheets")[0]["action"]["page"], "Keep the phone's")
    assert points(room.host, 1) == 3


def test_the_gms_undo_takes_back_the_slip_and_leaves_the_return():
    room = seated("tiny-2d6")
    room.cut(room.ada)
    room.ada.act("harm", {"amount": 2})
    room.ada.do({"type": "Note", "text": "Apart"})
    room.host.do(submit("character", {"name": "Orcc"}, 3))
    room.connect(room.ada)
    room.host.do(UNDO)
    room.bo.act("check")
    for device in (room.host, room.ada):
        assert (points(device, 1), str(character(device, 3))) == (4, "Orc")
        assert "Apart" in [entry["text"] for entry in device.entries()]


@pytest.mark.parametrize("has_left", [False, True])
def test_changes_that_cancel_out_on_the_phone_are_not_told_of_a_sheet_that_moved(has_left):
    room = seated("tiny-2d6")
    room.cut(room.ada)
    if has_left:
        room.ada.tap("live-table", "Leave the table")
    room.ada.act("track", {"to": 3})
    room.ada.act("track", {"to": 6})
    room.host.act("track", {"to": 5}, actor=1)
    room.connect(room.ada)
    assert lines(room.host, 2) == ["On the phone: Ada 6 → 3 LE", "On the phone: Ada 3 → 6 LE"]
    assert (points(room.host, 1), room.host.state.get("disputes")) == (5, None)


def test_a_move_that_was_undone_apart_changes_nothing():
    room = seated("tiny-2d6")
    room.cut(room.ada)
    hit_the_orc(room)
    room.ada.do(UNDO)
    room.connect(room.ada)
    assert "disputes" not in room.host.state


def test_a_move_that_waits_for_a_friends_answer_does_not_hold_up_the_return(monkeypatch):
    # The last release let a phone make such a move, and may have stored one.
    monkeypatch.setattr("sixfold.open_campaign.move_runner.check_move", lambda *move: None)
    room = seated("tiny-2d6")
    room.host.do(submit("character", {"ability": "second-wind"}, 2))
    room.host.act("track", {"to": 1}, actor=2)
    room.cut(room.ada)
    room.ada.real_dice = True
    room.ada.act("attack", target=2)
    room.ada.faces("3 4")
    assert room.ada.entries()[-1]["status"] == "waiting" and not room.ada.look("question")
    room.connect(room.ada)
    assert (room.host.entries()[-1]["status"], points(room.host, 2)) == ("cancelled", 1)
    assert room.ada.entries()[-1] == room.host.entries()[-1]


def test_a_made_games_track_comes_back_from_a_move():
    room = Room()
    playing(driver=room.host)
    room.host.hosting = room.host.campaign
    room.host.ask()
    phone = room.join(1)
    full = sheet(phone)["Breath"]
    room.cut(phone)
    roll(phone, "check", "1 1")
    room.connect(phone)
    assert sheet(room.host)["Breath"] == full - 1
    assert lines(room.host) == [f"{character(phone, 1)} {full} → {full - 1} Breath"]


def test_moves_on_a_sheet_are_followed_from_one_command_to_the_next(monkeypatch):
    monkeypatch.setattr("sixfold.app.live.offline_batches.MOST_ENTRIES_A_COMMAND", 1)
    room = seated("tiny-2d6")
    room.cut(room.ada)
    room.ada.act("track", {"to": 4})
    room.ada.do(submit("sheet", {"notes": "Between"}))
    room.ada.act("track", {"to": 2})
    room.ada.act("track", {"to": 3})
    room.connect(room.ada)
    assert lines(room.host, 3) == ["Ada 6 → 4 LE", "Ada 4 → 2 LE", "Ada 2 → 3 LE"]
    assert (points(room.host, 1), character(room.host, 1).notes) == (3, "Between")


@pytest.mark.parametrize("after", [{"name": "Fool"}, {"le": {"now": 1, "most": 6}}])
def test_a_phone_cannot_rename_or_wound_a_friend_by_saying_that_a_move_did(after):
    room = seated("tiny-2d6")
    bo = room.ada.state["heroes"][1]
    move = {"move": "check", "sheets": [{"id": 2, "before": {}, "after": after}]}
    alone = {
        "heroes": [{"then": bo, "now": bo | after}],
        "entries": [{"kind": "move", "offline": move}],
    }
    before = room.host.state["heroes"]
    send_offline_play(room, alone)
    assert room.host.state["heroes"] == before and buttons(room.host, "Two sheets of Bo")


def test_a_rescue_comes_back_from_a_phone_that_noted_only_its_own_hero():
    room = bo_rescued_apart("2d6-everything")
    ticket = room.ada.save.summary["ticket"]
    room.ada.save.describe(ticket=ticket | {"apart": ticket["apart"][:1]})
    room.connect(room.ada)
    assert character(room.host, 2).condition == "stable"


@pytest.mark.parametrize(("by", "told"), [(0, "Ada 6 → 4 LE"), (-1, "On the phone: Ada 6 → 4 LE")])
def test_a_change_that_is_stored_as_a_sentence_is_told_only_if_the_sheet_took_it(by, told):
    room = seated("tiny-2d6")
    ada = room.ada.state["heroes"][0]
    if by:
        room.host.act("track", {"by": by}, actor=1)
    hurt = {"then": ada, "now": ada | {"le": {"now": 4, "most": 6}}}
    entry = {"kind": "change", "beats": [{"changes": ["Ada 6 → 4 LE"]}]}
    send_offline_play(room, {"heroes": [hurt], "entries": [entry]})
    assert lines(room.host) == [told]


def test_the_tables_screen_keeps_the_round_while_it_is_cut_off():
    room = seated("2d6-everything")
    room.host.act("round")
    screen = room.join()
    screen.submit(a_page("seat"), "screen")
    room.cut(screen)
    assert "Round 1" in str(screen.look("players"))
