"""A hero's card shows the whole sheet, to read."""

import runpy
from pathlib import Path

import pytest

from sixfold.games import GAMES
from tests.helpers.driver import Driver, a_page, parts

EXAMPLE = Path(__file__).parents[4] / "docs" / "examples" / "nerve.py"


def lines(driver):
    return {line["title"]: line for line in parts(driver.look("card"), "Listing")}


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
