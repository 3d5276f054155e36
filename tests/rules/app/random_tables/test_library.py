"""Names are the library's keys, and whatever it takes can be stored and backed up."""

import json
import random
import string
from base64 import b64encode
from types import SimpleNamespace

import pytest

from sixfold.device.library import Library
from sixfold.device.library_lists import Favourite
from sixfold.dice import scripted
from sixfold.errors import Refusal
from sixfold.sharing.backups import Backup, write_backup
from sixfold.tables import Row, Table, read_tables, roll_table
from sixfold.tables.json_form import table_to_json
from sixfold.tables.model import MOST_SAVED_BYTES, MOST_SAVED_ROWS
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import accept, add_table, choosing, handout, pasted, words

FOG, SUN = "Weather\n1-3 Fog\n4-6 Rain", "weather\n1-3 Sun\n4-6 Hail"
DAY = "Day\n1-3 A day of [[ WEATHER ]]\n4-6 Night"
QUESTION = "What to do with tables"


def library(driver):
    return Library(driver.app.save_store)


def own(driver):
    """Return the first row of each table, by name."""
    tables = [
        library(driver).tables.get(t.id) for t in library(driver).tables.index() if not t.starter
    ]
    assert len({table.name.casefold() for table in tables}) == len(tables)
    return {table.name: table.rows[0].text for table in tables}


def rolled(driver, name):
    find = library(driver).tables.finder()
    return roll_table(find(name), scripted([1] * 9), find=find).text


def paste(text, **values):
    return a_page("import-tables", values={"text": text, **values})


def renaming(id, name):
    return a_page("edit-table", id, values={"table name": name})


def refusal(driver, page, press="save"):
    before = dict(driver.store)
    reply = driver.ask({"type": "Submit", "page": page, "press": press})
    assert driver.store == before
    return reply["refusal"]


def backup(*texts, **more):
    tables = {f"t{place}": read_tables(text)[0] for place, text in enumerate(texts)}
    return pasted(write_backup(Backup(tables=tables, **more)))


def link(text):
    other = Driver()
    return pasted(handout(other, "share-table", add_table(other, text)))


def file(text):
    values = {"file": b64encode(text.encode()).decode(), "file name": "a.txt"}
    return a_page("import-tables", values=values)


def long_table(rows, text="x"):
    return Table("Long", f"1d{rows}", tuple(Row(n, n, text) for n in range(1, rows + 1)))


def stored_long_ago(driver, table):
    summary = {"name": table.name, "dice": table.dice, "rows": len(table.rows)}
    return driver.app.save_store.create(
        "table", table_to_json(table, always_warnings=True), summary=summary
    ).id


WAYS_IN = pytest.mark.parametrize("way_in", [paste, file, link, backup])


@WAYS_IN
@pytest.mark.parametrize(
    ("way", "tables"),
    [
        ("Keep both", {"Weather": "Fog", "weather (2)": "Sun"}),
        ("Replace", {"weather": "Sun"}),
        ("Skip", {"Weather": "Fog"}),
    ],
)
def test_every_way_in_asks_about_a_name_that_is_taken(way_in, way, tables):
    driver = Driver()
    driver.submit(a_page("table", add_table(driver, FOG)), "pin")
    accept(driver, choosing(driver, way_in(SUN), QUESTION, way))
    assert own(driver) == tables
    assert library(driver).lists().pinned == [library(driver).tables.index()[0].id]


@WAYS_IN
def test_a_table_that_is_here_already_is_not_added_again(way_in):
    driver = Driver()
    add_table(driver, FOG)
    assert "Already here" in words(driver.look(way_in(FOG)))
    accept(driver, way_in(FOG))
    assert own(driver) == {"Weather": "Fog"}


def test_a_second_copy_of_a_starter_asks_too():
    driver = Driver()
    first, second = (
        a_page("edit-table", "starter:Person", values={"table rows": f"1-6 {who}"})
        for who in ("Ann", "Bo")
    )
    assert "not the starter table" in words(driver.look(first))
    accept(driver, first)
    accept(driver, choosing(driver, second, QUESTION, "Keep both"))
    assert own(driver) == {"Person": "Ann", "Person (2)": "Bo"}


