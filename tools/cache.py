"""This module hashes contents, and caches each slow build step under the hash of its inputs."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.paths import CACHE


def files_in(folder: Path) -> list[Path]:
    """Return every file under the folder in a fixed order, leaving out Python's caches."""
    return sorted(
        path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )


def fingerprint(*inputs: str | Path) -> str:
    """Return a short hash of texts, files and folders that does not depend on where they are."""
    parts: list[bytes] = []
    for item in inputs:
        if isinstance(item, str):
            parts.append(item.encode())
        elif item.is_dir():
            for path in files_in(item):
                parts += [path.relative_to(item).as_posix().encode(), path.read_bytes()]
        else:
            parts.append(item.read_bytes())
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def cached(step: str, key: str, make: Callable[[Path], None]) -> Path:
    """Return the cached folder for this step and key, calling `make` to fill it if it is new.

    The folder appears whole or not at all, so builds can overlap.
    """
    folder = CACHE / f"{step}-{key}"
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, step)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder
