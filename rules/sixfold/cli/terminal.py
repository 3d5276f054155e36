"""This module makes text safe to send to a terminal."""

import unicodedata

_UNSAFE_CATEGORIES = ("Cc", "Cs")  # These are control characters, and halves of characters.
_DIRECTION_MARKS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def printable(text: str) -> str:
    """Return the text on one line, with whatever could steer a terminal escaped, as in \\x1b."""
    line = " ".join(text.splitlines())
    return "".join(ascii(each).strip("'") if _is_unsafe(each) else each for each in line)


def _is_unsafe(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_MARKS
    )
