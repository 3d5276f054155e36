"""Put Python in the site: Pyodide, PyScript, the standard library and the wheels."""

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
    url: str
    size: int
    sha256: str


class Files(TypedDict):
    """The RuntimeFiles of web/src/runtime/worker-messages.ts."""

    pyscript: list[File]
    wasm: File
    stdlib: File
    micropip: File
    wheels: list[File]
    late: list[File]
    entry: File


class Runtime(TypedDict):
    files: Files
    # The PYODIDE of web/workers/interpreter.ts.
    pyodide: dict[str, object]


def add_runtime(site: Path, rules: Path) -> Runtime:
    """Each part gets a folder named after its contents, so an update fetches only what changed."""

    def add(part: str, *sources: Path) -> list[File]:
        folder = site / "runtime" / f"{part}-{fingerprint(*sources)}"
        folder.mkdir(parents=True)
        return [describe(shutil.copyfile(path, folder / path.name), site) for path in sources]

    libraries = _libraries(library_wheels())
    with tempfile.TemporaryDirectory() as scratch:
        wheel = rules_wheel(rules, Path(scratch))
        (stdlib,) = add("stdlib", _trim(libraries, imported_by_wheel(wheel)))
        wheels = add("rules", _rules(wheel))
        # Some hosts would run a .py file instead of sending it, and pip would compile it.
        (entry,) = add("entry", shutil.copyfile(ENTRY, Path(scratch, "main.py.txt")))
    (micropip,) = add("micropip", *libraries.glob("micropip-*.xz"))
    late: list[File] = []
    for path in sorted(set(libraries.glob("*.whl.xz")) - set(libraries.glob("micropip-*"))):
        name = path.name.split("-")[0]
        (late if name in LATE else wheels).extend(add(name, path))
    scripts = PYODIDE / "pyodide.mjs", PYODIDE / "pyodide.asm.mjs"
    loader, emscripten, wasm = add("pyodide", *scripts, _packed(PYODIDE / "pyodide.asm.wasm"))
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
    data = path.read_bytes()
    url = path.relative_to(site).as_posix()
    return File(url=url, size=len(data), sha256=hashlib.sha256(data).hexdigest())


def _packed(path: Path) -> Path:
    key = fingerprint(path, TOOLS / "archives.py")
    return next(cached("packed", key, partial(write_xz, path)).iterdir())


def _compile(wheels: Path, out: Path, **more: Path) -> None:
    run_script("compile.mjs", {"tools": TOOLS, "wheels": wheels, "out": out, **more})
    for wheel in list(out.glob("*.whl")):
        write_xz(wheel, out)
        wheel.unlink()


def _compiler() -> str:
    steps = [TOOLS / f"{name}.py" for name in ("archives", "bytecode", "imports", "runtime")]
    return fingerprint(PYODIDE / "package.json", WEB / "scripts" / "compile.mjs", *steps)


def _rules(wheel: Path) -> Path:
    key = fingerprint(_compiler(), wheel)
    return next(cached("rules", key, partial(_compile, wheel.parent)).iterdir())


def _libraries(wheels: list[Path]) -> Path:
    """The libraries and the whole standard library as bytecode, with what the libraries import."""

    def make(folder: Path) -> None:
        print("Compiling Python to bytecode (once)", flush=True)
        _compile(wheels[0].parent, folder, stdlib=folder)
        imported = sorted(set().union(*map(imported_by_wheel, wheels)))
        (folder / "imported.json").write_text(json.dumps(imported), "utf-8")

    return cached("bytecode", fingerprint(_compiler(), *wheels), make)


def _trim(libraries: Path, imported_by_rules: Iterable[str]) -> Path:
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
