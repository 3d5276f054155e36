"""Devices share a table only if the same source built them, and say so when it did not."""

import json
import runpy
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

import sixfold
from sixfold.app.live.version import VERSION
from tests.helpers.live_table import LiveDriver, Room
from tools.wheels import rules_wheel

PACKAGE = Path(sixfold.__file__).parent


@pytest.fixture
def package(tmp_path):
    """Return a copy of the package's source."""
    compiled = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(PACKAGE, tmp_path / "sixfold", ignore=compiled)


def version_of(package):
    return runpy.run_path(str(package / "app/live/version.py"))["VERSION"]


def edit(path, old, new):
    before = path.read_bytes()
    assert old in before
    path.write_bytes(before.replace(old, new))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("games/tiny_2d6/outcomes.py", b"GETS_UP_ON = 10", b"GETS_UP_ON = 9"),
        ("campaign/campaign.py", b"session: int = 1", b"session: int = 0"),
        ("app/live/messages.py", b"leaving: bool", b"left: bool"),
    ],
    ids=["a rule", "the campaign's format", "a message"],
)
def test_a_change_to_what_must_agree_changes_the_version(package, file, old, new):
    assert version_of(package) == VERSION
    edit(package / file, old, new)
    assert version_of(package) != VERSION


def test_line_ends_and_what_no_browser_has_leave_the_version_alone(package):
    edit(package / "games/tiny_2d6/moves.py", b"\n", b"\r\n")
    (package / "cli/another_command.py").write_text("")
    assert version_of(package) == VERSION


def test_the_browsers_wheel_has_the_version_of_its_source_without_needing_the_source(tmp_path):
    with ZipFile(rules_wheel(PACKAGE.parent, tmp_path)) as wheel:
        wheel.extractall(tmp_path)
    shutil.rmtree(tmp_path / "sixfold/games")
    assert version_of(tmp_path / "sixfold") == VERSION


def is_refused_by_release(number, message):
    """Make the comparison with which the numbered releases began to read a message."""
    return json.loads(message["text"]).get("version", number) != number


@pytest.mark.parametrize("number", [2, 3])
def test_a_phone_on_a_numbered_release_is_turned_away_and_both_screens_say_why(number):
    host = Room().host
    host.peers = ["old"]
    reply = host.ask(received=[{"peer": "old", "text": json.dumps({"version": number})}])
    assert "different versions" in reply["notices"][0] and reply["hang_up"] == ["old"]
    assert is_refused_by_release(number, reply["outgoing"][0])


@pytest.mark.parametrize("number", [2, 3])
def test_a_host_on_a_numbered_release_turns_a_phone_away_and_both_screens_say_why(number):
    phone = LiveDriver(Room())
    phone.peers = ["old"]
    assert is_refused_by_release(number, phone.ask()["outgoing"][0])
    answer = json.dumps({"version": number, "farewell": "Go away."})
    reply = phone.ask(received=[{"peer": "old", "text": answer}])
    assert "different versions" in reply["notices"][0] and reply["hang_up"] == ["old"]
