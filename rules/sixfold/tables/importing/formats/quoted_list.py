"""This module reads a list from a program's source: quotations with commas between them."""

import re

from sixfold.tables.counting import most
from sixfold.tables.draft import DraftTable
from sixfold.tables.importing.source import Source
from sixfold.tables.labels import split_label
from sixfold.tables.model import one_line

_ITEM = re.compile(r"""\s*+(?:"((?:[^"\\]|\\.|"")*+)"|'((?:[^'\\]|\\.|'')*+)'|“([^“”]*+)”)\s*+""")
_ITEMS = re.compile(
    rf"(?P<items>(?:{_ITEM.pattern},)*+(?:{_ITEM.pattern})?)\s*+(?:\.|\][,;]?)?\s*+(?:(?://|#).*)?"
)
_OPENING = re.compile(r"(?:(?:const|let|var) )?(?:(\w+) ?[=:] ?)?\[")
_ESCAPED = re.compile(r"""\\(["'\\])|(")"|(')'""")


def read(source: Source) -> list[DraftTable] | None:
    """Read the text if it has nothing but quotations, commas and the brackets of a list."""
    text = source.text.strip()
    opening = _OPENING.match(text)
    lines = _lines_of_items(text[opening.end() :] if opening else text)
    if not lines:
        return None
    if opening and opening[0] == "[" and lines[0].startswith('"') and not lines[-1].endswith(","):
        return None  # It is JSON, which has more escapes.
    rows = [[_unescaped(item) for item in _ITEM.finditer(line)] for line in lines]
    texts = [text for row in rows for text in row]
    are_cells = not opening and 1 < len(rows) < len(texts)
    if are_cells or len(texts) < 2 or most(_starts_with_a_roll, rows):
        return None
    variable = opening[1] if opening else None
    return [DraftTable(texts, title=variable or "")]


def _lines_of_items(text: str) -> list[str]:
    """Return the quotations of each line that has some, or [] if the text is no such list."""
    lines = []
    for line in text.split("\n"):
        found = _ITEMS.fullmatch(line)
        if not found:
            return []
        if items := found["items"].strip():
            lines.append(items)
    return lines if all(line.endswith(",") for line in lines[:-1]) else []


def _starts_with_a_roll(row: list[str]) -> bool:
    return bool(split_label(re.sub("[,;]", " ", row[0], count=1)))


def _unescaped(item: re.Match[str]) -> str:
    text = item[1] or item[2] or item[3] or ""
    return one_line(_ESCAPED.sub(lambda mark: mark[mark.lastindex or 0], text))
