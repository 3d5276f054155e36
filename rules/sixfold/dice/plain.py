"""Plain notation: dice, keep or drop, a bare "!", brackets, sums and products.

It is all that format 1 knew, and all that a table reads outside [[…]] and "dice:". In it, dice
explode before any are dropped, wherever the "!" stands.
"""

import re

from sixfold.dice.notation import parse
from sixfold.dice.tokens import NotationError, Tokens

_PLAIN = frozenset(("", "d", "f", "%", "k", "kh", "kl", "dh", "dl", *"!()+-*"))
_LATE_EXPLOSION = re.compile(
    r"(d\s*+(?:[0-9]++|%|\([\s0-9]++\)))(\s*+[kd][hl]?\s*+[0-9]*+\s*+)!", re.IGNORECASE
)
_IN_ROW = re.compile(r"(?<=\[\[)[^\[\]]{1,250}(?=\]\])")


def with_hundreds(text: str) -> str:
    """Books write "d00" for percentile dice."""
    return re.sub(r"(?i)d00\b", "d100", text)


def is_plain(text: str) -> bool:
    try:
        spelt = str(parse(with_hundreds(text)))
    except NotationError:
        return False
    tokens = Tokens(text).ahead
    return "#" not in text + spelt and all(t.is_number or t.text in _PLAIN for t in tokens)


def from_plain(text: str) -> str:
    """Notation that rolls as this does when read as plain. Any other text comes back as it is."""
    moved = _LATE_EXPLOSION.sub(r"\1!\2", text) if "!" in text else text
    return moved if moved != text and is_plain(text) else text


def row_from_plain(text: str) -> str:
    """The same for each [[…]] in a table's row. Bare dice never take a "!"."""
    return _IN_ROW.sub(lambda found: from_plain(found[0]), text) if "!" in text else text
