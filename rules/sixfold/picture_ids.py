"""This module finds pictures' ids in JSON. An id is a hash of bytes that only the shell holds."""

import json
import re

# An id is the first 128 bits of SHA-256.
HASH = re.compile(r"[0-9a-f]{32}")
# Inside typed words a quotation mark is escaped, so they cannot pass for a field.
_FIELD = re.compile(rf'"(?:picture|portrait)": "({HASH.pattern})"')


def pictures_in(data: object) -> list[str]:
    """Return the ids in any field of the JSON that is called "picture" or "portrait", once each."""
    return pictures_in_text(json.dumps(data))


def pictures_in_text(written: str) -> list[str]:
    """Return the same as `pictures_in`, for JSON that was written with the usual spaces."""
    return [*dict.fromkeys(_FIELD.findall(written))]
