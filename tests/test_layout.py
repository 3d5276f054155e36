"""Folders stay small enough to take in at a glance, and the rules tests mirror the package."""

import re
from collections import Counter

import pytest

from tools.cache import files_in
from tools.paths import ROOT, RULES

MOST_MODULES = 22
RULES_TESTS = ROOT / "tests" / "rules"


def modules_by_folder(top):
    modules = [file for file in files_in(top) if file.suffix in (".py", ".ts", ".tsx", ".css")]
    assert modules
    return Counter(file.parent.relative_to(top).as_posix() for file in modules)


@pytest.mark.parametrize("top", ["rules/sixfold", "web/src", "tools", "tests"])
def test_no_folder_has_much_more_than_twenty_modules(top):
    counts = modules_by_folder(ROOT / top)
    assert {folder: count for folder, count in counts.items() if count > MOST_MODULES} == {}


def test_each_folder_of_rules_tests_mirrors_a_folder_of_the_package():
    package = modules_by_folder(RULES / "sixfold")
    assert [folder for folder in modules_by_folder(RULES_TESTS) if folder not in package] == []


def test_every_stylesheet_is_imported():
    shell = ROOT / "web" / "src"
    imported = set()
    for file in files_in(shell):
        paths = re.findall(r'import "(\.[^"]+\.css)"', file.read_text(encoding="utf-8"))
        imported.update((file.parent / path).resolve() for path in paths)
    assert [file.name for file in shell.rglob("*.css") if file not in imported] == []
