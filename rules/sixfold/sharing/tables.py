"""This module reads and checks a table that comes from a link or a backup."""

from dataclasses import replace

from sixfold.campaign.codec import from_json
from sixfold.dice.plain import from_plain, row_from_plain
from sixfold.tables import Row, Table, check_table
from sixfold.tables.json_form import TableJson, table_from_json


def read_table(data: object, *, old_notation: bool = False) -> Table:
    """Return the table in the JSON, checked and tidied.

    With `old_notation`, its rolls are in the first release's notation, and are translated.
    """
    table = table_from_json(from_json(data, TableJson, "table"))
    if not old_notation:
        return check_table(table)
    table = check_table(replace(table, dice=from_plain(table.dice)))
    rows = tuple(Row(row.low, row.high, row_from_plain(row.text)) for row in table.rows)
    return replace(table, dice=from_plain(table.dice), rows=rows)
