"""A game is edited while it is being played."""

import pytest

from sixfold import custom
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.own_rules import (
    REDO,
    UNDO,
    edited_salt,
    fill,
    give,
    grids,
    housed,
    playing,
    review_of,
    roll,
    salt,
    sheet,
    take_the_edit,
)
from tests.helpers.transfers import SCREENS, accept, handout, pasted, words

REVIEW = "Review the game's edit"
EDITED = {"Nerve": 1, "Luck": 2, "Breath": 4, "Dread": 0, "Gear:": ["Rope"]}
EDITED |= {"Maximum Breath": 4, "Maximum Dread": 5}


def test_a_campaign_plays_on_unchanged_and_shows_what_the_edit_would_do():
    me = playing()
    before = me.state
    give(me, edited_salt())
    assert me.state == before and REVIEW in str(me.look("story"))
    assert grids(me.look(review_of(me))) == {
        "In the game": [
            ["Grit", "Renamed “Nerve”"],
            ["Wits", "The stat is removed"],
            ["Breath", "Size: 6 → 4"],
            ["Dread", "A new track"],
            ["Dare: Hit", "8 or more → 10 or more"],
            ["Ada", "Their sheet changes"],
        ],
        "On the sheets": [
            [
                "Ada",
                "Grit, now Nerve: stays 1. Wits (3) leaves the sheet. "
                "Breath: 6 of 6 → 4 of 4. Gains Dread: 0 of 5.",
            ]
        ],
    }
    me.submit(review_of(me), "later")
    assert REVIEW not in str(me.look("story")) and roll(me, "check", "4 4") == "Hit"
    assert "Review the edit" in str(me.look("this-game"))


def test_a_changed_roll_is_shown_before_and_after():
    me, edit = playing(), salt()
    edit.checks[0].dice[0].sides, edit.checks[0].rerolls, edit.foes = 8, [], None
    give(me, edit)
    assert grids(me.look(review_of(me)))["In the game"] == [
        ["Dare", "2d6 + Stat → 2d8 + Stat"],
        ["Dare: Dig deep", "The reroll is removed"],
        ["Foes", "Removed"],
    ]


@pytest.mark.parametrize("seat", ["player", "gm"])
@pytest.mark.parametrize("secret", [False, True])
def test_taking_it_keeps_everyone_and_is_one_step_to_undo(seat, secret):
    me = playing(seat="gm")
    me.act("new-foe", {"name": "Hush", "hidden": secret})
    me.seat = seat
    before = me.state, me.entries(), me.save.undo_label
    take_the_edit(me)
    me.reload()
    assert (sheet(me), roll(me, "check", "4 4")) == (EDITED, "Miss")
    assert me.state["foes"] == before[0]["foes"] and me.look(review_of(me)) is None
    for _ in range(3):
        me.do(UNDO)
    assert (me.state, me.entries(), me.save.undo_label) == before
    assert sheet(me)["Wits"] == 3 and REVIEW in str(me.look("story"))
    me.do(REDO)
    assert sheet(me) == EDITED


def test_a_player_undoes_it_from_under_a_secret_step():
    me = playing()
    take_the_edit(me)
    me.seat = "gm"
    me.act("new-foe", {"name": "Hush", "hidden": True})
    me.seat = "player"
    me.do(UNDO)
    assert (sheet(me)["Breath"], me.state["foes"][0]["name"]) == (6, "Hush")


def test_a_removed_stat_comes_back_with_its_value():
    me = playing()
    fill(me, "Wits", 2)
    take_the_edit(me)
    fill(me, "Nerve", 0)
    take_the_edit(me, salt())
    assert (sheet(me)["Wits"], sheet(me)["Grit"]) == (2, 0)


def test_the_builders_play_leads_through_the_review_and_the_hero_keeps_a_renamed_stat():
    builder = BuilderDriver.changing().tap("Play")
    me = builder.driver
    fill(me, "Grit", 3)
    builder.open(a_page("menu")).tap("Edit or share the game", "Edit the game", "The sheet", "Grit")
    builder.set("Name", "Nerve").back(2).tap("Play")
    assert "Grit" in sheet(me)
    builder.perform(builder.panel["main"]["action"])
    assert (builder.stack, sheet(me)["Nerve"], len(me.app.save_store.saves("campaign"))) == (
        [],
        3,
        1,
    )


def test_it_waits_for_a_move_that_waits():
    me = playing(real_dice=True)
    me.act("check")
    give(me, edited_salt())
    press = me.look(review_of(me))["main"]["action"]["key"]
    submit = {"type": "Submit", "page": review_of(me), "press": press}
    assert "waiting for an answer" in me.ask(submit)["refusal"]
    me.faces("4 4")
    me.do(submit)
    assert me.ask(submit)["refusal"] and sheet(me) == EDITED


def test_what_is_taken_is_what_was_shown():
    me, third = playing(), edited_salt()
    give(me, edited_salt())
    press = me.look(review_of(me))["main"]["action"]["key"]
    third.sheet.lists = []
    give(me, third)
    assert me.ask({"type": "Submit", "page": review_of(me), "press": press})["refusal"]
    assert "Wits" in sheet(me)


def test_an_edit_that_removes_nearly_everything_leaves_every_page_working():
    gm = housed(playing(seat="gm"))
    gm.submit(a_page("bestiary", "0"), "ready 0")
    roll(gm, "check", "1 1")
    before = sheet(gm), sheet(gm, gm.last_foe)
    take_the_edit(gm, custom.Description(id="salt", name="Salt"))
    pages = [*SCREENS, "card", a_page("character", str(gm.last_foe)), a_page("rules", "own-salt")]
    assert not any(panel["refusal"] for panel in gm.ask(pages=pages)["panels"] if panel)
    assert sheet(gm) == {"Oil": 4, "Favours": 2}
    take_the_edit(gm, salt())
    assert (sheet(gm), sheet(gm, gm.last_foe)) == before


def test_a_hero_from_another_version_is_fitted_to_the_campaigns():
    gm, player = playing(seat="gm"), Driver()
    accept(player, handout(gm, "invite"))
    player.act("new-hero", {"name": "Bo", "sheet grit": 2})
    take_the_edit(gm)
    page = pasted(handout(player, "share-hero"))
    assert "another version" in words(gm.look(page))
    assert ["Nerve", "2"] in grids(gm.look(page))[""]
    accept(gm, page)
    assert [*parts(gm.look("party"), "Card")][1]["meters"][0]["most"] == 4
    assert sheet(gm, 2)["Nerve"] == 2 and gm.look(review_of(gm)) is None


def test_a_second_invitation_brings_the_edit_to_a_players_campaign():
    gm, player = playing(seat="gm"), Driver()
    give(player, salt())
    accept(player, handout(gm, "invite"))
    player.act("new-hero", {"name": "Bo", "sheet grit": 2})
    take_the_edit(gm)
    page = pasted(handout(gm, "invite"))
    assert "Grit, now Nerve: stays 2." in grids(player.look(page))["On the sheets"][0][1]
    accept(player, page)
    assert (sheet(player)["Nerve"], len(player.app.save_store.saves("campaign"))) == (2, 1)
    assert REVIEW not in str(player.look("story")), "its own copy of the game is the older"


def test_an_older_copy_of_the_game_is_not_pressed_on_a_campaign_that_came_later():
    player = Driver()
    give(player, salt())
    player.now += 1
    accept(player, handout(playing(edited_salt()), "invite"))
    assert REVIEW not in str(player.look("story"))
