"""The host refuses what a phone may not do or see, and messages that none should send."""

import json

import pytest

from sixfold.app.live.version import VERSION
from tests.helpers.driver import PLAY, a_page, parts
from tests.helpers.twins import act, submit

FORBIDDEN = [
    act("harm", actor=2),
    act("track", {"to": 0}, actor=3),
    act("check", {"with:2": "on"}),
    act("short-rest", {"with:2": "on"}),
    *(act(move) for move in ("scene", "session", "new-foe", "keep")),
    act("table", {"table": "one of the GM's"}),
    submit("character", {"name": "X"}, 2),
    submit("character", {"name": "X"}, 3),
    submit("character", {"gm notes": "X"}, 1),
    submit("sheet", {}, "", "remove"),
    submit("settings", {"name": "X"}),
    submit("loose-ends", {"threads.add": "X"}),
    submit("foes", {}, "", "clear"),
    submit("import-tables", {"text": "1-6 Fog"}, "", "save"),
    submit("live-table", {}, "", "end"),
    submit("game", {}, "fengrave", "quick"),
    {"type": "Redo"},
]


def forged(room, phone, request, number=999):
    """Return the host's refusal of a command that the phone's own gate never saw."""
    command = {"number": number, "request": request}
    text = json.dumps(
        {"version": VERSION, "key": phone.save.summary["ticket"]["key"], "command": command}
    )
    said = room.host.ask(received=[{"peer": phone.peers[0], "text": text}])["outgoing"]
    room.in_flight.clear()
    answer = json.loads(said[0]["text"])
    return answer.get("refusal") or answer["result"].get("refusal", "")


def test_the_host_refuses_whatever_is_not_a_phones_to_do(room):
    def held():
        return room.host.state, room.host.entries(), sorted({k[:10] for k in room.host.store})

    before, note = held(), room.host.entries()[1]["id"]
    requests = [
        {"command": command} for command in (*FORBIDDEN, submit("entry", {"text": "X"}, note))
    ]
    requests += [{"command": act("dice"), **claim} for claim in ({"secret": True}, {"seat": "gm"})]
    for number, request in enumerate(requests, 100):
        assert forged(room, room.ada, request, number), request
    assert held() == before
    assert forged(room, room.ada, {"command": act("dice")}) == ""


def test_a_phone_cannot_wound_another_players_hero(room):
    room.ada.real_dice = True
    room.ada.act("attack", target=2)
    (wanted,) = parts(room.ada.look("question"), "Faces")
    assert "for the GM" in room.ada.send(wanted["answer"] | {"values": {"faces": "3 4"}})["refusal"]


def test_a_phone_shows_no_control_that_would_be_refused(room):
    room.host.act("track", {"to": 0}, actor=3)
    room.host.do(submit("loose-ends", {"clocks.add": "Doom"}))
    room.ada.act("ask")
    pages = [*PLAY, "menu", "journal", a_page("dock", "more")]
    shown = str(room.ada.ask(pages=pages)["panels"])
    for words in ("Next scene", "new-foe", "Clear the", "with:2", "settings", "'move': 'clock'"):
        assert words not in shown
    assert "Doom" in shown and "Whisper" in shown


def test_a_phone_rolls_its_own_tables_and_never_sees_the_gms(room):
    for device, text in ((room.host, "Hush\n1-6 Hush"), (room.ada, "Mine\n1-3 Fog\n4-6 Fog")):
        device.do(submit("import-tables", {"text": text}, "", "save"))
    assert "Hush" not in str(room.ada.look("oracle"))
    room.ada.do(next(parts(room.ada.look("tables"), "Act")))
    assert room.bo.entries()[-1]["beats"][0]["outcome"] == "Fog"
    assert room.ada.points() == room.host.points()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{", "not JSON"),
        ("[]", "not in a form"),
        ("{}", "not in a form"),
        (json.dumps({"version": VERSION, "command": {"number": "x"}}), "not in a form"),
        (json.dumps({"version": VERSION, "key": "somebody else"}), "not this phone's seat"),
        ("[" * 5000, "nested too deeply"),
        (" " * 1_000_001, "too large"),
        ('{"version": 99, "new": true}', "different versions"),
    ],
    ids=range(8),
)
def test_a_bad_message_gets_a_refusal_and_harms_nobody(room, text, why):
    reply = room.host.ask(received=[{"peer": room.ada.peers[0], "text": text}])
    assert why in reply["outgoing"][0]["text"] and not (reply["writes"] or reply["refusal"])
    room.bo.act("check")


def test_a_flood_is_refused_once_and_then_ignored(room):
    flood = [{"peer": room.ada.peers[0], "text": "x"}] * 500
    said = [message["text"] for message in room.host.ask(received=flood)["outgoing"]]
    assert len(said) <= 41 and sum("too much at once" in text for text in said) == 1
    room.in_flight.clear()
    room.bo.act("check")
    room.now += 5000
    room.ada.act("check")


def test_no_screen_shows_a_whisper(room):
    room.host.do(submit("whisper", {"to": "1", "text": "It ticks"}, "", "send"))
    assert "ticks" not in str(room.ada.ask(pages=["players"], seat="onlooker")["panels"])
    room.ada.tap("seat", "Be the table's screen")
    assert "ticks" not in str(room.ada.look("players"))


def test_the_id_of_a_hero_who_was_undone_gives_no_hold_on_a_foe(room):
    phone = room.join(True)
    room.host.do({"type": "Undo"})
    room.host.act("new-foe")
    assert forged(room, phone, {"command": act("track", {"to": 0}, actor=room.host.last_foe)})
