"""Two devices share a table only if they have the same version, which is a hash of this package.

A phone draws pages and works out odds with its own Python, and the host runs the same pages and
moves again. So the messages, the campaign's format, the rules and the pages must all agree.

The browser has part of the package only as bytecode. So the build runs this file by itself, on the
source, and puts the result beside it in the wheel.
"""

from hashlib import sha256
from pathlib import Path

BUILT_VERSION_FILE = Path(__file__).with_name("version.txt")
NOT_IN_THE_BROWSER = ("api", "cli", "__main__.py")

_PACKAGE = Path(__file__).parents[2]


def _hash_of_source() -> str:
    digest = sha256()
    paths = [*_PACKAGE.rglob("*.py"), *_PACKAGE.rglob("*.json")]
    for name in sorted(path.relative_to(_PACKAGE).as_posix() for path in paths):
        if name.split("/")[0] not in NOT_IN_THE_BROWSER:
            # Reading it as text gives a checkout on Windows the same line ends.
            text = (_PACKAGE / name).read_text("utf-8")
            digest.update(f"{name}\0{text}\0".encode())
    return digest.hexdigest()[:8]


def _version() -> str:
    if BUILT_VERSION_FILE.exists():
        return BUILT_VERSION_FILE.read_text("utf-8")
    return _hash_of_source()


VERSION = _version()
