"""The tables that a new library starts with. They fit any setting, and need only d6s."""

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
