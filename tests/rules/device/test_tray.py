from base64 import b64encode

import pytest

from sixfold.device.tray import with_bonus, with_die
from tests.helpers.driver import Driver, a_page, parts
from tests.helpers.transfers import handout

WEATHER = "Weather\n1-2 Fog\n3-5 [[1d4]] crows\n6 [[Omens]]"


def tray(driver, values):
    return driver.look(a_page("dock", "dice", values=values))


def import_table(driver, text):
    driver.submit(a_page("import-tables", values={"text": text}), "save")


def listed(driver, search=""):
    panel = driver.look(a_page("tables", values={"search": search}))
    return {line["title"]: line["action"]["page"]["subject"] for line in parts(panel, "Listing")}


@pytest.mark.parametrize(
    ("before", "kind", "after"),
    [
        ("", "d6", "d6"),
        ("d6", "d6", "2d6"),
        ("2d6", "d66", "2d6 + d66"),
        ("d8 + 2D6", "d6", "d8 + 3d6"),
        ("d8 - d6", "d6", "d8 - d6 + d6"),
    ],
)
def test_a_dies_button_adds_one_such_die(before, kind, after):
    assert with_die(before, kind) == after


@pytest.mark.parametrize(
    ("before", "by", "after"),
    [("", 1, "2d6 + 1"), ("d6 + 1", -1, "d6"), ("d6", -1, "d6 − 1"), ("d6 * -2", 1, "d6 * -2 + 1")],
)
def test_a_bonus_button_changes_the_total_by_one(before, by, after):
    assert with_bonus(before, by) == after


def test_the_histogram_gives_the_mean_and_the_chance_of_at_least():
    (shown,) = parts(tray(Driver.playing(), {"notation": "2D6", "at least": 10}), "Histogram")
    assert (shown["caption"], shown["summary"]) == ("Mean 7", "At least 10: 17% (1/6)")
    assert [bar["label"] for bar in shown["bars"] if bar["marked"]] == ["10", "11", "12"]


def bars(notation, at_least):
    panel = tray(Driver.playing(), {"notation": notation, "at least": at_least})
    return next(parts(panel, "Histogram"))["bars"]


@pytest.mark.parametrize(
    ("notation", "at_least"), [("d100", 50), ("d100", 100), ("d666", 311), ("d97 * 5", 35)]
)
def test_equal_chances_give_equal_bars_marked_from_the_total_asked_for(notation, at_least):
    shown = bars(notation, at_least)
    assert {bar["height"] for bar in shown} == {1} and len(shown) <= 41
    assert next(bar["label"] for bar in shown if bar["marked"]).split()[0] == str(at_least)
    assert next(bar["lowest"] for bar in shown if bar["marked"]) == at_least


def test_each_button_that_adds_to_the_dice_keeps_its_own_id_as_they_change():
    def fills(notation):
        panel = tray(Driver.playing(), {"notation": notation})
        return {fill["id"]: fill["values"]["notation"] for fill in parts(panel, "Fill")}

    assert fills("d6").keys() == fills("3d8 + 1").keys()
    assert (fills("d6")["die d6"], fills("2d6")["die d6"]) == ("2d6", "3d6")
    assert (fills("d6")["bonus 1"], fills("d6")["bonus -1"]) == ("d6 + 1", "d6 − 1")


@pytest.mark.parametrize(
    ("notation", "totals"),
    [
        ("2d6*10", range(20, 121, 10)),
        ("d66", [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]),
        ("7", [7]),
    ],
)
def test_there_is_one_bar_for_each_total_that_can_come_up(notation, totals):
    assert [bar["label"] for bar in bars(notation, 30)] == [*map(str, totals)]


