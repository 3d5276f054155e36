import re
from pathlib import Path

import pytest

from sixfold.games import GAMES
from tools import shell_types
from tools.imports import imports_of

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "rules" / "sixfold"
BLIND = [
    ROOT / "web" / "src",
    *(PACKAGE / name for name in ("engine", "dice", "tables", "saves", "journal", "sparks")),
]
# From the top down. A module may import its own part, and any part on a lower line.
LAYERS = [
    {"__init__", "__main__"},
    {"adventure", "cli"},
    {"app"},
    {"preparation"},
    {"sharing"},
    {"games"},
    {"made"},
    {"engine"},
    {"journal", "saves", "sparks", "tables"},
    {"dice"},
    {"budget"},
    {"errors"},
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}


def wrong_imports(path, source):
    """`path` is as in the wheel: sixfold/device/tray.py."""
    own = path.split("/")[1].removesuffix(".py")
    names = (found.name.split(".") for found in imports_of(source.encode(), path))
    # What is not a part, as in `from sixfold import Adventure`, comes from the very top.
    parts = {name[1] for name in names if name[0] == "sixfold" and name[1:]}
    return sorted(part for part in parts - {own} if DEPTH.get(part, 0) <= DEPTH[own])


def sources(folder):
    files = [file for file in folder.rglob("*") if file.suffix in (".py", ".ts", ".tsx", ".css")]
    assert files
    return {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}


@pytest.mark.parametrize("folder", BLIND, ids=lambda folder: folder.name)
def test_no_game_is_named_in_the_shell_or_the_engine(folder):
    names = [name for game in GAMES.values() for name in (game.id, game.title)]
    words = "|".join(
        [*map(re.escape, names), "life energy", "freebie", "shtick", r"sixfold\.games"]
    )
    assert [name for name, text in sources(folder).items() if re.search(words, text, re.I)] == []


def test_imports_point_one_way():
    wrong = {
        path: wrong_imports(path.removeprefix("rules/"), source)
        for path, source in sources(PACKAGE).items()
        if path.endswith(".py")
    }
    assert {path: parts for path, parts in wrong.items() if parts} == {}


@pytest.mark.parametrize(
    ("source", "wrong"),
    [
        ("from sixfold.dice import roll\nfrom ..model import Row", []),
        ("from sixfold import engine", ["engine"]),
        ("from sixfold import Adventure", ["Adventure"]),
        ("from ...saves.save import Save", ["saves"]),
        ("def late():\n    import sixfold.device.tray", ["app"]),
    ],
)
def test_an_import_upwards_or_sideways_is_found_however_it_is_written(source, wrong):
    assert wrong_imports("sixfold/tables/importing/formats/lists.py", source) == wrong


def test_the_shells_types_are_pythons():
    assert shell_types.TARGET.read_text(encoding="utf-8") == shell_types.source()
