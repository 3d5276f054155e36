"""The runtime that ships, with its trimmed standard library, draws every page and rolls fairly."""

import base64
import itertools
import json
from types import SimpleNamespace
from typing import get_args

import pytest

from sixfold.app.failures import FAULT
from sixfold.app.page_registry import PAGES
from sixfold.custom import TEMPLATES
from sixfold.games import GAMES
from sixfold.ui.actions import Command
from tests.helpers import own_rules, plots
from tests.helpers.books import FACE, JPEG, JPEG_URL, files_of, read, saved
from tests.helpers.builder_driver import BuilderDriver
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.prepared_scenes import MAP, import_notes, notes_for
from tests.helpers.transfers import edit
from tools.paths import ROOT

SAMPLES = ROOT / "tests" / "rules" / "tables" / "importing" / "samples"
ROLL_ROW = {"min": 1, "max": 2, "text": "*Salt* and [rope](id:a/b)"}
DOCUMENTS = {
    "foundry.json": {
        "name": "Loot",
        "formula": "1d2",
        "results": [{"range": [1, 2], "description": "<p>Salt &amp; <b>rope</b> [[/r 1d4]]</p>"}],
    },
    "datasworn.json": {
        "_id": "oracle_rollable:a/finds",
        "type": "oracle_rollable",
        "name": "Finds",
        "dice": "1d2",
        "rows": [ROLL_ROW],
    },
}
TABLE_FILES = {
    **{path.name: path.read_bytes() for path in SAMPLES.iterdir()},
    **{name: json.dumps(document).encode() for name, document in DOCUMENTS.items()},
    "run-in.txt": b"1 Ash 2 Birch 3 Cedar 4 Elm 5 Fir 6 Oak",
    "links.md": "# Roads\n\n1. [East](http://é.example) &amp; on\n2. **West**\n".encode(),
}
FOLDER = {
    "Fen/Trip.md": "# Trip\n\n|d2|Find|\n|-|-|\n|1-2|`dice: 2[[Sky^s]]` [a ford](Old%20ford.md)|",
    "Fen/Sky.md": "- Fog\n- Sun\n^s",
    "Fen/wares.txt": "wares\n  {a|the} pot^2\n  {1-3} eggs",
    "Fen/nets.ipt": "Table: Nets\n2:{1d6} [|eels|crabs]",
    "Fen/log.txt": "tbl: Omens (d2)\n  1: Smoke\n  2: Roll twice",
}
BAD_FILES = {"latin.csv": b"1,Caf\xe9", "cut.json": b'{"name": ', "book.pdf": b"%PDF-1.7"}


class ShippedDriver(Driver):
    """This drives a new app in the device's own interpreter, and records what it did."""

    def __init__(self, device):
        self.device, self.commands, self.pages = device, set(), set()
        super().__init__(seat="gm")

    def new_app(self, name):
        self.device.python(f"import sixfold.app as app; app.{name} = app.App(); 0")
        return SimpleNamespace(handle=lambda text: self.handle(text, name))

    def reload(self):
        self.app = self.new_app("tested")
        return self.ask(stored={"local": dict(self.store), "copy": {}})

    def exchange(self, text, name="tested"):
        return self.device.python(f"import sixfold.app; sixfold.app.{name}.handle({text!r})")

    def handle(self, text, name):
        answer = self.exchange(text, name)
        request, reply = json.loads(text), json.loads(answer)
        drawn = zip(request["pages"], reply["panels"], strict=False)
        self.pages |= {page["name"] for page, panel in drawn if panel and not panel["refusal"]}
        if request["command"] and not reply["refusal"]:
            self.commands.add(request["command"]["type"])
        return answer


def play_every_move(driver, game):
    driver.submit(a_page("game", game), "quick")
    driver.submit(a_page("bestiary", "0"), "ready 0")
    of_a_game = ("game", "new-campaign", "rules", "ready-adventure")
    driver.ask(pages=[*PAGES, *(a_page(name, game) for name in of_a_game)])
    more = driver.look(a_page("dock", "more"))
    moves = [tab["id"] for tab in more["tabs"][:-1]] + [act["move"] for act in parts(more, "Act")]
    moves += [page["subject"] for page in parts(more, "Page") if page["name"] == "move"]
    for move in moves:
        reply = driver.ask({"type": "Act", "move": move}, [a_page("move", move), "question"])
        if reply["panels"][1]:
            driver.do({"type": "Cancel"})


def send_every_command(driver):
    driver.real_dice = True
    driver.act("dice")
    driver.do({"type": "Cancel"})
    driver.act("dice")
    (wanted,) = parts(driver.look("question"), "Faces")
    driver.faces(" ".join("3" * wanted["count"]))
    driver.real_dice = False
    for command in ({"type": "Note", "text": "نور 🎲 *x*"}, {"type": "Undo"}, {"type": "Redo"}):
        driver.do(command)
    note = str(driver.entries()[-1]["id"])
    driver.ask(pages=[a_page("entry", note), a_page("gm-entry", note), a_page("hint", "move")])
    driver.look(a_page("journal", values={"search": "نور"}))
    driver.act("spark")
    driver.tap("story", "Keep as a thread")
    thread = str(next(parts(driver.look("foes"), "Token"))["id"])
    driver.ask(pages=[a_page("loose-end", thread), a_page("mentions", thread)])
    driver.ask(pages=["players"], seat="onlooker")


