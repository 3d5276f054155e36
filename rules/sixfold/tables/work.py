"""The budget for reading one import, of tables or of notes."""

import re
from typing import TYPE_CHECKING

from sixfold.budget import Budget
from sixfold.errors import Refusal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


class TooMuchToRead(Refusal):
    """The whole import is refused. A smaller part of the same text may be read."""


READING = Budget(
    3_000_000,
    lambda: TooMuchToRead(
        "This has more lines, lists, tables and markup than Sixfold reads at once. "
        "Import it a part at a time."
    ),
)

# The parser tries each of its rules at these characters, and looks far ahead at a bracket.
_STOP = re.compile(r"[\n!#$%&*+\-:<=>@\[\\\]^_`{}~]")
_STEPS_TO_START, _STEPS_A_STOP, _STEPS_A_BRACKET = 15, 5, 40


def inline_tokens(parser: "MarkdownIt", markdown: str) -> "list[Token]":
    """Parse a line or a paragraph, at the budget's expense."""
    stops = _STOP.subn("", markdown)[1]
    READING.spend(_STEPS_TO_START + stops * _STEPS_A_STOP + markdown.count("[") * _STEPS_A_BRACKET)
    return parser.parseInline(markdown)[0].children or []
