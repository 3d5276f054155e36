"""This package reads random tables as players keep them, and checks, rolls and writes them.

`writing` and `starters` are left out of the names below, so that a launch does not wait for them.
"""

from sixfold.tables.checks import check_table
from sixfold.tables.model import MAX_BYTES, Row, Table, TableError
from sixfold.tables.rolling import TableRoll, roll_table

__all__ = [
    "MAX_BYTES",
    "Row",
    "Table",
    "TableError",
    "TableRoll",
    "check_table",
    "read_tables",
    "roll_table",
]


def read_tables(data: str | bytes, name: str = "") -> list[Table]:
    """Return every table in a file or a paste. `name` is the file's name, if it has one."""
    from sixfold.tables.importing.files import read_files  # A launch and a roll need no reader.

    return read_files([(name, data)]).tables
