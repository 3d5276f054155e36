"""What each seat sees and may do."""

import json

import pytest

from sixfold.app.protocol import SeatRequest
from sixfold.campaign.codec import from_json
from sixfold.errors import Refusal
from sixfold.games import GAMES
from tests.helpers.driver import PLAY, Driver, a_page, parts
from tests.helpers.transfers import PUBLIC, accept, edit, handout, with_secrets
from tests.helpers.twins import act, submit

UNDO, REDO = {"type": "Undo"}, {"type": "Redo"}


def seen_by_players(gm):
    """Player view, Play, the journal and the exports."""
    files = [a_page("export-journal"), a_page("backup", values=PUBLIC), "print-journal"]
    shown = gm.ask(pages=[*PLAY, "journal", *files], seat="player")["panels"]
    return json.dumps([shown, gm.ask(pages=["players"], seat="onlooker")["panels"]])


def names(driver):
    return [card["name"] for card in parts(driver.look("encounter"), "Card")]


@pytest.fixture(params=GAMES)
def gm(request):
    return Driver.playing(request.param, seat="gm")


def test_the_secret_switch_covers_every_kind_of_roll(gm):
    before = seen_by_players(gm)
    table = next(parts(gm.look("tables"), "Act"))
    for command in (table, act("ask"), act("dice"), submit("write", {"text": "Hush"}, "", "add")):
        gm.do(command, secret=True)
        assert gm.entries()[-1]["secret"]
    assert seen_by_players(gm) == before


def test_a_scene_is_begun_in_the_open_even_with_the_switch_on(gm):
    gm.act("scene", {"title": "The vault"}, secret=True)
    assert not gm.entries()[-1]["secret"]


def test_hidden_goes_along_from_a_new_foe_to_the_bestiary(gm):
    (to,) = parts(gm.look(a_page("move", "new-foe", values={"hidden": True})), "Open")
    gm.submit(to["page"], "ready 0")
    assert gm.state["foes"][0]["hidden"]


def test_hiding_a_foe_reaches_back_and_so_does_revealing_it(gm):
    gm.act("new-foe", {"name": "Hush"})
    gm.act("track", {"by": -1}, actor=2)
    before = seen_by_players(gm)
    toast = gm.submit(a_page("character", "2", values={"hidden": True}))["toast"]
    assert "Words that you typed" in toast["text"]
    assert "Hush" in before and "Hush" not in seen_by_players(gm)
    assert [entry["secret"] for entry in gm.entries()[-2:]] == [True, True]
    edit(gm, 2, hidden=False)
    assert seen_by_players(gm) == before


def test_hiding_a_clock_reaches_back_and_removing_it_reveals_nothing(gm):
    gm.submit(a_page("loose-ends", values={"clocks.add": "Hush"}))
    gm.act("clock", {"clock": gm.state["clocks"][0]["id"], "by": 1})
    gm.hide_last("clocks")
    gm.tap("loose-ends", "Remove Hush")
    assert "Hush" not in seen_by_players(gm)
    restored = Driver(seat="gm")
    accept(restored, handout(gm, "backup"))
    assert "Hush" in str(restored.entries()) and "Hush" not in seen_by_players(restored)


def test_pausing_an_encounter_does_not_take_its_fight_out_of_the_story(gm):
    gm.tap("encounters", "New scene")
    gm.tap("encounters", "Start")
    gm.act("new-foe", {"name": "Ogre"})
    gm.tap("encounter", "Pause")
    assert "Ogre" in seen_by_players(gm)


@pytest.mark.parametrize("seat", ["gm", "player"])
def test_a_roll_made_in_the_open_can_be_corrected_and_made_secret(gm, seat):
    gm.seat = seat
    gm.act("dice", text="Hsuh")
    page = [*parts(gm.look("story"), "EntryView")][-1]["edit"]["page"]
    gm.submit(page | {"values": {"text": "Hush"}})
    assert "Hush" in seen_by_players(gm)
    gm.submit(page | {"values": {"secret": True}})
    assert "Hush" not in seen_by_players(gm)


def test_corrected_words_outlast_an_offer_that_is_taken_afterwards():
    driver = Driver.playing()
    driver.real_dice = True
    driver.act("check", text="I clmb")
    driver.faces("2 3")
    driver.do(submit("entry", {"text": "I climb"}, driver.entries()[-1]["id"]))
    driver.tap("story", "Lose 1 LE")
    assert driver.entries()[-1]["text"] == "I climb"


def test_one_entry_about_a_hidden_foe_can_be_revealed_from_the_journal(gm):
    gm.act("new-foe", {"name": "Lurker", "hidden": True})
    gm.seat = "player"
    told = [*parts(gm.look(a_page("journal", values={"secrets": True})), "EntryView")][-1]
    assert gm.submit(told["edit"]["page"] | {"values": {"secret": False}})["secret"]
    assert "Lurker" in seen_by_players(gm) and names(gm) == []
    assert str(gm.last_foe) not in seen_by_players(gm)


def test_the_secret_part_of_an_entry_can_be_revealed():
    gm = Driver.playing("2d6-everything", seat="gm")
    gm.act("track", {"to": 0})
    assert "rounds to live" not in seen_by_players(gm)
    gm.tap(a_page("gm-entry", str(gm.entries()[-1]["id"])), "Reveal its secret parts")
    assert "rounds to live" in seen_by_players(gm)


