"""Phones at a table follow a custom game, its edits and its house rules."""

import pytest

from sixfold.games import GAMES
from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import LiveDriver, Room
from tests.helpers.own_rules import (
    UNDO,
    edited_salt,
    fill,
    housed,
    playing,
    roll,
    sheet,
    take_the_edit,
)
from tests.helpers.twins import submit

# A room's rules: its check, the track that a miss costs, its counter, its list.
RULES = {
    "made": ("check", "Breath", "Luck", "Gear"),
    "house": ("house-forage", "Oil", "Favours", "Scars"),
}


def a_room(rules="made", game="tiny-2d6"):
    room = Room(game)
    if rules == "made":
        playing(driver=room.host)
    else:
        housed(room.host)
    room.host.hosting = room.host.campaign
    room.host.ask()
    room.ada = room.join(1)
    return room


def both(room, label):
    on_phone = sheet(room.ada).get(label)
    assert on_phone == sheet(room.host).get(label)
    return on_phone


@pytest.mark.parametrize(("rules", "game"), [("made", "tiny-2d6"), *(("house", g) for g in GAMES)])
def test_a_phone_that_never_saw_the_rules_rolls_and_takes_an_offer_after_another(rules, game):
    room, (check, track, counter, _) = a_room(rules, game), RULES[rules]
    full = both(room, track)
    assert (roll(room.ada, check, "1 1"), both(room, track)) == ("Miss", full - 1)
    room.host.act("roll-hero")
    bo = room.join(2)
    roll(bo, check, "1 1")
    assert sheet(room.host, 2)[track] == full - 1
    room.ada.real_dice = True
    room.ada.tap("story", f"Dig deep · 1 {counter}")
    room.ada.faces("6 6")
    assert (both(room, track), both(room, counter)) == (full, 1)


@pytest.mark.parametrize("rules", RULES)
def test_a_reroll_takes_back_only_its_own_cost(rules):
    room, (check, track, counter, _) = a_room(rules), RULES[rules]
    full = both(room, track)
    roll(room.ada, check, "1 1")
    fill(room.host, track, full - 3)
    room.ada.real_dice = True
    room.ada.tap("story", f"Dig deep · 1 {counter}")
    room.ada.faces("6 6")
    assert both(room, track) == full - 2


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("choice", "lost"), [("Keep the table's", 1), ("Count both", 2)])
def test_a_track_changed_on_both_sides_is_disputed_and_the_rest_is_joined(rules, choice, lost):
    room, (_, track, counter, lines) = a_room(rules), RULES[rules]
    full = both(room, track)
    room.cut(room.ada)
    for device, line in ((room.ada, "Apart"), (room.host, "Missed")):
        fill(device, track, full - 1)
        fill(device, f"Add to {lines}", line)
    fill(room.ada, counter, 7)
    room.connect(room.ada)
    (page,) = (each for each in parts(room.ada.look("story"), "Page") if each["name"] == "dispute")
    room.ada.tap(page, choice)
    assert (both(room, track), both(room, counter)) == (full - lost, 7)
    assert {"Apart", "Missed"} <= {*both(room, f"{lines}:")}


def test_phones_follow_an_edit_and_its_undo():
    room = a_room()
    take_the_edit(room.host)
    assert (both(room, "Nerve"), both(room, "Wits"), both(room, "Breath")) == (1, None, 4)
    assert room.ada.send(UNDO)["refusal"]
    assert roll(room.ada, "check", "4 4") == "Miss"
    for _ in range(3):
        room.host.do(UNDO)
    assert (both(room, "Grit"), both(room, "Wits"), both(room, "Breath")) == (1, 3, 6)
    assert not room.ada.notices


def test_a_phone_that_is_cut_off_through_an_edit_brings_its_play_back():
    room = a_room()
    room.cut(room.ada)
    for label, value in (("Grit", 3), ("Wits", 0), ("Add to Gear", "Oar")):
        fill(room.ada, label, value)
    take_the_edit(room.host)
    room.connect(room.ada)
    assert (both(room, "Nerve"), both(room, "Gear:")) == (3, ["Rope", "Oar"])
    assert not room.ada.notices and "disputes" not in room.host.state


def test_a_phones_waiting_roll_holds_up_an_edit():
    room = a_room()
    room.ada.real_dice = True
    room.ada.act("check")
    with pytest.raises(AssertionError, match="waiting for an answer"):
        take_the_edit(room.host)
    room.ada.faces("4 4")
    assert room.ada.entries()[-1]["beats"][0]["outcome"] == "Hit"


def test_a_hero_is_brought_from_another_version():
    room = a_room()
    phone = playing(edited_salt(), LiveDriver(room))
    fill(phone, "Nerve", 2)
    room.connect(phone).tap("seat", "Ada")
    assert sheet(phone, 2) == sheet(room.host, 2) and sheet(phone, 2)["Grit"] == 2
    assert "Review" not in str(phone.look("story"))


def test_a_phone_is_not_offered_the_rules_to_change_and_cannot():
    room = a_room()
    before, menu = room.host.state, str(room.ada.look("menu"))
    assert "House rules" not in menu and "Edit or share" not in menu
    assert room.ada.send(submit("build", {"tracks.add": "Mine"}, "house"))["refusal"]
    assert room.ada.look(a_page("take-edit", room.ada.campaign)) is None
    assert room.host.state == before
