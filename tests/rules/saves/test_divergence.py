"""Two stores that have parted: whatever was played in either is still there."""

import json
import random

import pytest

from sixfold.saves import SaveStore
from sixfold.saves.save import MOST_LAUNCHES
from tests.frozen.freeze import HERE
from tests.helpers.driver import Driver, parts
from tests.rules.saves.two_stores import apply, contents, launch


class Phone:
    """Two stores, as the shell keeps them: either may be full, and the copy may be unreadable."""

    def __init__(self):
        self.local, self.copy = {}, {}
        self.launch()
        self.save_store.create("campaign", {"campaign": {}}, summary={"name": "Ashfall"}, id="a")
        self.flush()

    def launch(self, *, full=False, blind=False, copy_full=False):
        self.full, self.copy_follows = full, not (blind or copy_full)
        self.save_store = SaveStore(self.local, {}) if blind else launch(self.local, self.copy)
        return self.flush()

    def flush(self):
        writes = self.save_store.take_writes()
        if not self.full:
            self.local = apply(self.local, writes)
        if self.copy_follows:
            self.copy = apply(self.copy, writes)
        return self

    def write(self, *texts, id="a"):
        save = self.save_store.get(id)
        for text in texts:
            save.commit(save.state, {save.next_entry: {"text": text}}, label="Note")
            self.flush()
        return self

    def journals(self):
        saves = self.save_store.saves("campaign")
        return {s.summary["name"]: [entry["text"] for _, entry in s.oldest()] for s in saves}


def parted(in_copy, in_local):
    phone = Phone().write("both")
    return phone.launch(full=True).write(*in_copy).launch(blind=True).write(*in_local)


@pytest.mark.parametrize(("in_copy", "in_local"), [("x", "y"), ("xxx", "y"), ("x", "yyy")])
def test_two_lines_of_play_are_both_kept_whichever_is_longer(in_copy, in_local):
    phone = parted(in_copy, in_local).launch()
    lines = {"Ashfall": ["both", *in_local], "Ashfall (other line)": ["both", *in_copy]}
    assert phone.journals() == lines
    (notice,) = phone.save_store.notices
    assert "Play went two ways in “Ashfall”," in notice
    assert phone.local == phone.copy
    assert (phone.launch().journals(), phone.save_store.notices) == (lines, [])


@pytest.mark.parametrize("store", ["full", "copy_full"])
def test_a_line_that_one_store_cannot_take_is_kept_once(store):
    phone = parted("x", "y")
    for _ in range(3):
        phone.launch(**{store: True})
    assert [*phone.launch().journals().values()] == [["both", "y"], ["both", "x"]]


def test_setting_a_line_apart_can_stop_after_any_write():
    phone = parted(["x" * 2000] * 3, "y")
    local, copy = phone.local, phone.copy
    writes, whole = launch(local, copy).take_writes(), phone.launch().journals()
    for count in range(len(writes)):
        phone.local, phone.copy = apply(local, writes[:count]), copy
        assert phone.launch().journals() == whole


def test_a_store_that_is_only_behind_is_no_other_line_however_long_it_stays_full():
    phone = Phone().write("both")
    for number in range(3 * MOST_LAUNCHES):
        phone.launch(full=True).write(number)
    assert phone.launch().journals() == {"Ashfall": ["both", *range(3 * MOST_LAUNCHES)]}
    assert len(phone.local["a.head"].split('"launches":')[1].split("}")[0]) < 15 * MOST_LAUNCHES


@pytest.mark.parametrize("erased_in", ["local", "copy"])
def test_erasing_one_line_leaves_the_other(erased_in):
    phone = Phone()
    for store, how in ("copy", {"full": True}), ("local", {"blind": True}):
        phone.launch(**how).write(*[store] * (3 if store == erased_in else 1))
        if store == erased_in:
            phone.save_store.erase("a")
            phone.flush()
    assert [*phone.launch().journals().values()] == [list({"local", "copy"} - {erased_in})]


@pytest.mark.parametrize("seed", range(40))
def test_whatever_either_store_took_is_in_some_campaign(seed):
    dice, phone, taken = random.Random(seed), Phone(), set()
    for run in range(12):
        how = dice.choice([{}, {"full": True}, {"blind": True}, {"copy_full": True}])
        id = dice.choice(phone.launch(**how).save_store.saves("campaign")).id
        texts = [f"{run} {n}" + " long" * dice.choice([0, 400]) for n in range(dice.randrange(4))]
        phone.write(*texts, id=id)
        taken.update(texts)
    saves = phone.launch().save_store.saves("campaign")
    assert {entry["text"] for save in saves for _, entry in save.oldest()} == taken
    assert phone.local == phone.copy


def test_two_lines_of_the_library_become_one():
    phone = Phone()
    phone.save_store.create("library", {"pinned": ["a"]}, summary={}, id="b")
    phone.flush()
    for how, picks in (
        ({"full": True}, {"pinned": ["a", "x"], "bestiary": {"game": [1]}}),
        ({"blind": True}, {"pinned": ["a", "y"]}),
    ):
        phone.launch(**how).save_store.get("b").commit(picks, label="Library")
        phone.flush()
    library = phone.launch().save_store.saves("library")[0]
    assert library.state == {"pinned": ["a", "y", "x"], "bestiary": {"game": [1]}}
    library.commit({}, label="Library")
    assert phone.flush().launch().save_store.saves("library")[0].state == {}


def test_a_copy_that_is_ahead_of_a_full_store_restores_nothing():
    phone = Phone().launch(full=True).write("x")
    save_store = launch(phone.local, phone.copy | {"ahead": "yes"})
    assert save_store.notices == []
    assert contents(save_store.get("a")) == contents(phone.save_store.get("a"))


def test_the_other_line_of_an_old_save_keeps_its_name_and_its_waiting_move():
    keys = json.loads((HERE / "1" / "tiny-2d6" / "keys.json").read_text(encoding="utf-8"))
    stores = []
    for text in "Left", "Right":
        driver = Driver(dict(keys), seat="gm")
        driver.campaign = driver.app.save_store.saves("campaign")[0].id
        driver.do({"type": "Note", "text": text})
        stores.append(driver.store)
    assert launch(keys, stores[0]).saves("campaign")[1:] == []
    save_store = launch(*stores)
    driver = Driver(apply(stores[0], save_store.take_writes()), seat="gm")
    driver.campaign = save_store.saves("campaign")[1].id
    (wanted,) = parts(driver.look("question"), "Faces")
    driver.faces(" ".join("3" * wanted["count"]))
    assert driver.save.summary["name"] == "Lantern Ward (other line)"
    assert "Right" in [entry["text"] for entry in driver.entries()]
