"""Splits notes into Markdown's blocks, within the budget for an import."""

import re
from functools import cache
from typing import TYPE_CHECKING

from sixfold.budget import READING
from sixfold.campaign.campaign import MOST_SCENES
from sixfold.errors import Refusal

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.tree import SyntaxTreeNode as Node

TOO_MANY_SCENES = f"These notes have too many scenes. A campaign holds {MOST_SCENES}."

_STEPS_A_BLOCK = 60  # with its node in the tree, and what is then made of it
_STEPS_A_LOOK = 4  # at whether a line ends the block above it
_CHARACTERS_A_STEP = 25
_RULE_MARKS = re.compile(r"[-*_|: \t]*")  # which the parser reads one by one, as a possible rule


def blocks_of(text: str) -> "list[Node]":
    """Return the outermost blocks. The words in them, and a table's cells, are not parsed."""
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(_parser().parse(text, {"scenes": 0})).children


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # The first three would swallow a heading, or take a line out of the text.
    unwanted = ["code", "html_block", "reference", "inline", "text_join"]
    parser = MarkdownIt("commonmark").enable("table").disable(unwanted)
    rules = parser.block.ruler
    rules.at("table", _table, {"alt": ["paragraph"]})
    rules.before("table", "count", _count, {"alt": ["paragraph", "blockquote", "list"]})
    return parser


def _count(state: "StateBlock", line: int, end: int, looking_ahead: bool) -> bool:
    """A rule that matches nothing. The parser tries it first at every line that it works on."""
    start, stop = state.bMarks[line], state.eMarks[line]
    marks = _RULE_MARKS.match(state.src, start, stop)
    reading = (stop - start) / _CHARACTERS_A_STEP + (len(marks[0]) / 2 if marks else 0)
    READING.spend(reading + (_STEPS_A_LOOK if looking_ahead else _STEPS_A_BLOCK))
    if not looking_ahead and state.level == 0 and state.tokens and state.tokens[-1].tag == "h2":
        state.env["scenes"] += 1
        if state.env["scenes"] > MOST_SCENES:
            raise Refusal(TOO_MANY_SCENES)
    return False


def _table(state: "StateBlock", start: int, end: int, looking_ahead: bool) -> bool:
    """Make one token of a table. The parser's own rule makes three of each cell, even if absent."""
    from markdown_it.rules_block import table

    begins = table(state, start, end, True)
    if looking_ahead or not begins:
        return begins
    other_blocks = state.md.block.ruler.getRules("blockquote")
    line = start + 2
    while line < end and not state.isEmpty(line) and state.sCount[line] >= state.blkIndent:
        if any(begins_at(state, line, end, True) for begins_at in other_blocks):
            break
        line += 1
    state.push("table", "table", 0).map = [start, line]
    state.line = line
    return True
