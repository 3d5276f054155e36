"""A picture is named by the hash of its bytes, which only the shell holds."""

import json
import re

# The first 128 bits of SHA-256.
HASH = re.compile(r"[0-9a-f]{32}")
# Inside typed words a quotation mark is escaped, so they cannot pass for a field.
_FIELD = re.compile(rf'"(?:picture|portrait)": "({HASH.pattern})"')


def pictures_in(data: object) -> list[str]:
    """What JSON holds in its fields called "picture" or "portrait"."""
    return pictures_in_text(json.dumps(data))


def pictures_in_text(written: str) -> list[str]:
    """The same, of JSON that has been written out with the usual spaces."""
    return [*dict.fromkeys(_FIELD.findall(written))]
