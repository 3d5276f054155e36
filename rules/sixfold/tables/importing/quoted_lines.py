"""Lines in quotation marks, as a program's list or a sheet of one column leaves them."""

import csv
import re

from sixfold.tables.draft import DraftTable
from sixfold.tables.labels import split_label
from sixfold.tables.model import one_line

_ITEM = re.compile(r"""\s*+(?:"((?:[^"\\]|\\.|"")*+)"|'((?:[^'\\]|\\.|'')*+)'|“([^“”]*+)”)\s*+""")
_ITEMS = re.compile(
    rf"(?P<items>(?:{_ITEM.pattern},)*+(?:{_ITEM.pattern})?)\s*+(?:\.|\][,;]?)?\s*+(?:(?://|#).*)?"
)
_OPENING = re.compile(r"(?:(?:const|let|var) )?(?:(\w+) ?[=:] ?)?\[")
_EMPTY_CELLS = re.compile(r'(?<![,;])(?:[,;](?:"")?){1,200}+$')
_WRAPPED_ROW = re.compile(r'"[0-9][0-9–-]*+,(?:[^"]|"")*+"')
_ESCAPED = re.compile(r"""\\(["'\\])|(")"|(')'""")


def read(lines: list[str]) -> list[DraftTable]:
    """A list with commas between its quotations. Nothing, if this is not one."""
    text = "\n".join(lines).strip()
    opening = _OPENING.match(text)
    filled: list[str] = []
    for line in text[opening.end() if opening else 0 :].split("\n"):
        if not (found := _ITEMS.fullmatch(line)):
            return []
        filled += filter(None, [found["items"].strip()])
    if not filled or not all(line[-1] == "," for line in filled[:-1]):
        return []
    if opening and opening[0] == "[" and filled[-1][-1] != "," and filled[0][0] == '"':
        return []  # It is JSON, which has more escapes.
    rows = [[_plain(item) for item in _ITEM.finditer(line)] for line in filled]
    texts = [text for row in rows for text in row]
    numbered = 2 * sum(_has_roll(row[0]) for row in rows) > len(rows)
    are_cells = not opening and 1 < len(rows) < len(texts)
    if numbered or are_cells or len(texts) < 2:
        return []
    return [DraftTable(texts, title=(opening and opening[1]) or "")]


def _has_roll(line: str) -> bool:
    return bool(split_label(re.sub("[,;]", " ", line, count=1)))


def _plain(item: re.Match[str]) -> str:
    text = item[1] or item[2] or item[3] or ""
    return one_line(_ESCAPED.sub(lambda mark: mark[mark.lastindex or 0], text))


def unwrapped(lines: list[str], *, spreadsheet: bool) -> list[str]:
    """The lines without the quotes around them, if those quotes hold whole lines.

    A sheet quotes only the lines that need it. Elsewhere all must be quoted, and not be speech,
    or else all must end in a comma.
    """
    bare = [_EMPTY_CELLS.sub("", line.strip()) for line in lines]
    bare[0] = "" if bare[0].lower() == "sep=" else bare[0]
    wrapped = [line for line in bare if line[:1] == '"']
    ends = [line.rstrip().removesuffix('""')[-1:] for line in lines if line.strip()]
    listed = len(ends) > 2 and {*ends[:-1]} == {","} and ends[-1] not in ".!?"
    if not (wrapped or listed):
        return []
    if not (spreadsheet or listed) and (
        len(wrapped) < sum(map(bool, bare))
        or all(line[-2:-1] in ".!?" and not split_label(line[1:]) for line in wrapped)
    ):
        return []
    try:
        rows = [*csv.reader((f"{line}\n" for line in bare), strict=True)]
    except csv.Error:
        return []
    if any(len(row) > 1 for row in rows):
        # A sheet that parts cells by semicolons leaves a line of commas bare, unless it has quotes.
        cells = [_WRAPPED_ROW.fullmatch(line) for line in wrapped]
        if len(rows) != len(bare) or not (cells and all(cells)):
            return []
    return [",".join(row).replace("\n", " ") for row in rows]
