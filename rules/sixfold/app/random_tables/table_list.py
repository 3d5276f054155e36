"""The library's tables as a list: searched, grouped by where they came from, and never long."""

from collections import defaultdict
from dataclasses import replace

from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.device.library_tables import IndexedTable
from sixfold.device.table_rolls import RESHUFFLE, rows_left
from sixfold.ui.actions import Act, Close, Fill, Open, Page, Submit
from sixfold.ui.widgets import Button, Listing
from sixfold.words import counted, dotted

ROLL_IN_JUST_DICE = "roll"  # the table's button while no campaign is open
AT_ONCE = 30  # lines of one list
MOST_UNFOLDED = 12  # of the player's tables: past this, each group is one line


def roll_button(view: View, indexed: IndexedTable) -> tuple[Button, str]:
    """And what is left of a table without repeats."""
    roll = Button("Roll", Act("table", values={"table": indexed.id}), hint=indexed.name)
    if not view.in_campaign:
        roll = replace(roll, action=Submit(Page("table", indexed.id), ROLL_IN_JUST_DICE))
    if not (indexed.no_repeats and view.in_campaign and indexed.id in view.campaign.drawn):
        return roll, "No repeats" * indexed.no_repeats
    if left := rows_left(view.campaign, indexed.id, view.library.tables.get(indexed.id)):
        return roll, f"{left:,} left"
    return reshuffle_button(indexed), "All drawn"


def reshuffle_button(indexed: IndexedTable) -> Button:
    act = Act("table", values={"table": indexed.id, RESHUFFLE: True})
    return Button("Reshuffle", act, hint=indexed.name)


def table_listing(
    view: View, indexed: IndexedTable, *, pinned: bool = True, group: bool = False
) -> Listing:
    roll, left = roll_button(view, indexed)
    rows = counted(indexed.rows, "row")
    line = dotted(indexed.dice, rows, left, "Pinned" * pinned, indexed.group * group)
    return Listing(indexed.name, line, Open(Page("table", indexed.id)), [roll])


def table_list(view: View, group: str = "") -> None:
    form, library = view.form, view.library
    if not group:
        form.link("Paste or import a table", Open(Page("import-tables")), "paste")
    label = "Search this group" if group else "Search the tables"
    words = form.text("search", label, look="bare", placeholder=label).casefold().split()
    tables = [each for each in library.tables.index() if group in ("", each.group)]
    pinned = {*library.lists().pinned}

    def show(title: str, lines: list[IndexedTable | Listing]) -> None:
        key = f"shown {title} {' '.join(words)}"
        shown = max(AT_ONCE, asked) if type(asked := form.values.get(key)) is int else AT_ONCE
        with form.section(title, "plain"):
            for line in lines[:shown]:
                if isinstance(line, IndexedTable):
                    where = bool(words) and not group
                    line = table_listing(view, line, pinned=line.id in pinned, group=where)
                form.add(line)
            if more := len(lines[shown:]):
                form.link(f"Show more ({more:,} left)", Fill({key: shown + AT_ONCE}), look="quiet")

    if words:
        tables = library.tables.search(tables, words)
        form.say(
            f"{counted(len(tables), 'table')} found."
            if tables
            else "No table has that in its name or its rows."
        )
    if words or group:
        show("", [*tables])
        return
    own = [each for each in tables if not each.starter]
    groups = defaultdict(list)
    for each in own:
        groups[each.group].append(each)
    # A group of one would only be a tap in the way.
    apart = {name: held for name, held in groups.items() if name and held[1:]}
    loose = (each for each in own if each.group not in apart and each.id not in pinned)
    show("Your tables", [*(each for each in tables if each.id in pinned), *loose])
    names = sorted(apart, key=str.casefold)
    if len(own) > MOST_UNFOLDED:
        show("Groups", [_group_listing(name, len(apart[name])) for name in names])
    else:
        for name in names:
            show(name, [each for each in apart[name] if each.id not in pinned])
    show("Starter tables", [each for each in tables if each.starter and each.id not in pinned])
    if own:
        form.link("Export your tables", Open(Page("export-tables")), "download", "quiet")


def _group_listing(name: str, tables: int) -> Listing:
    return Listing(name, counted(tables, "table"), Open(Page("tables", name)), icon="book")


@page("tables", on_phone="local")
def tables_page(view: View) -> None:
    """All of the library or, with a subject, that group."""
    form, group = view.form, view.subject
    view.panel.title = group or "Random tables"
    held = [each.id for each in view.library.tables.index() if group and each.group == group]
    if group and not held:
        raise Gone
    table_list(view, group)
    if not group:
        return
    form.link("Export this group", Open(Page("export-tables", f"group {group}")), "download")
    if form.pressed("delete", "Delete this group", "remove", "danger"):
        for id in held:
            view.library.tables.delete(id)
        undo = Button("Undo", Submit(Page("bring-back-table", " ".join(held)), "undo"))
        view.toast(f"Deleted {counted(len(held), 'table')}.", undo)
        view.then(Close())
