"""This module installs the virtual environment and node_modules, whenever their pins change."""

import importlib.util
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from tools import debian
from tools.cache import fingerprint
from tools.paths import NODE_MODULES, PYTHON, REQUIREMENTS, ROOT, VENV, WEB

OLDEST_NODE = 20


def set_up(purpose: Literal["build", "test"]) -> None:
    """Install the npm and Python packages that building or testing needs, unless they are there."""
    set_up_node()
    if not (VENV / "pyvenv.cfg").is_file():
        _create_venv()
    python_pins = fingerprint(REQUIREMENTS, ROOT / "pyproject.toml", str(ROOT))
    # The test requirements include the build's.
    if not _is_done(VENV / "test.pins", python_pins):
        _unless_done(VENV / f"{purpose}.pins", python_pins, lambda: _install_python(purpose))


def set_up_node() -> None:
    _check_node()
    _unless_done(NODE_MODULES / ".pins", fingerprint(WEB / "package-lock.json"), _install_node)


def run_module(module: str, *arguments: str | Path) -> None:
    """Run a module with the virtual environment's Python, and raise an error if it fails."""
    subprocess.run([PYTHON, "-m", module, *arguments], cwd=ROOT, check=True)


def find_program(name: str) -> str:
    """Return the full path of node or npm, since Windows does not find npm.cmd by a bare name."""
    path = shutil.which(name)
    if path is None:
        needs = f"Building Sixfold needs Node {OLDEST_NODE} or newer with npm"
        sys.exit(f"{needs}, and {name} is not on PATH.")
    return path


def _check_node() -> None:
    version = subprocess.check_output([find_program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Building Sixfold needs Node {OLDEST_NODE} or newer, and this is {version}.")


def _create_venv() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        if not debian.can_install():
            sys.exit("This Python cannot make a virtual environment. Install python3-venv.")
        debian.install("python3-venv")
    # A copied executable does not find its library on macOS; Windows has no symlinks to offer.
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")


def _is_done(stamp: Path, pins: str) -> bool:
    return stamp.is_file() and stamp.read_text() == pins


def _unless_done(stamp: Path, pins: str, install: Callable[[], None]) -> None:
    if not _is_done(stamp, pins):
        install()
        stamp.write_text(pins)


def _install_python(purpose: str) -> None:
    print("Installing Python packages", flush=True)
    install = ("install", "--quiet", "--disable-pip-version-check")
    run_module("pip", *install, "-r", REQUIREMENTS / f"{purpose}.txt")
    run_module("pip", *install, "--no-deps", "--no-build-isolation", "--editable", ROOT)


def _install_node() -> None:
    print("Installing npm packages", flush=True)
    flags = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    subprocess.run([find_program("npm"), "ci", *flags], cwd=WEB, check=True)
