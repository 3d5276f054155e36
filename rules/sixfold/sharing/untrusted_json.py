"""This module reads JSON from outside, within limits on its size and its depth."""

import json
import math
import re
from array import array
from itertools import accumulate
from typing import Any

from sixfold.errors import Refusal

MAX_NESTING = 32
# Each list or object takes some 80 bytes once it is parsed, and a full backup has fewer than this.
MOST_BRACKETS = 3_000_000

_ALL_BUT_QUOTES_AND_BRACKETS = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_QUOTED = re.compile(rb'"[^"]*+"?')
_CHANGE_OF_DEPTH = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # As signed bytes, 0xff is -1.


def load_json(text: str, limit: int) -> Any:
    """Parse JSON of at most `limit` characters and `MAX_NESTING` levels."""
    if len(text) > limit:
        raise Refusal(f"That is too large to open: the limit is {limit:,} characters.")
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise Refusal("That is empty.")
    check_nesting(text)
    try:
        return json.loads(text, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"That is cut short, damaged or not JSON (see {place}).") from None
    except ValueError:
        raise Refusal("That holds a number that Sixfold cannot use.") from None


def load_file(text: str, limit: int, mark: str, version: int, what: str, advice: str = "") -> Any:
    """Parse one of Sixfold's own files, whose "format" must be `mark`. Refuse a later version."""
    data = load_json(text, limit)
    if not isinstance(data, dict) or data.get("format") != mark:
        raise Refusal(f"That is not a Sixfold {what}. {advice}".rstrip())
    claimed = data.get("version")
    if isinstance(claimed, int) and claimed > version:
        raise too_new(what)
    return data


def too_new(what: str) -> Refusal:
    """Return the refusal for a file or a link of a later version."""
    return Refusal(f"A newer version of Sixfold made this {what}. Update the app to open it.")


def check_nesting(text: str) -> None:
    """Refuse JSON that is too deep, without parsing it, which could overflow the browser's stack.

    A backup may be 30 MB, so each pass over it is one that the standard library makes by itself.
    """
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    # Two quotation marks side by side have no bracket between them, whichever of them opens.
    marks = unescaped.translate(None, _ALL_BUT_QUOTES_AND_BRACKETS).replace(b'""', b"")
    changes = array("b", _QUOTED.sub(b"", marks).translate(_CHANGE_OF_DEPTH))
    if max(accumulate(changes), default=0) > MAX_NESTING:
        raise Refusal(f"That is nested too deeply: the limit is {MAX_NESTING} levels.")
    if len(changes) > 2 * MOST_BRACKETS:
        raise Refusal(f"That has more than {MOST_BRACKETS:,} lists and objects in it.")


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return number
