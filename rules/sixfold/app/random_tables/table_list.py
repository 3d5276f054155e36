"""This module lists the library's tables: searched, grouped by their source, and never long."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from sixfold.app.random_tables.table_widgets import table_listing
from sixfold.app.view import View
from sixfold.device.library_tables import IndexedTable
from sixfold.ui.actions import Fill, Open, Page
from sixfold.ui.form import Form
from sixfold.ui.widgets import Listing
from sixfold.words import counted

AT_ONCE = 30  # A list shows this many lines at first, and as many again at each "Show more".
MOST_UNFOLDED = 12  # Once the player has more tables than this, each group is one line.

_Line = TypeVar("_Line")


def table_list(view: View, group: str = "") -> None:
    """Show a search field and the tables that it finds, of one group or of the whole library."""
    form, library = view.form, view.library
    if not group:
        form.link("Paste or import a table", Open(Page("import-tables")), "paste")
    label = "Search this group" if group else "Search the tables"
    words = form.text("search", label, look="bare", placeholder=label).casefold().split()
    tables = [each for each in library.tables.index() if not group or each.group == group]
    pinned = set(library.lists().pinned)

    def listing(indexed: IndexedTable) -> Listing:
        name_group = bool(words) and not group
        return table_listing(view, indexed, pinned=indexed.id in pinned, group=name_group)

    if words:
        tables = library.tables.search(tables, words)
        if tables:
            form.say(f"{counted(len(tables), 'table')} found.")
        else:
            form.say("No table has that in its name or its rows.")
    if words or group:
        _show_list(form, "", tables, listing, search=" ".join(words))
    else:
        _show_by_group(form, tables, pinned, listing)


def _show_by_group(
    form: Form,
    tables: list[IndexedTable],
    pinned: set[str],
    listing: Callable[[IndexedTable], Listing],
) -> None:
    """Show the pinned and ungrouped tables, then each group, and then the starters."""

    def unpinned(some: Iterable[IndexedTable]) -> list[IndexedTable]:
        return [each for each in some if each.id not in pinned]

    own = [each for each in tables if not each.starter]
    groups = _groups_of(own)
    first = [each for each in tables if each.id in pinned]
    ungrouped = unpinned(each for each in own if each.group not in groups)
    _show_list(form, "Your tables", first + ungrouped, listing)
    names = sorted(groups, key=str.casefold)
    if len(own) > MOST_UNFOLDED:
        _show_list(form, "Groups", names, lambda name: _group_listing(name, len(groups[name])))
    else:
        for name in names:
            _show_list(form, name, unpinned(groups[name]), listing)
    _show_list(form, "Starter tables", unpinned(each for each in tables if each.starter), listing)
    if own:
        form.link("Export your tables", Open(Page("export-tables")), "download", "quiet")


def _groups_of(tables: list[IndexedTable]) -> dict[str, list[IndexedTable]]:
    """Return the tables by group. A group of one is left out: it would only be a tap in the way."""
    groups = defaultdict(list)
    for each in tables:
        groups[each.group].append(each)
    return {name: members for name, members in groups.items() if name and len(members) > 1}


def _show_list(
    form: Form,
    title: str,
    lines: list[_Line],
    listing: Callable[[_Line], Listing],
    search: str = "",
) -> None:
    """Show the first lines, with a button for more. A new search starts short again."""
    key = f"shown {title} {search}"
    asked = form.values.get(key)
    shown = max(AT_ONCE, asked) if type(asked) is int else AT_ONCE
    with form.section(title, "plain"):
        form.add(*map(listing, lines[:shown]))
        if more := len(lines[shown:]):
            form.link(f"Show more ({more:,} left)", Fill({key: shown + AT_ONCE}), look="quiet")


def _group_listing(name: str, tables: int) -> Listing:
    return Listing(name, counted(tables, "table"), Open(Page("tables", name)), icon="book")
