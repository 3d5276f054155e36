"""Only whoever made a move can withdraw it, and a choice that waits for a phone stops nobody."""

import pytest

from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.twins import submit

CANCEL, UNDO = {"type": "Cancel"}, {"type": "Undo"}
RESCUES = {"2d6-everything": "staunch", "fengrave": "tend", "simple-d6": "aid"}


def fell(room, hero=2):
    """Have the GM deal a blow that would fell a hero, and return the id of its entry."""
    room.host.act("harm", {"amount": 30}, actor=hero)
    return room.host.entries()[-1]["id"]


def status(room, id):
    return room.host.opened.entry(id).status


def question_of(id):
    return a_page("question", str(id))


@pytest.mark.parametrize("real_dice", [False, True])
def test_cancel_declines_second_wind_and_the_blow_lands(room, real_dice):
    room.host.real_dice = room.bo.real_dice = real_dice
    blow = fell(room)
    room.bo.tap("question", "Cancel")
    assert status(room, blow) == "done" and room.host.points()["Bo"] == 0
    assert "Bo falls" in str(room.ada.entries()[-1])


def test_cancel_declines_a_freebie_and_spends_none():
    room = Room("2d6-everything")
    phone = room.join(1)
    phone.do(submit("sheet", {"level": 1}))
    blow = fell(room, 1)
    phone.tap("question", "Cancel")
    hero = room.host.opened.campaign.heroes[0]
    assert (status(room, blow), hero.hp.now, hero.freebies.now) == ("done", 0, 1)


def test_cancel_on_the_hosts_play_tab_declines_too(room):
    room.host.act("new-hero", {"name": "Cy", "ability": "second-wind"})
    blow = fell(room, room.host.state["heroes"][-1]["id"])
    room.host.seat = "player"
    room.host.tap("question", "Cancel")
    assert status(room, blow) == "done" and room.host.points()["Cy"] == 0


@pytest.mark.parametrize("label", ["Cancel", "Use Second Wind"])
def test_a_players_undo_of_their_answer_asks_again(room, label):
    blow = fell(room)
    room.bo.tap("question", label)
    room.bo.do(UNDO)
    assert status(room, blow) == "waiting" and room.bo.look("question")
    assert room.bo.send(UNDO)["refusal"]


def test_the_gm_withdraws_a_blow_that_waits_for_a_phone(room):
    fell(room)
    assert "Withdraw this move" not in room.ada.buttons() + room.bo.buttons()
    room.host.tap("story", "Withdraw this move")
    assert room.bo.look("question") is None and room.host.points()["Bo"] == 6


def test_the_gm_cannot_withdraw_a_phones_move_until_the_table_ends(room):
    room.ada.real_dice = True
    room.ada.act("attack")
    attack = room.host.entries()[-1]["id"]
    room.cut(room.ada)
    assert not [*parts(room.host.ask(pages=["story", question_of(attack)]), "Cancel")]
    assert "Only whoever made" in room.host.send(CANCEL | {"entry": attack})["refusal"]
    room.host.hosting = ""
    room.host.tap("story", "Withdraw this move")
    assert status(room, attack) == "cancelled"


def test_the_gms_cancel_declines_an_offer_on_a_phones_move(room):
    room.bo.act("harm", {"amount": 30})
    blow = room.host.entries()[-1]["id"]
    room.host.tap(question_of(blow), "Cancel")
    assert status(room, blow) == "done" and room.host.points()["Bo"] == 0


def test_a_move_that_the_gm_answered_for_goes_back_to_its_phone(room):
    room.ada.real_dice = room.host.real_dice = True
    room.ada.act("attack")
    (wanted,) = parts(room.host.look(question_of(room.host.entries()[-1]["id"])), "Faces")
    room.host.do(wanted["answer"] | {"values": {"faces": "6 6"}})
    assert room.ada.look("question") and room.host.look("question") is None


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_a_phone_cannot_fell_a_friend_by_way_of_their_second_wind(room, is_cut_off):
    room.host.act("track", {"to": 1}, actor=2)
    if is_cut_off:
        room.cut(room.ada)
    room.ada.real_dice = True
    room.ada.act("attack", actor=1, target=2)
    (wanted,) = parts(room.ada.look("question"), "Faces")
    assert "for the GM" in room.ada.send(wanted["answer"] | {"values": {"faces": "4 4"}})["refusal"]
    assert room.bo.look("question") is None


def test_a_phones_cancel_leaves_the_first_of_several_dice_in_the_story(room):
    room.ada.real_dice = True
    room.ada.act("dice", {"notation": "1d6+1d8"})
    room.ada.faces("2")
    room.ada.do(CANCEL)
    entry = room.host.opened.entry(room.host.entries()[-1]["id"])
    assert (entry.status, entry.beats[0].faces) == ("cancelled", (2,))


@pytest.mark.parametrize("sleeps_first", [False, True])
def test_the_gm_plays_on_while_a_phone_sleeps_and_it_is_asked_on_its_return(room, sleeps_first):
    if sleeps_first:
        room.cut(room.bo)
    blow = fell(room)
    room.cut(room.bo)
    assert room.host.look("question") is None
    room.host.act("dice")
    room.host.do(submit("character", {"name": "Ogre"}, room.host.last_foe))
    room.host.act("scene")
    room.host.reload()
    room.connect(room.bo).tap("question", "Use Second Wind")
    assert status(room, blow) == "done" and room.host.points()["Bo"] == 1


