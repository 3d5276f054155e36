"""Each part of a table's result can be rolled again or reworded before it is kept."""

from dataclasses import replace

import pytest

from sixfold.device.library import Library
from sixfold.tables.writing import table_from_rows
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.live_table import Room

TABLES = {
    "Name": "1 Ada\n2 Bram\n3 Cleo",
    "Inn": "1-3 [[Name]] and [[Name]] keep 1d1 inn, with [[1d1]] bed",
    "Lodging": "1-3 [[Inn]]",
    "Twice": "1-3 Roll twice",
    "Lost": "1-3 [[Name]], from [[Nowhere]]",
}


def rolled(table="starter:Person", driver=None):
    driver = driver or Driver.playing()
    driver.act("table", {"table": table})
    return driver, a_page("parts", str(driver.entries()[-1]["id"]))


def with_own_tables(*, no_repeats=False):
    driver = Driver.playing()
    tables = {name: table_from_rows(name, "1d3", rows) for name, rows in TABLES.items()}
    tables["Name"] = replace(tables["Name"], no_repeats=no_repeats)
    with driver.app.save_store.transaction():
        return driver, Library(driver.app.save_store).tables.add(tables)


def fields(driver, page):
    return {text["label"]: text["value"] for text in parts(driver.look(page), "Text")}


def result(driver):
    return driver.entries()[-1]["beats"][-1]["outcome"]


def follow_ups(driver):
    return [b["label"] for b in [*parts(driver.look("story"), "EntryView")][-1]["follow_ups"]]


@pytest.mark.parametrize("table", ["Person", "Place"])
def test_rolling_one_part_again_leaves_the_others_and_can_be_undone(table):
    driver, page = rolled(f"starter:{table}")
    driver.real_dice = True
    assert follow_ups(driver)[:2] == [f"Keep as a {table.lower()}", "Change a part"]
    for label in fields(driver, page):
        before, whole = fields(driver, page), result(driver)
        driver.tap(page, f"Roll {label} again")
        after = fields(driver, page)
        assert [key for key in before if before[key] != after[key]] == [label]
        assert all(words in result(driver) for words in after.values())
        driver.do({"type": "Undo"})
        assert result(driver) == whole


def test_what_is_kept_is_what_the_journal_says():
    driver, page = rolled()
    driver.submit(page | {"values": {"part 0": "Pavel <b>"}})
    driver.tap(page, "Roll Person's want again")
    words = result(driver)
    driver.reload()
    driver.tap(page, "Keep as a person")
    kept = driver.state["people"][-1]
    assert kept["name"] == "Pavel <b>" and f"{kept['name']}, {kept['notes']}" == words
    assert driver.ask({"type": "Submit", "page": page, "press": "roll 0"})["refusal"]


@pytest.mark.parametrize("table", ["Inn", "Lodging"])
def test_the_parts_of_a_players_table_are_its_links(table):
    driver, ids = with_own_tables()
    _, page = rolled(ids[table], driver)
    assert [*fields(driver, page)] == ["Name", "Name 2"]
    for key, words in (("part 0", ""), ("part 1", "Zed"), ("part 0", "Old Tom")):
        driver.submit(page | {"values": {key: words}})
    assert result(driver) == "Old Tom and Zed keep 1 inn, with 1 bed"


@pytest.mark.parametrize("table", ["Name", "Twice"])
def test_a_result_with_no_links_has_no_parts(table):
    driver, ids = with_own_tables()
    rolled(ids[table], driver)
    assert "Keep as a person" in follow_ups(driver) and "Change a part" not in follow_ups(driver)


def test_a_part_whose_table_is_gone_can_only_be_typed():
    driver, ids = with_own_tables()
    _, page = rolled(ids["Lost"], driver)
    assert [*fields(driver, page)] == ["Name", "Nowhere"]
    assert [item["remove"]["label"] for item in parts(driver.look(page), "Item")] == [
        "Roll Name again"
    ]


def test_a_part_from_a_table_without_repeats_uses_up_its_row():
    driver, ids = with_own_tables(no_repeats=True)
    _, page = rolled(ids["Inn"], driver)
    first = fields(driver, page)
    driver.tap(page, "Roll Name again")
    assert {*first.values(), fields(driver, page)["Name"]} == {"Ada", "Bram", "Cleo"}
    assert "drawn" in driver.ask({"type": "Submit", "page": page, "press": "roll 0"})["refusal"]
    driver.do({"type": "Undo"})
    assert fields(driver, page) == first and len(driver.state["drawn"][ids["Name"]]) == 2


def test_a_secret_result_stays_secret_as_it_is_changed():
    gm = Driver.playing(seat="gm")
    before = gm.ask(pages=["story"], seat="player")
    gm.act("table", {"table": "starter:Person"}, secret=True)
    page = a_page("parts", str(gm.entries()[-1]["id"]))
    gm.tap(page, "Roll Person's name again")
    after = gm.ask(pages=["story", page], seat="player")
    assert after["panels"] == [*before["panels"], None] and after["frame"] == before["frame"]


def test_a_phone_changes_its_own_result_and_no_other():
    room = Room()
    phone, other = room.join(1), room.join(True)
    _, page = rolled(driver=phone)
    before = result(phone)
    phone.tap(page, "Roll Person's name again")
    assert before != result(phone) == result(room.host) == result(other)
    assert other.look(page) is None
    assert other.send({"type": "Submit", "page": page, "press": "roll 0"})["refusal"]
