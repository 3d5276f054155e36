"""This module gets the wheels that the browser installs: the rules and the pinned libraries."""

import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.cache import cached, fingerprint
from tools.paths import REQUIREMENTS, ROOT

BROWSER_PYTHON = "3.14"
VERSION_MODULE = "sixfold/app/live/version.py"


def library_wheels() -> list[Path]:
    """Return the published wheels of micropip and of the rules' dependencies."""
    pins = REQUIREMENTS / "browser.txt"

    def download(folder: Path) -> None:
        print("Downloading the browser's wheels", flush=True)
        command = [
            *(sys.executable, "-m", "pip", "download"),
            *("--quiet", "--disable-pip-version-check", "--no-deps"),
            *("--only-binary=:all:", "--platform=any", f"--python-version={BROWSER_PYTHON}"),
            *("--requirement", str(pins), "--dest", str(folder)),
        ]
        subprocess.run(command, check=True)

    key = fingerprint(pins, REQUIREMENTS / "rules.txt")
    return sorted(cached("wheels", key, download).glob("*.whl"))


def table_version(rules: Path) -> str:
    """Return the live table's version of the package in `rules`."""
    return str(runpy.run_path(str(rules / VERSION_MODULE))["VERSION"])


def rules_wheel(rules: Path, folder: Path) -> Path:
    """Build a wheel of the package's source, without the library API and the commands.

    It also holds the live table's version, which can be worked out only from the source.
    """
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = ("name", "version", "requires-python", "license", "dependencies")
    live = runpy.run_path(str(rules / VERSION_MODULE))
    version_file = folder / live["BUILT_VERSION_FILE"].name
    version_file.write_text(live["VERSION"], "utf-8")
    target = {
        "packages": ["sixfold"],
        "exclude": [f"sixfold/{name}" for name in live["NOT_IN_THE_BROWSER"]],
        "force-include": {str(version_file): f"sixfold/app/live/{version_file.name}"},
        "ignore-vcs": True,
    }
    config = {
        "project": {key: project[key] for key in wanted},
        "tool": {"hatch": {"build": {"targets": {"wheel": target}}}},
    }
    (wheel,) = WheelBuilder(str(rules), config=config).build(
        directory=str(folder), versions=["standard"]
    )
    return Path(wheel)
