"""This module writes the page that credits the games and gives the licence of all that ships."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from string import Template
from zipfile import ZipFile

from tools.paths import NODE_MODULES, ROOT, WEB
from tools.wheels import library_wheels

TEXTS = WEB / "licences"
LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)", re.IGNORECASE)
# Copies of these stand together, since gzip finds a repeat only within 32 kB.
LONG_LICENCES = ("Mozilla Public License", "Apache License", "Python Software Foundation")


def add_licences(site: Path, catalogue: list[dict[str, str]], bundled: set[str]) -> None:
    """Write licences.html. `bundled` names the npm packages that the shell holds."""
    software = [
        ("Pyodide", (TEXTS / "mpl-2.0.txt").read_text("utf-8")),
        ("CPython", (TEXTS / "cpython.txt").read_text("utf-8")),
        *map(_wheel_licence, library_wheels()),
        # PyScript arrives already bundled with what it depends on.
        *map(_npm_licence, sorted(bundled | set(_with_dependencies("@pyscript/core")))),
    ]
    software.sort(key=lambda credit: [title not in credit[1] for title in LONG_LICENCES])
    software.insert(0, ("Sixfold", (ROOT / "LICENSE").read_text("utf-8")))
    style = (TEXTS / "page.css").read_text("utf-8")
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    page = Template((TEXTS / "page.html").read_text("utf-8")).substitute(
        style=f"<style>{style}</style>",
        style_hash=f"sha256-{digest}",
        games="".join(
            f"<dt>{_as_html(game['title'])}</dt><dd>{_as_html(game['credit'])}</dd>"
            for game in catalogue
        ),
        software="\n".join(
            f"<details><summary>{_as_html(name)}</summary><pre>{_as_html(text)}</pre></details>"
            for name, text in software
        ),
    )
    (site / "licences.html").write_bytes(page.encode())


def _as_html(text: str) -> str:
    """Return markup that reads as `text`, and in which a host finds no e-mail address to hide."""
    return escape(text).replace("@", "<span>@</span>")


def _wheel_licence(wheel: Path) -> tuple[str, str]:
    with ZipFile(wheel) as archive:
        paths = [path for path in archive.namelist() if LICENCE_FILE.match(Path(path).name)]
        texts = [archive.read(path).decode() for path in paths]
    return " ".join(wheel.name.split("-")[:2]), _joined(texts)


def _npm_licence(name: str) -> tuple[str, str]:
    folder = NODE_MODULES / name
    package = json.loads((folder / "package.json").read_text("utf-8"))
    paths = [path for path in sorted(folder.iterdir()) if LICENCE_FILE.match(path.name)]
    author = package.get("author", "its authors")
    declared = f"{package['license']} licence, by {author}. The package holds no licence text."
    texts = [path.read_text("utf-8") for path in paths if path.is_file()]
    return f"{name} {package['version']}", _joined(texts) or declared


def _with_dependencies(name: str) -> Iterator[str]:
    yield name
    package = json.loads((NODE_MODULES / name / "package.json").read_text("utf-8"))
    for dependency in package.get("dependencies", {}):
        yield from _with_dependencies(dependency)


def _joined(texts: Iterable[str]) -> str:
    return "\n\n".join(text.strip("\n") for text in texts)
