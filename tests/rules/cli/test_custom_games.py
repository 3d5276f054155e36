"""The commands print, check and give the odds of custom games."""

import json
import os
import subprocess
import sys

import pytest

from sixfold import Adventure, custom
from sixfold.cli import main
from sixfold.custom import description as d


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def output(line, game=None):
        if game:
            (tmp_path / "mine").write_text(json.dumps(custom.to_data(game)))
        return main(line.split()), *capsys.readouterr()

    return output


def test_a_printed_template_is_checked_weighed_and_played_as_a_file(run, tmp_path):
    _, text, _ = run("game percentile")
    (tmp_path / "my.json").write_text(json.dumps(json.loads(text), sort_keys=True))
    assert run("game my.json") == (0, text, "")
    _, out, _ = run("odds my.json --check hold-on --set endure=+30 --json")
    assert json.loads(out) == {"Shaken": "7/10", "Steady": "3/10"}
    assert Adventure("my.json").play(faces=[1]).outcome == "Extreme"


def test_odds_name_the_values_that_they_assume(run):
    assert run("odds Three-Bands")[1].splitlines() == [
        "Take a risk, Stat 1, Edge 0",
        "Miss    27.78%  5/18",
        "Mixed   44.44%  4/9",
        "Full    27.78%  5/18",
    ]


@pytest.mark.parametrize(
    ("line", "odds"),
    [
        ("three-bands --set Stat=−5", {"Miss": "35/36", "Mixed": "1/36"}),
        ("roll-under --check FIGHT --set Stat=25", {"Failure": "1/20", "Success": "19/20"}),
        ("step-die --set Sides=d20", {"Disaster": "1/10", "Setback": "1/10", "Success": "4/5"}),
        ("count-sixes --set Dice=0", {"Failure": "1/1"}),
    ],
)
def test_an_input_may_be_set_beyond_the_sheets_range(run, line, odds):
    assert json.loads(run(f"odds {line} --json")[1]) == odds


def test_a_roll_is_a_roll_even_beside_a_file_of_its_name(run, tmp_path):
    (tmp_path / "d2").write_text("{}")
    assert json.loads(run("odds d2 --json")[1]) == {"1": "1/2", "2": "1/2"}


def test_a_gap_and_a_namesake_are_warned_of_and_keep_their_odds(run):
    game = custom.template("three-bands")
    miss, mixed, _ = game.checks[0].results
    miss.when, mixed.name = [d.When(high=5)], "Miss"
    code, out, err = run("odds mine --json", game)
    shares = {"Miss": "1/6", "Miss (2)": "4/9", "Full": "5/18", "No result": "1/9"}
    assert (code, json.loads(out)) == (0, shares)
    assert "Warning: checks.risk.results: No result covers a total of 6.\n" in err
    assert run("game mine") == (0, custom.write(game), err)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("game", "dark-dice"),
        ("game three-band", "The templates are three-bands"),
        ("game .", "Cannot read"),
        ("game mine", "checks.risk.edge: The edge uses an input"),
        ("odds mine", "checks.risk.edge: The edge uses an input"),
        ("odds lost.json", "no template or file “lost.json”"),
        ("odds three-band", "three-bands"),
        ("odds fengrave --set a=1", "for a template or a game file"),
        ("odds hits --check run", "has no check “run”. It has Run it, Take down."),
        ("odds hits --set Die=1", "has no input “Die”. It has Pool, Needed."),
        ("odds hits --set Dice", "as in Stat=1"),
        ("odds hits --set Dice=1.5", "whole number"),
        ("odds hits --set Pool=1 --set pool=2", "Pool is set twice"),
        ("odds hits --set Dice=101", "at most 100 dice"),
        ("odds step-die --set Sides=0", "from 1 to 1,000 sides"),
        ("odds roll-under --set Edge=99", "can still be rolled"),
    ],
)
def test_a_refusal_exits_2_with_one_line(run, line, cause):
    game = custom.template("three-bands")
    game.checks[0].inputs.pop()
    code, out, err = run(line, game)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_game_is_printed_in_utf_8_whatever_the_terminal():
    command = [sys.executable, "-m", "sixfold", "game", "yes-and"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, capture_output=True, env=environment, check=True)
    assert "“Yes, and”" in custom.read(done.stdout).tagline
