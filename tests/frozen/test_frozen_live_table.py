"""A live table that format 2 stored in the middle of an evening goes on where it stopped."""

import json
from pathlib import Path

from tests.helpers.driver import parts
from tests.helpers.live_table import LiveDriver, Room

DEVICES = json.loads((Path(__file__).parent / "2/live-table/devices.json").read_text("utf-8"))


def relaunched(room, name, **options):
    driver = LiveDriver(room, store=DEVICES[name]["keys"], **options)
    driver.campaign = DEVICES[name]["campaign"]
    return driver


def gathered_again(*phones):
    room = Room()
    room.now = DEVICES["now"]
    room.host = relaunched(room, "host", seat="gm")
    room.host.hosting = room.host.campaign
    return room.host, *(room.connect(relaunched(room, name)) for name in phones)


def texts(driver):
    return [entry["text"] for entry in driver.entries("journal")]


def test_each_phone_has_its_seat_and_its_hero_again():
    host, *phones = gathered_again(*(name for name in DEVICES if name not in ("now", "host")))
    assert host.table["words"] == "3 of 3 phones"
    assert [phone.hero for phone in phones] == [hero["id"] for hero in host.state["heroes"][1:]]
    assert [device.notices for device in (host, *phones)] == [[], [], [], []]


def test_a_tap_that_was_on_its_way_is_made_once():
    host, _ = gathered_again("with a tap in its outbox")
    assert texts(host).count("queued note") == 1


def test_what_was_played_apart_reaches_the_story_and_the_sheet():
    host, phone = gathered_again("with offline play in its outbox")
    assert texts(host).count("alone note") == 1
    assert host.opened.campaign.find(phone.hero).notes == "edited alone"


def test_a_roll_that_waited_for_real_dice_takes_them():
    host, phone = gathered_again("waiting for real dice")
    (wanted,) = parts(phone.look("question"), "Faces")
    phone.do(wanted["answer"] | {"values": {"faces": "4 4"}})
    entry = host.opened.journal.get(wanted["answer"]["entry"])
    assert (entry.status, entry.beats[0].total) == ("done", 8)
