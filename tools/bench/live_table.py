"""This module times a tap at a live table against one made alone, and counts the bytes sent."""

import sys
from contextlib import ExitStack
from shutil import copytree
from statistics import median

from playwright.sync_api import Page

from tools import network
from tools.bench.campaigns import FIRST_GAME, with_cast
from tools.bench.figures import Figure, percentile_95
from tools.bench.host import serving
from tools.bench.lab import TABLET, Lab, install, resume, wait_until_quiet
from tools.bench.taps import TAPS_A_ROUND, tap

SEATS = 4

# This counts the bytes of Python's messages. A seat that is not drawn stays connected, and drops
# them.
LISTEN = """(() => {
  const { createDataChannel } = RTCPeerConnection.prototype;
  window.seat = { bytes: 0, drawn: true };
  RTCPeerConnection.prototype.createDataChannel = function (...options) {
    const channel = createDataChannel.apply(this, options);
    channel.addEventListener("message", (event) => {
      if (new Uint8Array(event.data)[0] < 2) return;
      seat.bytes += event.data.byteLength;
      if (!seat.drawn) event.stopImmediatePropagation();
    });
    return channel;
  };
})()"""
TAKE_BYTES = "() => { const { bytes } = seat; seat.bytes = 0; return bytes; }"
WATCH = """() => {
  window.outcome = probe.nextResult().then(({ shown }) => performance.timeOrigin + shown);
}"""


def measure(lab: Lab) -> list[Figure]:
    if reason := network.why_impossible():
        print(f"  Left out. {reason}.", file=sys.stderr)
        return []
    saved, profile = with_cast(FIRST_GAME, heroes=SEATS, foes=3), lab.new_profile()
    turns = range(TAPS_A_ROUND * lab.rounds)
    with serving(lab.site) as url, lab.browser(profile) as page:
        install(page, url)
    profiles = [copytree(profile, lab.new_profile() / "copy") for _ in range(SEATS + 1)]
    with lab.browser(profile) as page:
        resume(page, url, saved, "play")
        alone = median(tap(page, turn).shown for turn in turns)

    with network.room() as room, ExitStack() as browsers:
        host = browsers.enter_context(lab.browser(profiles.pop(), TABLET, room.station()))
        resume(host, url, saved, "gm")
        host.get_by_role("button", name="Menu", exact=True).click()
        host.locator("dialog").get_by_role("button", name="Host the table").click()
        seats = [browsers.enter_context(lab.browser(p, station=room.station())) for p in profiles]
        for seat in seats:
            _join(seat, host)
        while host.locator("dialog").count():
            host.keyboard.press("Escape")
        for seat in seats[1:]:
            seat.evaluate("seat.drawn = false")
        for page in (host, *seats):
            wait_until_quiet(page)
        rolls = [_roll(seats, host, turn) for turn in turns]

    phone, both, sent = (sorted(each) for each in zip(*rolls, strict=True))
    times = (
        f"{FIRST_GAME.title}, {SEATS} seats. Medians: alone {alone:.0f}, the phone "
        f"{median(phone):.0f}, both {median(both):.0f} ms. "
        f"95th percentile of both: {percentile_95(both):.0f} ms"
    )
    sizes = f"The most that any seat was sent. Median {median(sent):.1f} kB"
    return [
        Figure("Tap on a phone to both screens, median", median(both) / alone, 3, "× lone", times),
        Figure("Sent to each seat for a roll", sent[-1], 20, "kB", sizes),
    ]


def _join(seat: Page, host: Page) -> None:
    seat.add_init_script(LISTEN)
    seat.goto(_code_on(host))
    field = host.get_by_role("textbox", name="Paste a code")
    field.fill(_code_on(seat))
    field.press("Enter")
    seat.locator("dialog section", has_text="At this table").get_by_role("button").first.click()
    seat.locator("dialog").wait_for(state="detached")


def _code_on(page: Page) -> str:
    return page.locator("[data-code]").get_attribute("data-code") or ""


def _roll(seats: list[Page], host: Page, turn: int) -> tuple[float, float, float]:
    """Roll on the first phone, and return what it cost.

    The result is the milliseconds until the phone shows it, those until the host does too, and the
    most kilobytes sent to one seat.
    """
    phone = seats[0]
    for seat in seats:
        seat.evaluate(TAKE_BYTES)
    host.evaluate(WATCH)
    tapped = tap(phone, turn)
    on_host = host.evaluate("window.outcome") - tapped.at
    # An answer to a question is part of its roll.
    phone.evaluate("probe.answer()")
    host.evaluate("probe.idle()")
    for seat in seats:
        seat.wait_for_function("() => seat.bytes > 0")
    sent = max(seat.evaluate(TAKE_BYTES) for seat in seats)
    return tapped.shown, max(tapped.shown, on_host), sent / 1000
