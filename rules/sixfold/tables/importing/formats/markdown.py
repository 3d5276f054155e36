"""This module reads the pipe tables and lists among the prose of Markdown.

Lines are split into cells here, because a Markdown parser drops the cells past a header's width.
"""

import re
from bisect import bisect_right
from typing import NamedTuple

from sixfold.budget import READING
from sixfold.tables.counting import how_many
from sixfold.tables.draft import DraftLine, DraftTable
from sixfold.tables.formulas import totals_of
from sixfold.tables.importing.cells import Cells
from sixfold.tables.importing.formats.lists import read_lines
from sixfold.tables.importing.formats.obsidian import BLOCK_ID, Note
from sixfold.tables.importing.grid import read_grid, read_lists
from sixfold.tables.importing.headers import may_be_prices
from sixfold.tables.importing.naming import set_outlines
from sixfold.tables.importing.source import Source
from sixfold.tables.importing.stat_blocks import is_stat_grid
from sixfold.tables.labels import has_bullet, split_label
from sixfold.tables.markup import from_markdown
from sixfold.tables.model import STEPS_A_CELL, one_line, quoted

_RULE_CELL = re.compile(r" *:?[-–—]+:? *")
_PIPE = re.compile(r"(?<!\\)\|")
_HEADING = re.compile(r"(#{1,6})[ \t]+")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_DECORATION = re.compile(r"[-=*_ ]{3,}|\^[\w-]+|\{[:.].*\}")
_AFTER_LAST_ROW = re.compile(r"\| ?(\^[\w-]+)$")
_HEADER_CODE = re.compile(r"`(dice:[^`]{1,200})`")
_OWN_SYNTAX = re.compile(r"^#{1,6}[ \t]|\*\*\w|\]\(|\A---\n|`dice|^\^[\w-]+$", re.MULTILINE)


class _Grid(NamedTuple):
    """A `_Grid` is one pipe table, with the lines above it and the number of its last line."""

    rows: list[Cells]
    above: list[DraftLine]
    end: int


def read(source: Source) -> list[DraftTable] | None:
    """Read a Markdown file, or a paste with Markdown's syntax."""
    has_its_ending = source.suffix in (".md", ".markdown")
    has_another_ending = source.suffix == ".txt" or source.is_spreadsheet
    if has_its_ending or (not has_another_ending and _OWN_SYNTAX.search(source.text)):
        return read_markdown(source.unquoted_lines or source.lines)
    return None


def has_pipe_table(lines: list[str]) -> bool:
    if any(_is_rule(line) for line in lines if "|" in line):
        return True
    return how_many(line.lstrip().startswith("|") for line in lines[:200]) > 1


def read_markdown(lines: list[str]) -> list[DraftTable]:
    """Return the tables and lists of the lines, in their order."""
    note = Note()
    lines = [line.strip().lstrip("> ") for line in _without_front_matter(lines)]
    ids = _take_block_ids(lines)
    every_grid, prose = _blocks([note.line(line) for line in lines], ids)
    grids = [grid for grid in every_grid if not is_stat_grid([row.cells for row in grid.rows])]
    lists = read_lines(prose, refuse=not grids, after_stats=len(grids) < len(every_grid))
    _give_ids(lists, ids, lines)
    drafts = lists
    if grids:  # Beside real tables, most lists are only prose.
        drafts = _with_grids([draft for draft in lists if _is_rolled(draft)], grids, ids)
    set_outlines(drafts, prose)
    return note.finish(drafts)


def _with_grids(
    lists: list[DraftTable], grids: list[_Grid], ids: dict[int, str]
) -> list[DraftTable]:
    """Add the pipe tables to the lists. One with no rolls is mostly left out, with a warning."""
    found, skipped = list(lists), []
    rolled = [read_grid(grid.rows, grid.above) for grid in grids]
    sure = [[draft for draft in drafts if not _is_a_price_list(draft)] for drafts in rolled]
    if lists or any(sure):
        rolled = sure
    nothing_has_rolls = not lists and not any(rolled)
    for (rows, above, end), drafts in zip(grids, rolled, strict=True):
        one_column = all(how_many(row.cells) < 2 for row in rows)
        if not drafts and (nothing_has_rolls or one_column or end in ids):
            drafts = read_lists(rows, above, has_id=end in ids)
        for draft in drafts:
            draft.line, draft.id = end, ids.get(end, "")
        found += drafts
        if not drafts and rows:
            name = quoted(above[0].text if above else " ".join(rows[0].cells))
            skipped.append(
                f"The table at line {rows[0].line}, {name}, has no rolls and was left out."
            )
    found.sort(key=lambda draft: draft.line)
    if found:
        found[0].warnings += skipped
    return found


