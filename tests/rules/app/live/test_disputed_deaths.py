"""A hero may die on one side of a broken line and be healed on the other."""

import pytest

from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import Room

FIELD_OF_DEATH = {"fengrave": "fate", "2d6-everything": "condition", "simple-d6": "condition"}
in_games_with_death = pytest.mark.parametrize("game", FIELD_OF_DEATH)


def cut_off_at_zero(game):
    """Return a host, and a phone that has been cut off while its hero is at 0 HP."""
    room = Room(game)
    room.host.act("track", {"to": 0}, actor=1)
    phone = room.join(1)
    room.cut(phone)
    return room, phone


def edit(device, values):
    device.submit(a_page("character", "1", values=values))


def hero_of(device):
    return device.opened.campaign.heroes[0]


@in_games_with_death
@pytest.mark.parametrize("dies", ["table", "phone"])
@pytest.mark.parametrize("kept", ["table", "phone"])
def test_a_dispute_names_the_death_and_either_answer_holds(game, dies, kept):
    room, phone = cut_off_at_zero(game)
    dying, healed = (room.host, phone) if dies == "table" else (phone, room.host)
    edit(dying, {FIELD_OF_DEATH[game]: "dead"})
    healed.act("track", {"to": 2}, actor=1)
    edit(phone, {"notes": "Written apart"})
    room.connect(phone)
    assert hero_of(room.host).dead == (dies == "table")

    (page,) = (each for each in parts(phone.look("story"), "Page") if each["name"] == "dispute")
    rows = {label: sides for label, *sides in next(parts(phone.look(page), "Grid"))["rows"]}
    states = dict(zip(("before", "table", "phone"), rows["State"], strict=True))
    assert [side for side, state in states.items() if "Dead" in state] == [dies]

    phone.tap(page, f"Keep the {kept}'s")
    for hero in map(hero_of, (room.host, phone)):
        expected = (True, 0) if kept == dies else (False, 2)
        assert (hero.dead, hero.hp.now, hero.notes) == (*expected, "Written apart")


@in_games_with_death
def test_a_death_that_the_other_side_did_nothing_about_is_not_disputed(game):
    room, phone = cut_off_at_zero(game)
    edit(room.host, {FIELD_OF_DEATH[game]: "dead"})
    edit(phone, {"notes": "Written apart"})
    room.connect(phone)
    assert "disputes" not in room.host.state
    assert (hero_of(phone).dead, hero_of(room.host).notes) == (True, "Written apart")
