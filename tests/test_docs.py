"""The manual names only files that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
# A path may begin at any of these.
BASES = [ROOT, ROOT / "rules" / "sixfold", ROOT / "web" / "src", ROOT / "docs"]
SOURCE_PATH = re.compile(r"`((?:[\w-]+/)+[\w.-]+\.(?:py|tsx?|css)|(?:rules|web/src|tests)/[\w/]+)`")
LINK = re.compile(r"\]\(([\w./-]+)(?:#[\w-]+)?\)")
# The reader of docs/adding-a-game.md is told to make this.
TO_BE_MADE = {"rules/sixfold/games/nerve/__init__.py"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_path_and_link_leads_to_a_file(page):
    text = page.read_text(encoding="utf-8")
    paths = set(SOURCE_PATH.findall(text)) - TO_BE_MADE
    assert [path for path in paths if not any((base / path).exists() for base in BASES)] == []
    assert [link for link in LINK.findall(text) if not (page.parent / link).exists()] == []
