"""This module packs JSON into a link, `s1.<length>.<data><checksum>`, and unpacks it again."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import islice
from typing import Any

from sixfold.errors import Refusal
from sixfold.sharing.untrusted_json import check_nesting, load_json, too_new

VERSION = 1
MAX_LINK = 100_000  # A link's data has at most this many characters.
MAX_UNPACKED = 1_000_000  # A link's JSON has at most this many bytes.
MAX_MESSAGE = 200_000  # Pasted text with a link in it has at most this many characters.

_RUN_LENGTH = 200  # Some chat apps split a link that has a longer run without a dot.
_CHECKSUM_LENGTH = 8
_RAW_DEFLATE = -15
_MOST_LINKS_TRIED = 10

# Mail and chat apps put line breaks, quote marks, escapes and soft hyphens into a long link.
_WRAPPING = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060\ufeff]+|%(?:20|0[ADad])")
# With no "#" before it, a length and data must follow, or "dragons1.txt" would be a cut link.
_START = re.compile(
    r"(?:^|#|%23)s([0-9]{1,4})(?:\.|$)|s([0-9]{1,4})\.(?=[0-9]+\.[\w-]{16})", re.ASCII
)
_BODY = re.compile(r"([0-9]{1,9})\.([\w.-]*)", re.ASCII)

_CUT = "This link is cut short. Ask for it again, and copy all of it."
_ALTERED = "This link was cut or altered on its way here. Ask for it again."
_TOO_LARGE = "This link holds more than Sixfold can open."


def pack(kind: str, payload: dict[str, Any]) -> str:
    """Return the fragment of a link, without its "#"."""
    text = json.dumps([kind, payload], separators=(",", ":"), ensure_ascii=False)
    check_nesting(text)
    encoded = text.encode(errors="surrogatepass")
    data = urlsafe_b64encode(zlib.compress(encoded, 9, _RAW_DEFLATE)).decode().rstrip("=")
    if len(encoded) > MAX_UNPACKED or len(data) > MAX_LINK:
        raise Refusal("This is too large for a link. Send it as a backup file instead.")
    # The checksum is in hex and comes last, so a link never ends in punctuation.
    body = data + _checksum(data)
    runs = (body[start : start + _RUN_LENGTH] for start in range(0, len(body), _RUN_LENGTH))
    return f"s{VERSION}.{len(data)}.{'.'.join(runs)}"


def unpack(text: str) -> tuple[str, dict[str, Any]]:
    """Return the kind and payload of the first whole link in a fragment, a URL or a message."""
    if len(text) > MAX_MESSAGE:
        raise Refusal(f"That is too long for a link: the limit is {MAX_MESSAGE:,} characters.")
    text = _WRAPPING.sub("", text)
    refusals = []
    for start in islice(_START.finditer(text), _MOST_LINKS_TRIED):
        try:
            data = _checked_data(int(start[1] or start[2]), text[start.end() :])
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return _decode(data)
    raise refusals[0] if refusals else Refusal("There is no Sixfold link in that.")


def _checksum(data: str) -> str:
    return f"{zlib.crc32(data.encode()):08x}"


def _checked_data(version: int, rest: str) -> str:
    """Return the data of a link from what follows its version, or refuse if it is damaged."""
    if version > VERSION:
        raise too_new("link")
    match = _BODY.match(rest)
    if version < 1 or not match:
        raise Refusal(_CUT if not rest or rest.isdigit() else _ALTERED)
    length, body = int(match[1]), match[2].replace(".", "")
    if length > MAX_LINK:
        raise Refusal(_TOO_LARGE)
    if len(body) < length + _CHECKSUM_LENGTH:
        raise Refusal(_CUT if match.end() == len(rest) else _ALTERED)
    if body[length : length + _CHECKSUM_LENGTH] != _checksum(body[:length]):
        raise Refusal(_ALTERED)
    return body[:length]


def _decode(data: str) -> tuple[str, dict[str, Any]]:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        encoded = inflater.decompress(urlsafe_b64decode(data + "=="), MAX_UNPACKED + 1)
        if len(encoded) > MAX_UNPACKED:
            raise Refusal(_TOO_LARGE)
        text = encoded.decode(errors="surrogatepass")
    except (zlib.error, ValueError):
        raise Refusal(_ALTERED) from None
    if not inflater.eof:
        raise Refusal(_ALTERED)
    match load_json(text, MAX_UNPACKED):
        case [str(kind), dict(payload)]:
            return kind, payload
    raise Refusal(_ALTERED)
