"""A picture is scaled, stored and backed up, and no trouble with one harms a save."""

import hashlib
import json
import re
from base64 import b64decode, b64encode

from playwright.sync_api import expect

from tests.browser.helpers.backups import RECEIVE, download
from tests.browser.helpers.photos import FORGET_PICTURES, PLACE, choose, photo
from tests.browser.helpers.player import Player

LOOK = """async (image) => {
  await image.decode();
  const pen = new OffscreenCanvas(1, 8).getContext("2d");
  pen.drawImage(image, 0, 0, 1, 8);
  const colour = (y) => (pen.getImageData(0, y, 1, 1).data[0] > 128 ? "red" : "blue");
  return [image.naturalWidth, image.naturalHeight, colour(0), colour(7)];
}"""
AS_ON_PLAIN_HTTP = "Object.defineProperty(crypto, 'subtle', {}) && 0"


def refused(me, words):
    expect(me.page.get_by_role("alert")).to_contain_text(words)
    return me


def pinch(devtools, box, *spans):
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, span in zip(("touchStart", "touchMove"), spans, strict=True):
        fingers = [{"x": x + side * span / 2, "y": y, "id": side + 1} for side in (-1, 1)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_photo_is_scaled_righted_and_stripped_and_no_trouble_with_one_harms_a_save(
    device, tmp_path
):
    me = Player(device).open().quick_start().go("Sheet").tap("Edit")
    devtools = device.context.new_cdp_session(me.page)
    refused(choose(me, "Add a portrait", b"Dear diary", "diary.jpg"), "diary.jpg is not a picture")
    with (tmp_path / "huge.jpg").open("wb") as huge:
        huge.truncate(40_000_001)
    me.top.get_by_label("Add a portrait").set_input_files(huge.name)
    refused(me, "huge.jpg is too large")

    me.page.evaluate(AS_ON_PLAIN_HTTP)
    choose(me, "Add a portrait", photo(me.page, 1600, 1200))
    assert me.named("Portrait", "img").evaluate(LOOK) == [480, 640, "red", "blue"]

    image = me.tap("Portrait").named("Portrait", "img")
    pinch(devtools, image.bounding_box(), 60, 180)
    expect(image).to_have_attribute("style", re.compile(r"scale\(3\)"))
    for key in "0+":
        me.top.get_by_role("application").press(key)
    me.page.keyboard.press("ArrowLeft")
    expect(image).to_have_css("transform", "matrix(1.5, 0, 0, 1.5, 60, 0)")

    # Chromium asks how much room there is only now and then, and always at first.
    device.restart()
    devtools = device.context.new_cdp_session(me.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": device.origin, "quotaSize": 1})
    choose(me.open().tap("Edit"), "Replace the portrait", photo(me.page))
    refused(me, "no room for the picture").press("Close").tap("Menu", "Back up").sees(
        "1 picture in it"
    )
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": device.origin})
    file = download(me).path().read_bytes()
    ((name, address),) = json.loads(file)["pictures"].items()
    kept = b64decode(address.partition(",")[2])
    assert name == hashlib.sha256(kept).hexdigest()[:32]
    assert PLACE not in kept
    assert b"Exif" not in kept
    assert address[-200:-100] not in me.page.evaluate("JSON.stringify(localStorage)")

    me.page.evaluate(FORGET_PICTURES)
    me.open().tap_on("Portrait of").sees("This picture is not on this device")
    me.tap("Close", "Menu", RECEIVE)
    choose(me, "Choose a file", file.replace(b"base64,/9j/4AAQ", b"base64,/9j/4AAR"))
    refused(me, "Left out: 1 picture").sees("already on this device").tap("Open something else")
    stray = hashlib.sha256(kept + b"!").hexdigest()[:32]
    pictures = {name: address, stray: f"data:image/jpeg;base64,{b64encode(kept + b'!').decode()}"}
    choose(me, "Choose a file", json.dumps(json.loads(file) | {"pictures": pictures}).encode())
    me.sees("already on this device").tap("Import", "Storage", "Clear unused pictures")
    me.hears("Cleared 1 picture").open()
    assert me.named(re.compile("^Portrait of"), "img").evaluate(LOOK)[:2] == [480, 640]
