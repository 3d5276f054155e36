"""A custom game arrives through a camera, and house rules show on a sheet."""

import json

from playwright.sync_api import expect

from sixfold import custom
from tests.browser.helpers.auditor import Auditor
from tests.browser.helpers.backups import RECEIVE
from tests.browser.helpers.camera import Camera
from tests.browser.helpers.player import SMALL_PHONE, Player, in_view
from tests.helpers.own_rules import link_to

MARKUP = '<img src=x onerror="throw 1">'


def test_the_largest_template_is_scanned_off_a_phone_and_its_text_stays_text(new_device, tmp_path):
    largest = max(map(custom.template, custom.TEMPLATES), key=lambda game: len(link_to(game)))
    game = custom.read(custom.write(largest).replace(json.dumps(largest.name), json.dumps(MARKUP)))
    sender = Player(new_device(device_scale_factor=2)).open(link_to(game))
    sender.tap("Add to my games", "Share")
    expect(sender.named("QR code", "img")).to_be_in_viewport(ratio=1)
    camera = Camera(tmp_path / "camera.y4m")
    camera.show_screen(sender.page)

    friend = Player(new_device(args=camera.flags, permissions=["camera"])).open()
    friend.tap(RECEIVE, "Scan a QR code").sees(MARKUP).tap("Add to my games", "Quick start", "Roll")
    expect(friend.result).to_contain_text(game.checks[0].name)
    friend.tap("Menu").sees(f"{MARKUP} rules")


def test_a_house_track_and_check_are_marked_and_crowd_nothing(new_device):
    me = Auditor(new_device(viewport=SMALL_PHONE, reduced_motion="reduce")).open().quick_start()
    me.tap("Menu", "House rules").add("Add a track", "Oil").tap("Check").tap_on("Yes, and")
    me.fill("Name", "Pry").open().tab("Pry").tap("Roll")
    expect(me.result).to_contain_text("Pry · house rule")
    in_view(*me.page.get_by_role("tab").all())
    me.go("Sheet").tap("Oil 2").audit()
    expect(me.page.locator(".track").last).to_contain_text("Oil house rule")
    expect(me.open().page.locator(".track").last).to_contain_text("2 of 5")
    assert me.faults == {}
