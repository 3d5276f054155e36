"""This module makes random tables of the tables and lists in notes."""

import re
from dataclasses import replace

from sixfold.preparation.notes.asides import FOR_THE_GM, shown_of, without_comments
from sixfold.preparation.notes.blocks import DIE, Block
from sixfold.preparation.notes.prose import words_of
from sixfold.tables import Table, read_tables
from sixfold.tables.formulas import header_dice
from sixfold.tables.labels import split_label
from sixfold.tables.writing import as_markdown, table_from_rows
from sixfold.ui.form import LONGEST_LINE

_MOST_COLUMNS = 20
_MOST_ROWS_LOOKED_AT = 50
_LONGEST_HEADER = 80

_CELL_WALL = re.compile(r"(?<!\\)\|")
_ROLL_HEADER = re.compile(r"(?<![^\W_])(?:rolls?|die|dice|[0-9]*+[dwkк](?:[0-9]++|%))", re.I)
_NUMBERS = re.compile(r"[\W_]{0,3}[0-9]{1,3}(?P<range> ?[-–—] ?[0-9]{1,3})?[\W_]{0,3}")
_RANGE_CELL = re.compile(r"^[|\s*]*+[^\w|]*+[0-9][^|]{0,15}\|")
_BARE_HEADER = re.compile(r"[\w*?'’-]*+(?: [\w*?'’-]++){0,2}")
_WORD = re.compile(r"[^\W\d_]{3,}")


def cells_of(table: Block) -> list[list[str]]:
    """Return the Markdown of a table's cells, with its header as the first row."""
    header, _, *rows = table.markdown.split("\n")
    return [_cells_in(row) for row in (header, *rows)]


def _cells_in(row: str) -> list[str]:
    return [cell.strip() for cell in _CELL_WALL.split(row.strip().strip("|"), _MOST_COLUMNS)]


def has_rolls(block: Block, introduction: str) -> bool:
    """Return whether a table has a column of numbers that its writer says are rolled.

    They say so by naming dice over it or just before the table, or by giving ranges to no header.
    """
    if block.shape != "table":
        return False
    header, _, *rows = block.markdown.split("\n", _MOST_ROWS_LOOKED_AT)[:_MOST_ROWS_LOOKED_AT]
    if FOR_THE_GM.search(header):
        return False
    cells = [_cells_in(row) for row in rows]
    for place, title in enumerate(_cells_in(header)):
        column = [row[place] for row in cells if place < len(row)]
        numbers = [found for cell in column if (found := _NUMBERS.fullmatch(cell))]
        if len(title) > _LONGEST_HEADER or not numbers:
            continue
        if _ROLL_HEADER.search(title) and (place == 0 or header_dice(title)):
            return True
        if place == 0 and len(numbers) == len(column):
            is_ranged = title.strip("#* ") == "" and any(each["range"] for each in numbers)
            return is_ranged or bool(DIE.search(introduction[-2 * _LONGEST_HEADER :]))
    return False


def is_rolled_list(items: list[Block], heading: str) -> bool:
    """Return whether a heading names dice, and its list has their totals or one row for each."""
    die = DIE.search(heading[: 2 * _LONGEST_HEADER])
    if die is None or not items or any(block.shape != "item" for block in items):
        return False
    labels = (split_label(each.markdown) for each in items)
    return len(_totals_of(die)) == len(items) or all(label and label.mark for label in labels)


def read_grid(block: Block, heading: str) -> list[Table]:
    """Return the tables in one that has rolls. One that has none gives each row one chance."""
    if not has_rolls(block, heading):
        _, *cells = cells_of(block)
        return read_list([" · ".join(filter(None, row)) for row in cells], heading)
    name, die = _name_from(heading), DIE.search(heading)
    title = f"## {as_markdown(name)} {die[0] if die else ''}" if name else ""
    rows = (without_comments(row.strip()) for row in block.markdown.split("\n"))
    tables = read_tables("\n".join([title, "", *rows]))
    return [replace(tables[0], name=name)] if name and len(tables) == 1 else tables


def read_list(items: list[str], heading: str) -> list[Table]:
    """Return the table whose rows are these pieces of Markdown."""
    rows = [" ".join(words_of(without_comments(item)).text.split()) for item in items]
    dice, totals = "", range(1, len(rows) + 1)
    if (die := DIE.search(heading)) and len(_totals_of(die)) == len(rows):
        dice, totals = f"{die['count']}d{die['sides']}", _totals_of(die)
    # In "3 wolves" the number is part of the row, which a mark after it would say it is not.
    if not all(label and label.mark for label in map(split_label, rows)):
        rows = [f"{total}: {row}" for total, row in zip(totals, rows, strict=True)]
    return [table_from_rows(_name_from(heading) or "Table", dice, "\n".join(rows))]


def _totals_of(die: re.Match[str]) -> range:
    count = int(die["count"] or 1)
    return range(count, count * int(die["sides"]) + 1)


def rows_to_keep(table: Block, heading: str) -> list[str]:
    """Return a table's rows, with its header unless that only names the dice and the result."""
    header, _, *rows = table.markdown.split("\n")
    is_bare = all(_BARE_HEADER.fullmatch(cell) for cell in _cells_in(header)[1:])
    return rows if is_bare and has_rolls(table, heading) else [header, *rows]


def hold_every_word(tables: list[Table], source_rows: list[str]) -> bool:
    """Return whether rolling can give every word of some rows of Markdown."""
    rolled = " ".join(row.text for table in tables for row in table.rows).casefold()
    typed = " ".join(words_of(_RANGE_CELL.sub("", row)).text for row in source_rows)
    return {word.casefold() for word in _WORD.findall(typed)} <= set(_WORD.findall(rolled))


def is_named_by(table: Table, heading: str) -> bool:
    """Return whether a table's name has every word of a heading, apart from its dice."""
    words = _WORD.findall(_ROLL_HEADER.sub("", words_of(heading).text).casefold())
    return all(word in table.name.casefold() for word in words)


def _name_from(heading: str) -> str:
    """Return the words of a heading that players may see with a result, or ""."""
    words = shown_of(heading).words
    return "" if FOR_THE_GM.search(words.masked) else " ".join(words.text.split())[:LONGEST_LINE]