def test_a_tables_outcome_is_the_result_alone_and_the_working_stands_apart():
    driver = Driver.playing()
    import_table(driver, "Hoard\n1-3 Dust\n4-6 5d6 (17) gold under [[Omens]]")
    import_table(driver, "Omens\n1 a comet\n2 a black lamb")
    driver.real_dice = True
    driver.act("table", {"table": listed(driver)["Hoard"]})
    for faces in ("4", "3 3 3 4 6", "1"):
        driver.faces(faces)
    (beat,) = driver.entries()[-1]["beats"]
    assert beat["outcome"] == "19 gold under a comet"
    assert beat["detail"] == "5d6: [3, 3, 3, 4, 6] = 19 · Omens: 1d2 = 1, row 1"


def test_notation_that_is_not_understood_is_refused_with_its_position():
    assert "position 5" in tray(Driver.playing(), {"notation": "2d6 ?"})["refusal"]


def test_dice_too_costly_for_odds_still_roll():
    driver, values = Driver.playing(), {"notation": "900d100kh400"}
    panel = tray(driver, values)
    assert (
        not panel["refusal"] and not list(parts(panel, "Histogram")) and list(parts(panel, "Prose"))
    )
    driver.act("dice", values)
    assert 400 <= driver.entries()[-1]["beats"][0]["total"] <= 40_000


def test_typed_dice_take_real_faces_and_mark_the_dropped():
    driver = Driver.playing()
    driver.real_dice = True
    driver.act("dice", {"notation": "4d6d1 + dF"})
    driver.faces("4 1 6 2")
    driver.faces("-1")
    (beat,) = driver.entries()[-1]["beats"]
    assert (beat["total"], [die["face"] for die in beat["dice"] if die["dropped"]]) == (11, [1])


def test_a_favourite_is_kept_for_every_campaign():
    driver = Driver.playing()
    driver.submit(a_page("favourites", "8D6", values={"name": "Fireball"}), "keep")
    driver.reload()
    driver.submit(a_page("game", "tiny-2d6"), "quick")
    (button,) = [each for each in parts(tray(driver, {}), "Button") if each["label"] == "Fireball"]
    assert button["action"]["values"] == {"notation": "8d6"}


def test_a_table_takes_real_dice_and_a_modifier_and_rolls_the_table_it_names():
    driver = Driver.playing()
    import_table(driver, WEATHER)
    import_table(driver, "omens\n1 A comet\n2 A black lamb")
    driver.real_dice = True
    driver.act("table", {"table": listed(driver)["Weather"], "modifier": 3})
    driver.faces("5")
    driver.faces("2")
    (beat,) = driver.entries()[-1]["beats"]
    assert (beat["total"], beat["outcome"]) == (8, "A black lamb")


def test_the_preview_warns_and_takes_a_correction_before_anything_is_saved():
    driver, values = Driver.playing(), {"text": "d6 Loot\n1-2 Coins\n5-6 A map"}

    def warnings():
        panel = driver.look(a_page("import-tables", values=values))
        return [each["text"] for each in parts(panel, "Prose") if each["look"] == "warning"]

    assert len(warnings()) == 1 and "Loot" not in listed(driver)
    fields = parts(driver.look(a_page("import-tables", values=values)), "Text")
    (key,) = [field["key"] for field in fields if field["label"] == "Rows"]
    values[key] = "1-4 Coins\n5-6 A map"
    assert warnings() == []
    driver.submit(a_page("import-tables", values=values), "save")
    (grid,) = parts(driver.look(a_page("table", listed(driver)["Loot"])), "Grid")
    assert grid["rows"] == [["1-4", "Coins"], ["5-6", "A map"]]


def test_a_file_that_is_not_utf8_names_the_cause_and_saves_nothing():
    values = {
        "file": b64encode("1 Sorcière\n2 Loup".encode("cp1252")).decode(),
        "file name": "a.txt",
    }
    reply = Driver().ask(
        {"type": "Submit", "page": a_page("import-tables", values=values), "press": "save"}
    )
    assert "UTF-8" in reply["refusal"] and not reply["writes"]


