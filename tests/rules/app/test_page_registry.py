"""Every page that is written can be opened."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import sixfold.app
from sixfold.app.page_registry import page

SOURCES = [path.read_text("utf-8") for path in Path(sixfold.app.__file__).parent.rglob("*.py")]


def test_each_page_has_a_name_of_its_own_and_a_module_that_the_registry_lists():
    written = [name for source in SOURCES for name in re.findall(r'@page\(\s*"([\w-]+)"', source)]
    # A new interpreter knows only the pages that the registry itself imports.
    code = "from sixfold.app.page_registry import PAGES; print(*PAGES)"
    found = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert sorted(written) == sorted(found)


def test_a_page_must_say_what_a_phone_may_do_with_it():
    with pytest.raises(TypeError, match="on_phone"):
        page("unsaid")
