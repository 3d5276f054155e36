"""These tests run the commands as a terminal would."""

import io
import json
import os
import subprocess
import sys

import pytest

from sixfold.cli import main


@pytest.fixture
def run(capsys):
    def output(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return output


def test_roll_adds_up_given_faces(run):
    assert run("roll", "3d6kh2", "+", "1", "--faces", "2,4,6") == "3d6kh2+1: [(2), 4, 6] + 1 = 11\n"


@pytest.mark.parametrize(
    ("arguments", "total"),
    [(["-1+d6", "--faces", "4"], 3), (["-d6", "--faces=4"], -4), (["2dF", "--faces", "-1,-1"], -2)],
)
def test_a_roll_or_a_face_may_start_with_a_minus(run, arguments, total):
    assert json.loads(run("roll", *arguments, "--json"))["total"] == total


def test_odds_as_json_are_exact_fractions(run):
    assert json.loads(run("odds", "2d2", "--json")) == {"2": "1/4", "3": "1/2", "4": "1/4"}


def test_odds_show_a_histogram_with_the_mean(run):
    lines = run("odds", "2d2").splitlines()
    assert lines[2].split() == ["3", "50.00%", "75.00%", "#" * 40]
    assert lines[-1] == "Mean 3.00"


def test_exploding_odds_state_their_depth_beside_the_json(capsys):
    assert main(["odds", "d6!", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["7"] == "1/36"
    assert "depth of 7" in err


def test_table_prints_what_a_file_holds(run, tmp_path):
    path = tmp_path / "loot.txt"
    path.write_text("1-3 Rope\n4-6 Oar")
    rows = [{"low": 1, "high": 3, "text": "Rope"}, {"low": 4, "high": 6, "text": "Oar"}]
    assert json.loads(run("table", str(path), "--json")) == [
        {"name": "loot", "dice": "1d6", "rows": rows, "warnings": []}
    ]


def test_table_reads_standard_input_and_shows_warnings(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"d4 Loot\n1-2 Rope\n4 Oar")))
    assert run("table", "-").splitlines() == [
        "Loot (1d4)",
        "1-2 Rope",
        "4 Oar",
        "Warning: No row covers 3, before row 4 “Oar”.",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required: COMMAND"),
        (["juggle"], "invalid choice"),
        (["roll"], "required: EXPR"),
        (["roll", "-1+d6?"], "position 6"),
        (["roll", "2d6", "--faces", "1"], "Too few faces"),
        (["roll", "2d6", "--faces", "1,2,3"], "Too many faces"),
        (["roll", "2d6", "--faces", "1,7"], "7 is not a face"),
        (["roll", "2d6", "--faces", "a,b"], "whole numbers"),
        (["odds", "1000d1000"], "too long"),
        (["table", "no\nsuch.txt"], "Cannot read no such.txt"),
        (["table", "."], "Cannot read"),
    ],
)
def test_a_refusal_exits_2_with_one_line(capsys, arguments, cause):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_the_package_runs_as_a_module_in_an_ascii_terminal():
    command = [sys.executable, "-m", "sixfold", "roll", "2*3"]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=True)
    assert done.stdout.endswith("= 6\n")


STEERING = "a\x1b[2J\x9b\x07\u202eb"


@pytest.mark.parametrize(
    "arguments",
    [
        ["table", STEERING],
        ["table", "loot.txt", STEERING],
        ["table", f"--{STEERING}", "loot.txt"],
        ["roll", "\x1b[2J"],
        ["odds", "\x1b[2J"],
        [STEERING],
    ],
)
def test_an_escape_in_an_argument_is_shown_and_not_sent(capsys, arguments):
    assert main(arguments) == 2
    message = capsys.readouterr().err.removesuffix("\n")
    assert message.isprintable()


def test_a_missing_file_is_named_with_its_escapes_spelled_out(capsys):
    main(["table", f"é{STEERING}"])
    assert r"Cannot read éa\x1b[2J\x9b\x07\u202eb:" in capsys.readouterr().err


def test_the_folder_of_a_written_site_is_named_safely(run, tmp_path, monkeypatch):
    (tmp_path / "built").mkdir()
    monkeypatch.setattr("sixfold.cli.site.BUILT_SITE", tmp_path / "built")
    assert run("site", str(tmp_path / "a\x9b2J")).endswith("a\\x9b2J\n")


def test_a_table_named_after_its_file_sends_no_escape(run, tmp_path):
    path = tmp_path / "a\x9b2J.txt"
    path.write_text("1-3 Rope\n4-6 Oar")
    assert run("table", str(path)).splitlines()[0] == "a2J (1d6)"
