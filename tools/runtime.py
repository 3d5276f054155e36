"""This module puts Python in the site: Pyodide, PyScript, the standard library and the wheels."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TypedDict

from tools.archives import write_xz
from tools.cache import cached, fingerprint
from tools.imports import imported_by_wheel, imports_of
from tools.node import run_script
from tools.paths import NODE_MODULES, TOOLS, WEB
from tools.stdlib import Stdlib
from tools.wheels import library_wheels, rules_wheel

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"
ENTRY = WEB / "workers" / "main.py"
# A first roll needs none of these. LATE in main.py names the modules that wait for them.
LATE = ("markdown_it_py", "mdurl")


class File(TypedDict):
    """A `File` tells the browser where a file is and how to verify it."""

    url: str
    size: int
    sha256: str


class Files(TypedDict):
    """`Files` mirrors `RuntimeFiles` in web/src/runtime/worker-messages.ts."""

    pyscript: list[File]
    wasm: File
    stdlib: File
    micropip: File
    wheels: list[File]
    late: list[File]
    entry: File


class Runtime(TypedDict):
    """A `Runtime` holds what the shell and its workers must know to start Python."""

    files: Files
    # This becomes PYODIDE in web/workers/interpreter.ts.
    pyodide: dict[str, object]


def add_runtime(site: Path, rules: Path) -> Runtime:
    """Copy the runtime's files into the site, and describe them.

    Each part gets a folder named after its contents, so an update fetches only what changed.
    """

    def add(part: str, *sources: Path) -> list[File]:
        folder = site / "runtime" / f"{part}-{fingerprint(*sources)}"
        folder.mkdir(parents=True)
        return [describe(shutil.copyfile(path, folder / path.name), site) for path in sources]

    libraries = _compiled_libraries(library_wheels())
    with tempfile.TemporaryDirectory() as scratch:
        wheel = rules_wheel(rules, Path(scratch))
        (stdlib,) = add("stdlib", _trimmed_stdlib(libraries, imported_by_wheel(wheel)))
        wheels = add("rules", _compiled_rules(wheel))
        # Some hosts would run a .py file instead of sending it, and pip would compile it.
        (entry,) = add("entry", shutil.copyfile(ENTRY, Path(scratch, "main.py.txt")))
    (micropip,) = add("micropip", *libraries.glob("micropip-*.xz"))
    late: list[File] = []
    for path in sorted(set(libraries.glob("*.whl.xz")) - set(libraries.glob("micropip-*"))):
        name = path.name.split("-")[0]
        if name in LATE:
            late += add(name, path)
        else:
            wheels += add(name, path)
    scripts = PYODIDE / "pyodide.mjs", PYODIDE / "pyodide.asm.mjs"
    loader, emscripten, wasm = add("pyodide", *scripts, _compressed(PYODIDE / "pyodide.asm.wasm"))
    # With its plugins turned off, PyScript loads no other chunk.
    chunks = [next(PYSCRIPT.glob(f"dist/{name}.js")) for name in ("core", "core-*", "error-*")]
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    files = Files(
        pyscript=add("pyscript", *chunks),
        wasm=wasm,
        stdlib=stdlib,
        micropip=micropip,
        wheels=wheels,
        late=late,
        entry=entry,
    )
    lock = {"info": info, "packages": {}}
    pyodide = {"loader": loader["url"], "emscripten": emscripten["url"], "lock": lock}
    return Runtime(files=files, pyodide=dict(pyodide))


def describe(path: Path, site: Path) -> File:
    """Return the address, size and hash of a file in the site."""
    data = path.read_bytes()
    url = path.relative_to(site).as_posix()
    return File(url=url, size=len(data), sha256=hashlib.sha256(data).hexdigest())


def _compressed(path: Path) -> Path:
    key = fingerprint(path, TOOLS / "archives.py")
    return next(cached("packed", key, partial(write_xz, path)).iterdir())


def _compile(wheels: Path, out: Path, **more: Path) -> None:
    """Compile the wheels inside Pyodide, and leave them in `out`, compressed."""
    run_script("compile.mjs", {"tools": TOOLS, "wheels": wheels, "out": out, **more})
    for wheel in list(out.glob("*.whl")):
        write_xz(wheel, out)
        wheel.unlink()


def _compiler_fingerprint() -> str:
    """Return a hash of everything that decides what the compiler writes."""
    modules = ("archives", "bytecode", "imports", "minify", "runtime")
    steps = [TOOLS / f"{name}.py" for name in modules]
    return fingerprint(PYODIDE / "package.json", WEB / "scripts" / "compile.mjs", *steps)


def _compiled_rules(wheel: Path) -> Path:
    key = fingerprint(_compiler_fingerprint(), wheel)
    return next(cached("rules", key, partial(_compile, wheel.parent)).iterdir())


def _compiled_libraries(wheels: list[Path]) -> Path:
    """Return a folder with the libraries and the whole standard library as bytecode."""

    def make(folder: Path) -> None:
        print("Compiling Python to bytecode (once)", flush=True)
        _compile(wheels[0].parent, folder, stdlib=folder)
        imported = sorted(set().union(*map(imported_by_wheel, wheels)))
        (folder / "imported.json").write_text(json.dumps(imported), "utf-8")

    return cached("bytecode", fingerprint(_compiler_fingerprint(), *wheels), make)


def _trimmed_stdlib(libraries: Path, imported_by_rules: Iterable[str]) -> Path:
    """Return a compressed standard library that has only the modules that can be imported."""
    stdlib = Stdlib(libraries)
    imported = json.loads((libraries / "imported.json").read_text("utf-8"))
    imported += [found.name for found in imports_of(ENTRY.read_bytes(), ENTRY.name)]
    paths = stdlib.reached_from([*imported, *imported_by_rules])

    def make(folder: Path) -> None:
        archive = folder / "python_stdlib.zip"
        stdlib.write(paths, archive)
        write_xz(archive, folder)
        archive.unlink()

    return next(cached("stdlib", fingerprint(libraries.name, *paths), make).iterdir())
