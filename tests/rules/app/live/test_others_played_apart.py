"""What a cut-off phone does to friends and foes comes back, and the story tells only what did."""

import json

import pytest

from sixfold.app.live.version import VERSION
from sixfold.device.summaries import campaigns_on
from sixfold.games import GAMES
from tests.helpers.asked_rolls import seated
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.own_rules import playing, roll, sheet
from tests.helpers.transfers import accept, handout
from tests.helpers.twins import act, submit

RESCUES = {"2d6-everything": ("staunch", "condition"), "fengrave": ("tend", "fate")}
UNDO = {"type": "Undo"}


def character(device, id):
    return device.opened.campaign.find(id)


def points(device, id):
    return character(device, id).gauges()[0].track.now


def lines(device, last=1):
    """Return the changes that the newest entries tell."""
    beats = [beat for entry in device.entries()[-last:] for beat in entry["beats"]]
    return [line for beat in beats for line in beat["changes"]]


def buttons(device, starting):
    found = parts(device.look("story"), "Button")
    return [button for button in found if button["label"].startswith(starting)]


def hits(device):
    """Return the commands that apply and that leave out each hit, by what it would do."""
    listings = parts(device.look("story"), "Listing")
    return {each["title"]: [b["action"] for b in each["buttons"]] for each in listings}


def until(device, move, is_done, **more):
    """Make a move with the app's dice until it has worked, taking each question's last answer."""
    for _ in range(300):
        device.act(move, **more)
        while question := device.look("question"):
            device.do([*parts(question, "Answer")][-1])
        if is_done():
            return
    raise AssertionError(f"{move} never worked")


def hit_the_orc(room):
    before = points(room.ada, 3)
    until(room.ada, "attack", lambda: points(room.ada, 3) < before, target=3)
    return before - points(room.ada, 3)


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


def test_story_only_tells_a_late_rescue_as_the_phones_until_it_is_kept():
    room = seated("fengrave")
    room.host.act("track", {"to": 0}, actor=2)
    room.cut(room.ada)
    until(room.ada, "tend", lambda: character(room.ada, 2).fate == "stable", text="I bind him")
    room.host.act("die", actor=2)
    room.connect(room.ada)

    def last_line():
        return handout(room.host, "export-journal", show="story").strip().splitlines()[-1]

    assert last_line() == "**Ada**: I bind him — *Stabilised (on the phone)*"
    room.host.tap(buttons(room.host, "Two sheets")[0]["action"]["page"], "Keep the phone's")
    assert last_line() == "*Bo is alive after all*"


@pytest.mark.parametrize("game", RESCUES)
def test_a_rescue_of_a_friend_who_is_up_again_asks_nothing_and_claims_nothing(game):
    room = bo_rescued_apart(game)
    room.host.act("track", {"to": 2}, actor=2)
    room.connect(room.ada)
    assert (points(room.host, 2), room.host.state.get("disputes")) == (2, None)
    assert not any(line.startswith("Bo is stable") for line in lines(room.host))


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].has_foes])
def test_a_hit_on_the_foe_last_seen_is_applied_with_one_tap(game):
    room = seated(game)
    full = points(room.host, 3)
    room.cut(room.ada)
    damage = hit_the_orc(room)
    room.connect(room.ada)
    assert points(room.host, 3) == points(room.ada, 3) == full
    assert not hits(room.ada)
    assert {line[:17] for line in lines(room.host) if "Orc" in line} == {"On the phone: Orc"}
    ((apply, _),) = hits(room.host).values()
    room.host.do(apply)
    assert points(room.host, 3) == points(room.bo, 3) == full - damage
    assert lines(room.bo)[0].startswith(f"Orc {full} → {full - damage}")
    assert room.host.ask(apply)["refusal"] and points(room.host, 3) == full - damage
    room.host.do(UNDO)
    assert points(room.host, 3) == full and len(hits(room.host)) == 1


def test_hits_from_both_sides_add_up_and_the_last_ends_the_fight():
    room = seated("tiny-2d6")
    room.cut(room.ada)
    hit_the_orc(room)
    room.host.act("track", {"to": 1}, actor=3)
    room.connect(room.ada)
    room.host.do(hits(room.host)["Orc 1 → 0 LE"][0])
    assert lines(room.ada) == ["Orc 1 → 0 LE", "Orc is down"]


@pytest.mark.parametrize(("game", "left"), [("2d6-everything", 9), ("made", 2)])
def test_all_of_a_felling_blow_lands_on_a_foe_that_has_recovered_since(game, left):
    room = seated("tiny-2d6", "made") if game == "made" else seated(game)
    if game == "2d6-everything":
        room.host.do(submit("character", {"most HP": 20}, 3))
    full = points(room.host, 3)
    room.host.act("track", {"to": 1}, actor=3)
    room.cut(room.ada)
    faces = "5 6" if game == "2d6-everything" else "6 6"
    roll(room.ada, "check" if game == "made" else "attack", faces, target=3)
    assert character(room.ada, 3).down
    room.host.act("track", {"to": full}, actor=3)
    room.connect(room.ada)
    room.host.tap("story", "Apply")
    assert points(room.host, 3) == left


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


