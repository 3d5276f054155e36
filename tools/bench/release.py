"""This module builds the first release, which later ones are measured against."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.paths import CACHE, NODE_MODULES, ROOT

FIRST_RELEASE = "e213d7e"


def build_release(folder: Path) -> Path:
    """Build the release with its own tools and today's npm packages, and return its site."""
    if folder.exists():
        return folder / "dist"
    archive = folder.with_suffix(".zip")
    subprocess.run(["git", "archive", "--output", archive, FIRST_RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    (folder / "web" / "node_modules").symlink_to(NODE_MODULES)
    env = os.environ | {"PYTHONPATH": str(folder / "rules"), "SIXFOLD_CACHE": str(CACHE)}
    command = [sys.executable, "-m", "tools.site", "dist"]
    subprocess.run(command, cwd=folder, env=env, stdout=sys.stderr, check=True)
    return folder / "dist"
