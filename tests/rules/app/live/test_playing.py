"""Phones join a live table, and play at it."""

import pytest

from sixfold.games import GAMES
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.live_table import LiveDriver, Room
from tests.helpers.transfers import accept, edit, handout, pasted
from tests.helpers.twins import act, submit

UNDO = {"type": "Undo"}


def titles(device, page):
    return [line["title"] for line in parts(device.look(page), "Listing")]


def test_a_new_phone_is_taken_to_the_table_and_asked_who_it_is(room):
    room.host.act("new-hero", {"name": "Cy"})
    phone = room.join()
    assert [step["type"] for step in phone.then] == ["Go", "Open"]
    page = phone.then[1]["page"]
    assert titles(phone, page) == ["Cy", "Ada", "Bo"]
    assert "another phone" in phone.send(submit("seat", {}, "", "pick 1"))["refusal"]
    phone.tap(page, "Cy")
    assert phone.look(page) is None and phone.ask()["frame"]["hero"] == "Cy"
    assert "gm" not in phone.ask(seat="gm")["frame"]["screens"]
    assert room.host.table["words"] == "3 of 3 phones"


def test_a_player_brings_a_hero_of_their_own(room):
    phone = LiveDriver(room)
    phone.submit(a_page("game", "tiny-2d6"), "quick")
    phone.do(submit("sheet", {"name": "Cy"}))
    room.connect(phone).tap("seat", "Cy")
    assert (phone.ask()["frame"]["hero"], room.host.state["heroes"][-1]["name"]) == ("Cy", "Cy")


def test_a_hero_that_is_brought_again_does_not_dispute_the_portrait_that_the_gm_gave(room):
    phone = LiveDriver(room)
    phone.submit(a_page("game", "tiny-2d6"), "quick")
    phone.do(submit("sheet", {"name": "Cy"}))
    accept(room.host, handout(phone, "share-hero"))
    edit(room.host, room.host.state["heroes"][-1]["id"], portrait="a1" * 16)
    phone.do(submit("sheet", {"about": "Changed"}))
    (bring,) = parts(room.connect(phone).look("seat"), "Submit")
    phone.do(bring)
    assert [dispute["phone"] for dispute in room.host.state["disputes"]] == [{"about": "Changed"}]


def test_a_phone_has_the_foes_before_the_party_and_no_choice_of_one_hero(room):
    def names(device):
        return [card["name"] for card in parts(device.look("foes"), "Card")]

    assert (names(room.ada), names(room.host)) == (["Orc", "Ada", "Bo"], ["Ada", "Bo", "Orc"])
    assert not [*parts(room.ada.look("card")["widgets"][:1], "Button")]
    assert len([*parts(room.host.look("card")["widgets"][:1], "Button")]) == 2


def test_a_link_that_is_opened_at_the_table_is_shown_on_the_start_screen(room):
    page = pasted(handout(Driver.playing("fengrave"), "invite"))
    go, opened = room.ada.ask(pages=[page])["then"]
    assert (go["screen"], go["campaign"]) == ("start", "")
    assert room.ada.look(opened["page"])["title"] == "You are invited"
    assert room.host.table["words"] == "2 of 2 phones"


def test_one_device_is_the_tables_screen(room):
    screen = room.join()
    screen.tap("seat", "Be the table's screen")
    assert screen.then[-1]["screen"] == "players" and screen.table["role"] == "screen"
    room.ada.act("dice", text="Over the wall")
    assert "Over the wall" in str(screen.look("players"))
    assert screen.send(act("dice"))["refusal"]


def test_a_ninth_device_is_turned_away(room):
    phones = [room.join() for _ in range(7)]
    assert [bool(phone.campaign) for phone in phones] == [True] * 6 + [False]
    assert "8 devices" in phones[-1].notices[0] and not phones[-1].peers


def test_the_gm_moves_a_hero_and_removes_a_phone(room):
    choice = next(parts(room.host.look("live-table"), "Choice"))
    room.host.do(submit("live-table", {choice["key"]: choice["options"][2]["value"]}))
    assert room.ada.send(act("check", actor=1))["refusal"] and room.bo.act("check", actor=1)
    room.host.tap("live-table", "Remove Ada and Bo's phone")
    assert "off the table" in room.bo.notices[0] and room.bo.table is None
    room.bo.act("scene")  # It is the player's own campaign now.


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("real_dice", [False, True])
def test_a_phone_attacks_the_gms_foe_and_every_screen_shows_it(game, real_dice):
    room = Room(game)
    room.host.submit(a_page("bestiary", "0"), "ready 0")
    phone, other = room.join(1), room.join(True)
    phone.real_dice, before = real_dice, len(room.sent)
    phone.tap(a_page("dock", "attack"), "Roll")
    while question := phone.look("question"):
        assert other.look("question") is None and room.host.look("question") is None
        wanted = next(parts(question, "Faces"), None)
        if wanted:
            phone.faces(" ".join("6" * wanted["count"]))
        else:
            phone.do(next(parts(question, "Answer")))
    entry = room.host.entries()[-1]
    assert GAMES[game].ready_foes()[0].name in str(entry) and entry["status"] == "done"
    assert phone.entries()[-1]["id"] == other.entries()[-1]["id"] == entry["id"]
    assert phone.points() == other.points() == room.host.points()
    assert sum(len(text) for to, text in room.sent[before:] if to is phone) < 20_000


def test_the_host_rolls_the_apps_dice(room):
    room.ada.act("check")
    assert "face" not in next(text for to, text in reversed(room.sent) if to is room.host)


def test_a_blow_asks_its_choice_on_the_heros_phone_and_stops_nobody(room):
    room.host.act("harm", {"amount": 9}, actor=2)
    assert room.bo.look("question")["title"] == "Bo is about to fall."
    assert room.ada.look("question") is room.host.look("question") is None
    assert room.ada.table["turn"] == room.host.table["turn"] == "Waiting for Bo"
    (answer, _) = parts(room.bo.look("question"), "Answer")
    assert room.ada.send(answer)["refusal"] and room.ada.send({"type": "Cancel"})["refusal"]
    room.ada.act("check")
    room.host.act("dice")
    room.bo.do(answer)
    assert room.host.points()["Bo"] == 1


def test_two_blows_queue_and_the_gm_can_answer_for_a_player(room):
    for _ in range(2):
        room.host.act("harm", {"amount": 9}, actor=2)
    first = next(b for b in parts(room.host.look("story"), "Button") if "for Bo" in b["label"])
    room.host.tap(first["action"]["page"], "Use Second Wind")
    room.settle()
    assert room.bo.look("question") is None and room.bo.points()["Bo"] == 0
    assert [entry["status"] for entry in room.bo.entries()[-2:]] == ["done", "done"]


def test_a_sleeping_phones_choices_wait_for_it_or_for_the_gm(room):
    room.cut(room.bo)
    room.host.act("harm", {"amount": 9}, actor=2)
    assert "Answer for Bo" in room.host.buttons()
    assert "Phone coming back" in str(room.host.look("party"))


def test_another_players_roll_leaves_an_offer_open(room):
    room.ada.do(submit("sheet", {"ability": "reroll"}))
    room.ada.real_dice = room.bo.real_dice = True
    for phone, faces in ((room.ada, "1 2"), (room.bo, "3 4")):
        phone.act("attack")
        phone.faces(faces)
    room.host.act("dice")
    assert "Reroll" not in room.bo.buttons()
    room.ada.tap("story", "Reroll")
    room.ada.faces("3 4")
    assert room.host.points() == {"Ada": 6, "Bo": 6, "Orc": 1}


def test_a_whisper_reaches_only_its_two_ends(room):
    heard = [text for to, text in room.sent if to is room.bo]
    room.ada.do(submit("whisper", {"text": "I pocket it"}, "", "send"))
    room.host.do(submit("whisper", {"to": "1", "text": "It ticks"}, "", "send"))
    for device in (room.host, room.ada):
        assert [entry["text"] for entry in device.entries()[-2:]] == ["I pocket it", "It ticks"]
    assert "ticks" not in str(room.host.ask(pages=["players"], seat="onlooker")["panels"])
    assert [text for to, text in room.sent if to is room.bo] == heard


def test_a_secret_step_sends_a_phone_nothing_at_all(room):
    room.ada.act("check")
    before = len(room.sent)
    room.host.act("new-foe", {"hidden": True})
    room.host.act("dice", secret=True)
    room.host.do(submit("character", {"gm notes": "Heir"}, 1))
    assert len(room.sent) == before


def test_a_dying_heros_clock_stays_on_the_host():
    room = Room("2d6-everything")
    phone = room.join(1)
    phone.act("track", {"to": 0})
    assert room.host.state["heroes"][0]["bleed_out"] and "Bleeding" in str(phone.entries())
    assert "bleed_out" not in str(phone.state) and "to live" not in str(room.sent)


def test_each_phone_knows_whose_turn_it_is():
    room = Room("fengrave")
    first, second = room.join(1), room.join(True)
    room.host.act("new-foe", {"name": "Hush", "hidden": True})
    room.host.act("round")
    name = room.host.state["heroes"][0]["name"]
    assert [p.table["turn"] for p in (first, second)] == [
        "Round 1 · Your turn",
        f"Round 1 · Next: {name}",
    ]
    first.act("check")
    assert (first.table["my_turn"], second.table["my_turn"]) == (False, True)


def test_a_player_undoes_only_their_own_newest_step(room):
    room.ada.act("harm")
    room.host.act("dice", secret=True)
    assert room.bo.send(UNDO)["refusal"] and room.bo.ask()["frame"]["undo"] == ""
    assert room.ada.ask()["frame"]["undo"] == "Take harm"
    room.ada.do(UNDO)
    room.ada.act("harm")
    room.bo.act("harm")
    assert room.ada.send(UNDO)["refusal"]
    room.host.do(UNDO)
    assert room.ada.points() == {"Ada": 5, "Bo": 6, "Orc": 3}


def test_a_hero_whose_dice_the_gm_enters_goes_to_the_phone_that_asked():
    room = Room("simple-d6")
    phone = room.join()
    phone.real_dice = True
    phone.act("roll-hero")
    while asked := [
        o["page"] for o in parts(room.host.look("story"), "Open") if "question" in str(o)
    ]:
        (wanted,) = parts(room.host.look(asked[0]), "Faces")
        room.host.do(wanted["answer"] | {"values": {"faces": " ".join("3" * wanted["count"])}})
    assert phone.hero == 2


def test_a_dead_heros_player_is_offered_another_however_many_have_died():
    room = Room("fengrave")
    phone = room.join(True)
    for _ in range(5):
        phone.act("track", {"to": 0})
        phone.act("die")
        assert "Choose your hero" in phone.buttons()
        phone.act("roll-hero")


def test_a_phones_second_try_at_staunching_leaves_the_round_to_the_gm():
    room = Room("2d6-everything")
    phone = room.join(True)
    room.host.act("track", {"to": 0}, actor=1)
    phone.real_dice = True
    for _ in range(2):
        phone.act("staunch")
        phone.faces("1 1")
    assert room.host.opened.campaign.encounter.round == 1
    assert "No Freebie buys a second" in str(phone.look(a_page("move", "staunch")))
