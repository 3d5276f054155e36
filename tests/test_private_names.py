"""No test imports, replaces or deletes a private name. Ruff refuses the plain use of one."""

import ast
from pathlib import Path

import pytest

PATCHERS = ("setattr", "delattr", "getattr")


def names_reached(node):
    """Return the names that an import asks for, or that a call such as `setattr` has in quotes."""
    if isinstance(node, ast.ImportFrom):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(PATCHERS):
        quoted = [each.value for each in node.args[:2] if isinstance(each, ast.Constant)]
        return [name for text in quoted for name in str(text).split(".")]
    return []


def private_names_in(source):
    names = (name for node in ast.walk(ast.parse(source)) for name in names_reached(node))
    return [name for name in names if name.startswith("_") and not name.endswith("__")]


def test_no_test_reaches_a_private_name():
    files = Path(__file__).parent.rglob("*.py")
    found = {str(file): private_names_in(file.read_bytes()) for file in files}
    assert {file: names for file, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from sixfold.dice import roll, _secret",
        "monkeypatch.setattr(Host, '_secret', None)",
        "monkeypatch.delattr('sixfold.dice._secret')",
    ],
)
def test_a_private_name_is_found_however_it_is_reached(source):
    assert private_names_in(source) == ["_secret"]