def read_and_save_the_book(driver):
    edit(driver, 1, portrait=FACE)
    assert "نور" in read(driver)
    assert "نور".encode() in saved(driver, "Save as a web page")[1]
    assert JPEG in files_of(saved(driver, "Save as EPUB", pictures={FACE: JPEG_URL})[1]).values()


def finish_a_story(driver):
    driver.submit(a_page("game", "tiny-2d6"), "quick")
    plots.step(driver, "A clue")
    plots.close(driver, next(parts(driver.look("story"), "Steps"))["id"], "Solved")
    driver.submit(a_page("new-loose-end", values={"name": "Doom"}), "add")
    clock = next(parts(driver.look("foes"), "Token"))["id"]
    driver.tap(a_page("avert", str(clock)), "Avert the clock")
    plots.end(driver, {"How does it all end?": "Well"})
    driver.ask(pages=[a_page(name, driver.campaign) for name in ("finished", "new-chapter")])
    driver.submit(a_page("new-chapter", driver.campaign), "begin")


def play_at_a_live_table(driver, monkeypatch):
    names = (f"at_table_{number}" for number in itertools.count())
    with monkeypatch.context() as patch:
        patch.setattr("tests.helpers.driver.App", lambda: driver.new_app(next(names)))
        room = Room()
        phone = room.join(1)
        pages = ["live-table", "table-check", "end-before-update", "whisper"]
        room.host.ask(pages=[*pages, a_page("call", "check")])
        phone.look("seat")
        room.cut(phone)
        for device in (phone, room.host):
            device.act("harm")
        room.connect(phone)
        (dispute,) = (
            page for page in parts(phone.look("story"), "Page") if page["name"] == "dispute"
        )
        phone.tap(dispute, "Count both")
        assert phone.ask()["frame"]["meters"][0]["now"] == 4


def give_a_result(driver):
    driver.submit(a_page("game", "2d6-everything"), "quick")
    import_notes(driver, "## Vault\n### Keys\n| d2 | Key |\n|-|-|\n| 1-2 | A brass key |")
    driver.tap("encounters", "Start")
    driver.tap("scene", "Keys")
    driver.look(a_page("give", str(driver.entries()[-1]["id"])))
    driver.act("table", {"table": "starter:Person"})
    driver.tap(a_page("parts", str(driver.entries()[-1]["id"])), "Roll Person's name again")


def prepare_and_run_scenes(driver):
    game = [*GAMES.values()][-1]  # This one was played last.
    import_notes(driver, notes_for(game))
    driver.look(a_page("foe-from-notes", "Bog hag"))
    assert handout(driver, a_page("export-notes")).count("\n## ") == 2
    ford = next(parts(driver.look("encounters"), "Listing"))["action"]["page"]["subject"]
    driver.submit(a_page("encounters"), f"run {ford}")
    for button in ("Show the players", "Reveal", "Roll 1d3"):
        driver.tap("scene", button)
    found = driver.look(a_page("search", values={"search": "oracle"}))
    rule = next(page for page in parts(found, "Page") if page["name"] == "rule")
    driver.ask(pages=["on-show", a_page("scene-table", ford), a_page("picture", MAP), rule])
    adventure = a_page("receive", values={"text": handout(driver, a_page("share-adventure"))})
    driver.submit(adventure, "run")


def import_and_draw_a_folder(driver):
    data = [base64.b64encode(text.encode()).decode() for text in FOLDER.values()]
    driver.submit(a_page("import-tables", values={"file": data, "file name": [*FOLDER]}), "save")
    rolls = [*parts(driver.look(a_page("tables", "Fen")), "Act")]
    assert len(rolls) == len(FOLDER) + 2  # Each choice adds a table.
    for roll in rolls:
        driver.do(roll)
    deck = a_page("table", rolls[0]["values"]["table"])
    driver.tap(deck, "Draw without repeats")
    driver.do(rolls[0])
    driver.tap(deck, "Reshuffle")


def read_and_roll_tables(driver):
    for name, data in (TABLE_FILES | BAD_FILES).items():
        values = {"file": base64.b64encode(data).decode(), "file name": name}
        page = a_page("import-tables", values=values)
        panel = driver.look(page)
        assert panel == Driver(driver.store).look(page), name
        assert bool(panel["refusal"]) == (name in BAD_FILES), name
        if name in TABLE_FILES:
            driver.submit(page, "save")
    import_and_draw_a_folder(driver)
    ids = [act["values"]["table"] for act in parts(driver.look("tables"), "Act")]
    for id in ids:
        driver.act("table", {"table": id})
    driver.ask(pages=[a_page("table", ids[0]), a_page("edit-table", ids[0])])
    assert "Birch" in handout(driver, a_page("export-tables"))
    return ids[0]


