"""`sixfold table` reads and rolls the tables in files."""

import json

import pytest

from sixfold.cli import main


@pytest.fixture
def vault(tmp_path):
    (tmp_path / "Trip.md").write_text("# Trip\n1-5: [[Gems]] and [[1d4]] rats\n6: [[Wolves]]")
    (tmp_path / "Gems.csv").write_text("d2,Gems\n1,Jet\n2,Opal")
    (tmp_path / ".hidden.md").write_text("1. No\n2. Never")
    return tmp_path


def test_a_roll_follows_links_with_the_faces_given(vault, capsys):
    assert main(["table", str(vault), "--roll", "trip", "--faces", "3,2,4", "--json"]) == 0
    rolled = json.loads(capsys.readouterr().out)
    assert (rolled["name"], rolled["total"], rolled["text"]) == ("Trip", 3, "Opal and 4 rats")
    assert main(["table", str(vault / "Gems.csv"), "--faces", "1", "--roll"]) == 0
    assert capsys.readouterr().out == "Gems (1d2 = 1): Jet\n"


def test_a_link_that_leads_nowhere_is_listed(vault, capsys):
    assert main(["table", f"{vault}/", "--json"]) == 0
    gems, trip = json.loads(capsys.readouterr().out)
    assert (gems.get("dead_links"), trip["dead_links"]) == (None, ["Wolves"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--roll", "Sky"], "Choose from: Gems, Trip"),
        (["--roll", "Trip", "--faces", "1"], "Too few faces"),
        (["--roll", "Gems", "--faces", "1,1"], "Too many faces"),
        (["--roll", "Gems", "--faces", "3"], "not a face"),
        (["--faces", "1"], "needs --roll"),
    ],
)
def test_a_roll_that_cannot_be_made_is_refused_with_the_cause(vault, capsys, arguments, cause):
    assert main(["table", f"{vault}/", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_a_roll_as_json_has_only_the_published_keys(tmp_path, capsys):
    (path := tmp_path / "loot.txt").write_text("d2 Loot\n1 Rope\n2 Oar")
    assert main(["table", str(path), "--roll", "--json"]) == 0
    keys = ["name", "expression", "total", "dice", "working", "text", "notes", "warnings", "faces"]
    assert [*json.loads(capsys.readouterr().out)] == keys
