"""The library's tables as a list: searched, grouped by where they came from, and never long."""

from collections import defaultdict

from sixfold.app.random_tables.table_widgets import table_listing
from sixfold.app.view import View
from sixfold.device.library_tables import IndexedTable
from sixfold.ui.actions import Fill, Open, Page
from sixfold.ui.widgets import Listing
from sixfold.words import counted

AT_ONCE = 30  # lines of one list
MOST_UNFOLDED = 12  # of the player's tables: past this, each group is one line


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
