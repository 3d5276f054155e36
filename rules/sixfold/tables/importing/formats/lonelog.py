"""Lonelog: tables that are defined in a journal, under "tbl: Name (d6)" or as "tbl: Name [a, b]".

A "tbl:" line with an arrow is a roll that was made, and the rest of the journal is story.
"""

import re

from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import header_dice
from sixfold.tables.infer_dice import totals_of
from sixfold.tables.labels import Label, follows, split_label, without_bullet
from sixfold.tables.model import MAX_TEXT, TableError, one_line, quoted

_TBL = re.compile(r"\s*+tbl:", re.IGNORECASE)
_ARROW = re.compile(r"->|→")
_STORY = re.compile(r"=>|[?@] |(?:d|gen|tbl):|.*(?:->|→)", re.IGNORECASE)
_DICE_LAST = re.compile(r"(.*?) ?(?:\(([^()]*)\)|\b([0-9]*d[0-9%]+)):?", re.IGNORECASE)


def is_one(lines: list[str]) -> bool:
    return any(map(_TBL.match, lines))


def refuse_a_story(lines: list[str]) -> None:
    """For lines that define no table. Unless they roll one, they may be a list of another kind."""
    if any(_TBL.match(line) and _ARROW.search(line) for line in lines):
        raise TableError("This journal defines no table: no “tbl:” line has rows under it.")


def read(lines: list[str]) -> tuple[list[DraftTable], list[str]]:
    """The tables, and the journal's lines without them."""
    drafts, rest, place = [], [*lines], 0
    while place < len(lines):
        start, head = place, _TBL.match(lines[place])
        place += 1
        if head and not _ARROW.search(lines[start]):
            title, _, options = one_line(lines[start][head.end() :]).partition("[")
            draft = _headed(title.strip()[:300])
            if options.endswith("]"):
                draft.texts = [text for typed in options[:-1].split(",") if (text := typed.strip())]
            else:
                place = _take_rows(draft, lines, place)
            if draft.texts:
                drafts.append(draft)
                rest[start:place] = [""] * (place - start)
    return drafts, rest


def _headed(title: str) -> DraftTable:
    found = _DICE_LAST.fullmatch(title)
    if found and (dice := header_dice(said := found[2] or found[3] or "")):
        return DraftTable([], title=found[1], dice=dice, header=said)
    return DraftTable([], title=title.rstrip(":"))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _comes_next(draft: DraftTable, label: Label) -> bool:
    """Return whether a bare number is the next row's, and not the story's, as "3 hours pass" is."""
    if draft.labels:
        return follows(draft.labels[-1], label)
    return not draft.texts and label.low <= (totals_of(draft.dice)[0] if draft.dice else 1)


def _take_rows(draft: DraftTable, lines: list[str], start: int) -> int:
    """Gives the place after them. A row is indented or, where a paste lost that, numbered."""
    depth, end = _indent(lines[start - 1]), start
    for place in range(start, len(lines)):
        if not (text := without_bullet(one_line(lines[place]))):
            continue
        row, indented = split_label(text), _indent(lines[place]) > depth
        counts_on = row and row.text and _comes_next(draft, row.label)
        if row and (row.mark or counts_on or (indented and (draft.labels or not draft.texts))):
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
