"""One player plays alone on a phone, with or without a signal."""

import re
import threading

from playwright.sync_api import expect

from tests.browser.helpers.hero_sheet import edit_sheet
from tests.browser.helpers.player import Player


def test_the_authors_first_solo_example_plays_offline_with_real_dice(fresh_device, server):
    me = Player(fresh_device).open().sees("Ready offline")
    session = fresh_device.context.new_cdp_session(me.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    server.stop()

    fresh_device.restart()
    me.open().real_dice().tap("Tiny 2D6", "Create your own")
    me.fill("World", "MARA-455").tap("Next: your hero").fill("Name", "Roxanne")
    me.add("Feats", "Mechanical Intuition", "Improvised Tools")
    me.add("Flaws", "Cryo Disorientation", "Claustrophobic")
    me.add("Key features", "Spaceship Engineer", "Resourceful")
    me.pick("Second Wind").fill("Your name for it (optional)", "Survival instincts")
    me.tap("Create hero", "Begin the story").faces(4, 4).hears("A physical event hinders the hero")
    me.tab("Ask").write("Is anyone else awake?").tap("Ask").faces(2).hears("No, but")
    me.write("Did a human leave those marks?").tap("Ask").faces(3).hears("Yes, but")
    me.tab("Check").tap_on("Mechanical Intuition").sees("81% to succeed").tap("Roll")

    fresh_device.restart()
    me.open().faces(2, 4, 6).hears("dropped 2, total 10. Success, with a small setback")
    me.tap("Foe").fill("Name", "Wuang").tap("Add foe")
    me.tab("Defend").tap_on("Cryo Disorientation").sees("32% to succeed").tap("Roll")
    me.faces(1, 3, 5).hears("total 4. Failure").sees("Roxanne 6 → 5 LE")
    me.tab("Attack").sees("58% to succeed").tap("Roll").faces(5, 3)
    me.hears("total 8. Success, but messy").sees("Wuang 3 → 2 LE")

    me.open()
    expect(
        me.page.get_by_role("banner").get_by_role("img", name=re.compile("5 of 6"))
    ).to_be_visible()
    expect(me.named(re.compile("Wuang.*2 of 3"))).to_be_visible()
    me.go("Journal").sees("Is anyone else awake?").sees("Yes, but…")


def test_the_app_says_that_it_is_ready_offline_even_once_play_has_begun(fresh_device, server):
    playing = threading.Event()
    server.intercept = lambda path, _: path == "sw.js" and not playing.wait(120)
    me = Player(fresh_device).open().quick_start()
    playing.set()
    me.sees("Ready offline")


def test_a_small_phones_bar_names_two_meters_and_leaves_room_for_the_hero(new_device):
    me = Player(new_device(viewport=(360, 640))).open().quick_start("Fengrave")
    bar = me.page.get_by_role("banner")
    meters = bar.get_by_role("img")
    expect(meters).to_have_text([re.compile(r"^[A-Za-z]+\d+/\d+$")] * 2)
    name, undo = bar.get_by_role("heading").bounding_box(), me.named("Undo").bounding_box()
    for box in (meter.bounding_box() for meter in meters.all()):
        assert name["x"] + max(name["width"], 90) <= box["x"] <= undo["x"] - box["width"]


def test_a_chip_cycles_clears_after_a_roll_and_comes_back_in_one_tap(device):
    me = Player(device).open().quick_start()
    for odds in ("81%", "32%", "58%", "81%"):
        me.tap_on("Situation").sees(f"{odds} to succeed")
    me.write("I jump the gap").tap("Roll").hears("helped by Situation").sees("58% to succeed")
    expect(me.result).to_contain_text("I jump the gap")
    expect(me.page.locator(".standing textarea")).to_be_empty()
    me.tap("Same again").sees("81% to succeed")


def test_keys_during_the_tumble_are_all_rolled_and_each_can_be_undone(device):
    me = Player(device).open().quick_start()
    checks = me.page.locator(".story .entry.is-move")
    me.named("Roll").focus()
    for _ in range(5):
        me.page.keyboard.press("Enter")
    expect(checks).to_have_count(5)
    last = me.wait().result.inner_text()
    me.tap("Undo")
    expect(checks).to_have_count(4)
    me.tap("Redo")
    expect(me.result).to_have_text(last, use_inner_text=True)


def test_the_sheet_is_saved_as_it_is_typed_and_text_stays_text(device):
    name = "<img src=x> نور 🎲"
    me = edit_sheet(Player(device).open().quick_start())
    field = me.top.get_by_label("Name", exact=True)
    field.clear()
    field.press_sequentially(name)
    edit_sheet(me.wait().open())
    expect(field).to_have_value(name)
    me.tap("Close")
    me.go("Play").write("<b>bold</b> & brave").tap("Add note").sees("<b>bold</b> & brave")
    expect(me.page.get_by_role("heading", level=1)).to_have_text(name)
    expect(me.page.locator("#app img, #app b")).to_have_count(0)


def test_back_closes_a_dialog_and_then_leaves_the_screen(device):
    me = Player(device).open().quick_start().go("Journal").tap("Menu")
    me.page.go_back()
    expect(me.page.locator("dialog")).to_have_count(0)
    expect(me.page.get_by_role("heading", level=1)).to_have_text("Journal")
    me.page.go_back()
    expect(me.named("Roll")).to_be_visible()


def test_a_pasted_table_is_rolled_offline_and_found_in_the_journal(device, server):
    server.stop()
    me = Player(device).open().quick_start().real_dice().go("Oracle").tap("Paste or import a table")
    me.fill(
        "Paste or type the table", "Weather\n01–20\nMarsh fog\n21–75\nThin rain\n76–00\nHard frost"
    )
    me.sees("Read as 1d100, 3 rows").tap("Save").tap_on("Weather").tap("Roll")
    me.fill("Face", 97).tap("Enter").hears("Hard frost")
    me.open().go("Journal").fill("Search the journal", "frost")
    expect(me.result).to_contain_text(re.compile("Weather.*Hard frost.*97", re.S))


def test_the_tray_shows_odds_refuses_nonsense_and_rolls(device):
    me = Player(device).open().quick_start().tab("Dice").tap("d6", "d6", "+1").sees("Mean 8")
    me.fill("Dice", "2d6 ?").sees(re.compile("position 5"))
    me.fill("Dice", "4D6 d1 × 2").tap("Roll").hears(re.compile(r"dropped \d.*total \d+"))