def test_tables_are_searched_by_row_pinned_exported_and_deleted():
    driver = Driver.playing()
    import_table(driver, WEATHER)
    id = listed(driver, "]] CROWS")["Weather"]
    assert list(listed(driver, "]] CROWS")) == ["Weather"]
    driver.tap(a_page("table", id), "Pin")
    assert "Weather" in [line["title"] for line in parts(driver.look("encounter"), "Listing")]
    (handout,) = parts(driver.look("export-tables"), "Handout")
    assert "Fog" in handout["text"]
    toast = driver.tap(a_page("table", id), "Delete table")["toast"]
    assert "Weather" not in listed(driver)
    driver.do(toast["button"]["action"])
    assert "Weather" in listed(driver)


def test_an_edit_of_a_table_can_be_undone():
    driver = Driver()
    import_table(driver, WEATHER)
    edit = a_page(
        "edit-table",
        listed(driver)["Weather"],
        values={"table name": "Sky", "table rows": "1-6 Sleet"},
    )
    toast = driver.submit(edit, "save")["toast"]
    assert "Sky" in listed(driver, "sleet")
    driver.do(toast["button"]["action"])
    driver.reload()
    assert "Weather" in listed(driver, "]] crows")


def test_forgetting_a_favourite_can_be_undone():
    driver = Driver()
    driver.submit(a_page("favourites", "8d6"), "keep")
    toast = driver.tap("favourites", "Forget 8d6")["toast"]
    assert list(parts(driver.look("favourites"), "Listing")) == []
    driver.do(toast["button"]["action"])
    assert [line["title"] for line in parts(driver.look("favourites"), "Listing")] == ["8d6"]


def pilgrims_beat(driver):
    driver.act("table", {"table": listed(driver)["Road"]})
    return driver.entries()[-1]["beats"][0]


def test_a_link_to_a_deleted_table_has_its_reason_beside_the_result():
    driver = Driver.playing()
    import_table(driver, "# Trinkets\n1-3 a bell\n4-6 a pin")
    import_table(
        driver, "# Road\n1-3 A pilgrim carrying [[Trinkets]]\n4-6 A monk with [[Trinkets]]"
    )
    assert pilgrims_beat(driver)["warning"] == ""
    driver.submit(a_page("table", listed(driver)["Trinkets"]), "delete")
    beat = pilgrims_beat(driver)
    assert (beat["warning"], beat["detail"]) == ("There is no table named “Trinkets”.", "")
    assert beat["warning"] in handout(driver, "export-journal")


def test_a_link_to_a_table_that_is_all_drawn_has_its_reason_beside_the_result():
    driver = Driver.playing()
    import_table(driver, "# Trinkets\n1-3 a bell\n4-6 a pin")
    import_table(
        driver, "# Road\n1-3 A pilgrim carrying [[Trinkets]]\n4-6 A monk with [[Trinkets]]"
    )
    driver.submit(a_page("table", listed(driver)["Trinkets"]), "forbid")
    assert [pilgrims_beat(driver)["warning"] for _ in range(2)] == ["", ""]
    assert pilgrims_beat(driver)["warning"].startswith("Every row of “Trinkets” has been drawn")


@pytest.mark.parametrize(
    ("notation", "warns"),
    [("2d6 + @Strenght", True), ("2d6 + @Strength", False), ("2d6 + @Strength + @Wisdum", True)],
)
def test_a_favourite_that_names_no_value_of_the_hero_warns_and_can_be_kept(notation, warns):
    driver = Driver.playing("fengrave")
    page = a_page("favourites", values={"name": "Heave", "dice": notation})
    warnings = [p["text"] for p in parts(driver.look(page), "Prose") if p["look"] == "warning"]
    toast = driver.submit(page, "keep")["toast"]
    assert "Heave" in str(tray(driver, {}))
    assert (bool(warnings), bool(toast)) == (warns, warns)
    if warns:
        assert "has no value called" in warnings[0] and "@Strength" in warnings[0]
        assert warnings[0] in toast["text"]
