"""This module takes the quotation marks off lines, as a sheet of one column leaves them."""

import csv
import re

from sixfold.tables.counting import how_many
from sixfold.tables.labels import split_label

_EMPTY_CELLS = re.compile(r'(?<![,;])(?:[,;](?:"")?){1,200}+$')
_WRAPPED_ROW = re.compile(r'"[0-9][0-9–-]*+,(?:[^"]|"")*+"')


def unquoted(lines: list[str], *, spreadsheet: bool) -> list[str]:
    """Return the lines without the quotes around them, or [] unless quotes hold whole lines.

    A sheet quotes only the lines that need it. Elsewhere all must be quoted, and not be speech,
    or else all must end in a comma.
    """
    bare = [_EMPTY_CELLS.sub("", line.strip()) for line in lines]
    if bare[0].lower() == "sep=":
        bare[0] = ""
    wrapped = [line for line in bare if line.startswith('"')]
    if not _end_in_commas(lines):
        if not wrapped:
            return []
        if not spreadsheet and (len(wrapped) < how_many(bare) or all(map(_is_speech, wrapped))):
            return []
    try:
        rows = list(csv.reader((f"{line}\n" for line in bare), strict=True))
    except csv.Error:
        return []
    if any(len(row) > 1 for row in rows):
        # A sheet that parts cells by semicolons leaves a line of commas bare, unless it has quotes.
        are_whole_rows = wrapped and all(map(_WRAPPED_ROW.fullmatch, wrapped))
        if len(rows) != len(bare) or not are_whole_rows:
            return []
    return [",".join(row).replace("\n", " ") for row in rows]


def _end_in_commas(lines: list[str]) -> bool:
    """Tell whether each line but the last ends in a comma, and the last ends no sentence."""
    ends = [line.rstrip().removesuffix('""')[-1:] for line in lines if line.strip()]
    return len(ends) > 2 and set(ends[:-1]) == {","} and ends[-1] not in ".!?"


def _is_speech(line: str) -> bool:
    return line[-2:-1] in ".!?" and not split_label(line[1:])
