"""This module finds the Foundry and Datasworn tables in JSON, wherever they are nested."""

import json
import re
from collections.abc import Iterator
from typing import Any

from sixfold.budget import READING
from sixfold.tables.draft import DraftTable
from sixfold.tables.importing.formats import datasworn, foundry
from sixfold.tables.importing.source import Source
from sixfold.tables.model import TableError, one_line

_STEPS_A_BRACKET = 4
_SPACE = re.compile(r"\s*")


def read(source: Source) -> list[DraftTable] | None:
    """Read JSON, or refuse it if it holds no table."""
    if not source.is_json:
        return None
    text = source.text
    READING.spend(_STEPS_A_BRACKET * (text.count("{") + text.count("[")))
    documents = list(_documents(text))
    if len(documents) == 1 and foundry.is_list_of_text(documents[0]):
        return [DraftTable([one_line(item) for item in documents[0]])]
    found = list(_tables(documents))
    drafts = [foundry.read_table(table) for table, _ in found if foundry.is_table(table)]
    drafts += datasworn.read_oracles([pair for pair in found if datasworn.is_table(pair[0])])
    if not drafts:
        raise TableError("This JSON holds no Foundry RollTable and no Datasworn oracle.")
    return drafts


def _documents(text: str) -> Iterator[Any]:
    """Yield each document. A Foundry compendium (.db) has one on each line."""
    decoder, position = json.JSONDecoder(strict=False), 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            document, position = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise TableError(
                f"This is not valid JSON: line {error.lineno}, column {error.colno}: {error.msg}."
            ) from error
        except (ValueError, RecursionError) as error:
            raise TableError("This JSON is nested too deeply, or has a huge number.") from error
        yield document


def _tables(documents: list[Any]) -> Iterator[tuple[dict[str, Any], tuple[str, ...]]]:
    """Yield each table in the order of the file, with the names of the nearest things around it."""
    waiting: list[tuple[Any, tuple[str, ...]]] = [(documents, ())]
    while waiting:
        node, around = waiting.pop()
        if isinstance(node, dict):
            if foundry.is_table(node) or datasworn.is_table(node):
                yield node, around
                continue
            if isinstance(name := node.get("name"), str):
                around = (*around[-3:], name)
            node = list(node.values())
        if isinstance(node, list):
            waiting += ((item, around) for item in reversed(node) if isinstance(item, dict | list))
