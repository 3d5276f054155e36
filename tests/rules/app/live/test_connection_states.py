"""Each side says truly how a connection stands, and offers the one next step."""

import pytest

from tests.helpers.driver import a_page, parts

GATHER = a_page("host", "gather")
HOUR = 60 * 60 * 1000


def status(device):
    """Return the top bar's words, its button, and whether it is an alarm."""
    table = device.table
    words = f"{table['words']}, {table['detail']}" if table["detail"] else table["words"]
    return words, table["next_step"] and table["next_step"]["label"], table["is_alarm"]


def seats(room):
    return [line["line"] for line in parts(room.host.look("live-table"), "Listing")]


def cards(room):
    """Return what each hero's card says of their phone."""
    return {
        card["name"]: [state for state in card["states"] if state.startswith("Phone")]
        for card in parts(room.host.look("party"), "Card")
    }


def said(device, page):
    return " ".join(prose["text"] for prose in parts(device.look(page), "Prose"))


def pairs(device, page):
    return bool([*parts(device.look(page), "Pairing")])


def drop(room, *, reload=True):
    """Have the host lose every connection, with no way back."""
    for phone in (room.ada, room.bo):
        room.cut(phone, for_good=True)
    room.host.hosting = ""
    if reload:
        room.host.reload()


def test_a_phone_is_coming_back_only_while_the_shell_expects_it(room):
    assert status(room.host) == ("2 of 2 phones", None, False)
    assert status(room.ada) == ("At the table", None, False)
    room.cut(room.ada)
    assert status(room.host) == ("1 of 2 phones, 1 coming back", None, True)
    assert status(room.ada) == ("Cut off, coming back", None, True)
    assert seats(room) == ["Asleep or away, and coming back by itself", "Here"]
    assert cards(room) == {"Ada": ["Phone coming back"], "Bo": []}
    assert "coming back by itself" in said(room.ada, "live-table")

    room.host.returning, room.ada.returning = [], []
    assert status(room.host) == ("1 of 2 phones, 1 must scan", "Gather the table", True)
    assert status(room.ada) == ("Cut off", "Scan to rejoin", True)
    assert seats(room) == ["Must scan to come back", "Here"]
    assert cards(room) == {"Ada": ["Phone must scan"], "Bo": []}
    assert "Scan to rejoin" in room.ada.buttons("live-table")


def test_nobody_is_told_to_scan_while_a_returning_phone_says_who_it_is(room):
    room.cut(room.ada)
    room.settle = lambda: None
    room.connect(room.ada, on_a_spare=True)
    assert status(room.host) == ("1 of 2 phones, 1 coming back", None, True)
    assert status(room.ada) == ("Cut off, coming back", None, True)


def test_a_reloaded_phone_must_scan(room):
    room.cut(room.ada, for_good=True)
    room.ada.reload()
    assert status(room.ada) == ("Cut off", "Scan to rejoin", True)


@pytest.mark.parametrize("reload", [True, False])
def test_a_dropped_table_is_gathered_and_the_page_ends_by_itself(room, reload):
    drop(room, reload=reload)
    assert status(room.host) == ("Table dropped", "Gather the table", True)
    assert cards(room) == {"Ada": ["Phone must scan"], "Bo": ["Phone must scan"]}
    assert pairs(room.host, GATHER)
    room.host.hosting = room.host.campaign
    room.connect(room.bo)
    assert "Still missing: Ada's phone. Back: Bo's phone." in said(room.host, GATHER)
    room.connect(room.ada)
    reply = room.host.ask(pages=[GATHER])
    assert (reply["panels"], reply["toast"]["text"]) == ([None], "Everyone is back.")


def test_the_gm_can_go_on_without_a_phone_that_has_gone_home(room):
    room.cut(room.ada, for_good=True)
    room.host.tap(GATHER, "Go on without them")
    assert status(room.host) == ("1 of 2 phones", None, False)
    assert seats(room) == ["Not here", "Here"]


