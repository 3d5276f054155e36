"""What must not break up a live table: an update, a screen that sleeps, or a line gone wrong."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.harness import Device
from tests.browser.helpers.player import TABLET

# Counts the real locks, and grants none of its own.
WATCH_LOCKS = """{
  window.locks = [];
  const request = self.WakeLock?.prototype.request;
  if (request) WakeLock.prototype.request = async function () {
    const lock = await request.call(this);
    locks.push(lock);
    return lock;
  };
}"""
AWAKE = "(wanted) => locks.some((lock) => !lock.released) === wanted"
SEND = """([kind, size, count]) => {
  const channel = channels.find((each) => each.readyState === "open");
  for (let frame = 0; frame < count; frame++) channel.send(new Uint8Array(size).fill(kind));
}"""
NOTE, PART, LAST = 1, 2, 3


def seat(gm, phone):
    gm.tap("Menu", "Host the table").paste(phone.open(gm.code.partition("#")[2]).code)
    phone.sees("Who are you").tap("Roll me a hero").stands("At the table")
    gm.tap("Close", "Close")
    return phone


def test_a_host_stays_awake_and_holds_its_update_until_the_table_ends(
    enter, playwright, server, next_site
):
    gm, phone = enter(camera=False, viewport=TABLET), enter(camera=False)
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
    gm.tap("Menu", "Update now").hears("End the table first").tap("Close")
    phone.write("Still at the table").tap("Add note")
    gm.reads("Still at the table").tap(re.compile("1 of 1 phone"), "End the table")

    gm.page.wait_for_function(AWAKE, arg=False)
    with gm.page.expect_event("load"):
        gm.named("Update now").click()
    gm.wait().reads("Still at the table")
    assert gm.device.python("import sixfold; sixfold.EDITION") == 2


@pytest.mark.parametrize(
    ("sender", "frames", "words"),
    [
        ("phone", [NOTE, 40, 1], "could not be understood"),
        ("phone", [99, 40, 1], "could not be understood"),
        ("gm", [PART, 16_000, 510], "over 8 MB"),
    ],
)
def test_a_line_that_goes_wrong_is_dropped_with_its_reason_and_loses_nothing(
    enter, sender, frames, words
):
    gm = enter(camera=False, viewport=TABLET).open().quick_start().go("GM")
    phone = seat(gm, enter(camera=False))
    phone.write("Written at the table").tap("Add note")
    gm.reads("Written at the table")
    {"gm": gm, "phone": phone}[sender].page.evaluate(SEND, frames)
    for screen in (gm, phone):
        screen.sees(words)

    phone.stands("Cut off").write("Written apart").tap("Add note").tap("Menu", "Join a table")
    gm.paste(phone.paste(gm.tap("Menu", "Host the table").code).code)
    phone.stands("At the table")
    gm.tap("Close", "Close").reads("Written at the table").reads("Written apart")


def test_messages_do_not_pile_up_while_the_hosts_python_is_busy(enter):
    gm = enter(camera=False, viewport=TABLET).open().quick_start().go("GM")
    phone = seat(gm, enter(camera=False))
    (worker,) = (each for each in gm.page.workers if each.url.startswith("blob:"))
    worker.evaluate("void setTimeout(() => { for (;;); })")
    phone.page.evaluate(SEND, [LAST, 2, 1000])
    for screen in (gm, phone):
        screen.sees("faster than they were read")
