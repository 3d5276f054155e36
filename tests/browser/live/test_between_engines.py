"""Chromium and Firefox each host the other, through a cut and a return with no scan."""

import time

import pytest

from tests.browser.helpers import other_browsers
from tests.browser.helpers.live_firefox import live_firefox

# Firefox gives a connection 5 s to find something to check, and one check about 10 s.
CUT_SECONDS = 12
WATCH_CONNECTIONS = """void (() => {
  const { setRemoteDescription } = RTCPeerConnection.prototype;
  Object.assign(window, { offeredRoles: [], failures: 0 });
  RTCPeerConnection.prototype.setRemoteDescription = function (description) {
    if (description.type === "offer") offeredRoles.push(/a=setup:(\\w+)/.exec(description.sdp)[1]);
    this.addEventListener("iceconnectionstatechange", () => {
      if (this.iceConnectionState === "failed") failures++;
    });
    return setRemoteDescription.call(this, description);
  };
})()"""
# This turns on Chrome's ban on editing the role in one's own description.
BAN_EDITS = "--force-fieldtrials=WebRTC-NoSdpMangleReject/Enabled,24/"
CLOSE_THE_CHANNEL = "channels.find((each) => each.readyState === 'open').close()"
CONNECTED, CUT_OFF = ".at-table.is-connected", ".at-table.is-cut-off"


def seat(gm, phone):
    gm.tap("Menu", "Host the table")
    gm.paste(phone.tap("Join a table").paste(gm.code).code)
    phone.sees("Who are you").tap("Roll me a hero").has(CONNECTED)
    gm.tap("Close", "Close").has(CONNECTED)


def check_of(device):
    """Open the check, and return its text once it shows a return that worked."""
    device.tap(device.value("document.querySelector('.at-table').textContent"), "Check this table")
    device.has("[data-outcome=connected] ~ [data-outcome=lost]")
    return device.value("document.querySelector('.table-check').innerText")


@pytest.mark.parametrize("camera", [True, False], ids=["real addresses", "hidden addresses"])
@pytest.mark.parametrize("host", ["firefox", "chromium"])
def test_a_table_between_engines_outlasts_a_cut(
    room, site, new_live_device, tmp_path, host, camera
):
    other_browsers.require("firefox")
    chromium = new_live_device(camera=camera).open()
    with live_firefox(room.station(), site, tmp_path, camera=camera) as firefox:
        gm, phone = (firefox, chromium) if host == "firefox" else (chromium, firefox)
        for device in (gm, phone):
            device.value(WATCH_CONNECTIONS)
        seat(gm.quick_start(), phone)
        phone.write("Roll before").tap("Roll")
        gm.sees_entry("Roll before")
        phone.until("offeredRoles.length >= 12")  # It has a code's connections, and its spares.

        phone.station.disconnect()
        for device in (gm, phone):
            device.has(CUT_OFF)
        back_at = time.monotonic() + CUT_SECONDS
        phone.write("Roll in the cut").tap("Roll").sees_entry("Roll in the cut")
        gm.write("Roll at the host").tap("Roll").sees_entry("Roll at the host").sees_entry(
            "Roll in the cut", 0
        )
        time.sleep(max(0, back_at - time.monotonic()))
        assert firefox.value("failures") == 0

        phone.station.reconnect()
        for device in (gm, phone):
            device.has(CONNECTED)
            device.sees_entry("Roll in the cut").sees_entry("Roll at the host")
        phone.write("Roll after").tap("Roll")
        gm.sees_entry("Roll after")
        assert set(phone.value("offeredRoles")) == {"actpass"}

        for device, other in ((firefox, "Chrome "), (chromium, "Firefox ")):
            text = check_of(device)
            assert other in text
            assert ("a real address" if camera else "a hidden address") in text.lower()


def test_a_chrome_that_bans_editing_its_answer_still_joins_and_returns(new_live_device):
    gm = new_live_device(camera=False).open().quick_start()
    phone = new_live_device(camera=False, flags=[BAN_EDITS]).open()
    phone.value(WATCH_CONNECTIONS)
    seat(gm, phone)
    phone.until("""overheard.includes('"type":"ready"')""")
    assert phone.value("[offeredRoles[0], offeredRoles.at(-1)]") == ["actpass", "active"]
    phone.value(CLOSE_THE_CHANNEL)
    phone.write("On a spare").tap("Add note")
    gm.sees_entry("On a spare")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_debians_webkit_has_no_webrtc_and_is_told_so_plainly(server, tmp_path):
    other_browsers.require("webkit")
    with other_browsers.webkit(tmp_path, "--enable-webrtc=true") as webkit:
        webkit.open(server.url)
        found = webkit.value("typeof RTCPeerConnection")
        assert found == "undefined", "It has WebRTC now. Seat it at a table, and mend the docs."
        webkit.tap("Join a table").sees("This browser has no WebRTC")
        assert webkit.value("document.querySelector('video')") is None
        webkit.tap("Close", "Tiny 2D6", "Quick start", "Menu", "Host the table")
        webkit.sees("This browser has no WebRTC")
