"""This build hook puts the built site in the wheel, for `sixfold serve` and `sixfold site`.

The site is built by the installer's own Python, with the packages that pyproject.toml asks for.
Nothing here may install Sixfold, as build.py does: the installer is in the middle of that already.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCE_FOLDERS = ("requirements", "rules", "tools", "web")
SOURCE_FILES = ("LICENSE", "manifest.json", "pyproject.toml")


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """A `SiteHook` builds the site in a scratch copy of the sources, and adds it to the wheel."""

    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install runs from the checkout, where build.py builds and serves the site.
        if version == "editable":
            return
        self._scratch = tempfile.TemporaryDirectory()
        copy = Path(self._scratch.name)
        _copy_sources(Path(self.root), copy)
        site = copy / "dist"
        # pip provides the build's packages through PYTHONPATH, and pipx keeps the working folder
        # off the path. So the copy is named, ahead of what is there.
        path = os.pathsep.join(filter(None, [str(copy), os.environ.get("PYTHONPATH")]))
        command = [sys.executable, "-m", "tools.site", str(site)]
        built = subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": path})
        if built.returncode:
            sys.exit("Sixfold's site could not be built; the reason is above.")
        build_data["force_include"][str(site)] = "sixfold/cli/built_site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            self._scratch.cleanup()


def _copy_sources(checkout: Path, copy: Path) -> None:
    """Copy what the site is built from, so that an install neither needs nor leaves a set-up."""
    generated = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in SOURCE_FOLDERS:
        shutil.copytree(checkout / name, copy / name, ignore=generated)
    for name in SOURCE_FILES:
        shutil.copyfile(checkout / name, copy / name)
