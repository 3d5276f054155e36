"""epubcheck finds no fault in a book, whatever its game and whatever was typed in it."""

import os
import re
import subprocess
from dataclasses import replace

import pytest

from sixfold.book.epub import as_epub
from sixfold.book.model import Book
from sixfold.games import GAMES
from tests.helpers import own_rules
from tests.helpers.books import (
    FACE,
    FORBIDDEN,
    JPEG_URL,
    MARKUP,
    NOON,
    PICTURES,
    RIGHT_TO_LEFT,
    full_book,
    saved,
)
from tests.helpers.driver import Driver
from tests.helpers.transfers import edit
from tools import browsers, debian

# epubcheck takes one book at a time, and seconds to start. So Rhino calls it for each book in turn.
CHECK_EACH = """
for each (path in arguments) {
  status = new com.adobe.epubcheck.tool.EpubChecker().run([path, "--quiet", "--failonwarnings"]);
  print("Checked " + new java.io.File(path).getName() + ": " + status);
}
"""


def played(driver):
    """Play two scenes, and return the EPUB that the app saves."""
    edit(driver, 1, portrait=FACE)
    for move in ("dice", "ask", "spark", "scene", "dice"):
        driver.act(move, text="Is the lamp out?")
    driver.do({"type": "Note", "text": f"{MARKUP}\n{RIGHT_TO_LEFT}"})
    return saved(driver, "Save as EPUB", pictures={FACE: JPEG_URL})[1]


def test_epubcheck_passes_every_kind_of_book_and_fails_a_broken_one(tmp_path):
    if missing := browsers.missing_for_epubcheck():
        stop = pytest.fail if os.environ.get("CI") and debian.is_running() else pytest.skip
        stop(f"This needs Debian's {' and '.join(missing)}.")
    by_hand = {
        "empty": Book(uid="", cover="dice", title="", subtitle=""),
        "blank": full_book(lambda _: " ", "tiles"),
        "whole": full_book(),
        "hostile": full_book(lambda _: f"{MARKUP}{FORBIDDEN}\r\n{RIGHT_TO_LEFT}"),
        "long-title": replace(full_book(), title="W" * 300),
    }
    books = {game: played(Driver.playing(game)) for game in GAMES}
    books["custom"] = played(own_rules.playing())
    books |= {name: as_epub(book, PICTURES, NOON) for name, book in by_hand.items()}
    books["broken"] = books["whole"].replace(b"picture-1.jpg", b"picture-9.jpg")
    for name, epub in books.items():
        (tmp_path / f"{name}.epub").write_bytes(epub)
    (tmp_path / "check.js").write_text(CHECK_EACH)

    jars = os.pathsep.join(browsers.EPUBCHECK)
    rhino = [
        "java",
        "-XX:TieredStopAtLevel=1",
        "-cp",
        jars,
        "org.mozilla.javascript.tools.shell.Main",
    ]
    command = [*rhino, "check.js", *(f"{name}.epub" for name in books)]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    statuses = dict(re.findall(r"Checked (\S+)\.epub: (\d+)", ran.stdout))
    assert statuses == dict.fromkeys(books, "0") | {"broken": "1"}, ran.stdout + ran.stderr