def _take_block_ids(lines: list[str]) -> dict[int, str]:
    """Blank the lines that hold a ^block id. Return each id by the last line that it names."""
    ids, last = dict[int, str](), 0
    for place, line in enumerate(lines):
        if "^" in line and (found := BLOCK_ID.fullmatch(line)):
            lines[place] = ""
            ids.setdefault(last, found[1])
        elif line:
            last = place + 1
            if "^" in line and (found := _AFTER_LAST_ROW.search(line)):
                ids[last] = found[1]
    return ids


def _blocks(lines: list[str], ids: dict[int, str]) -> tuple[list[_Grid], list[DraftLine]]:
    """Return the pipe tables and the other lines. An empty heading stands where a block ends."""
    grids: list[_Grid] = []
    prose: list[DraftLine] = []
    heading: list[DraftLine] = []
    above: list[DraftLine] = []
    place = 0
    while place < len(lines):
        end = _table_end(lines, place, ids)
        if end == place:
            line = text_line(lines, place, markdown=True)
            prose.append(line)
            if line.heading:
                heading, above = [line], []
            elif line.text:
                above = [*above[-2:], line]
            place += 1
            if place not in ids:
                continue
        else:
            rows = [_cells(n + 1, lines[n]) for n in range(place, end) if not _is_rule(lines[n])]
            grids.append(_Grid(rows, heading + above, end))
        prose.append(DraftLine(place + 1, "", heading=True))
        place, above = max(place, end), []
    return grids, prose


def _give_ids(lists: list[DraftTable], ids: dict[int, str], lines: list[str]) -> None:
    """Give each list the id that stands under its last item."""
    starts = [draft.line for draft in lists]
    for end, id in ids.items():
        last, place = lines[end - 1], bisect_right(starts, end) - 1
        is_item = split_label(last) or has_bullet(last)
        if place >= 0 and is_item and not last.startswith("|"):
            lists[place].id = lists[place].id or id


def text_line(lines: list[str], place: int, *, markdown: bool) -> DraftLine:
    """Return one line of prose or of a list. Plain text borrows Markdown's headings and rules."""
    text = lines[place].strip()
    if _DECORATION.fullmatch(text):
        return DraftLine(place + 1, "")
    below = lines[place + 1].strip() if place + 1 < len(lines) else ""
    first = place == 0 or not lines[place - 1].strip()
    level = 0
    if text and first and _UNDERLINE.fullmatch(below) and not text[0].isdigit():
        level = 1 if below[0] == "=" else 2
    if marks := _HEADING.match(text):
        text, level = text[marks.end() :], len(marks[1])
        if (bare := text.rstrip("#")).endswith((" ", "\t")):
            text = bare
    text = from_markdown(text) if markdown else one_line(text)
    return DraftLine(place + 1, text, level > 0, level)


def _is_rolled(draft: DraftTable) -> bool:
    """Tell whether a list is for rolling: it has ranges or an id, or names dice of its size."""
    if draft.id or any(label.low < label.high for label in draft.labels):
        return True
    top = draft.labels[-1].high if draft.labels else len(draft.texts)
    return any(totals_of(dice)[-1] == top for dice in filter(None, (draft.dice, *draft.hints)))


def _is_a_price_list(draft: DraftTable) -> bool:
    return may_be_prices(draft.header, draft.labels) and not _is_rolled(draft)


def _without_front_matter(lines: list[str]) -> list[str]:
    marks = [n for n, line in enumerate(lines[:200]) if line.rstrip() == "---"]
    if len(marks) > 1 and marks[0] == 0 and re.match(r"[^\W\d][\w -]*:", lines[1]):
        return [""] * (marks[1] + 1) + lines[marks[1] + 1 :]
    return lines


def _is_rule(line: str) -> bool:
    """Tell whether the line is the row of dashes under a table's header."""
    cells = line.strip().lstrip("> ").strip("|").replace("+", "|").split("|")
    return "|" in line and all(map(_RULE_CELL.fullmatch, cells))


def _table_end(lines: list[str], start: int, ids: dict[int, str]) -> int:
    """Return the place after the table that starts here, or `start` if none does."""
    if "|" not in lines[start] or _HEADING.match(lines[start]):
        return start
    ruled = start + 1 < len(lines) and _is_rule(lines[start + 1])
    if not ruled and not lines[start].startswith("|"):
        return start
    end = start + 1
    while end < len(lines) and end not in ids:
        # A stray empty line does not end a table, unless a new header follows it.
        after = end if lines[end] else end + 1
        ahead = lines[after : after + 2]
        if not ahead or "|" not in ahead[0] or _HEADING.match(ahead[0]):
            break
        if after > end and (not ahead[0].startswith("|") or _is_rule(ahead[-1])):
            break
        end = after + 1
    return end


def _cells(number: int, line: str) -> Cells:
    READING.spend(STEPS_A_CELL * line.count("|"))
    cells = _PIPE.split(line.removeprefix("|"))
    if "`dice:" in cells[0] and "[[" not in cells[0]:
        cells[0] = _HEADER_CODE.sub(r"\1", cells[0])
    return Cells(number, [from_markdown(cell.strip()) for cell in cells])
