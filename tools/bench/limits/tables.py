"""These cases give random tables to the pages that take them and to `sixfold table`."""

import json
from functools import partial

from sixfold.campaign.scenes import LONGEST_NOTES, MOST_ROWS
from sixfold.tables.model import MAX_BYTES, MAX_TEXT, MOST_SAVED_LINES, MOST_SAVED_ROWS
from tools.bench.limits.case import TOO_MUCH, Case, filled, numbered, padded
from tools.bench.limits.entry_points import command, import_tables, scene_table, table_editor

TABLE = command("table", "FILE")


def _rows(count: int) -> str:
    return numbered("@ An ox", count)


def _lines(count: int) -> str:
    """Return rows with two empty lines after each, and then more empty lines."""
    text = numbered("@ An ox\n\n", MOST_SAVED_ROWS)
    return text + "\n" * (count - text.count("\n"))


def _of_size(size: int) -> str:
    """Return eleven tables of long rows, each within the limit of a saved table."""
    rows = numbered("|@|" + "ox " * 3000 + "|", 100, "|d100|Who|\n|-|-|\n")
    return padded(numbered("## T@\n", 11).replace("\n\n", f"\n\n{rows}\n\n") + f"\n{rows}", size)


def _file_of_size(size: int) -> bytes:
    return _of_size(size).encode()


def _long_row(length: int) -> str:
    return f"1 {'a' * length}\n2 b"


def _ranges_of_faces() -> str:
    """Return a table in which each line stands for thousands of rows."""
    return numbered("|1-99;1-99;1-@|a|", 90, "|d|a|\n|-|-|\n")


def _repeats() -> str:
    """Return a list in which each line stands for fifty rows, of up to fifty long links."""
    return numbered(f'  [y@.selectMany(1,50).joinItems("{"z" * 9000}")]', 100, "x\n")


def _tags() -> str:
    results = [{"range": [n, n], "description": "<b>a" * 2400} for n in range(1, 999)]
    return json.dumps({"name": "a", "formula": "d999", "results": results})


CASES = [
    Case("20,000 rows", import_tables, partial(_rows, MOST_SAVED_ROWS), seconds=2),
    Case("20,001 rows", import_tables, partial(_rows, MOST_SAVED_ROWS + 1), "at most 20,000"),
    Case("60,000 lines", import_tables, partial(_lines, MOST_SAVED_LINES), seconds=2),
    Case("60,001 lines", import_tables, partial(_lines, MOST_SAVED_LINES + 1), "takes 60,000"),
    Case("10 MB", import_tables, partial(_file_of_size, MAX_BYTES), seconds=5),
    Case("10 MB and a byte", import_tables, partial(_file_of_size, MAX_BYTES + 1), "of 10 MB"),
    Case("a row of 10,000 characters", import_tables, partial(_long_row, MAX_TEXT)),
    Case("a row of 10,001", import_tables, partial(_long_row, MAX_TEXT + 1), "than 10,000"),
    Case(
        "9,900 small tables",
        import_tables,
        lambda: numbered("## T@\n|d2|a|\n|-|-|\n|1|x@|\n|2|y|\n", 9900),
        seconds=8,
        tested=False,
    ),
    Case("1.5 kB that stands for a million rows", import_tables, _ranges_of_faces, TOO_MUCH),
    Case("Perchance repeats with long gaps", import_tables, _repeats, TOO_MUCH),
    Case(
        "9,999 different Perchance weights",
        import_tables,
        lambda: numbered("  a^1/9999@", 9999, "x\n"),
        "too fine for any die",
    ),
    Case(
        "20,000 rows of costly rolls",
        import_tables,
        lambda: numbered("@ [[999d70r3+@]]", MOST_SAVED_ROWS),
        TOO_MUCH,
        seconds=4,
        tested=False,
    ),
    Case(
        "10 MB of CSV cells",
        import_tables,
        lambda: filled("1," * 199 + "a\n", MAX_BYTES),
        TOO_MUCH,
        2,
    ),
    Case("10 MB of `{}`", import_tables, lambda: filled("{},", MAX_BYTES, "["), TOO_MUCH),
    Case("1 MB of nested JSON", import_tables, lambda: filled('{"a":', 1_000_000), "too deeply"),
    Case("10 MB of HTML tags", import_tables, _tags, TOO_MUCH, 5, tested=False),
    Case(
        "1 MB of open brackets",
        import_tables,
        lambda: numbered("|@|" + "[" * 299 + "|", 3000, "|d|a|\n|-|-|\n"),
        TOO_MUCH,
        seconds=6,
        tested=False,
    ),
    Case(
        "a Lonelog row wrapped 59,000 times",
        import_tables,
        lambda: "tbl: x\n 1: a\n" + f" {'b' * 160}\n" * 59_000,
        "than 10,000",
        seconds=2,
    ),
    Case("20,000 rows, in the editor", table_editor, partial(_rows, MOST_SAVED_ROWS), seconds=2),
    Case("20,001 rows, in the editor", table_editor, partial(_rows, MOST_SAVED_ROWS + 1), "20,000"),
    Case(
        "a million line separators, in the editor",
        table_editor,
        lambda: "a\u2028" * 1_000_000,
        TOO_MUCH,
    ),
    Case("1,000 rows, in a scene", scene_table, partial(_rows, MOST_ROWS)),
    Case("1,001 rows, in a scene", scene_table, partial(_rows, MOST_ROWS + 1), "at most 1,000"),
    Case(
        "100,001 characters, in a scene", scene_table, lambda: "a" * (LONGEST_NOTES + 1), "100,000"
    ),
    Case("10 MB, `sixfold table`", TABLE, partial(_of_size, MAX_BYTES), seconds=3),
    Case("10 MB and a byte, `sixfold table`", TABLE, partial(_of_size, MAX_BYTES + 1), "of 10 MB"),
    Case("5 million rows, `sixfold table`", TABLE, lambda: filled("a\n", MAX_BYTES), TOO_MUCH, 2),
    Case(
        "1,000,000 rows, `sixfold table`",
        TABLE,
        lambda: numbered("@ a", 1_000_000),
        seconds=40,
        tested=False,
    ),
]