def handout(driver, page):
    return next(parts(driver.look(page), "Handout"))["text"]


def share_and_receive(driver, table):
    (encounter,) = parts(driver.submit(a_page("encounters"), "new")["then"], "Page")
    driver.submit(a_page("bestiary", encounter["subject"]), "ready 1")
    hero = next(parts(driver.look("party"), "Card"))
    driver.ask(pages=[encounter, hero["sheet"]["page"], a_page("bestiary", "0")])
    assert "نور" in handout(driver, a_page("export-journal"))
    for page in (
        a_page("share-hero"),
        a_page("share-table", table),
        a_page("share-encounter", encounter["subject"]),
        a_page("invite"),
        a_page("backup", values={"secrets": True}),
    ):
        text = handout(driver, page)
        whole, cut = (a_page("receive", values={"text": part}) for part in (text, text[:-40]))
        assert driver.look(whole)["refusal"] == ""
        assert driver.look(cut)["refusal"]
    # The last is the backup.
    driver.store, driver.campaign = {}, ""
    driver.reload()
    driver.submit(whole, "import")
    assert len([*parts(driver.look("campaigns")["widgets"], "Go")]) == len(GAMES)


def delete_and_damage(driver):
    first, second, *_ = (go["campaign"] for go in parts(driver.look("campaigns")["widgets"], "Go"))
    driver.campaign = ""
    driver.look(a_page("manage", first))
    driver.submit(a_page("manage", first), "delete")
    driver.look(a_page("erase", first))
    driver.submit(a_page("erase", first), "erase")
    driver.store[f"{second}.head"] = "rubbish"
    assert driver.reload()["notices"]
    driver.look("damaged")


def pass_on_and_edit_own_rules(driver):
    own_rules.playing(driver=driver)
    driver.submit(a_page("build", "house", values={"tracks.add": "Oil"}))
    own_rules.take_the_edit(driver)
    driver.look("this-game")
    for page in ("share-game", "share-hero", "invite"):
        assert driver.look(a_page("receive", values={"text": handout(driver, page)}))["main"]
    assert own_rules.roll(driver, "check", "4 4") == "Miss"
    assert {"Nerve": 1, "Oil": 5}.items() <= own_rules.sheet(driver).items()


def build_from_every_template(driver):
    driver.campaign = ""
    for id in TEMPLATES:
        maker = (
            BuilderDriver(driver).open(a_page("own-game", id)).tap("Change it first", "Test roll")
        )
        assert next(parts(maker.panel, "Die"))
    maker.back().tap("Check", "Three bands").set("Kind of die", "d8").tap("Undo", "Play")
    assert driver.campaign


def send_errors(driver):
    for command in (
        {"type": "Fly"},
        {"type": "Act", "move": "fly"},
        {"type": "Act", "move": 3},
        {"type": "Answer", "entry": 0, "step": "long gone"},
        {"type": "Note", "text": " "},
        {"type": "Submit", "page": a_page("favourites", values={"dice": "2d"}), "press": "keep"},
    ):
        assert driver.ask(command)["refusal"]
    # What is not even JSON takes the way of an unforeseen fault, traceback and all.
    assert json.loads(driver.exchange("{"))["refusal"] == FAULT


@pytest.mark.parametrize("start", ["snapshot", "install"])
def test_every_command_and_page_works_in_the_runtime_that_ships(new_device, start, monkeypatch):
    device = new_device(installed=start == "snapshot")
    device.open()
    assert device.wait_python() == start
    device.wait_offline_ready()
    driver = ShippedDriver(device)
    for game in GAMES:
        play_every_move(driver, game)
    send_every_command(driver)
    read_and_save_the_book(driver)
    send_errors(driver)
    prepare_and_run_scenes(driver)
    play_at_a_live_table(driver, monkeypatch)
    share_and_receive(driver, read_and_roll_tables(driver))
    delete_and_damage(driver)
    pass_on_and_edit_own_rules(driver)
    build_from_every_template(driver)
    give_a_result(driver)
    finish_a_story(driver)
    assert driver.commands == {kind.__name__ for kind in get_args(Command)}
    assert driver.pages == set(PAGES)


def test_launches_from_one_snapshot_give_different_rolls_and_different_ids(device):
    ids, thrown = set(), set()
    for _ in range(3):
        device.open()
        assert device.wait_python() == "snapshot"
        driver = ShippedDriver(device)
        driver.submit(a_page("game", "tiny-2d6"), "quick")
        for _ in range(12):
            driver.act("dice")
        ids.add(driver.campaign)
        thrown.add(tuple(die["face"] for die in parts(driver.entries(), "Die")))
    assert (len(ids), len(thrown)) == (3, 3)
