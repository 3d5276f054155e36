"""A cut-off phone fights the foes that it last saw, and the GM applies its hits on its return."""

import pytest

from sixfold.games import GAMES
from tests.helpers.asked_rolls import seated
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.own_rules import roll
from tests.helpers.played_apart import buttons, character, hit_the_orc, lines, points, until
from tests.helpers.transfers import accept, handout
from tests.helpers.twins import act, submit

UNDO = {"type": "Undo"}


def hits(device):
    """Return the commands that apply and that leave out each hit, by what it would do."""
    listings = parts(device.look("story"), "Listing")
    return {each["title"]: [b["action"] for b in each["buttons"]] for each in listings}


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


def test_once_the_table_has_ended_a_phone_has_no_foes():
    room = seated("tiny-2d6")
    room.host.tap(a_page("live-table"), "End the table")
    assert "Orc" not in room.ada.points()
