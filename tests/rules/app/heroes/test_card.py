"""The Sheet tab's card, and the start screen's Continue."""

import runpy
from pathlib import Path

import pytest

from sixfold.app.ago import DAY, HOUR, MINUTE, ago
from sixfold.games import GAMES
from tests.helpers.driver import Driver, a_page, parts

EXAMPLE = Path(__file__).parents[4] / "docs" / "examples" / "nerve.py"


def lines(driver):
    return {line["title"]: line for line in parts(driver.look("card"), "Listing")}


def set_up_by(driver, line, over=None):
    """The page that a tap on the line leads to."""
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


@pytest.mark.parametrize("game", GAMES)
def test_a_card_has_no_fields_and_shows_every_track_line_and_move_of_the_sheet(game):
    driver = Driver.playing(game)
    driver.submit(a_page("sheet", values={"notes": "Owes the ferryman"}))
    card, sheet = driver.look("card"), driver.look("sheet")
    fields = ("Text", "Number", "Switch", "Choice", "Adder", "Item")
    assert [field for kind in fields for field in parts(card, kind)] == []
    assert [*parts(card, "Meter")] == [*parts(sheet, "Meter")]
    assert all(act in [*parts(card, "Act")] for act in parts(sheet, "Act"))
    names = {next(parts(item, "Text"))["value"] for item in parts(sheet, "Item")}
    assert names <= lines(driver).keys()
    assert "Owes the ferryman" in [prose["text"] for prose in parts(card, "Prose")]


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
    left = lines(driver)["Longbow"]["action"]["values"]
    driver.act("new-foe")
    page = set_up_by(driver, lines(driver)["Dagger"], over=left)
    chosen = picked(driver.look(page))
    assert "Melee" in chosen
    assert any(label.startswith("Dagger") for label in chosen)


def test_a_game_that_the_card_has_never_met_gets_its_tiles_and_tracks(monkeypatch):
    monkeypatch.setitem(GAMES, "nerve", runpy.run_path(str(EXAMPLE))["GAME"])
    driver = Driver.playing("nerve")
    assert [(name, line["line"]) for name, line in lines(driver).items()] == [("Nerve", "2")]
    assert [meter["label"] for meter in parts(driver.look("card"), "Meter")] == ["Luck"]


def test_the_editor_goes_with_its_hero_and_never_turns_into_anothers():
    driver = Driver.playing()
    driver.act("new-hero", {"name": "Second"})
    editor = driver.look("card")["beside"][0]["action"]["page"]
    driver.tap(editor, "Remove hero")
    assert driver.look(editor) is None
    assert [hero["name"] for hero in driver.state["heroes"]] == ["Second"]


def test_continue_offers_the_last_campaign_played_and_never_just_dice():
    driver = Driver.playing("fengrave")
    driver.campaign, driver.now = "", driver.now + DAY
    driver.submit(a_page("game", "tiny-2d6"), "quick")
    last, state = driver.campaign, driver.state
    driver.campaign, driver.now = "", driver.now + 9 * DAY
    driver.submit(a_page("just-dice"), "open")
    panel = driver.look("campaigns")
    assert (panel["title"], panel["main"]["action"]["campaign"]) == (state["name"], last)
    assert panel["main"]["hint"] == f"{state['heroes'][0]['name']} · Scene 1 · nine days ago"
    assert len([*parts(panel, "Listing")]) == 2


@pytest.mark.parametrize(
    ("passed", "zone", "words"),
    [
        (-HOUR, 0, "just now"),
        (45 * MINUTE, 0, "45 minutes ago"),
        (90 * MINUTE, 0, "an hour ago"),
        (8 * HOUR, 0, "eight hours ago"),
        (8 * HOUR, -300, "yesterday"),
        (13 * DAY, 0, "13 days ago"),
        (21 * DAY, 0, "three weeks ago"),
        (100 * DAY, 0, "three months ago"),
        (400 * DAY, 0, "a year ago"),
    ],
)
def test_time_is_told_in_words_by_the_players_own_calendar(passed, zone, words):
    noon = 20_000 * DAY + 12 * HOUR
    assert ago(noon - passed, noon, zone) == words
