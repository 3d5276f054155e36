"""This module reads the tables of a Lonelog journal: "tbl: Name (d6)" or "tbl: Name [a, b]".

A "tbl:" line with an arrow is a roll that was made, and the rest of the journal is story.
"""

import re

from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import header_dice, totals_of
from sixfold.tables.importing.formats.markdown import has_pipe_table, read_markdown
from sixfold.tables.importing.source import Source
from sixfold.tables.labels import Label, LabelledLine, follows, split_label, without_bullet
from sixfold.tables.model import MAX_TEXT, TableError, one_line, quoted

_TBL = re.compile(r"\s*+tbl:", re.IGNORECASE)
_ARROW = re.compile(r"->|→")
_STORY = re.compile(r"=>|[?@] |(?:d|gen|tbl):|.*(?:->|→)", re.IGNORECASE)
_DICE_LAST = re.compile(r"(.*?) ?(?:\(([^()]*)\)|\b([0-9]*d[0-9%]+)):?", re.IGNORECASE)


def read(source: Source) -> list[DraftTable] | None:
    """Read the tables that a journal defines, and any pipe tables beside them."""
    lines = source.lines
    if not any(map(_TBL.match, lines)):
        return None
    drafts, rest = _take_tables(lines)
    if has_pipe_table(rest):
        return drafts + read_markdown(rest)
    if drafts:
        return drafts
    if any(_TBL.match(line) and _ARROW.search(line) for line in lines):
        raise TableError("This journal defines no table: no “tbl:” line has rows under it.")
    return None  # It neither defines nor rolls a table, so it may be a list of another kind.


def _take_tables(lines: list[str]) -> tuple[list[DraftTable], list[str]]:
    """Return the tables, and the journal's lines with those of the tables left blank."""
    drafts, rest, place = [], [*lines], 0
    while place < len(lines):
        start, head = place, _TBL.match(lines[place])
        place += 1
        if head and not _ARROW.search(lines[start]):
            title, _, options = one_line(lines[start][head.end() :]).partition("[")
            draft = _empty_draft(title.strip()[:300])
            if options.endswith("]"):
                draft.texts = [text.strip() for text in options[:-1].split(",") if text.strip()]
            else:
                place = _take_rows(draft, lines, place)
            if draft.texts:
                drafts.append(draft)
                rest[start:place] = [""] * (place - start)
    return drafts, rest


def _empty_draft(title: str) -> DraftTable:
    """Return a draft with the name and the dice of a "tbl:" line."""
    if found := _DICE_LAST.fullmatch(title):
        said = found[2] or found[3] or ""
        if dice := header_dice(said):
            return DraftTable([], title=found[1], dice=dice, header=said)
    return DraftTable([], title=title.rstrip(":"))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _comes_next(draft: DraftTable, label: Label) -> bool:
    """Return whether a bare number is the next row's, and not the story's, as "3 hours pass" is."""
    if draft.labels:
        return follows(draft.labels[-1], label)
    return not draft.texts and label.low <= (totals_of(draft.dice)[0] if draft.dice else 1)


def _is_numbered_row(draft: DraftTable, row: LabelledLine, *, indented: bool) -> bool:
    if row.mark or (row.text and _comes_next(draft, row.label)):
        return True
    is_plain_list = draft.texts and not draft.labels
    return indented and not is_plain_list


def _take_rows(draft: DraftTable, lines: list[str], start: int) -> int:
    """Add the rows from `start` on, and return the place after them.

    A row is indented or, where a paste lost that, numbered.
    """
    depth, end = _indent(lines[start - 1]), start
    for place in range(start, len(lines)):
        if not (text := without_bullet(one_line(lines[place]))):
            continue
        row, indented = split_label(text), _indent(lines[place]) > depth
        if row and _is_numbered_row(draft, row, indented=indented):
            if place > end and draft.labels and row.label.low <= draft.labels[-1].high:
                break
            if len(draft.labels) == len(draft.texts):
                draft.labels.append(row.label)
                text = row.text
            draft.texts.append(text)
        elif not indented or place > end or _STORY.match(text):
            break
        elif draft.labels:
            # One character past the limit is enough for the row to be refused.
            draft.texts[-1] = f"{draft.texts[-1]} {text}"[: MAX_TEXT + 1]
            draft.warnings.append(f"Line {place + 1}, {quoted(text)}, joined the row above.")
        else:
            draft.texts.append(text)
        end = place + 1
    return end
