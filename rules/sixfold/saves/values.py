"""This module writes and reads one stored value, whose key is `<save id>.<name>`.

Its text is `<format>:<checksum>:<body>`. Every later format must keep this envelope, or older apps
could not tell a newer value from a damaged one.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

from sixfold.saves.old_rolls import with_rolls_respelt

FORMAT = 3

# To change what is stored, raise FORMAT and add the step up from the old number here. A step
# takes a value's name and content, and gives the content as the next format would have it.
MIGRATIONS: dict[int, Callable[[str, Any], Any]] = {
    # Undo steps are patches on the old state, so `open_campaign/upgrades.py` reshapes each state
    # as it is read.
    1: lambda name, content: with_rolls_respelt(content),
    2: lambda name, content: content,
}

HEAD = "head"

_ENVELOPE = re.compile(r"([1-9][0-9]{0,5}):([0-9a-f]{8}):")


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='surrogatepass')):08x}"


def as_json(content: Any) -> str:
    return json.dumps(content, separators=(",", ":"))


def encode(name: str, content: Any, version: int = FORMAT) -> str:
    """Return the text to store. A head is written at every tap, so it alone is not compressed."""
    return enveloped(name, as_json(content) if name == HEAD else compressed(content), version)


def compressed(content: Any) -> str:
    text = json.dumps(content, separators=(",", ":"), ensure_ascii=False)
    return b64encode(zlib.compress(text.encode(errors="surrogatepass"))).decode()


def decompressed(body: str) -> Any:
    return json.loads(zlib.decompress(b64decode(body)))


def enveloped(name: str, body: str, version: int = FORMAT) -> str:
    """Return a body with its format and its checksum, which also covers the name."""
    return f"{version}:{checksum(f'{version}:{name}:{body}')}:{body}"


def claimed_format(text: str) -> int:
    """Return the format that a text claims, even if it is damaged, or 0 if it claims none."""
    envelope = _ENVELOPE.match(text)
    return int(envelope[1]) if envelope else 0


def is_intact(name: str, text: str) -> bool:
    """Return whether a stored text matches its checksum."""
    envelope = _ENVELOPE.match(text)
    if not envelope:
        return False
    return envelope[2] == checksum(f"{envelope[1]}:{name}:{text[envelope.end() :]}")


def decode(name: str, text: str) -> Any:
    """Return the content of an intact value, brought up to today's format."""
    version, _, body = text.split(":", 2)
    content = json.loads(body) if name == HEAD else decompressed(body)
    for older in range(int(version), FORMAT):
        content = MIGRATIONS[older](name, content)
    return content
