"""This module takes a backup's pictures out and puts them back, without decoding them."""

import json
import re
from contextlib import suppress

from sixfold.picture_ids import HASH

_PICTURES_KEY = re.compile(rf'"pictures"\s*:\s*(?=\{{\s*"{HASH.pattern}"\s*:)')


def split_off_pictures(text: str) -> tuple[str, dict[str, object]]:
    """Return the text without its pictures, and the pictures.

    They come out before the text is read, because they do not count towards its limit of size.
    """
    if found := _PICTURES_KEY.search(text):
        with suppress(ValueError, RecursionError):  # Reading the whole then says what is wrong.
            pictures, end = json.JSONDecoder().raw_decode(text, found.end())
            return text[: found.end()] + "{}" + text[end:], pictures
    return text, {}


def add_pictures(text: str, named: list[str], pictures: dict[str, object]) -> str:
    """Return the backup's text with those of the pictures that it still names."""
    kept = {hash: pictures[hash] for hash in named if hash in pictures}
    if not kept:
        return text
    left_open = text.rstrip().removesuffix("}").rstrip()
    return f'{left_open},\n  "pictures": {json.dumps(kept)}\n}}\n'