def test_two_of_one_name_in_one_import_are_told_apart_and_links_mean_the_first():
    driver = Driver()
    accept(driver, backup(FOG, SUN, FOG, DAY, pinned=["t2"]))
    assert [*own(driver)] == ["Weather", "Day", "weather (2)"]
    assert rolled(driver, "Day") == "A day of Fog"


@pytest.mark.parametrize(
    "page",
    [lambda: backup(DAY, SUN), lambda: paste(f"d6 {DAY}\n\nd6 {SUN}")],
    ids=["backup", "paste"],
)
def test_keep_both_keeps_the_links_among_the_tables_that_arrive(page):
    driver = Driver()
    add_table(driver, FOG)
    add_table(driver, "Trip\n1-3 [[Weather]]\n4-6 Home")
    accept(driver, page())
    assert (rolled(driver, "Day"), rolled(driver, "Trip")) == ("A day of Sun", "Fog")


def test_links_follow_a_rename_and_it_is_undone_whole():
    driver = Driver()
    id = add_table(driver, "Weather\n1-3 Fog\n4-6 [[Weather]] twice")
    add_table(driver, DAY)
    add_table(driver, "Dream\n1-3 [[Sky]]\n4-6 Nothing")
    before = [save.state for save in driver.app.save_store.saves("table")]
    undo = accept(driver, renaming(id, "Sky"))["toast"]["button"]["action"]
    assert rolled(driver, "Day") == "A day of Fog"
    assert library(driver).tables.get(id).rows[1].text == "[[Sky]] twice"
    driver.reload()
    driver.do(undo)
    assert [save.state for save in driver.app.save_store.saves("table")] == before
    assert [*own(driver)] == ["Day", "Dream", "Weather"]
    assert "cannot be undone" in driver.ask(undo)["refusal"]


def test_a_deleted_tables_links_follow_a_rename_too():
    driver = Driver()
    id, day = add_table(driver, FOG), add_table(driver, DAY)
    undo = driver.tap(a_page("table", day), "Delete table")["toast"]["button"]["action"]
    accept(driver, renaming(id, "Sky"))
    driver.do(undo)
    assert rolled(driver, "Day") == "A day of Fog"


@pytest.mark.parametrize(
    ("name", "cause"), [("day", "another table"), ("2d6", "not a roll"), ("Sky [old]", "brackets")]
)
def test_a_rename_that_would_break_a_link_is_refused(name, cause):
    driver = Driver()
    id, _ = add_table(driver, FOG), add_table(driver, DAY)
    assert cause in refusal(driver, renaming(id, name))


def test_a_rename_is_not_undone_onto_a_name_that_was_taken_meanwhile():
    driver = Driver()
    id, _ = add_table(driver, FOG), add_table(driver, DAY)
    undo = accept(driver, renaming(id, "Sky"))["toast"]["button"]["action"]
    add_table(driver, SUN)
    assert "another table" in driver.ask(undo)["refusal"]
    assert own(driver) == {"Day": "A day of [[Sky]]", "Sky": "Fog", "weather": "Sun"}


def test_a_table_comes_back_numbered_if_its_name_was_taken_meanwhile():
    driver = Driver()
    toast = driver.tap(a_page("table", add_table(driver, FOG)), "Delete table")["toast"]
    add_table(driver, SUN)
    assert driver.do(toast["button"]["action"])["toast"]["text"] == "“Weather (2)” is back."
    assert own(driver) == {"weather": "Sun", "Weather (2)": "Fog"}


def test_renaming_an_old_namesake_that_links_never_reached_leaves_them_alone():
    driver = Driver()
    for text in (FOG, SUN, DAY):
        stored_long_ago(driver, read_tables(text)[0])
    before = rolled(driver, "Day")
    accept(driver, renaming(library(driver).tables.ids_by_name()["weather"][1], "Sky"))
    assert (rolled(driver, "Day"), own(driver)["Day"]) == (before, "A day of [[ WEATHER ]]")


