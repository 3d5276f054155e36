"""A backup's pictures, which a program carries along unread."""

import json
import re
from contextlib import suppress

from sixfold.picture_ids import HASH

_MEMBER = re.compile(rf'"pictures"\s*:\s*(?=\{{\s*"{HASH.pattern}"\s*:)')


def unpacked(text: str) -> tuple[str, dict[str, object]]:
    """They come out first, since they do not count towards a backup's size."""
    if member := _MEMBER.search(text):
        with suppress(ValueError, RecursionError):  # Reading the whole then says what is wrong.
            pictures, end = json.JSONDecoder().raw_decode(text, member.end())
            return f"{text[: member.end()]}{{}}{text[end:]}", pictures
    return text, {}


def packed(text: str, named: list[str], pictures: dict[str, object]) -> str:
    """Return the backup's text with those of the pictures that it still names."""
    if not (kept := {hash: pictures[hash] for hash in named if hash in pictures}):
        return text
    return f'{text.rstrip().removesuffix("}").rstrip()},\n  "pictures": {json.dumps(kept)}\n}}\n'
