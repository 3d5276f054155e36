"""This module measures what a player downloads, gzipped as a host sends it."""

import gzip
import shutil
from collections.abc import Iterable
from pathlib import Path

from tools.bench.figures import Figure
from tools.bench.lab import Lab
from tools.cache import files_in
from tools.paths import RULES
from tools.site import build_site

WHOLE_MB = 5.25
UPDATE_MB = 0.84


def measure(lab: Lab) -> list[Figure]:
    whole = files_of(lab.site)
    following = next_edition(lab.scratch / "next")
    update = update_of(lab.site, following)
    return [
        Figure(
            "Everything for offline use, gzipped",
            megabytes(lab.site, whole),
            WHOLE_MB,
            "MB",
            f"{len(whole)} files",
        ),
        Figure(
            "An update of the rules and the shell, gzipped",
            megabytes(following, update),
            UPDATE_MB,
            "MB",
            f"{len(update)} files",
        ),
    ]


def next_edition(folder: Path) -> Path:
    """Build the site as an update would leave it, and return its folder.

    Its rules differ, and so does its shell, which holds the build's id.
    """
    shutil.copytree(RULES, folder / "rules", ignore=shutil.ignore_patterns("__pycache__"))
    with (folder / "rules" / "sixfold" / "__init__.py").open("a") as package:
        package.write("\nEDITION = 2\n")
    build_site(folder / "site", rules=folder / "rules")
    return folder / "site"


def update_of(site: Path, following: Path) -> set[str]:
    """Return the files that an update downloads, supposing that all of the shell has changed."""
    files = files_of(following)
    code = {path for path in files if path.endswith((".js", ".css", ".html"))}
    return (files - files_of(site)) | {path for path in code if not path.startswith("runtime/")}


def files_of(site: Path) -> set[str]:
    """Return the address of each file in the site."""
    return {path.relative_to(site).as_posix() for path in files_in(site)}


def megabytes(site: Path, paths: Iterable[str]) -> float:
    """Return the total size of these files of the site, gzipped."""
    return sum(len(gzip.compress((site / path).read_bytes(), 6)) for path in paths) / 1e6