def test_a_favourite_of_the_same_name_is_replaced_aloud_and_can_be_had_back():
    driver = Driver()
    for dice in ("8d6", "8d6", "9d6"):
        toast = accept(driver, a_page("favourites", dice, values={"name": "Fireball"}))["toast"]
    assert library(driver).lists().favourites == [Favourite("Fireball", "9d6")]
    driver.do(toast["button"]["action"])
    assert library(driver).lists().favourites == [Favourite("Fireball", "8d6")]


def test_a_backups_favourite_is_numbered_once_where_its_name_is_taken():
    driver = Driver()
    for dice in ("8d6", "9d6", "9d6"):
        accept(driver, backup(favourites=[("Fireball", dice), ("", dice)]))
    kept = [*map(str, library(driver).lists().favourites)]
    assert kept == ["Fireball", "8d6", "Fireball (2)", "9d6"]


def field(driver, page, label):
    return next(each for each in parts(driver.look(page), "Text") if each["label"] == label)


def corrected(driver, text, **corrections):
    """Return the draft's values, without the paste."""
    labels = {"name": "Table name", "rows": "Rows"}
    return {field(driver, paste(text), labels[k])["key"]: v for k, v in corrections.items()}


@pytest.mark.parametrize(
    "touched",
    [f"{FOG}\n", f" {FOG} ", FOG.replace("Rain", "Rains"), FOG.replace("Weather", "Weather!")],
)
def test_corrections_stay_when_the_paste_is_touched(touched):
    driver = Driver()
    accept(driver, paste(touched, **corrected(driver, FOG, name="Sky", rows="1-6 Sleet")))
    assert own(driver) == {"Sky": "Sleet"}


@pytest.mark.parametrize("other", [SUN.capitalize(), "Loot\n1-3 Fog\n4-6 Coins"])
def test_corrections_never_land_on_a_different_table(other):
    driver = Driver()
    accept(driver, paste(other, **corrected(driver, FOG, name="Sky", rows="1-6 Sleet")))
    (table,) = read_tables(other)
    assert own(driver) == {table.name: table.rows[0].text}


def test_a_correction_stays_with_its_table_when_another_is_pasted_above_and_links_follow():
    driver = Driver()
    accept(driver, paste(f"d6 {DAY}\n\nd6 {FOG}", **corrected(driver, f"d6 {FOG}", name="Sky")))
    assert own(driver) == {"Day": "A day of [[Sky]]", "Sky": "Fog"}


def test_corrected_rows_that_hide_a_change_to_the_paste_say_so_and_can_be_dropped():
    driver = Driver()
    values, text = corrected(driver, FOG, rows="1-6 Sleet"), FOG.replace("Fog", "Mist")
    buttons = parts(driver.look(paste(text, **values)), "Button")
    drop = next(button for button in buttons if button["label"] == "Drop the corrections")
    accept(driver, paste(text, **values, **drop["action"]["values"]))
    assert own(driver) == {"Weather": "Mist"}


def test_the_largest_new_table_fits_in_half_of_webkits_storage_and_in_a_backup():
    rng, driver = random.Random(1), Driver()
    letters = string.ascii_letters + string.digits
    width = MOST_SAVED_BYTES // MOST_SAVED_ROWS
    rows = ("x" + "".join(rng.choices(letters, k=width - 1)) for _ in range(MOST_SAVED_ROWS))
    add_table(driver, "\n".join(rows))
    assert sum(map(len, [*driver.store, *driver.store.values()])) < 1_300_000
    (table,) = json.loads(handout(driver, "backup"))["tables"].values()
    assert len(table["rows"]) == MOST_SAVED_ROWS


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Rope\n" * 20_001, "20,000 rows"), (f"{'é' * 5_000}\n" * 101, "1,000,000 bytes")],
    ids=["rows", "bytes"],
)
def test_a_new_table_past_a_limit_is_refused(text, cause):
    assert cause in refusal(Driver(), file(text))


