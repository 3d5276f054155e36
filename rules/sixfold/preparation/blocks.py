"""This module splits notes into Markdown's blocks, within the budget for an import."""

import re
from collections.abc import Callable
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

_STEPS_A_BLOCK = 60  # This includes its node in the tree, and what is then made of it.
_STEPS_A_LOOK_AHEAD = 4  # The parser looks ahead to see whether a line ends the block above it.
_CHARACTERS_A_STEP = 25
_RULE_MARKS = re.compile(r"[-*_|: \t]*")  # The parser reads these one by one, as a possible rule.


def blocks_of(text: str) -> "list[Node]":
    """Return the outermost blocks. The words in them, and a table's cells, are not parsed."""
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(_parser().parse(text, {"scenes": 0})).children


def split_before(blocks: "list[Node]", is_start: "Callable[[Node], bool]") -> "list[list[Node]]":
    """Group blocks, with a new group at each start. The first holds those before any start."""
    groups: list[list[Node]] = [[]]
    for block in blocks:
        if is_start(block):
            groups.append([])
        groups[-1].append(block)
    return groups


def line_numbers(block: "Node") -> range:
    return range(*block.map) if block.map else range(0)


def inline_markdown(block: "Node") -> str:
    """Return the Markdown inside a paragraph or a heading."""
    return block.children[0].content


def is_list(block: "Node") -> bool:
    return block.type in ("bullet_list", "ordered_list")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # The first three would swallow a heading, or take a line out of the text.
    unwanted = ["code", "html_block", "reference", "inline", "text_join"]
    parser = MarkdownIt("commonmark").enable("table").disable(unwanted)
    rules = parser.block.ruler
    rules.at("table", _table_as_one_token, {"alt": ["paragraph"]})
    rules.before("table", "count", _spend_budget, {"alt": ["paragraph", "blockquote", "list"]})
    return parser


def _spend_budget(state: "StateBlock", line: int, end: int, looking_ahead: bool) -> bool:
    """Spend the budget for a line. The parser tries this rule first, and it matches nothing."""
    start, stop = state.bMarks[line], state.eMarks[line]
    steps = (stop - start) / _CHARACTERS_A_STEP
    if marks := _RULE_MARKS.match(state.src, start, stop):
        steps += len(marks[0]) / 2
    READING.spend(steps + (_STEPS_A_LOOK_AHEAD if looking_ahead else _STEPS_A_BLOCK))
    follows_a_scenes_heading = state.level == 0 and state.tokens and state.tokens[-1].tag == "h2"
    if follows_a_scenes_heading and not looking_ahead:
        state.env["scenes"] += 1
        if state.env["scenes"] > MOST_SCENES:
            raise Refusal(TOO_MANY_SCENES)
    return False


def _table_as_one_token(state: "StateBlock", start: int, end: int, looking_ahead: bool) -> bool:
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
