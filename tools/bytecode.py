"""This module compiles Python for the browser.

It runs inside Pyodide, because bytecode is specific to one version of Python.
"""

import ast
import importlib.util
import json
import marshal
import sys
from pathlib import Path
from zipfile import ZipFile

from tools.archives import write_zip
from tools.imports import imports_of, ships
from tools.minify import drop_function_annotations, minified

# A .pyc with this header is never compared with a source file (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# These never read a function's annotations, which compile to a second function beside each.
UNANNOTATED = ("icepool/", "markdown_it/")
# A first roll needs these modules, what they import, and its own game.
FIRST_ROLL = (
    "sixfold.app.home.campaign_list",
    "sixfold.app.home.start",
    "sixfold.app.play.story",
    "sixfold.app.play.dock",
    "sixfold.games.tiny_2d6",  # Games that have no oracle use this one's.
)


def read_zip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def compiled(sources: dict[str, bytes], optimize: int = 2) -> dict[str, bytes]:
    """Return the files that ship, with each module as bytecode.

    The default for `optimize` drops docstrings and asserts.
    """
    files = {}
    for path, data in sources.items():
        if not ships(path):
            continue
        if path.endswith(".py"):
            tree = ast.parse(data, path)
            if path.startswith(UNANNOTATED):
                drop_function_annotations(tree)
            if path.startswith("sixfold/"):
                _drop_columns(tree)
            code = compile(tree, path, "exec", optimize=optimize)
            files[path + "c"] = HEADER + marshal.dumps(code)
        elif not path.endswith(".pyi"):
            files[path] = data
    return files


def _drop_columns(tree: ast.AST) -> None:
    """Put all of a line's code in one place, so that the table of lines has one entry for it."""
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=0, end_col_offset=0)


def compile_stdlib(out: Path, booted: list[str]) -> None:
    """Write the whole standard library as bytecode, and a list of what each module imports."""
    sources = read_zip(Path(next(entry for entry in sys.path if entry.endswith(".zip"))))
    write_zip(out / "stdlib.zip", compiled(sources))
    graph = {
        path + "c": sorted(imports_of(source, path))
        for path, source in sources.items()
        if path.endswith(".py")
    }
    (out / "imports.json").write_text(json.dumps({"booted": booted, "files": graph}))


def _compiled_for_first_roll(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Return the rules' files, minified, with those that every first roll needs as bytecode.

    The others stay as source, which is half the size, and are compiled when the snapshot is made.
    """
    sources = {
        path: minified(source) if path.endswith(".py") else source
        for path, source in sources.items()
    }
    needed = _needed_for_first_roll(sources)
    first = {path: source for path, source in sources.items() if path in needed}
    others = {path: source for path, source in sources.items() if path not in needed}
    # The rules keep their asserts, so that they run as they do in the tests.
    return others | compiled(first, optimize=0)


def _needed_for_first_roll(sources: dict[str, bytes]) -> set[str]:
    """Return the paths of the modules in `FIRST_ROLL` and of all that they import at once."""
    waiting = list(FIRST_ROLL)
    needed: set[str] = set()
    for module in FIRST_ROLL:
        if sources.keys().isdisjoint(_paths_for(module)):
            raise LookupError(f"FIRST_ROLL names {module}, which is not in the package.")
    while waiting:
        module = waiting.pop()
        for path in _paths_for(module):
            if path in sources and path not in needed:
                needed.add(path)
                imports = imports_of(sources[path], path)
                waiting += [found.name for found in imports if not found.in_function]
                waiting.append(module.rpartition(".")[0])
    return needed


def _paths_for(module: str) -> tuple[str, str]:
    stem = module.replace(".", "/")
    return f"{stem}.py", f"{stem}/__init__.py"


def compile_wheel(wheel: Path, out: Path) -> None:
    """Write the wheel to `out` as bytecode, tagged for this interpreter alone."""
    tag = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
    name, version = wheel.name.split("-")[:2]
    sources = read_zip(wheel)
    files = _compiled_for_first_roll(sources) if name == "sixfold" else compiled(sources)
    info = f"{name}-{version}.dist-info"
    # The long description is a README that nobody reads in a browser's memory.
    files[f"{info}/METADATA"] = files[f"{info}/METADATA"].split(b"\n\n")[0] + b"\n"
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode()
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in files).encode()
    write_zip(out / f"{name}-{version}-{tag}.whl", files)


def main(mounted: Path, booted: list[str]) -> None:
    """Compile what web/scripts/compile.mjs has mounted.

    `booted` names the modules that Pyodide imported as it started.
    """
    if (mounted / "stdlib").exists():
        compile_stdlib(mounted / "stdlib", booted)
    for wheel in sorted(mounted.glob("wheels/*.whl")):
        compile_wheel(wheel, mounted / "out")
