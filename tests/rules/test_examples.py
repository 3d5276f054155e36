import ast
import doctest
import re
import runpy
from dataclasses import replace
from pathlib import Path

import pytest

import sixfold
from sixfold.app.gate import NOT_YOURS
from sixfold.app.page_registry import REGISTERED
from sixfold.cli import main
from sixfold.games import GAMES
from tests.helpers.driver import GM, Driver, a_page, parts
from tests.helpers.live_table import Room
from tests.rules.games.playing import Playing

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_page_runs_as_written():
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


def test_the_public_names_are_the_documented_ones():
    page = (DOCS / "python.md").read_text(encoding="utf-8")
    assert all(name in page and getattr(sixfold, name) for name in sixfold.__all__)


@pytest.mark.parametrize("name", ["chat_bot.py", "fights.py"])
def test_an_example_program_is_short_and_uses_only_public_names(name):
    source = (DOCS / "examples" / name).read_text(encoding="utf-8")
    nodes = [*ast.walk(ast.parse(source))]
    (ours,) = [n for n in nodes if isinstance(n, ast.ImportFrom) and "sixfold" in n.module]
    assert ours.module == "sixfold" and {each.name for each in ours.names} <= {*sixfold.__all__}
    assert [n.attr for n in nodes if isinstance(n, ast.Attribute) and n.attr[0] == "_"] == []
    assert len(source.splitlines()) < 60


def test_a_misspelt_field_is_refused_from_python():
    with pytest.raises(sixfold.Refusal, match="trait:Scavanger"):
        sixfold.Adventure("tiny-2d6").play("check", {"trait:Scavanger": "help"})


def test_a_sixth_game_needs_only_its_place_in_the_list(monkeypatch, capsys):
    game = runpy.run_path(str(DOCS / "examples" / "nerve.py"))["GAME"]
    monkeypatch.setitem(GAMES, game.id, game)
    driver = Driver.playing("nerve", real_dice=True, seat="gm")
    driver.act("check")
    assert "total 9. Success" in driver.faces("3 4")["announce"]
    driver.tap(a_page("bestiary", "0"), "Night watch")
    driver.act("harm", {"amount": 2}, actor=2)
    driver.reload()
    shown = driver.ask(pages=[*GM, "sheet", a_page("rules", "nerve")])
    assert [card["meters"][0]["now"] for card in parts(shown, "Card")] == [3, 1]
    assert ["58%\n7/12", "42%\n5/12", "93%\n1603/1728"] in [
        g["rows"][0] for g in parts(shown, "Grid")
    ]
    assert main(["odds", "nerve"]) == 0 and "7/12" in capsys.readouterr().out


@pytest.mark.parametrize("game", GAMES)
def test_the_command_line_prints_the_rules_pages_first_odds_table(game, capsys):
    assert main(["odds", game]) == 0
    title, _, *lines = capsys.readouterr().out.splitlines()
    grids = parts(Driver().look(a_page("rules", game)), "Grid")
    rows = [grid for grid in grids if grid["title"] == title][-1]["rows"]
    for line, (_, *cells) in zip(lines, rows, strict=True):
        assert line.split()[-len(cells) :] == [cell.split("\n")[1] for cell in cells]


def contributing_example(number):
    """Run one of the Python examples of CONTRIBUTING.md, and return its names."""
    page = (DOCS.parent / "CONTRIBUTING.md").read_text(encoding="utf-8")
    names = {}
    exec(re.findall(r"```python\n(.*?)```", page, re.S)[number], names)
    return names


def test_the_move_in_contributing_plays_as_written():
    game = replace(GAMES["tiny-2d6"], moves=[contributing_example(0)["FISHING"]])
    table = Playing(game, [game.hero_type()])
    assert table.act("fish", [4]).outcome == "Not a bite"
    assert table.act("fish", [4], {"net": True}).outcome == "A meal"


def test_the_page_in_contributing_is_edited_by_the_gm_and_read_on_a_phone(monkeypatch):
    monkeypatch.setitem(REGISTERED, "world-news", None)  # This takes it out again afterwards.
    contributing_example(1)
    room = Room()
    phone = room.join(1)
    room.host.submit(a_page("world-news", values={"status": "Fog"}))
    assert [each["text"] for each in parts(phone.look("world-news"), "Prose")] == ["Fog"]
    edit = {"type": "Submit", "page": a_page("world-news", values={"status": "Sun"})}
    assert phone.send(edit)["refusal"] == NOT_YOURS
