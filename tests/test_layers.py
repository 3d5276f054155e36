"""The shell and the engine know no game, and the shell's types are those of Python."""

import re
from pathlib import Path

import pytest

from sixfold.games import GAMES
from tools import shell_types

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "rules" / "sixfold"
BELOW_THE_GAMES = (
    *("open_campaign", "custom", "moves", "engine", "campaign", "ui"),
    *("dice", "tables", "saves", "journal", "sparks"),
)
FOLDERS_THAT_KNOW_NO_GAME = [ROOT / "web" / "src", *(PACKAGE / name for name in BELOW_THE_GAMES)]


def sources(folder):
    files = [file for file in folder.rglob("*") if file.suffix in (".py", ".ts", ".tsx", ".css")]
    assert files
    return {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}


@pytest.mark.parametrize("folder", FOLDERS_THAT_KNOW_NO_GAME, ids=lambda folder: folder.name)
def test_no_game_is_named_in_the_shell_or_the_engine(folder):
    names = [name for game in GAMES.values() for name in (game.id, game.title)]
    words = "|".join(
        [*map(re.escape, names), "life energy", "freebie", "shtick", r"sixfold\.games"]
    )
    assert [name for name, text in sources(folder).items() if re.search(words, text, re.I)] == []


def test_the_shells_types_are_pythons():
    assert shell_types.TARGET.read_text(encoding="utf-8") == shell_types.source()
