"""The envelope of a link, `s1.<length>.<data><checksum>`, and the guard on JSON from outside."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import islice
from typing import Any

from sixfold.errors import Refusal
from sixfold.sharing.untrusted_json import check_nesting, load_json, too_new

VERSION = 1
MAX_LINK = 100_000  # characters of data
MAX_UNPACKED = 1_000_000  # bytes of JSON in a link
MAX_MESSAGE = 200_000  # characters of pasted text around and in a link

_RUN = 200  # Some chat apps split a link that has a longer run without a dot.
_CHECKSUM = 8
_RAW_DEFLATE = -15
_TRIES = 10  # links looked at in one message

# What mail and chat apps put into a long link: line breaks, quote marks, escapes, soft hyphens.
_WRAPPING = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060\ufeff]+|%(?:20|0[ADad])")
# With no "#" before it, a start must look the part, or "dragons1.txt" would be a cut link.
_START = re.compile(
    r"(?:^|#|%23)s([0-9]{1,4})(?:\.|$)|s([0-9]{1,4})\.(?=[0-9]+\.[\w-]{16})", re.ASCII
)
_BODY = re.compile(r"([0-9]{1,9})\.([\w.-]*)", re.ASCII)

_CUT = "This link is cut short. Ask for it again, and copy all of it."
_ALTERED = "This link was cut or altered on its way here. Ask for it again."
_TOO_LARGE = "This link holds more than Sixfold can open."


def pack(kind: str, payload: dict[str, Any]) -> str:
    """The fragment of a link, without its "#"."""
    text = json.dumps([kind, payload], separators=(",", ":"), ensure_ascii=False)
    check_nesting(text)
    raw = text.encode(errors="surrogatepass")
    data = urlsafe_b64encode(zlib.compress(raw, 9, _RAW_DEFLATE)).decode().rstrip("=")
    if len(raw) > MAX_UNPACKED or len(data) > MAX_LINK:
        raise Refusal("This is too large for a link. Send it as a backup file instead.")
    # The checksum is in hex and comes last, so a link never ends in punctuation.
    body = data + _checksum(data)
    runs = (body[start : start + _RUN] for start in range(0, len(body), _RUN))
    return f"s{VERSION}.{len(data)}.{'.'.join(runs)}"


def unpack(text: str) -> tuple[str, dict[str, Any]]:
    """The kind and payload of the first whole link in a fragment, a URL or a message."""
    if len(text) > MAX_MESSAGE:
        raise Refusal(f"That is too long for a link: the limit is {MAX_MESSAGE:,} characters.")
    text = _WRAPPING.sub("", text)
    refusals = []
    for start in islice(_START.finditer(text), _TRIES):
        try:
            data = _whole_data(int(start[1] or start[2]), text[start.end() :])
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return _opened(data)
    raise refusals[0] if refusals else Refusal("There is no Sixfold link in that.")


def _checksum(data: str) -> str:
    return f"{zlib.crc32(data.encode()):08x}"


def _whole_data(version: int, rest: str) -> str:
    if version > VERSION:
        raise too_new("link")
    match = _BODY.match(rest)
    if version < 1 or not match:
        raise Refusal(_CUT if not rest or rest.isdigit() else _ALTERED)
    length, body = int(match[1]), match[2].replace(".", "")
    if length > MAX_LINK:
        raise Refusal(_TOO_LARGE)
    if len(body) < length + _CHECKSUM:
        raise Refusal(_CUT if match.end() == len(rest) else _ALTERED)
    if body[length : length + _CHECKSUM] != _checksum(body[:length]):
        raise Refusal(_ALTERED)
    return body[:length]


def _opened(data: str) -> tuple[str, dict[str, Any]]:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        raw = inflater.decompress(urlsafe_b64decode(data + "=="), MAX_UNPACKED + 1)
        if len(raw) > MAX_UNPACKED:
            raise Refusal(_TOO_LARGE)
        text = raw.decode(errors="surrogatepass")
    except (zlib.error, ValueError):
        raise Refusal(_ALTERED) from None
    match inflater.eof and load_json(text, MAX_UNPACKED):
        case [str(kind), dict(payload)]:
            return kind, payload
    raise Refusal(_ALTERED)
