"""The check of a table says what each side offered and what got through, and holds no play."""

import json
import re

from playwright.sync_api import expect

from tests.browser.helpers.auditor import Auditor
from tests.browser.helpers.backups import note
from tests.browser.helpers.player import SMALL_PHONE, TABLET, in_view

CHECK = "Check this table"
KEEP_DESCRIPTIONS = """void (() => {
  window.descriptions = "";
  for (const name of ["setLocalDescription", "setRemoteDescription"]) {
    const set = RTCPeerConnection.prototype[name];
    RTCPeerConnection.prototype[name] = function (description) {
      descriptions += description.sdp;
      return set.call(this, description);
    };
  }
})()"""
SEND_CONTROL = """(text) => channels.find((each) => each.readyState === "open")
  .send(new Uint8Array([1, ...new TextEncoder().encode(text)]))"""
SCRIPTS = "performance.getEntriesByType('resource').map(({ name }) => name).join()"


def finding(device, outcome):
    return device.top.locator(f"[data-outcome={outcome}]")


def facts(section):
    names, values = (section.locator(part).all_text_contents() for part in ("dt", "dd"))
    return dict(zip(names, values, strict=True))


def copied_report(device):
    clipboard = ["clipboard-read", "clipboard-write"]
    device.device.context.grant_permissions(clipboard + (["camera"] if device.camera else []))
    device.press(re.compile("^Copy the report")).hears("Copied.")
    return device.page.evaluate("navigator.clipboard.readText()")


def assert_accessible(device):
    assert Auditor(device.device).audit().faults == {}


def test_a_table_that_works_says_so_in_a_report_that_holds_no_play(new_live_device):
    gm = new_live_device(camera=True, viewport=TABLET)
    gm.device.context.grant_permissions(["camera", "screen-wake-lock"])
    gm.open().quick_start().tap("Menu", "World and settings").fill("Campaign name", "PLANTED saga")
    gm.tap("Close", "Close").go("Sheet").tap("Edit").fill("Name", "PLANTED hero").tap("Close")
    note(gm.go("Play"), "PLANTED entry")
    phone = new_live_device(camera=False, viewport=SMALL_PHONE).open()
    for device in (gm, phone):
        device.value(KEEP_DESCRIPTIONS)
    gm.tap("Menu", "Host the table")
    gm.paste(phone.tap("Join a table").paste(gm.code).code)
    phone.sees("Who are you in PLANTED saga").tap_on("PLANTED hero").sees_entry("PLANTED entry")
    gm.tap("Close", "Close")

    for device in (gm, phone):
        device.page.locator(".at-table").press("Enter")
        assert "TableCheckView" not in device.wait().value(SCRIPTS)
        expect(finding(device.press(CHECK), "connected")).to_contain_text("6 ready")
        assert "TableCheckView" in device.value(SCRIPTS)
    of_host, of_phone = (facts(finding(device, "connected")) for device in (gm, phone))
    assert of_host["The phone offered"] == "A hidden address (mDNS)"
    assert of_phone["This device offered"] == "A hidden address (mDNS)"
    assert of_phone["The host offered"] == f"A real address ({gm.station.address})"
    assert of_host["Got through"].startswith(f"From a real address ({gm.station.address}) here")
    for seen in (of_host, of_phone):
        assert re.fullmatch(r"\d+, with \d+ answered", seen["Checks sent"])
        assert seen["Same network"] == "The addresses do not say"
        assert seen["Versions"] == "The same"
    assert facts(gm.top).items() >= {"Camera": "Allowed", "Screen kept on": "Yes"}.items()
    assert facts(phone.top)["Camera"] != "Allowed"
    version = gm.device.python("from sixfold.app.live.version import VERSION; VERSION")
    assert facts(gm.top)["Version"].startswith(version)
    assert_accessible(phone)

    # What a phone says of itself is not passed on either.
    about = {"type": "about", "userAgent": "PLANTED player Firefox/99", "version": "PLANTED"}
    phone.page.evaluate(SEND_CONTROL, json.dumps(about))
    expect(finding(gm, "mismatched")).to_contain_text("take the update")

    seat_keys = re.findall(r'"key": ?"([^"]+)"', gm.value("overheard"))
    for device in (gm, phone):
        report = copied_report(device)
        assert f"A real address ({gm.station.address})" in report
        described = device.value("descriptions")
        ice = re.findall(r"a=ice-pwd:(\S+)", described)
        fingerprints = re.findall(r"a=fingerprint:sha-256 (\S{23})", described)
        hidden_names = re.findall(r"[\w-]+\.local", report)
        assert seat_keys and ice and fingerprints
        assert hidden_names == []
        plain = report.lower().replace(":", "")
        for secret in ("PLANTED", *seat_keys, *ice, *fingerprints):
            assert secret.lower().replace(":", "") not in plain


def test_when_nothing_gets_through_each_side_names_the_likeliest_cause(new_live_device):
    gm = new_live_device(camera=True, viewport=TABLET).open().quick_start()
    phone = new_live_device(camera=True, viewport=SMALL_PHONE).open()
    phone.tap("Join a table", CHECK).sees("No code has been read").tap("Close", "Close")
    phone.station.disconnect()
    gm.tap("Menu", "Host the table")
    causes = {
        "100.70.1.2": "seems to be on mobile data",
        "172.20.10.2": "on an iPhone's hotspot",
        "192.168.7.2": "on different networks",
        phone.station.address: "may keep its devices apart",
    }
    for address in causes:
        phone.station.move_to(address)
        gm.paste(phone.open().tap("Join a table").paste(gm.code).code)

    # The advice leaves the code in view, since the GM may not have got round to it.
    phone.sees("still not connected")
    in_view(phone.named("QR code", "img"), phone.named(CHECK))
    gm.sees("could not be reached")
    for device in (gm, phone):  # This phone has no campaign yet.
        device.tap(CHECK)
    expect(finding(gm, "failed")).to_have_count(len(causes))
    for section, cause in zip(finding(gm, "failed").all(), reversed(causes.values()), strict=True):
        expect(section).to_contain_text(cause)
    for device in (gm, phone):
        newest = finding(device, "failed").first
        expect(newest).to_contain_text("turn mobile data off")
        expect(newest).to_contain_text("Local Network Access")
        seen = facts(newest)
        assert re.fullmatch(r"\d+, with none answered", seen["Checks sent"])
        assert (seen["Checks received"], seen["Got through"]) == ("0", "Nothing")
        assert (seen["Same network"], seen["Versions"]) == ("It seems so", "Not known")
    report = copied_report(gm)
    assert "likely mobile data" in report
    assert "100.70.1.2" not in report
    assert_accessible(phone)

    # The pairing has gone on under the check.
    phone.station.reconnect()
    phone.sees("Who are you")
    expect(finding(gm, "connected")).to_have_count(1)
