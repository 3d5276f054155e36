"""This module trims the standard library to what the shipped code can reach."""

import json
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile

from tools.archives import write_zip
from tools.imports import ships, within

# These are imported from C, from JavaScript or by a computed name, so no statement shows them.
HIDDEN = (
    "_pylong",
    "_strptime",
    "_sysconfigdata__emscripten_wasm32-emscripten",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_*",
    "pyodide.ffi.wrappers",
    "pyodide.http.*",
)

# The standard library imports these debuggers, prompts, processes, downloads and self-tests only
# in functions that an app never calls. One that the shipped code imports itself is still kept.
NOT_FOR_AN_APP = (
    "_pyrepl",
    "argparse",
    "code",
    "concurrent.futures.interpreter",
    "concurrent.futures.process",
    "ctypes",
    "difflib",
    "doctest",
    "ftplib",
    "getopt",
    "getpass",
    "importlib.metadata._adapters",
    "multiprocessing",
    "pdb",
    "pickle",
    "plistlib",
    "py_compile",
    "pydoc",
    "rlcompleter",
    "statistics",
    "tracemalloc",
    "unittest",
    "urllib.error",
    "urllib.request",
    "webbrowser",
)


class Stdlib:
    """A `Stdlib` reads the compiled library and the import graph that tools/bytecode.py wrote."""

    def __init__(self, folder: Path) -> None:
        self._archive = folder / "stdlib.zip"
        graph = json.loads((folder / "imports.json").read_text("utf-8"))
        self._booted: list[str] = graph["booted"]
        self._imports: dict[str, list[tuple[str, bool]]] = graph["files"]
        self._paths = {
            path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."): path
            for path in self._imports
        }

    def reached_from(self, imported: Iterable[str]) -> list[str]:
        """Return the files that Pyodide's own start and these imports can lead to."""
        waiting = [*imported, *self._booted]
        for name in HIDDEN:
            prefix = name.removesuffix("*")
            waiting += [module for module in self._paths if module.startswith(prefix)]
        seen: set[str] = set()
        while waiting:
            module = waiting.pop()
            if module in seen or module not in self._paths or not ships(module):
                continue
            seen.add(module)
            waiting.append(module.rpartition(".")[0])
            waiting += [
                name
                for name, in_function in self._imports[self._paths[module]]
                if not (in_function and within(name, NOT_FOR_AN_APP))
            ]
        return sorted(self._paths[module] for module in seen)

    def write(self, paths: list[str], out: Path) -> None:
        """Write a zip of the files at these paths."""
        with ZipFile(self._archive) as whole:
            write_zip(out, {path: whole.read(path) for path in paths})
