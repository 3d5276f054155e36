"""Every version opens, whole, what every earlier one wrote."""

import json

import pytest

from sixfold.games import GAMES
from tests.frozen.freeze import HERE, meaning
from tests.rules.app.carrying import WHOLE, accept, draw_everything, handout, picked
from tests.rules.app.driving import Driver, parts

SETS = sorted(path.parent for path in HERE.glob("*/*/meaning.json"))
each_set = pytest.mark.parametrize("folder", SETS, ids=lambda path: "/".join(path.parts[-2:]))


def read(folder, name):
    return json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))


def known_to(old, new):
    """`new`, less the fields that have been added since `old` was frozen."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: known_to(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [known_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def placeless(who):
    return {
        key: value for key, value in who.items() if key not in ("id", "uid", "away", "encounter")
    }


def assert_whole(driver, folder):
    expected = read(folder, "meaning")
    assert known_to(expected, meaning(driver)) == expected
    library, kept = json.loads(handout(driver, "backup", **WHOLE)), read(folder, "backup")
    for part in ("tables", "pinned", "favourites", "bestiary"):
        assert kept[part] and known_to(kept[part], library[part]) == kept[part]
    draw_everything(driver)
    (wanted,) = parts(driver.look("question"), "Faces")
    driver.faces(" ".join("3" * wanted["count"]))
    last = driver.entries()[-1]
    assert (last["text"], last["beats"][0]["dice"][0]["face"]) == ("Force the gate", 3)


def test_every_game_has_a_frozen_set():
    assert {folder.name for folder in SETS} == set(GAMES)


@each_set
def test_frozen_keys_open_whole_and_can_be_undone(folder):
    keys = read(folder, "keys")
    assert any(".page0-" in key for key in keys)
    driver = Driver(keys, seat="gm")
    (save,) = driver.app.shelf.saves("campaign")
    driver.campaign = save.id
    assert driver.app.shelf.notices == []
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
    driver, links, old = Driver(), read(folder, "links"), read(folder, "meaning")["campaign"]
    for kind in ("invitation", "hero", "encounter", "table"):
        accept(driver, links[kind])

    def carried(campaign):
        encounter = campaign["encounters"][-1]
        foes = [foe for foe in campaign["foes"] if foe["encounter"] == encounter["id"]]
        setting = [campaign[key] for key in ("name", "world", "settings", "oracle")]
        cast = [*map(placeless, campaign["heroes"] + foes)]
        return [setting, cast, encounter["name"], encounter["gm_notes"]]

    assert known_to(carried(old), carried(meaning(driver)["campaign"])) == carried(old)
    tables = json.loads(handout(driver, "backup"))["tables"]
    assert [*tables.values()] == [*read(folder, "backup")["tables"].values()]
