"""A GM runs an evening from their own notes, with the site's server off."""

import json
import re

from playwright.sync_api import expect

from sixfold.games import GAMES
from sixfold.preparation.adventures import VERSION
from tests.browser.helpers.auditor import Auditor
from tests.browser.helpers.backups import RECEIVE, download, story
from tests.browser.helpers.photos import choose, photo
from tests.browser.helpers.player import SMALL_PHONE, TABLET, Player
from tools.paths import ROOT

WOLF, BANDIT, *_ = map(str, GAMES["tiny-2d6"].ready_foes())
MILL = (ROOT / "tests" / "rules" / "preparation" / "mill.md").read_text(encoding="utf-8")
NOTES = MILL.replace("Grey wolf", WOLF).replace("Bandit", BANDIT).encode()
ADVENTURE = ROOT / "tests" / "frozen" / "2" / "prepared" / "adventure.json"
WORDS, SECRET = "Brown water runs over the stones.", "The flour sacks are full of sand."
UNTOLD = ["miller's son", "fled an hour ago", BANDIT, "The mill", "Odile", "humming", "one night"]


def start(gm, scene):
    line = gm.tap("Prepare").top.locator(".listing").filter(has_text=scene)
    line.get_by_role("button", name=re.compile("^(Start|Resume)$")).click()
    expect(gm.wait().page.get_by_role("region", name="Scene")).to_contain_text(scene)
    return gm


def has_the_picture(me, name):
    expect(me.named(name, "img")).to_have_js_property("naturalHeight", 60)


def fight(gm):
    return gm.page.get_by_role("region", name="Encounter").get_by_role("article").all_inner_texts()


def test_notes_are_imported_run_out_of_order_for_a_phone_and_restored(new_live_device, new_device):
    gm = new_live_device(camera=False, viewport=TABLET).open().quick_start().go("GM")
    hero = gm.page.get_by_role("article").first.get_attribute("aria-label")
    choose(gm.tap("Prepare", "Import notes"), "Choose a file", NOTES, "mill.md")
    gm.sees("3 scenes found").sees(f"3 × {WOLF}").tap("Import").tap_on("The weir")
    has_the_picture(choose(gm, "Add a picture", photo(gm.page)), "Picture")

    gm.tap("Close", "Close", "Host the table")
    phone = new_live_device(camera=False, viewport=SMALL_PHONE).open(gm.code.partition("#")[2])
    gm.paste(phone.code)
    phone.sees("Who are you").tap_on(hero).sees_status("At the table")
    gm.tap("Close").sees_status("1 of 1 phone")

    start(gm, "The weir")
    phone.sees("Scene 2")
    assert "picture" not in phone.page.evaluate("overheard")
    gm.tap("Show the players this picture")
    has_the_picture(phone, "The picture on show")

    start(gm, "The ford").tap("Show the players")
    phone.sees_entry(WORDS).sees(f"{WOLF} 3")
    assert SECRET not in phone.page.evaluate("overheard")
    gm.named("Reveal").first.click()
    auditor = Auditor(phone.sees_entry(SECRET).device).tap_on("On show").sees(WORDS).audit()
    assert (auditor.dialogs, auditor.faults) == ({"on-show"}, {})
    gm.tap_on(f"Blow to {WOLF} 1").blow(1).tap("Roll 1d3")
    as_left = fight(gm)

    start(gm, "The mill").tap("In the loft")
    assert fight(gm) == []
    assert fight(start(gm, "The ford")) == as_left and len(as_left) == 4
    gm.tap("Player view").sees(WORDS).sees(SECRET)
    phone.sees("Scene 5")
    for seen in (phone.page.evaluate("overheard"), phone.page.content(), gm.page.content()):
        assert [words for words in UNTOLD if words in seen] == []

    told = story(gm.tap("Back to the GM screen"))
    backup = download(gm.tap("Menu", "Back up")).path().read_bytes()
    assert len(json.loads(backup)["pictures"]) == 1
    other = Player(new_device(viewport=TABLET)).open().tap("Menu", RECEIVE)
    choose(other, "Choose a file", backup, "backup.json").tap("Import").go("GM")
    assert (fight(other), story(other)) == (as_left, told)
    expect(other.named("Reveal")).to_have_count(1)
    has_the_picture(start(other, "The weir").tap("Player view"), "The picture on show")


def test_an_adventure_file_brings_its_picture_and_is_passed_on_with_it(new_device):
    gm = Player(new_device(viewport=TABLET)).open().tap("Menu", RECEIVE)
    choose(gm, "Choose a file", ADVENTURE.read_bytes(), ADVENTURE.name).tap("Run this adventure")
    has_the_picture(start(gm, "The reactor deck"), "The picture of The reactor deck")
    passed_on = download(gm.tap("Prepare", "Pass on this adventure").sees("1 picture in it"))
    upgraded = json.loads(ADVENTURE.read_bytes()) | {"version": VERSION}
    assert json.loads(passed_on.path().read_bytes()) == upgraded


def test_on_a_phone_what_was_typed_in_a_hurry_is_in_the_scene_that_comes_forward(new_device):
    gm = Player(new_device(viewport=SMALL_PHONE)).open().quick_start().go("GM").tab("Scene")
    secret = gm.tap("Prepare", "New scene").named("Add a secret", "textbox")
    secret.fill("The keeper is dead")
    gm.tap("Close", "Close").tab("Party and foes").tap("Next scene").tap_on("Unnamed scene")
    gm.named("Add a secret", "textbox").fill("The toll is forged")
    gm.tap("Start").sees("The keeper is dead").sees("The toll is forged")
    expect(gm.named("Reveal")).to_have_count(2)
