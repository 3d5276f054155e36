"""The wheels that the browser installs: the rules, and the pinned libraries from the index."""

import subprocess
import sys
import tomllib
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.cache import cached, fingerprint
from tools.paths import REQUIREMENTS, ROOT

BROWSER_PYTHON = "3.14"


def library_wheels() -> list[Path]:
    """micropip and the rules' dependencies, as their makers publish them."""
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


def rules_wheel(rules: Path, folder: Path) -> Path:
    """The package as source, without what is for a desk, or the built site."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = ("name", "version", "requires-python", "license", "dependencies")
    for_a_desk = ["sixfold/api", "sixfold/cli", "sixfold/__main__.py"]
    target = {"packages": ["sixfold"], "exclude": for_a_desk, "ignore-vcs": True}
    config = {
        "project": {key: project[key] for key in wanted},
        "tool": {"hatch": {"build": {"targets": {"wheel": target}}}},
    }
    (wheel,) = WheelBuilder(str(rules), config=config).build(
        directory=str(folder), versions=["standard"]
    )
    return Path(wheel)