def test_a_hidden_foe_is_as_secret_in_the_bestiary(gm):
    gm.act("new-foe", {"name": "Hush", "hidden": True})
    gm.tap(a_page("character", str(gm.last_foe)), "Keep in the bestiary")
    assert "Hush" in str(gm.look(a_page("bestiary", "0"))) and "Hush" in handout(gm, "backup")
    gm.seat = "player"
    assert "Hush" not in str(gm.look(a_page("bestiary", "0"))) + seen_by_players(gm)


def test_a_foe_in_view_is_not_numbered_after_a_hidden_one(gm):
    gm.act("new-foe", {"name": "Goblin", "hidden": True})
    hidden = gm.last_foe
    gm.act("new-foe", {"name": "Goblin"})
    assert (names(gm), gm.last_foe) == (["Goblin", "Goblin"], 2)
    edit(gm, hidden, hidden=False)
    assert names(gm) == ["Goblin 2", "Goblin"]


def test_a_players_undo_passes_under_the_gms_secrets_and_leaves_them():
    driver = Driver.playing()
    start = driver.save.state
    driver.act("harm", {"amount": 2})
    driver.do(act("new-foe", {"name": "Lurker", "hidden": True}), seat="gm")
    driver.do(submit("character", {"gm notes": "Heir"}, 1), seat="gm")
    end = driver.save.state
    assert driver.do(UNDO)["announce"] == "Undone: Take harm."
    driver.reload()
    (hero,), (foe,) = driver.state["heroes"], driver.state["foes"]
    assert ("le" in hero, hero["gm_notes"], foe["name"]) == (False, "Heir", "Lurker")
    driver.do(REDO)
    assert driver.save.state == end
    for _ in range(3):
        driver.do(UNDO, seat="gm")
    assert driver.save.state == start


def test_a_secret_step_leaves_a_players_offer_open():
    driver = Driver.playing()
    driver.real_dice = True
    driver.act("check")
    driver.faces("2 3")
    driver.do(act("new-foe", {"hidden": True}), seat="gm")
    driver.tap("story", "Lose 1 LE")
    assert (driver.state["heroes"][0]["le"]["now"], len(driver.state["foes"])) == (5, 1)


@pytest.mark.parametrize("command", [act("check"), UNDO, submit("sheet", {"name": "X"})], ids=str)
def test_an_onlooker_can_do_nothing(command):
    reply = Driver.playing().ask(command, seat="onlooker")
    assert reply["refusal"] and not reply["writes"]


def test_a_player_reaches_none_of_the_gms_pages_or_switches():
    driver = with_secrets("tiny-2d6")
    driver.seat, plan = "player", driver.state["scenes"][-1]["id"]
    for name in ("encounters", "prepare", "share-encounter", "bestiary"):
        assert driver.look(a_page(name, str(plan))) is None
    for command in (submit("encounters", {}, "", "new"), submit("character", {"gm notes": ""}, 1)):
        assert driver.ask(command)["refusal"]
    assert driver.ask(act("check"), secret=True)["refusal"]


def test_an_onlooker_cannot_switch_the_secrets_on():
    pages = [a_page(name, values={"secrets": True}) for name in ("journal", "backup", "gm-entry")]
    assert "hush" not in str(with_secrets("tiny-2d6").ask(pages=pages, seat="onlooker"))


@pytest.mark.parametrize("claim", [{"seat": "gm"}, {"campaign": "x"}, {"stored": None}])
def test_what_a_seat_sends_cannot_choose_its_seat(claim):
    with pytest.raises(Refusal):
        from_json(claim, SeatRequest, "request")


def test_undo_on_play_cannot_reveal_what_the_gm_hid(gm):
    gm.do(submit("loose-ends", {"threads.add": "Plain"}))
    gm.do(submit("loose-end", {"name": "Hush"}, gm.hide_last("threads")))
    assert gm.ask(UNDO, seat="player")["refusal"] and "Hush" not in seen_by_players(gm)


def test_a_thread_added_with_the_switch_on_is_secret_from_the_start(gm):
    before = seen_by_players(gm)
    gm.do(submit("loose-ends", {"threads.add": "Hush"}), secret=True)
    assert seen_by_players(gm) == before


def test_a_scene_made_secret_leaves_the_top_bar(gm):
    gm.act("scene", {"title": "Hush"})
    for secret, shown in ((True, "Scene 2"), (False, "Scene 2 · Hush")):
        gm.do(submit("gm-entry", {"secret": secret}, gm.entries()[-1]["id"]))
        assert gm.ask(seat="onlooker")["frame"]["scene"] == shown


def test_the_spark_for_a_secret_result_is_secret():
    gm = Driver.playing(seat="gm")
    before = seen_by_players(gm)
    gm.act("twist", secret=True)
    gm.do([*parts(gm.look("story"), "EntryView")][-1]["follow_ups"][0]["action"])
    gm.tap("story", "Again")
    assert seen_by_players(gm) == before


def test_a_thread_kept_from_a_spark_about_someone_is_hidden_with_them(gm):
    gm.do(submit("loose-ends", {"people and places.add": "Hush"}))
    while "Hush" not in gm.entries()[-1]["title"]:
        gm.act("spark")
    gm.tap("story", "Keep as a thread")
    gm.hide_last("people and places")
    assert "Hush" in gm.state["threads"][-1]["name"] and "Hush" not in seen_by_players(gm)
