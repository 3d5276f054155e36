"""A tap on a line of the card sets up the roll that uses that very line."""

import runpy
from dataclasses import replace
from pathlib import Path

import pytest

from sixfold.engine import Move
from sixfold.games import GAMES
from tests.helpers import own_rules
from tests.helpers.driver import Driver, a_page, parts

EXAMPLE = Path(__file__).parents[4] / "docs" / "examples" / "nerve.py"


def set_up_by(driver, line, over=None):
    """Return the page that a tap on the line leads to."""
    to = line["action"]
    if to["type"] == "Open":
        return to["page"]
    return a_page("dock", to["move"], to["actor"], values=(over or {}) | to["values"])


def picked(panel):
    chips = [chip["label"] for chip in parts(panel, "Chip") if chip["value"]]
    choices = parts(panel, "Choice")
    return chips + [o["label"] for c in choices for o in c["options"] if o["value"] == c["value"]]


def add(driver, **phrases):
    for key, phrase in phrases.items():
        driver.submit(a_page("sheet", values={f"{key}.add": phrase}))


def lines_called(driver, title):
    return [line for line in parts(driver.look("card"), "Listing") if line["title"] == title]


def edit_last_line(driver, list_key, **fields):
    keys = [each["key"] for each in parts(driver.look("sheet"), "Text")]
    prefix = [key for key in keys if key.startswith(f"{list_key}.")][-1].rpartition(".")[0]
    driver.submit(a_page("sheet", values={f"{prefix}.{k}": v for k, v in fields.items()}))


def picked_by(driver, line):
    return picked(driver.look(set_up_by(driver, line)))


@pytest.mark.parametrize(
    ("game", "lists", "stats"),
    [
        ("tiny-2d6", {"traits": "check"}, []),
        ("2d6-everything", {"shticks": "check"}, []),
        ("anyone-can-try", {"skills": "check", "weapons": "attack", "spells": "cast"}, []),
        ("fengrave", {"skills": "check", "weapons": "attack"}, ["Strength", "Wisdom"]),
        ("simple-d6", {"weapons": "attack"}, ["Mind", "Body", "Spirit"]),
    ],
)
def test_a_tap_sets_up_the_roll_that_uses_the_line_even_among_namesakes(game, lists, stats):
    driver, name = Driver.playing(game), "Bow (yew)"
    add(driver, **dict.fromkeys(lists, name))
    shown = [*parts(driver.look("card"), "Listing")]
    pages = [set_up_by(driver, line) for line in shown if line["title"] == name]
    assert sorted(page["subject"] for page in pages) == sorted(lists.values())
    for line in (line for line in shown if line["title"] in (name, *stats)):
        chosen = picked(driver.look(set_up_by(driver, line)))
        assert any(label.startswith(line["title"]) for label in chosen)


def test_a_weapon_brings_its_way_of_attacking_whatever_the_dock_was_left_on():
    driver = Driver.playing("fengrave")
    add(driver, weapons="Longbow")
    add(driver, weapons="Dagger")
    left = lines_called(driver, "Longbow")[-1]["action"]["values"]
    driver.act("new-foe")
    page = set_up_by(driver, lines_called(driver, "Dagger")[-1], over=left)
    chosen = picked(driver.look(page))
    assert "Melee" in chosen
    assert any(label.startswith("Dagger") for label in chosen)


@pytest.mark.parametrize("game", [*GAMES, "salt"])
def test_every_tap_gives_only_values_that_its_move_takes(game):
    driver = own_rules.housed(Driver.playing(game) if game in GAMES else own_rules.playing())
    for adder in parts(driver.look("sheet"), "Adder"):
        for name in ("Longbow", "Dagger", "Dagger"):
            driver.submit(a_page("sheet", values={adder["key"]: name}))
    taps = [line for line in parts(driver.look("card"), "Listing") if line["action"]]
    assert len(taps) >= 3
    for page in (set_up_by(driver, line) for line in taps):
        form = driver.opened.form(page["actor"], None, page["values"])
        driver.opened.move(page["subject"]).prepare(form)
        assert page["values"] and form.unread() == []


def test_namesake_skills_each_roll_their_own_bonus():
    driver = Driver.playing("fengrave")
    for bonus in (2, 5):
        add(driver, skills="Juggling")
        edit_last_line(driver, "skills", bonus=bonus)
    first, second = (picked_by(driver, line) for line in lines_called(driver, "Juggling"))
    assert (first[0], second[0]) == ("Juggling +2", "Juggling +5")


def test_namesake_weapons_each_roll_their_own_dice():
    driver = Driver.playing("anyone-can-try")
    for hits in (2, 3):
        add(driver, weapons="Flail")
        edit_last_line(driver, "weapons", hits=hits)
    panels = [driver.look(set_up_by(driver, line)) for line in lines_called(driver, "Flail")]
    assert [n["value"] for n in parts(panels, "Number") if n["label"] == "Hit dice"] == [2, 3]


def test_a_line_that_no_move_uses_has_no_tap_whatever_it_is_called():
    driver = Driver.playing("fengrave")
    add(driver, skills="Shield", pieces="Shield")
    skill, armour = lines_called(driver, "Shield")
    assert skill["action"] and not armour["action"]


def test_a_renamed_line_keeps_its_roll_even_under_the_name_of_a_stat():
    driver = Driver.playing("fengrave")
    add(driver, skills="Juggling")
    (before,) = lines_called(driver, "Juggling")
    edit_last_line(driver, "skills", name="Wisdom")
    stat, skill = lines_called(driver, "Wisdom")
    assert skill["action"] == before["action"]
    assert stat["action"]["values"] == {"stat": "Wisdom"}


def test_a_game_that_lists_no_rolls_has_a_line_rolled_by_an_option_of_its_name(monkeypatch):
    nerve = runpy.run_path(str(EXAMPLE))["GAME"]

    def sheet(form, who):
        nerve.hero_sheet(form, who)
        form.phrases("tricks", "Trick", ["Bluff", "Whistle"], add="Add a trick")

    def prepare(form):
        form.choice("with", "With", {"luck": "Luck 3", "nerve": "Nerve 2"}, "luck")
        form.picks("trick", "Tricks", {0: "Bluff +1"})

    dare = Move("dare", "Dare", prepare, lambda play, plan: None, "dock")
    game = replace(nerve, hero_sheet=sheet, moves=[*nerve.moves, dare])
    monkeypatch.setitem(GAMES, "nerve", game)
    shown = parts(Driver.playing("nerve").look("card"), "Listing")
    taps = {line["title"]: line["action"] and line["action"]["values"] for line in shown}
    assert taps == {"Nerve": {"with": "nerve"}, "Bluff": {"trick:0": "on"}, "Whistle": None}
