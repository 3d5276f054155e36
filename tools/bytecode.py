"""Compile Python for the browser. Runs inside Pyodide, whose bytecode is its version's own."""

import ast
import importlib.util
import json
import marshal
import re
import sys
from pathlib import Path
from zipfile import ZipFile

from tools.archives import write_zip
from tools.imports import imports_of, ships

# The header of a .pyc that is never compared with a source file (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# These never read a function's annotations, which compile to a second function beside each.
UNANNOTATED = ("icepool/", "markdown_it/", "sixfold/")
# With the games and what these import, all that a first roll needs of the rules.
FIRST_PAGES = ("sixfold.app.home.start", "sixfold.app.play.story", "sixfold.app.play.dock")
A_GAME = re.compile(r"sixfold/games/\w+/starters\.py")


def read_zip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def compiled(sources: dict[str, bytes], optimize: int = 2) -> dict[str, bytes]:
    """The same files, each module as bytecode, by default without docstrings or asserts."""
    files = {}
    for path, data in sources.items():
        if not ships(path):
            continue
        if path.endswith(".py"):
            tree = ast.parse(data, path)
            if path.startswith(UNANNOTATED):
                _drop_annotations(tree)
            code = compile(tree, path, "exec", optimize=optimize)
            files[path + "c"] = HEADER + marshal.dumps(code)
        elif not path.endswith(".pyi"):
            files[path] = data
    return files


def _drop_annotations(tree: ast.AST) -> None:
    """Those of functions alone: a dataclass is made from its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def compile_stdlib(out: Path, booted: list[str]) -> None:
    """The whole standard library, with what each module imports."""
    sources = read_zip(Path(next(entry for entry in sys.path if entry.endswith(".zip"))))
    write_zip(out / "stdlib.zip", compiled(sources))
    graph = {
        path + "c": sorted(imports_of(source, path))
        for path, source in sources.items()
        if path.endswith(".py")
    }
    (out / "imports.json").write_text(json.dumps({"booted": booted, "files": graph}))


def _rules(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Bytecode for a first roll. The rest stays source, at half the size, for the snapshot."""
    waiting = [
        *FIRST_PAGES,
        *(path[:-3].replace("/", ".") for path in sources if A_GAME.match(path)),
    ]
    first: dict[str, bytes] = {}
    while waiting:
        module = waiting.pop()
        stem = module.replace(".", "/")
        for path in {f"{stem}.py", f"{stem}/__init__.py"} & sources.keys():
            first[path] = sources.pop(path)
            waiting += [
                found.name for found in imports_of(first[path], path) if not found.in_function
            ]
            waiting.append(module.rpartition(".")[0])
    # They keep their asserts, as where they are tested.
    return sources | compiled(first, optimize=0)


def compile_wheel(wheel: Path, out: Path) -> None:
    """The same wheel as bytecode, tagged for this interpreter alone."""
    tag = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
    name, version = wheel.name.split("-")[:2]
    files = (_rules if name == "sixfold" else compiled)(read_zip(wheel))
    info = f"{name}-{version}.dist-info"
    # The long description is a README that nobody reads in a browser's memory.
    files[f"{info}/METADATA"] = files[f"{info}/METADATA"].split(b"\n\n")[0] + b"\n"
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode()
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in files).encode()
    write_zip(out / f"{name}-{version}-{tag}.whl", files)


def main(mounted: Path, booted: list[str]) -> None:
    if (mounted / "stdlib").exists():
        compile_stdlib(mounted / "stdlib", booted)
    for wheel in sorted(mounted.glob("wheels/*.whl")):
        compile_wheel(wheel, mounted / "out")
