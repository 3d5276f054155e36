"""A new library starts with these tables, which suit any setting and need only d6s.

Each module lists its tables as a name, dice, and rows parted by line ends or slashes.
"""

from functools import cache

from sixfold.tables.model import Table
from sixfold.tables.starters import people, places, sparks
from sixfold.tables.writing import table_from_rows


@cache
def starter_tables() -> tuple[Table, ...]:
    return tuple(
        table_from_rows(name, dice, rows.replace(" / ", "\n"))
        for topic in (sparks, people, places)
        for name, dice, rows in topic.TABLES
    )
