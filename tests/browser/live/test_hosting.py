"""An update, a screen that sleeps, an Undo or a bad message must not lose a live table's play."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.harness import Device
from tests.browser.helpers.live_devices import AWAKE, WATCH_LOCKS
from tests.browser.helpers.player import TABLET

SEND = """([kind, size, count]) => {
  const channel = channels.find((each) => each.readyState === "open");
  for (let frame = 0; frame < count; frame++) channel.send(new Uint8Array(size).fill(kind));
}"""
TWO_TAPS = "(button) => { button.click(); button.click(); }"
CONTROL, PART, LAST = 1, 2, 3


def seat(gm, phone):
    gm.tap("Menu", "Host the table").paste(phone.open(gm.code.partition("#")[2]).code)
    phone.sees("Who are you").tap("Roll me a hero").sees_status("At the table")
    gm.tap("Close", "Close")
    return phone


def test_a_host_stays_awake_and_holds_its_update_until_the_table_ends(
    new_live_device, playwright, server, next_site
):
    gm, phone = new_live_device(camera=False, viewport=TABLET), new_live_device(camera=False)
    # The room has no way to the site, so the tablet fetches the update at home.
    gm.device.close()
    server.folder = next_site
    server.start()
    at_home = Device(playwright, server, gm.device.profile)
    try:
        expect(at_home.open().get_by_role("button", name="Update now")).to_be_visible()
    finally:
        at_home.close()
    server.stop()
    gm.device.restart()
    gm.device.context.add_init_script(WATCH_LOCKS)
    gm.device.context.grant_permissions(["screen-wake-lock"])
    expect(gm.open().quick_start().named("Update now")).to_be_visible()
    gm.page.wait_for_function(AWAKE, arg=False)

    seat(gm.go("GM"), phone)
    gm.go("Play").page.wait_for_function(AWAKE, arg=True)
    expect(gm.named("Update now")).to_have_count(0)
    gm.tap("Menu", "Update now").sees("End the table first").tap("Close", "Close")
    phone.write("Still at the table").tap("Add note")
    gm.sees_entry("Still at the table").tap("Menu", "Update now")
    gm.sees("This device is hosting").tap("End that table", "Close")
    phone.sees_status("Table ended")

    gm.page.wait_for_function(AWAKE, arg=False)
    with gm.page.expect_event("load"):
        gm.named("Update now").click()
    gm.wait().sees_entry("Still at the table")
    assert gm.device.python("import sixfold; sixfold.EDITION") == 2


@pytest.mark.parametrize(
    ("sender", "frames", "words"),
    [
        ("phone", [CONTROL, 40, 1], "could not be understood"),
        ("phone", [99, 40, 1], "could not be understood"),
        ("gm", [PART, 16_000, 510], "over 8 MB"),
    ],
)
def test_a_line_that_goes_wrong_is_dropped_with_its_reason_and_loses_nothing(
    new_live_device, sender, frames, words
):
    gm = new_live_device(camera=False, viewport=TABLET).open().quick_start().go("GM")
    phone = seat(gm, new_live_device(camera=False))
    phone.write("Written at the table").tap("Add note")
    gm.sees_entry("Written at the table")
    {"gm": gm, "phone": phone}[sender].page.evaluate(SEND, frames)
    for screen in (gm, phone):
        screen.sees(words)

    phone.sees_status("Cut off").write("Written apart").tap("Add note").tap("Menu", "Join a table")
    gm.paste(phone.paste(gm.tap("Menu", "Host the table").code).code)
    phone.sees_status("At the table")
    gm.tap("Close", "Close").sees_entry("Written at the table").sees_entry("Written apart")


def test_a_toast_goes_when_a_phone_rolls_and_an_undone_roll_stays(new_live_device):
    gm = new_live_device(camera=False, viewport=TABLET).open().quick_start().go("GM")
    phone = seat(gm, new_live_device(camera=False))
    toast_undo = gm.page.locator(".message").get_by_role("button", name="Undo")
    gm.tap("Ask them to roll", "Ask them to roll")
    expect(toast_undo).to_be_visible()
    phone.write("I leap").tap("Roll")
    gm.sees_entry("I leap")
    assert toast_undo.count() == 0

    phone.tap("Undo")
    gm.sees_entry("Undone")
    phone.write("I leap again").tap("Roll")
    phone.write("Mine").tap("Add note")
    gm.sees_entry("Mine")
    # The second tap is made before the first is answered, and so means the step under it.
    gm.named("Undo").evaluate(TWO_TAPS)
    phone.sees_entry("Undone by the GM", 2)


def test_messages_do_not_pile_up_while_the_hosts_python_is_busy(new_live_device):
    gm = new_live_device(camera=False, viewport=TABLET).open().quick_start().go("GM")
    phone = seat(gm, new_live_device(camera=False))
    (worker,) = (each for each in gm.page.workers if each.url.startswith("blob:"))
    worker.evaluate("void setTimeout(() => { for (;;); })")
    phone.page.evaluate(SEND, [LAST, 2, 1000])
    for screen in (gm, phone):
        screen.sees("faster than they were read")