def test_a_million_rows_are_refused_before_they_are_read(monkeypatch):
    offered = []
    spy = SimpleNamespace(read=offered.append)
    monkeypatch.setattr("sixfold.tables.importing.files.FORMATS", [spy])
    assert "1,000,000 lines" in refusal(Driver(), file("Rope\n" * 1_000_000))
    assert offered == []
    assert "No table was found" in refusal(Driver(), file("Rope\nOar"))
    assert {source.text for source in offered} == {"Rope\nOar"}


def test_an_old_table_past_the_limit_is_restored_renamed_and_shortened_but_never_grows():
    driver = Driver()
    accept(driver, pasted(write_backup(Backup(tables={"old": long_table(20_002)}))))
    accept(driver, renaming("old", "Longer"))
    library(driver).tables.update("old", long_table(20_001))
    with pytest.raises(Refusal, match="20,000 rows"):
        library(driver).tables.update("old", long_table(20_002))


def test_all_tables_together_leave_a_backup_room_for_the_campaigns(monkeypatch):
    monkeypatch.setattr("sixfold.device.library_tables.MOST_TABLE_BYTES", 1_000)
    driver = Driver()
    id = stored_long_ago(driver, long_table(50))
    driver.ask()
    assert "MB of tables" in refusal(driver, paste(FOG))
    library(driver).tables.update(id, long_table(45))
    library(driver).tables.update(id, long_table(5))
    add_table(driver, FOG)


@pytest.fixture
def full(monkeypatch):
    """Return a library with no room left, and the Undo buttons of a deleted table and favourite."""
    monkeypatch.setattr("sixfold.device.library_lists.MOST_OF_LIBRARY", 2)
    driver = Driver()
    gone = [driver.tap(a_page("table", add_table(driver, DAY)), "Delete table")]
    accept(driver, a_page("favourites", "8d6"))
    gone.append(driver.tap("favourites", "Forget 8d6"))
    add_table(driver, FOG)
    add_table(driver, "Loot\n1-3 Rope\n4-6 Oar")
    return driver, [reply["toast"]["button"]["action"] for reply in gone]


def test_nothing_enters_a_library_that_is_as_large_as_a_backup_holds(full):
    driver, undos = full
    pages = [
        (paste(DAY), "save"),
        (link(DAY), "import"),
        (backup(DAY), "import"),
        (a_page("edit-table", "starter:Person"), "save"),
        (a_page("table", "starter:Person"), "pin"),
        (a_page("favourites", "2d6"), "keep"),
    ]
    for page, press in pages:
        assert "room for 2 tables" in refusal(driver, page, press)
    for undo in undos:
        assert "room for 2 tables" in driver.ask(undo)["refusal"]
    lists = library(driver).lists()
    assert (lists.count(), len(own(driver))) == (0, 2)
    lists.bestiary["tiny-2d6"] = [{"name": "Rat"}]
    with pytest.raises(Refusal, match="room for 2 tables"):
        library(driver).save_lists(lists)


def test_a_library_past_the_limit_can_still_replace_and_shrink(monkeypatch):
    driver = Driver()
    add_table(driver, FOG)
    for dice in ("8d6", "9d6"):
        accept(driver, a_page("favourites", dice))
    monkeypatch.setattr("sixfold.device.library_lists.MOST_OF_LIBRARY", 1)
    accept(driver, choosing(driver, paste(SUN), QUESTION, "Replace"))
    driver.tap("favourites", "Forget 8d6")
    assert (own(driver), library(driver).lists().count()) == ({"weather": "Sun"}, 1)


def test_erase_all_erases_what_was_listed_and_nothing_that_has_been_brought_back():
    driver = Driver()
    for _ in range(3):
        driver.submit(a_page("game", "tiny-2d6"), "quick")
        driver.submit(a_page("manage", driver.campaign), "delete")
    kept = driver.app.save_store.saves("campaign")[0]
    (button,) = (b for b in parts(driver.look("deleted"), "Button") if b["label"] == "Erase all 3")
    driver.submit(a_page("deleted"), f"restore {kept.id}")
    assert len(driver.submit(button["action"]["page"], "erase")["erased"]) == 2
    assert driver.app.save_store.saves("campaign") == [kept]
