"""Seats go by hero or player, and a new phone asks for the hero of one that it replaces."""

import pytest

from tests.helpers.driver import a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.transfers import handout
from tests.helpers.twins import submit


def listed(device, page):
    return {line["title"]: line["line"] for line in parts(device.look(page), "Listing")}


def whisper(room, text, to=1):
    room.host.do(submit("whisper", {"to": str(to), "text": text}, "", "send"))


def texts(device):
    return [entry.text for entry in device.opened.journal.oldest()]


def sent_to(room, phone):
    return "".join(text for to, text in room.sent if to is phone)


def asking_for(room, name):
    phone = room.join()
    phone.tap("seat", name)
    return phone


def toast_after(room, phone, label):
    """Return what a phone is told when the GM taps a button under the story."""
    (button,) = (b for b in parts(room.host.look("story"), "Button") if b["label"] == label)
    room.host.ask(submit("story", {}, "", button["action"]["key"]))
    (message,) = (message for to, message in room.in_flight if to is phone)
    reply = phone.ask(received=[message])
    room.settle()
    return reply["toast"]["text"]


def test_a_seat_goes_by_its_player_or_else_its_heroes(room):
    room.join(), room.join()
    room.bo.do(submit("seat", {"player": "  Sam "}, "", "name"))
    assert listed(room.host, "live-table") == {
        "Ada's phone": "Here",
        "Sam's phone": "Bo · Here",
        "A phone with no hero (3)": "Here",
        "A phone with no hero (4)": "Here",
    }
    options = next(parts(room.host.look("live-table"), "Choice"))["options"]
    assert [option["label"] for option in options[1:]] == [*listed(room.host, "live-table")]
    assert "Sam's phone" in room.host.tap("live-table", "Remove Sam's phone")["toast"]["text"]


def test_a_name_goes_along_with_the_choice_of_a_hero(room):
    room.join().do(submit("seat", {"player": "Sam"}, "", "ask 1"))
    assert listed(room.host, "story") == {"Sam's phone asks for Ada": "Their phone is here"}


def test_asking_gives_nothing_until_the_gm_answers_and_a_refusal_is_told(room):
    whisper(room, "It ticks")
    room.cut(room.ada)
    new = asking_for(room, "Ada")
    assert new.hero is None and listed(new, "seat")["Ada"] == "Asked. Waiting for the GM"
    assert not listed(room.bo, "story")
    assert "asks for" not in str(room.host.ask(pages=["story"], seat="onlooker")["panels"])
    assert toast_after(room, new, "Decline") == "The GM has declined to give you Ada."
    assert new.hero is None and "ticks" not in sent_to(room, new)
    assert not listed(room.host, "story") and room.connect(room.ada).hero == 1


def test_a_phone_cannot_grant_its_own_request(room):
    new = asking_for(room, "Ada")
    key = next(parts(room.host.look("story"), "Listing"))["buttons"][0]["action"]["key"]
    for page in ("story", "seat", "live-table", "host"):
        assert new.send(submit(page, {}, "", key))["refusal"]
    assert new.hero is None


def test_a_grant_hands_over_the_hero_and_even_old_whispers_and_frees_the_place(room):
    whisper(room, "It ticks")
    whisper(room, "For Bo", to=2)
    room.ada.do(submit("whisper", {"text": "I pocket it"}, "", "send"))
    for number in range(40):
        room.host.do({"type": "Note", "text": f"Later {number}"})
    room.cut(room.ada)
    new = asking_for(room, "Ada")
    room.host.reload()
    room.connect(new)
    room.host.tap("story", "Grant")
    assert new.hero == 1 and {"It ticks", "I pocket it"} <= {*texts(new)}
    assert "It ticks" in handout(new, "export-journal")
    assert "For Bo" not in sent_to(room, new)
    assert [*listed(room.host, "live-table")] == ["Bo's phone", "Ada's phone"]


def test_moving_a_hero_to_the_phone_that_asked_is_a_grant(room):
    whisper(room, "It ticks")
    new = asking_for(room, "Ada")
    choice = next(parts(room.host.look("live-table"), "Choice"))
    room.host.do(submit("live-table", {choice["key"]: choice["options"][-1]["value"]}))
    assert new.hero == 1 and "It ticks" in texts(new) and not listed(room.host, "story")


def test_the_asker_is_told_of_a_grant_and_gets_the_waiting_question(room):
    room.ada.real_dice = True
    room.ada.act("dice")
    whisper(room, "It ticks")
    room.cut(room.ada)
    new = asking_for(room, "Ada")
    assert new.look("question") is None
    assert toast_after(room, new, "Grant") == "The GM has given you Ada."
    (wanted,) = parts(new.look("question"), "Faces")
    new.faces(" ".join("3" * wanted["count"]))
    assert room.host.entries()[-1]["status"] == "done"


def test_a_phone_that_keeps_another_hero_keeps_its_whispers_and_its_seat(room):
    room.ada.act("roll-hero")
    whisper(room, "It ticks")
    room.cut(room.ada)
    new = asking_for(room, "Ada")
    room.host.tap("story", "Grant")
    assert new.hero == 1 and "ticks" not in sent_to(room, new)
    assert len(listed(room.host, "live-table")) == 3


def test_what_is_whispered_to_the_old_phone_after_a_grant_is_its_own(room):
    new = asking_for(room, "Ada")
    room.host.tap("story", "Grant")
    room.ada.act("roll-hero")
    whisper(room, "Afterwards", to=room.ada.hero)
    assert "Afterwards" in texts(room.ada) and "Afterwards" not in sent_to(room, new)


def test_the_old_phone_loses_nothing_that_it_played(room):
    room.cut(room.ada)
    room.ada.act("harm", {"amount": 2})
    room.ada.do({"type": "Note", "text": "Apart"})
    new = asking_for(room, "Ada")
    room.host.tap("story", "Grant")
    room.connect(room.ada)
    assert texts(room.host).count("Apart") == 1 and len(room.host.state["disputes"]) == 1
    assert (new.hero, room.ada.hero, room.host.points()["Ada"]) == (1, None, 6)


@pytest.mark.parametrize("press", ["pick 1", "screen"])
def test_a_full_table_takes_one_more_phone_only_as_a_replacement(press):
    room = Room()
    phones = [room.join(True) for _ in range(8)]
    hero = phones[0].hero
    room.cut(phones[0])
    new = room.join()
    assert "8 devices" in new.send(submit("seat", {}, "", press))["refusal"]
    assert "8 devices" in room.join().notices[0]
    new.submit(a_page("seat"), f"ask {hero}")
    room.host.tap("story", "Grant")
    assert (new.hero, len(listed(room.host, "live-table"))) == (hero, 8)


def test_a_request_for_a_hero_who_was_undone_is_not_for_the_next_with_that_id(room):
    hero = room.join(True).hero
    new = room.join()
    new.submit(a_page("seat"), f"ask {hero}")
    room.host.do({"type": "Undo"})
    room.host.act("new-hero", {"name": "Cy"})
    assert room.host.state["heroes"][-1]["id"] == hero and not listed(room.host, "story")