def test_a_choice_that_outlasts_the_table_does_not_hold_up_the_gm(room):
    blow = fell(room)
    room.host.hosting = ""
    room.host.act("dice")
    assert "Answer for Bo" in room.host.buttons()
    room.host.tap(question_of(blow), "Use Second Wind")
    assert room.host.points()["Bo"] == 1


def test_two_blows_wait_for_a_sleeping_phone_and_one_undo_asks_both_again(room):
    room.cut(room.bo)
    blows = fell(room), fell(room)
    room.connect(room.bo).tap("question", "Use Second Wind")
    assert [status(room, blow) for blow in blows] == ["done", "done"]
    room.bo.do(UNDO)
    assert [status(room, blow) for blow in blows] == ["waiting", "waiting"]


def test_undo_passes_a_step_that_settled_a_waiting_blow(room):
    room.host.act("track", {"to": 1}, actor=2)
    room.host.act("harm", {"amount": 1}, actor=2)
    room.host.act("track", {"to": 6}, actor=2)
    assert room.host.points()["Bo"] == 5
    room.host.reload()
    room.host.do(UNDO)
    assert room.host.points()["Bo"] == 1 and "Answer for Bo" in room.host.buttons()


@pytest.mark.parametrize(("by", "lapses"), [(-1, False), (-30, True), (30, True)])
def test_an_offer_lapses_once_the_hero_whom_it_hurt_has_fallen_or_been_healed(by, lapses):
    room = Room("2d6-everything")
    phone = room.join(1)
    phone.do(submit("sheet", {"level": 1}))
    full = room.host.opened.campaign.heroes[0].hp.now
    room.host.act("harm", {"amount": 1}, actor=1)
    (dodge,) = parts(phone.look("story"), "Answer")
    room.host.act("track", {"by": by}, actor=1)
    assert bool(phone.send(dodge)["refusal"]) == lapses
    if not lapses:
        phone.tap("question", "Done")
        assert room.host.opened.campaign.heroes[0].hp.now == full - 1


def test_a_waiting_move_whose_foe_is_removed_stays_in_the_story_and_undo_asks_again(room):
    room.ada.real_dice = True
    room.ada.act("attack")
    attack = room.host.entries()[-1]["id"]
    removed = room.host.do(submit("character", {}, room.host.last_foe, "remove"))
    assert status(room, attack) == "cancelled"
    room.host.do(removed["toast"]["button"]["action"])
    assert room.ada.look("question") and "Orc" in room.ada.points()


def test_a_blow_that_is_answered_late_is_told_after_what_happened_meanwhile(room):
    room.host.act("harm", {"amount": 9}, actor=2)
    room.host.act("track", {"to": 4}, actor=2)
    room.host.do({"type": "Note", "text": "Meanwhile"})
    room.bo.tap("question", "No, let it happen")
    for device in (room.host, room.ada):
        *_, by_hand, _, blow = device.opened.journal.oldest()
        assert [str(entry.changes[0]) for entry in (by_hand, blow)] == [
            "Bo 6 → 4 LE",
            "Bo 4 → 0 LE",
        ]
        assert "waiting" not in [entry["status"] for entry in device.entries()]
    room.host.do({"type": "Undo"})
    assert room.bo.look("question") and room.ada.points()["Bo"] == 4


def test_undoing_a_late_answer_does_not_call_the_roll_itself_undone():
    room = Room("2d6-everything")
    room.host.submit(a_page("bestiary", "0"), "ready 1")
    phone = room.join(1)
    phone.do(submit("sheet", {"level": 1}))
    room.host.act("track", {"to": 1}, actor=1)
    phone.real_dice = True
    phone.act("attack")
    phone.faces("1 2")
    room.host.act("track", {"to": 2}, actor=1)
    waiting = room.host.entries()
    phone.tap("question", "No, let it happen")
    assert room.host.entries()[-1]["title"].startswith("Attack")
    phone.do(UNDO)
    assert room.host.entries() == waiting


def set_to(room, place, points):
    """Set the points of the hero at a place in the party, counting from 0."""
    room.host.act("track", {"to": points}, actor=room.host.opened.campaign.heroes[place].id)
    while question := room.host.look("question"):
        room.host.do([*parts(question, "Answer")][-1])


def waiting_rescue(game):
    """Return a room of four heroes, a phone whose rescue of the third waits, and its entry."""
    room = Room(game)
    phone = room.join(1)
    for _ in range(3):
        room.host.act("roll-hero")
    set_to(room, 2, 0)
    phone.real_dice = True
    phone.act(RESCUES[game])
    return room, phone, room.host.entries()[-1]["id"]


@pytest.mark.parametrize("game", RESCUES)
def test_a_rescue_that_awaits_dice_keeps_its_patient_when_another_hero_falls(game):
    room, phone, _ = waiting_rescue(game)
    title = room.host.entries()[-1]["title"]
    set_to(room, 1, 0)
    phone.faces("6 6" if game != "simple-d6" else "1")
    rescues = [entry for entry in room.host.opened.journal.oldest() if entry.author_seat]
    assert (rescues[-1].title, rescues[-1].status) == (title, "done")


@pytest.mark.parametrize("game", RESCUES)
@pytest.mark.parametrize(("place", "points"), [(2, 3), (0, 0)], ids=["healed", "healer falls"])
def test_a_rescue_that_awaits_dice_passes_to_nobody_else(game, place, points):
    room, phone, rescue = waiting_rescue(game)
    set_to(room, 3, 0)
    assert status(room, rescue) == "waiting"
    set_to(room, place, points)
    assert status(room, rescue) == "cancelled" and not phone.look("question")
    room.host.do(UNDO)
    assert status(room, rescue) == "waiting"
