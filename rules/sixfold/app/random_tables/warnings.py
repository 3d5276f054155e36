"""This module shows the warnings about tables, without letting them fill the page."""

from collections.abc import Collection

from sixfold.budget import READING
from sixfold.device.library import Library
from sixfold.tables import Table
from sixfold.tables.links import LINK_CHECK_BUDGET, dead_links
from sixfold.tables.model import write_range
from sixfold.tables.starters import starter_tables
from sixfold.ui.form import Form
from sixfold.words import counted

MOST_UNFOLDED = 3
MOST_LISTED = 200


def warn_of_all(form: Form, title: str, warnings: list[str]) -> None:
    """Show a few warnings as they are, or more of them in a fold with this title."""
    if len(warnings) <= MOST_UNFOLDED:
        for warning in warnings:
            form.warn(warning)
        return
    with form.section(title, "fold"):
        for warning in warnings[:MOST_LISTED]:
            form.warn(warning)
        if len(warnings) > MOST_LISTED:
            form.warn(f"And {len(warnings) - MOST_LISTED:,} more.")


@READING.limit(LINK_CHECK_BUDGET)
def warn_of_dead_links(form: Form, library: Library, tables: Collection[Table]) -> None:
    """Warn of each [[Name]] that is neither a roll, nor in the library, nor among these tables."""
    known = {table.name.casefold() for table in (*tables, *starter_tables())}
    known.update(library.tables.ids_by_name())
    dead = [
        f"[[{name}]] leads nowhere, in row {write_range(row.low, row.high)} of “{table.name}”."
        for table in tables
        for row, name in dead_links(table, known)
    ]
    warn_of_all(form, f"{counted(len(dead), 'link')} lead nowhere", dead)
