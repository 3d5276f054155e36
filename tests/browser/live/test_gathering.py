"""A table that has dropped says so on every screen, and is gathered with two scans a phone."""

from playwright.sync_api import expect

from tests.browser.helpers.auditor import Auditor
from tests.browser.helpers.backups import note
from tests.browser.helpers.live_devices import AWAKE, WATCH_LOCKS
from tests.browser.helpers.player import SMALL_PHONE, TABLET, in_view

# This counts the connections that know the other side: those in use, and the spares that are ready
# on a phone or that listen on the host.
AGREED = """(count) => count === connections.filter(
  (each) => each.signalingState !== "closed" && each.remoteDescription).length"""
CLOSE_ALL = "connections.forEach((each) => each.close())"


def scan_all_at_once(gm, phones, sign_of_arrival):
    """Have every phone read one code before the GM reads any. Return how many scans were made."""
    scans, code = 0, gm.code
    for phone in phones:
        expect(phone.page.get_by_label("What the camera sees")).to_be_visible()
        expect(phone.page.locator("[data-code]")).to_have_count(0)
        phone.scan(gm).sees("Code read")
        scans += 1
    assert gm.code == code
    for phone in phones:
        gm.scan(phone)
        scans += 1
        expect(phone.page.locator(".pairing")).to_have_count(0)
        phone.wait().sees(sign_of_arrival)
        expect(gm.page.locator(".pairing-words.is-bad")).to_have_count(0)
    for device in (gm, *phones):
        device.camera.show(set(), 1)
    return scans


def gather(gm, phones):
    gm.sees_status("Table dropped").tap("Gather the table").sees("Still missing")
    for phone in phones:
        phone.sees_status("Cut off").tap("Scan to rejoin")
    scans = scan_all_at_once(gm, phones, "At the table")
    gm.hears("Everyone is back").sees_status("2 of 2 phones")
    expect(gm.page.locator("dialog")).to_have_count(0)
    return scans


def test_a_table_is_gathered_with_no_wasted_scan_however_the_host_lost_it(new_live_device):
    gm = new_live_device(camera=True, viewport=TABLET).open().quick_start().go("GM")
    ana, ben = phones = [new_live_device(camera=True, viewport=SMALL_PHONE) for _ in range(2)]
    ana.device.context.add_init_script(WATCH_LOCKS)
    ana.device.context.grant_permissions(["camera", "screen-wake-lock"])
    gm.tap("Menu", "Host the table")
    for phone in phones:
        phone.open().tap("Join a table")
    assert scan_all_at_once(gm, phones, "Who are you") == 4
    for phone in phones:
        phone.tap("Roll me a hero").sees_status("At the table")
    gm.tap("Close", "Close")
    ana.page.wait_for_function(AWAKE, arg=True)

    # The host is reloaded.
    gm.open().sees_status("Table dropped").sees("Phone must scan")
    in_view(gm.named("Gather the table"), ana.named("Scan to rejoin"))
    ana.page.wait_for_function(AWAKE, arg=False)
    for screen in (gm, ana):
        auditor = Auditor(screen.device)
        auditor.check("dropped", "wcag")
        assert auditor.faults == {}
    note(ana, "While the tablet was away")
    assert gather(gm, phones) == 4
    ben.sees_entry("While the tablet was away")

    # Its system closes every connection. The phones cannot know that their spares are dead.
    for phone in phones:
        phone.page.wait_for_function(AGREED, arg=7)
    gm.page.evaluate(CLOSE_ALL)
    ben.sees_status("coming back")
    expect(ben.named("Scan to rejoin")).to_be_visible(timeout=60_000)
    assert gather(gm, phones) == 4
    for phone in phones:
        phone.page.wait_for_function(AGREED, arg=7)

    # A phone is reloaded out of reach. Pairing it again closes the spares that waited for it.
    ana.station.disconnect()
    ana.open().sees_status("Cut off").tap("Scan to rejoin")
    gm.sees_status("1 coming back").page.wait_for_function(AGREED, arg=7)
    ana.station.reconnect()
    gm.tap_on("1 of 2 phones").tap("Gather the table")
    assert scan_all_at_once(gm, [ana], "At the table") == 2
    gm.page.wait_for_function(AGREED, arg=2)

    # One that is reloaded within reach says so.
    ben.open()
    gm.tap("Close").sees_status("1 must scan").tap("Gather the table", "Go on without them")
    expect(gm.named("Gather the table")).to_have_count(0)

    # A phone whose own system has closed its spares does not wait to come back.
    ana.page.evaluate(CLOSE_ALL)
    expect(ana.named("Scan to rejoin")).to_be_visible(timeout=15_000)
