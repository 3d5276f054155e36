"""Chromium and Firefox each host the other, through a cut and a return with no scan."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import other_browsers
from tests.browser.helpers.live_firefox import live_firefox
from tests.browser.helpers.player import Player

# Firefox gives a connection 5 s to find something to check. The cut lasts this long once noticed.
CUT_SECONDS = 8
WATCH_CONNECTIONS = """void (() => {
  const { createDataChannel, setRemoteDescription } = RTCPeerConnection.prototype;
  Object.assign(window, { offeredRoles: [], failures: 0, agreements: 0 });
  RTCPeerConnection.prototype.createDataChannel = function (...options) {
    const channel = createDataChannel.apply(this, options);
    channel.addEventListener("message", ({ data }) => {
      if (new TextDecoder().decode(data).includes('"type":"ready"')) agreements++;
    });
    return channel;
  };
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
CONNECTED, CUT_OFF = ".at-table.is-connected", ".at-table.is-cut-off"


def seat(gm, *phones):
    for device in (gm, *phones):
        device.value(WATCH_CONNECTIONS)
    gm.quick_start().tap("Menu", "Host the table")
    for number, phone in enumerate(phones):
        gm.paste(phone.tap("Join a table").paste(gm.code).code)
        phone.sees("Who are you").tap("Roll me a hero").has(CONNECTED)
        phone.write(f"Before the cut {number}").tap("Roll")
        phone.until("agreements >= 6")  # The host confirms each spare.
    gm.tap("Close", "Close")
    for number in range(len(phones)):
        gm.sees_entry(f"Before the cut {number}")


def play_through_a_cut(firefox, gm, *phones):
    """Take Firefox off the network, roll on every device, and expect one story after the return."""
    everyone = (gm, *phones)
    firefox.station.disconnect()
    for device in everyone:
        device.has(CUT_OFF)
    back_at = time.monotonic() + CUT_SECONDS
    rolls = [f"In the cut {number}" for number in range(len(everyone))]
    for device, words in zip(everyone, rolls, strict=True):
        device.write(words).tap("Roll").sees_entry(words)
    time.sleep(max(0, back_at - time.monotonic()))
    gm.sees_entry("In the cut")
    assert firefox.value("failures") == 0

    firefox.station.reconnect()
    for device in everyone:
        device.has(CONNECTED)
        for words in rolls:
            device.sees_entry(words)
    for number, phone in enumerate(phones):
        phone.write(f"After the cut {number}").tap("Roll")
        gm.sees_entry(f"After the cut {number}")


def check_of(device):
    """Open the check, and return its text once it shows a return that worked."""
    device.tap(device.value("document.querySelector('.at-table').textContent"), "Check this table")
    device.has("[data-outcome=connected] ~ [data-outcome=lost]")
    return device.value("document.querySelector('.table-check').textContent")


def test_firefox_hosts_chromium_through_a_cut(room, site, new_live_device, tmp_path):
    other_browsers.require("firefox")
    hidden = new_live_device(camera=False).open()
    strict = new_live_device(camera=True, flags=[BAN_EDITS]).open()
    with live_firefox(room.station(), site, tmp_path, camera=True) as gm:
        seat(gm, hidden, strict)
        play_through_a_cut(gm, gm, hidden, strict)
        check = check_of(gm)
    assert "The phone offeredA hidden address" in check
    assert f"The phone offeredA real address ({strict.station.address})" in check
    assert set(hidden.value("offeredRoles")) == {"actpass"}
    assert strict.value("[offeredRoles[0], offeredRoles.at(-1)]") == ["actpass", "active"]


@pytest.mark.parametrize(("camera", "address"), [(True, "real"), (False, "hidden")])
def test_chromium_hosts_firefox_through_a_cut(
    room, site, new_live_device, tmp_path, camera, address
):
    other_browsers.require("firefox")
    gm = new_live_device(camera=camera).open()
    with live_firefox(room.station(), site, tmp_path, camera=camera) as phone:
        seat(gm, phone)
        play_through_a_cut(phone, gm, phone)
        assert set(phone.value("offeredRoles")) == {"actpass"}
        assert f"The host offeredA {address} address" in check_of(phone)
        assert "Other browserFirefox " in check_of(gm)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_debians_webkit_has_no_webrtc_even_when_asked(server, tmp_path):
    other_browsers.require("webkit")
    with other_browsers.webkit(tmp_path, "--enable-webrtc=true") as webkit:
        webkit.load(server.url + "licences.html")
        found = webkit.value("[isSecureContext, typeof RTCPeerConnection]")
    assert found == [True, "undefined"], "If it has WebRTC now, seat it at a table."


def test_a_browser_with_no_webrtc_is_told_so_before_it_opens_the_camera(device):
    device.context.add_init_script("delete window.RTCPeerConnection")
    me = Player(device).open().tap("Join a table").sees("This browser has no WebRTC")
    expect(me.page.locator("video, [data-code]")).to_have_count(0)
    me.tap("Close").quick_start().tap("Menu", "Host the table").sees("This browser has no WebRTC")