def test_next_week_begins_with_no_alarm_even_if_both_play_alone_meanwhile(room):
    drop(room)
    for _ in range(3):
        room.now += 2 * HOUR
        for device in (room.host, room.ada):
            device.act("check")
    assert room.host.table is None
    assert cards(room) == {"Ada": [], "Bo": []}
    assert status(room.ada) == ("Not at the table", "Scan to rejoin", False)
    room.host.hosting = room.host.campaign
    room.connect(room.bo)
    assert status(room.host) == ("1 of 2 phones", None, False)


def test_a_table_that_drops_after_a_long_evening_still_says_so(room):
    for _ in range(6):
        room.now += HOUR
        room.ada.act("check")
    drop(room)
    assert (status(room.host)[0], status(room.ada)[0]) == ("Table dropped", "Cut off")


@pytest.mark.parametrize("dropped", [True, False])
def test_ending_the_table_ends_the_alarm(room, dropped):
    if dropped:
        drop(room)
    assert room.host.tap("live-table", "End the table")["frame"]["table"] is None
    room.host.hosting = ""
    room.host.reload()
    assert room.host.table is None
    if not dropped:
        assert status(room.ada) == ("Table ended", "Scan to rejoin", False)


def test_a_phone_of_another_version_is_asked_to_update_and_not_to_scan(room):
    room.cut(room.ada, for_good=True)
    room.ada.peers = ["other"]
    room.ada.ask(received=[{"peer": "other", "text": '{"version": "older"}'}])
    assert status(room.ada) == ("Versions differ", "Update in the menu", True)
    room.connect(room.ada)
    room.cut(room.ada)
    assert status(room.ada) == ("Cut off, coming back", None, True)


def test_a_removed_phone_is_not_missed(room):
    room.cut(room.ada, for_good=True)
    room.host.tap("live-table", "Remove Ada's phone")
    assert status(room.host) == ("1 of 1 phone", None, False)


def test_the_tables_screen_can_open_its_scanner(room):
    screen = room.join()
    screen.submit(a_page("seat"), "screen")
    room.cut(screen, for_good=True)
    screen.seat = "onlooker"
    assert pairs(screen, screen.table["next_step"]["action"]["page"])


@pytest.mark.parametrize("asleep", [True, False])
@pytest.mark.parametrize("page", ["host", "join", "end-before-update"])
def test_a_table_that_is_in_the_way_is_named_and_has_its_button(room, page, asleep):
    name = room.host.ask()["frame"]["name"]
    if asleep:
        room.cut(room.ada)
        room.cut(room.bo)
    room.host.submit(a_page("game", "fengrave"), "quick")
    assert f"hosting “{name}”" in said(room.host, page) and not pairs(room.host, page)
    assert "*" in room.host.tap(page, "End that table")["hang_up"]
    room.host.hosting = ""
    assert pairs(room.host, "host") and pairs(room.host, "join")
    if not asleep:
        assert status(room.ada)[0] == "Table ended"


def test_hosting_another_campaign_does_not_hang_up_on_the_new_table(room):
    for phone in (room.ada, room.bo):
        room.cut(phone, for_good=True)
    room.host.submit(a_page("game", "fengrave"), "quick")
    room.host.hosting = room.host.campaign
    assert room.host.ask()["hang_up"] == []


def test_a_phone_that_would_host_is_disconnected_and_keeps_its_seat(room):
    name, replica = room.ada.ask()["frame"]["name"], room.ada.campaign
    room.ada.campaign = ""
    room.ada.submit(a_page("game", "fengrave"), "quick")
    assert f"at the table of “{name}”" in said(room.ada, "host") and not pairs(room.ada, "host")
    room.ada.tap("host", "Disconnect from that table")
    assert room.ada.peers == [] and pairs(room.ada, "host")
    room.ada.campaign = replica
    room.cut(room.ada, for_good=True)
    assert room.connect(room.ada).hero == 1
