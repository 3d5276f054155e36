"""This module turns a table into JSON and back, for the library, backups, links and commands.

A prepared scene needs no code for its tables. They are part of a campaign, whose codec writes the
same fields, but each row as an object.
"""

from typing import Any, NotRequired, TypedDict

from sixfold.tables.model import Row, Table


class TableJson(TypedDict):
    """This is a table as JSON. Each row is a list of its low end, its high end and its text."""

    name: str
    dice: str
    rows: list[tuple[int, int, str]]
    warnings: NotRequired[list[str]]
    no_repeats: NotRequired[bool]
    group: NotRequired[str]


def table_to_json(table: Table, *, always_warnings: bool = False) -> TableJson:
    """Return the table as JSON, without the fields that are unset, except `warnings` if asked."""
    # A save compares states as JSON gives them back, so a row must be a list and not a tuple.
    rows: list[Any] = [[row.low, row.high, row.text] for row in table.rows]
    data = TableJson(name=table.name, dice=table.dice, rows=rows)
    if table.warnings or always_warnings:
        data["warnings"] = list(table.warnings)
    if table.no_repeats:
        data["no_repeats"] = True
    if table.group:
        data["group"] = table.group
    return data


def table_from_json(data: TableJson) -> Table:
    """Return the table, unchecked. What comes from outside goes through `sharing/tables.py`."""
    return Table(
        name=data["name"],
        dice=data["dice"],
        rows=tuple(Row(*row) for row in data["rows"]),
        warnings=tuple(data.get("warnings", ())),
        no_repeats=data.get("no_repeats", False),
        group=data.get("group", ""),
    )
