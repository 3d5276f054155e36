"""A code fence holds GM notes that must be read back exactly as they were typed."""

import re
from typing import TYPE_CHECKING

from sixfold.preparation.prose import is_writable, with_entities, without_entities

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

# One of these names follows the opening fence.
VERBATIM = "notes"
WITH_ENTITIES = "notes with entities"  # In this one, `&#13;` stands for a character.
CAMPAIGN = "campaign "  # This goes before either name, on a first block of campaign notes.


def write_fence(notes: str, prefix: str = "") -> str:
    name = VERBATIM
    if not is_writable(notes):
        name, notes = WITH_ENTITIES, with_entities(notes)
    longest_run = max(map(len, re.findall("``+", notes)), default=2)
    fence = "`" * (longest_run + 1)
    return f"{fence}{prefix}{name}\n{notes}\n{fence}"


def is_notes_fence(block: "Node", prefix: str = "") -> bool:
    return block.type == "fence" and block.info in (prefix + VERBATIM, prefix + WITH_ENTITIES)


def read_fence(block: "Node", source: list[str]) -> str | None:
    """Return the notes in the lines of one of these fences, or None if it is never closed."""
    if len(source) < 2 or source[-1].strip() != block.markup:
        return None
    text = "\n".join(source[1:-1])
    return without_entities(text) if block.info.endswith(WITH_ENTITIES) else text
