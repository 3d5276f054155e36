"""This module names a save's parts, which are all its stored values except the head.

A part is written once, under a name that is never used again: `<role>-<revision>-<random>`.
"""

import re
import secrets
from typing import Any, TypeAlias

from sixfold.saves.values import compressed, enveloped

Parts: TypeAlias = dict[str, str]  # It holds the stored texts by name.
Write: TypeAlias = tuple[str, str | None]  # It sets a key to a text, or with None deletes it.

PART = re.compile(r"(checkpoint|scenes|index|page([0-9]+))-([0-9]+)-[0-9a-f]+")


def add_part(parts: Parts, role: str, revision: int, content: Any) -> str:
    """Add a part that holds this JSON, and return its name."""
    return add_compressed_part(parts, role, revision, compressed(content))


def add_compressed_part(parts: Parts, role: str, revision: int, body: str) -> str:
    # The random end keeps names apart when the two stores reach one revision by different moves.
    name = f"{role}-{revision}-{secrets.token_hex(3)}"
    parts[name] = enveloped(name, body)
    return name


def revision_of(name: str) -> int:
    return int(name.split("-")[1])


def page_of(name: str) -> int:
    return int(name.split("-")[0].removeprefix("page"))
