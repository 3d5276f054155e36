"""This module finds what Python source imports. It runs both here and inside Pyodide."""

import ast
import re
from collections.abc import Iterable, Iterator
from encodings import aliases
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

NEVER_TRUE = {"__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING", "False"}
# These serve other platforms, other formats or a missing C module. Neither they nor their imports
# are shipped.
NEVER_RUN = (
    "_py_abc",
    "_pydatetime",
    "_threading_local",
    "asyncio.windows_events",
    "cattr",
    "cattrs.preconf",
    "markdown_it.cli",
    "micropip._compat._compat_not_in_pyodide",
    "micropip._vendored.packaging.src.packaging.licenses",
    "micropip._vendored.packaging.src.packaging.metadata",
)
QUOTED_WORD = re.compile(rb"""["']([\w-]+)["']""")


class Import(NamedTuple):
    """An `Import` names something imported, and says whether that happens inside a function."""

    # `from a import b` gives both a and a.b, since b may be a module.
    name: str
    in_function: bool


def within(module: str, packages: Iterable[str]) -> bool:
    """Return whether the module is one of the packages or is inside one."""
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def ships(path: str) -> bool:
    """Return whether a file or module is sent to the browser."""
    return not within(path.replace("/", "."), NEVER_RUN)


def imports_of(source: bytes, path: str) -> set[Import]:
    """Return the imports in the source that can run, with relative names made absolute."""
    package = ".".join(path.split("/")[:-1])
    return set(_walk(ast.parse(source, path), package, in_function=False))


def imported_by_wheel(wheel: Path) -> set[str]:
    """Return every module that a wheel may import, along with some names that are not modules."""
    names: set[str] = set()
    with ZipFile(wheel) as archive:
        for path in archive.namelist():
            if path.endswith(".py") and ships(path):
                source = archive.read(path)
                names |= {found.name for found in imports_of(source, path)}
                names |= _codecs_named(source)
    return names


def _codecs_named(source: bytes) -> set[str]:
    """Return a codec's module for each quoted word, since `decode("cp1252")` imports one."""
    words = {word.decode().lower().replace("-", "_") for word in QUOTED_WORD.findall(source)}
    return {f"encodings.{aliases.aliases.get(word, word)}" for word in words}


def _walk(node: ast.AST, package: str, *, in_function: bool) -> Iterator[Import]:
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Import):
        yield from (Import(alias.name, in_function) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield Import(module, in_function)
        yield from (Import(f"{module}.{alias.name}", in_function) for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE:
        children = list(node.orelse)
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        in_function = True
    for child in children:
        if not isinstance(child, ast.expr):
            yield from _walk(child, package, in_function=in_function)
