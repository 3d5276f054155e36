"""These widgets show a table of the library, on whichever page it appears."""

from collections.abc import Container
from dataclasses import replace

from sixfold.app.view import Gone, View
from sixfold.device.library_tables import IndexedTable
from sixfold.device.table_rolls import RESHUFFLE, rows_left
from sixfold.tables import Row, Table
from sixfold.tables.model import write_range
from sixfold.ui.actions import Act, Open, Page, Submit
from sixfold.ui.widgets import Button, Grid, Listing
from sixfold.words import counted, dotted

ROLL_IN_JUST_DICE = "roll"  # This is the key of a table's button while no campaign is open.
MOST_ROWS_SHOWN = 200


def subject_table(view: View) -> IndexedTable:
    """Return the table whose id is the page's subject, or raise `Gone`."""
    for indexed in view.library.tables.index():
        if indexed.id == view.subject:
            return indexed
    raise Gone


def show_rows(view: View, table: Table, drawn: Container[Row] = ()) -> None:
    """Show the table's first rows, and mark those that have been drawn."""
    rows = [
        [write_range(row.low, row.high), f"Drawn: {row.text}" if row in drawn else row.text]
        for row in table.rows[:MOST_ROWS_SHOWN]
    ]
    view.form.add(Grid("", [table.dice, "Result"], rows))
    if len(table.rows) > len(rows):
        view.form.say(f"And {counted(len(table.rows) - len(rows), 'more row')}.")


def undrawn_rows(view: View, indexed: IndexedTable) -> int | None:
    """Count the rows left in a table without repeats, or return None if none has been drawn."""
    if indexed.no_repeats and view.in_campaign and indexed.id in view.campaign.drawn:
        return rows_left(view.campaign, indexed.id, view.library.tables.get(indexed.id))
    return None


def undrawn_words(undrawn: int | None) -> str:
    """Put a result of `undrawn_rows` into words, for a table without repeats."""
    if undrawn is None:
        return "No repeats"
    return f"{undrawn:,} left" if undrawn else "All drawn"


def roll_button(view: View, indexed: IndexedTable, undrawn: int | None) -> Button:
    """Return the table's Roll button, or its Reshuffle button once every row is drawn."""
    if undrawn == 0:
        return reshuffle_button(indexed)
    roll = Button("Roll", Act("table", values={"table": indexed.id}), hint=indexed.name)
    if view.in_campaign:
        return roll
    return replace(roll, action=Submit(Page("table", indexed.id), ROLL_IN_JUST_DICE))


def reshuffle_button(indexed: IndexedTable) -> Button:
    act = Act("table", values={"table": indexed.id, RESHUFFLE: True})
    return Button("Reshuffle", act, hint=indexed.name)


def table_listing(
    view: View, indexed: IndexedTable, *, pinned: bool = True, group: bool = False
) -> Listing:
    """Return the table as a line of a list. With `group`, the line names its group too."""
    undrawn = undrawn_rows(view, indexed)
    line = dotted(
        indexed.dice,
        counted(indexed.rows, "row"),
        undrawn_words(undrawn) if indexed.no_repeats else "",
        "Pinned" if pinned else "",
        indexed.group if group else "",
    )
    roll = roll_button(view, indexed, undrawn)
    return Listing(indexed.name, line, Open(Page("table", indexed.id)), [roll])
