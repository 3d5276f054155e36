"""Every version opens, whole, what every earlier one wrote."""

import json

import pytest

from tests.frozen.freeze import HERE, HOUSE, MADE, NAMES, meaning
from tests.helpers.driver import Driver, parts
from tests.helpers.own_rules import roll, sheet
from tests.helpers.transfers import WHOLE, accept, draw_everything, handout, picked

SETS = sorted(path.parent for path in HERE.rglob("meaning.json"))
each_set = pytest.mark.parametrize(
    "folder", SETS, ids=lambda path: path.relative_to(HERE).as_posix()
)


def read(folder, name):
    return json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))


def expected_meaning(folder):
    """Return the meaning that was frozen with the set, in today's shape.

    Until format 3 an encounter had a name, notes and a start, which now belong to its scene.
    """
    meant = read(folder, "meaning")
    campaign = meant["campaign"]
    scenes = campaign.setdefault("scenes", {"items": []})["items"]
    for fight in campaign["encounters"]:
        old_keys = {"name": "name", "notes": "gm_notes", "started": "started"}
        moved = {new: fight.pop(old, None) for new, old in old_keys.items()}
        if fight["id"] and all(scene["id"] != fight["id"] for scene in scenes):
            filled = {key: value for key, value in moved.items() if value}
            scenes.append({"id": fight["id"]} | filled)
    return meant


def without_new_fields(old, new):
    """Return `new` without the fields that have been added since `old` was frozen."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {
            key: without_new_fields(old[key], value) for key, value in new.items() if key in old
        }
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [without_new_fields(*pair) for pair in zip(old, new, strict=True)]
    return new


def without_local_ids(who):
    """Return a character without the fields that tie it to one campaign."""
    local = ("id", "uid", "away", "encounter", "mark", "line_ids")
    return {key: value for key, value in who.items() if key not in local}


def assert_whole(driver, folder):
    """Check that the driver has all that was frozen, draws every page and can finish the roll."""
    expected = expected_meaning(folder)
    assert without_new_fields(expected, meaning(driver)) == expected
    library, kept = json.loads(handout(driver, "backup", **WHOLE)), read(folder, "backup")
    for part in ("tables", "pinned", "favourites", "bestiary"):
        assert kept[part] and without_new_fields(kept[part], library[part]) == kept[part]
    draw_everything(driver)
    (wanted,) = parts(driver.look("question"), "Faces")
    driver.faces(" ".join("3" * wanted["count"]))
    last = driver.entries()[-1]
    assert (last["text"], last["beats"][0]["dice"][0]["face"]) == ("Force the gate", 3)


def test_every_game_has_a_frozen_set():
    assert {folder.name for folder in SETS} == set(NAMES)


@each_set
def test_frozen_keys_open_whole_and_can_be_undone(folder):
    keys = read(folder, "keys")
    assert any(".page0-" in key for key in keys)
    driver = Driver(keys, seat="gm")
    (save,) = driver.app.save_store.saves("campaign")
    driver.campaign = save.id
    assert driver.app.save_store.notices == []
    for step in ("Undo", "Undo", "Redo", "Redo"):
        driver.do({"type": step})
    assert_whole(driver, folder)


@each_set
def test_a_frozen_backup_opens_whole(folder):
    driver = Driver(seat="gm")
    accept(driver, picked((folder / "backup.json").read_bytes()))
    assert_whole(driver, folder)


@each_set
def test_frozen_links_open_whole(folder):
    driver, links, old = Driver(), read(folder, "links"), expected_meaning(folder)["campaign"]
    for kind in ("invitation", "hero", "encounter", "table"):
        accept(driver, links[kind])

    def carried(campaign):
        scene = campaign["scenes"]["items"][-1]
        foes = [foe for foe in campaign["foes"] if foe["encounter"] == scene["id"]]
        setting = [campaign[key] for key in ("name", "world", "settings", "oracle")]
        cast = [*map(without_local_ids, campaign["heroes"] + foes)]
        return [setting, cast, scene["name"], scene["notes"]]

    assert without_new_fields(carried(old), carried(meaning(driver)["campaign"])) == carried(old)
    tables = json.loads(handout(driver, "backup"))["tables"]
    assert [*tables.values()] == [*read(folder, "backup")["tables"].values()]


@pytest.mark.parametrize(
    ("name", "shown", "check"),
    [
        (MADE, {"Nerve": 2, "Dread": 3, "Maximum Breath": 9, "Breath": 7}, "check"),
        (HOUSE, {"Oil": 1, "Favours": 5, "Scars:": ["Burnt hand"]}, "house-forage"),
    ],
)
def test_frozen_rules_give_the_same_sheet_and_result(name, shown, check):
    driver = Driver()
    accept(driver, read(HERE / "2/sets" / name, "links")["hero"])
    assert shown.items() <= sheet(driver).items()
    assert (roll(driver, check, "4 4"), roll(driver, check, "4 3")) == ("Hit", "Miss")


def test_a_frozen_game_is_the_same_by_link_and_in_a_backup():
    folder, driver = HERE / "2/sets" / MADE, Driver()
    accept(driver, read(folder, "links")["game"])
    assert json.loads(handout(driver, "backup"))["games"] == read(folder, "backup")["games"]
