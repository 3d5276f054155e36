"""What the first release left on a device goes through an update, in the middle of a move."""

import json
import re

from playwright.sync_api import expect

from tests.browser.helpers.backups import story
from tests.browser.helpers.player import Player
from tests.browser.helpers.python_control import EDITION
from tests.browser.helpers.stores import SAVES, STORED, notices
from tools.paths import ROOT

PUT_IN_BOTH_STORES = """([saves, things]) => new Promise((resolve) => {
  Object.assign(localStorage, saves, things);
  indexedDB.open("sixfold").onsuccess = ({target: {result: database}}) => {
    const transaction = database.transaction("copy", "readwrite");
    for (const key in saves) transaction.objectStore("copy").put(saves[key], key);
    transaction.oncomplete = resolve;
  };
})"""


def shell_values(campaign):
    """Return the shell's stored values, in the shapes that the first release gave them."""
    roll = {"values": {}, "last": {}, "kept": ["notation"], "text": "", "secret": False}
    meter = {"type": "Meter", "label": "Life", "short": "LE", "now": 6, "most": 6, "vital": True}
    things = {
        "place": {
            "campaign": campaign,
            "screen": "play",
            "selection": {"move": "check", "actor": None, "target": None},
        },
        "drafts": [
            [campaign, {"play": roll | {"text": "Half a line"}, "oracle": roll, "gm": roll}]
        ],
        "screen": {
            "of": f"5b76ae103467 {campaign} play",
            "frame": {"type": "Frame", "campaign": campaign, "revision": 9, "meter": meter},
            "panels": [None, {"type": "Panel", "widgets": []}, None, None],
            "aims": ["", "", "check null null", ""],
        },
        "real-dice": True,
    }
    return {f"sixfold:shell:{name}": json.dumps(value) for name, value in things.items()}


def test_the_first_releases_keys_are_updated_in_mid_move_and_play_on_offline(
    device, server, next_site
):
    saves, names = {}, {}
    for path in sorted((ROOT / "tests" / "frozen" / "1").glob("*/keys.json")):
        keys = json.loads(path.read_bytes())
        saves |= {SAVES + key: text for key, text in keys.items()}
        ((key, head),) = [pair for pair in keys.items() if '"kind":"campaign"' in pair[1]]
        names[key.split(".")[0]] = json.loads(head.split(":", 2)[2])["summary"]["name"]
    last_open = [*names][-1]
    device.page.goto(device.url + "licences.html")
    device.page.evaluate(PUT_IN_BOTH_STORES, [saves, shell_values(last_open)])

    server.folder = next_site
    me = Player(device).open().sees("Force the gate")
    with me.page.expect_event("load"):
        me.named("Update now").click()
    expect(notices(me.wait())).to_contain_text("now up to date")
    assert device.python(EDITION) == 2
    device.wait_offline_ready()
    device.wait_snapshot()
    stored = me.page.evaluate(STORED)
    assert all(stored[f"{SAVES}{id}.head"] == saves[f"{SAVES}{id}.head"] for id in names)

    server.stop()
    for name in names.values():
        me.open().tap("Menu", "All campaigns").tap_on(name).sees("Force the gate")
        expect(notices(me)).not_to_contain_text(re.compile("damaged|restored|two ways|up to date"))
        while me.page.locator(".question .keys").count():
            me.faces(3)
        expect(me.result.locator(".die").first).to_be_visible()
        answered = story(me)
        assert story(me.open()) == answered
        while "Force the gate" in story(me)[-1]:
            me.named("Undo").press("Enter")
            me.wait()
        undone = story(me)
        expect(me.result.locator(".said")).to_have_text(answered[-2])
        assert story(me.open()) == undone
    expect(me.page.locator(".standing textarea")).to_have_value("Half a line")


def test_a_count_of_foes_ends_with_its_fight_even_if_an_earlier_release_kept_it(device):
    me = Player(device).open().quick_start("2d6 Everything").tab("Attack")
    count = me.top.get_by_label("Foes on you")
    campaign = me.page.evaluate("JSON.parse(localStorage['sixfold:shell:place']).campaign")
    parts = {"values": {"foes on 1": "5"}, "typed": {"kept": ["foes on 1"]}, "last": {}}
    drafts = json.dumps([[f"{campaign}/player/dock/", {"at": 2**45, "parts": parts}]])
    me.page.goto(device.url + "licences.html")
    me.page.evaluate("drafts => localStorage['sixfold:shell:typing'] = drafts", drafts)
    expect(me.open().top.get_by_label("Foes on you")).to_have_value("1")

    count.select_option("2")
    me.wait().sees("Needs 8").open().sees("Needs 8")
    me.tab("More").tap_on("Next scene").tap("Begin").tab("Attack").sees("Needs 7")
