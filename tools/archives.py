"""This module writes archives whose bytes depend on their contents alone.

A rebuild of the same sources must not look like an update to a browser.
"""

import lzma
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """Write an uncompressed zip.

    Hundreds of small .pyc files compress better together, with `write_xz`, than one by one.
    Source comes after bytecode, since each compresses best among its own kind.
    """
    with ZipFile(path, "w") as archive:
        for name in sorted(files, key=lambda name: (name.endswith(".py"), name)):
            entry = ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name])


def write_xz(path: Path, folder: Path) -> None:
    """Compress the file into `folder`, adding ".xz" to its name.

    The result is a quarter smaller than gzip, which is the best that a static host can be counted
    on to apply.
    """
    # "pb" is 0 because nothing in bytecode or WebAssembly is aligned.
    packing = {"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "pb": 0}
    # It needs no checksum, since the browser checks the SHA-256 of the whole file.
    packed = lzma.compress(path.read_bytes(), check=lzma.CHECK_NONE, filters=[packing])
    (folder / f"{path.name}.xz").write_bytes(packed)
