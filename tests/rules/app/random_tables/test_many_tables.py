"""Imports of many files, a large library, and tables without repeats."""

import json
import subprocess
import sys
from base64 import b64encode

import pytest

from sixfold.device.library import Library
from sixfold.saves.values import decode
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.helpers.transfers import PUBLIC, accept, add_table, choosing, handout, words

CARDS = "Cards\n1 Ace\n2 King\n3 Queen"


def picked(files):
    data = [b64encode(text.encode()).decode() for text in files.values()]
    return a_page("import-tables", values={"file": data, "file name": [*files]})


def note(title, cell):
    return f"# {title}\n\n| d2 | Find |\n|-|-|\n| 1-2 | {cell} |\n^t"


def id_of(driver, name):
    return Library(driver.app.save_store).tables.ids_by_name()[name.casefold()][0]


def draw(driver, id, **more):
    driver.act("table", {"table": id}, **more)
    return driver.entries()[-1]["beats"][-1]["outcome"]


def titles(driver, page):
    return [each["title"] for each in parts(driver.look(page), "Listing")]


def with_cards(**options):
    driver = Driver.playing(**options)
    id = add_table(driver, CARDS)
    driver.tap(a_page("table", id), "Draw without repeats")
    return driver, id


def left(driver):
    (line,) = (x["line"] for x in parts(driver.look("tables"), "Listing") if x["title"] == "Cards")
    return line.rpartition(" · ")[2]


def test_a_folder_keeps_its_links_and_the_preview_lists_those_that_lead_nowhere():
    driver = Driver.playing()
    add_table(driver, "Sky\n1 Sun\n2 Sun")
    page = picked(
        {
            "Fen/Trip.md": note("Trip", "`dice: [[Air^t]]`, [[Wolves]], [[Person]]"),
            "Fen/Air.md": note("Sky", "Fog"),
            "Fen/Diary.md": "We met the miller.",
        }
    )
    said = words(driver.look(page))
    assert said.count("leads nowhere") == 1
    assert "[[Wolves]] leads nowhere, in row 1-2 of “Trip”" in said
    assert "Fen/Diary.md: This does not look like a table" in said
    accept(driver, page)
    assert draw(driver, id_of(driver, "Trip")).startswith("Fog, Wolves, ")


@pytest.fixture(scope="module")
def large():
    driver = Driver.playing()
    files = {f"Book {n % 5}/{n}.md": note(f"Table {n}", f"word{n}x") for n in range(500)}
    accept(driver, picked(files))
    return driver


def test_a_large_library_is_listed_by_group_and_a_page_at_a_time(large):
    assert titles(large, "oracle")[:5] == [f"Book {n}" for n in range(5)]
    assert len(titles(large, "oracle")) < 30
    group = a_page("tables", "Book 2")
    (more,) = (b for b in parts(large.look(group), "Button") if b["label"].startswith("Show more"))
    assert len(titles(large, group)) == 30
    assert len(titles(large, group | {"values": more["action"]["values"]})) == 60


@pytest.mark.parametrize("wanted", ["499 table", "WORD499x", "book word499"])
def test_a_search_finds_every_word_in_a_name_a_group_or_a_row(large, wanted):
    assert titles(large, a_page("tables", values={"search": wanted})) == ["Table 499"]


def test_a_launch_and_a_roll_open_only_the_table_that_is_rolled(large, monkeypatch):
    read = set()
    monkeypatch.setattr(
        "sixfold.saves.save.decode", lambda name, text: read.add(text) or decode(name, text)
    )
    driver = Driver(large.store)
    driver.campaign = large.campaign
    driver.do(
        {"type": "Act", "move": "table", "values": {"table": id_of(driver, "Table 7")}}, ["oracle"]
    )
    opened = {key.partition(".")[0] for key, text in large.store.items() if text in read}
    assert sum(save.id in opened for save in driver.app.save_store.saves("table")) == 1


def test_a_group_is_deleted_and_brought_back_whole_and_travels_in_a_backup():
    driver = Driver()
    accept(driver, picked({f"Fen/{n}.md": note(n, "Fog") for n in "AB"}))
    undo = driver.tap(a_page("tables", "Fen"), "Delete this group")["toast"]["button"]["action"]
    assert not Library(driver.app.save_store).tables.ids_by_name()
    driver.do(undo)
    accept(other := Driver(), handout(driver, "backup"))
    assert titles(other, a_page("tables", "Fen")) == ["A", "B"]


def test_a_launch_and_a_roll_import_no_reader():
    code = (
        "import sys; from sixfold.app import App; from sixfold.tables import roll_table;"
        "from sixfold.tables.starters import starter_tables;"
        "from sixfold.dice import random_faces; roll_table(starter_tables()[0], random_faces);"
        "sys.exit(any('tables.read' in name or 'tables.markup' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_no_row_repeats_over_a_reload_and_a_backup_until_the_table_is_reshuffled():
    driver, id = with_cards()
    drawn = [draw(driver, id)]
    driver.reload()
    drawn.append(draw(driver, id))
    backup, driver = handout(driver, "backup"), Driver()
    accept(driver, backup)
    assert sorted([*drawn, draw(driver, id)]) == ["Ace", "King", "Queen"]
    assert (
        "Reshuffle"
        in driver.ask({"type": "Act", "move": "table", "values": {"table": id}})["refusal"]
    )
    driver.tap("tables", "Reshuffle")
    assert (draw(driver, id) in CARDS, left(driver)) == (True, "2 left")


def test_undo_puts_a_row_back_and_takes_a_reshuffle_back():
    driver, id = with_cards()
    draw(driver, id), draw(driver, id)
    driver.do({"type": "Undo"})
    driver.tap(a_page("table", id), "Reshuffle")
    driver.do({"type": "Undo"})
    assert left(driver) == "2 left"


def test_real_dice_are_asked_for_again_and_the_app_picks_after_three_misses():
    driver, id = with_cards()
    driver.real_dice = True
    for faces in ("2", "21", "121"):
        driver.act("table", {"table": id})
        for face in faces:
            asked = driver.look("question")["title"]
            driver.reload()
            driver.faces(face)
        assert ("roll again" in asked) == (len(faces) > 1)
    assert [e["beats"][-1]["outcome"] for e in driver.entries()[-3:]] == ["King", "Ace", "Queen"]


def test_a_secret_draw_binds_the_gm_and_tells_a_player_nothing():
    driver, id = with_cards(seat="gm")
    before = handout(driver, "backup", **PUBLIC)
    secret = draw(driver, id, secret=True)
    assert json.loads(handout(driver, "backup", **PUBLIC)) == json.loads(before)
    driver.seat = "player"
    assert left(driver) == "No repeats"
    driver.act("table", {"table": id, "reshuffle": True})
    driver.seat = "gm"
    assert sorted([secret, draw(driver, id), draw(driver, id)]) == ["Ace", "King", "Queen"]


def test_a_drawn_row_stays_out_when_the_editor_renames_the_table_and_moves_the_row():
    driver, id = with_cards()
    first = draw(driver, id)
    rows = {"table name": "Hand", "table rows": f"1 Fool\n2-3 {first}"}
    accept(driver, a_page("edit-table", id, values=rows))
    assert draw(driver, id) == "Fool"
    accept(driver, choosing(driver, a_page("edit-table", id), "Draw without repeats", False))
    assert draw(driver, id) in ("Fool", first)


def test_a_phone_keeps_its_own_drawn_rows_and_is_told_nothing_of_the_hosts():
    room = Room()
    phone = room.join(1)
    host_id, id = (add_table(device, CARDS) for device in (room.host, phone))
    room.host.tap(a_page("table", host_id), "Draw without repeats")
    phone.tap(a_page("table", id), "Draw without repeats")
    drawn = []
    for _ in range(3):
        drawn.append(draw(phone, id))
        draw(room.host, host_id)
        room.host.act("new-foe")
    assert (sorted(drawn), left(phone)) == (["Ace", "King", "Queen"], "All drawn")
    assert not any(host_id in text for _, text in room.sent)
    phone.tap("tables", "Reshuffle")
    assert (left(phone), left(room.host)) == ("No repeats", "All drawn")