def test_a_hit_can_be_left_out():
    room = seated("tiny-2d6")
    room.cut(room.ada)
    hit_the_orc(room)
    room.connect(room.ada)
    room.host.tap("story", "Leave it out")
    assert (points(room.host, 3), room.host.state.get("disputes")) == (3, None)


@pytest.mark.parametrize(
    "meanwhile", [act("track", {"to": 0}, actor=3), submit("character", {}, 3, "remove")]
)
def test_a_hit_on_a_foe_that_has_fallen_or_gone_asks_nothing(meanwhile):
    room = seated("tiny-2d6")
    room.cut(room.ada)
    hit_the_orc(room)
    room.host.do(meanwhile)
    room.connect(room.ada)
    assert "disputes" not in room.host.state and room.ada.notices == []
    assert lines(room.host)[0].startswith("On the phone: Orc")


def test_a_hit_on_a_foe_that_is_hidden_since_is_for_the_gm_alone():
    room = seated("tiny-2d6")
    room.cut(room.ada)
    hit_the_orc(room)
    room.host.do(submit("character", {"hidden": True}, 3))
    room.sent.clear()
    room.connect(room.ada)
    room.host.tap("story", "Apply")
    room.host.do(UNDO)
    assert "Orc" not in " ".join(text for to, text in room.sent if to is room.bo)
    assert "Orc" not in str(room.host.ask(pages=["story"], seat="player")["panels"])
    assert "disputes" not in str(room.host.ask(pages=["players"], seat="onlooker"))


def test_a_hit_that_waits_is_kept_in_a_backup_and_lands_on_no_other_foe():
    room = seated("tiny-2d6")
    room.host.act("new-foe", {"name": "Rat"})
    room.cut(room.ada)
    until(room.ada, "attack", lambda: points(room.ada, 4) < 3, target=4)
    room.connect(room.ada)
    restored = Driver(seat="gm")
    accept(restored, handout(room.host, "backup"))
    assert hits(restored).keys() == hits(room.host).keys() != set()
    room.host.do(UNDO)
    room.host.act("new-foe", {"name": "Wolf"})
    assert room.host.last_foe == 4 and not hits(room.host)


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


def test_all_that_one_blow_did_waits_together():
    room = seated("2d6-everything")
    room.cut(room.ada)
    until(room.ada, "harm", lambda: character(room.ada, 1).bleeding, values={"amount": 99})
    room.ada.do(submit("sheet", {"condition": "stable"}))
    room.host.act("track", {"by": -1}, actor=1)
    room.connect(room.ada)
    assert not character(room.host, 1).down and "Round 1" not in str(room.host.entries())
    room.ada.tap(buttons(room.ada, "Two sheets")[0]["action"]["page"], "Keep the phone's")
    assert (points(room.host, 1), character(room.host, 1).condition) == (0, "stable")


def test_a_hit_made_while_the_phone_catches_up_comes_back_too(monkeypatch):
    room = seated("tiny-2d6")
    room.cut(room.ada)
    room.ada.do({"type": "Note", "text": "Apart"})
    with monkeypatch.context() as slow_line:
        slow_line.setattr(room, "settle", lambda: None)
        room.connect(room.ada)
        while not room.ada.save.summary["ticket"].get("outbox"):
            room.deliver()
        damage = hit_the_orc(room)
    room.settle()
    assert [*hits(room.host)] == [f"Orc 3 → {3 - damage} LE"]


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


@pytest.mark.parametrize("dice_entered", [False, True])
@pytest.mark.parametrize(("apart", "asks_again"), [("attack", False), ("check", True)])
def test_an_attack_that_waited_for_dice_and_is_made_again_is_one_attack(
    dice_entered, apart, asks_again
):
    room = seated("simple-d6")
    room.ada.real_dice = True
    room.ada.act("attack", target=3)
    if dice_entered:
        room.ada.faces("1")
    assert room.ada.look("question")
    room.cut(room.ada)
    room.ada.real_dice = False
    until(room.ada, apart, lambda: True, target=3)
    room.connect(room.ada)
    assert bool(room.ada.look("question")) == asks_again
    attacks = [each["status"] for each in room.host.entries() if "Attack" in each["title"]]
    if asks_again:
        assert attacks == ["waiting"]
    else:
        assert attacks == (["cancelled", "done"] if dice_entered else ["done"])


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


def test_once_the_table_has_ended_a_phone_has_no_foes():
    room = seated("tiny-2d6")
    room.host.tap(a_page("live-table"), "End the table")
    assert "Orc" not in room.ada.points()
