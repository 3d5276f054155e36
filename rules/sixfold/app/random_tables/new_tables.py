"""This module plans how new tables join the library, wherever they come from, and stores them."""

from dataclasses import dataclass, field, replace
from itertools import islice
from zlib import crc32

from sixfold.app.conflicts import (
    KEEP_BOTH,
    Resolution,
    choose_resolution,
)
from sixfold.app.random_tables.warnings import warn_of_dead_links
from sixfold.device.library import Library
from sixfold.device.names import numbered_names, unused_name
from sixfold.tables import Table
from sixfold.tables.links import renamed
from sixfold.tables.starters import starter_tables
from sixfold.ui.form import Form
from sixfold.words import some

MOST_NAMESAKES = 5  # A table is compared with this many numbered namesakes.

_IdsByName = dict[str, list[str]]


@dataclass
class NewTables:
    """`NewTables` says what becomes of each table, by the key that it came with.

    Attributes:
        added: These are stored, under the names that they have here.
        existing: Each of these has the id of a table here that stands for it.
        duplicates: Each of these has the key of an equal table that came before it.
        replaced: Each table here that goes to Deleted has, under its id, its replacement's key.
    """

    added: dict[str, Table] = field(default_factory=dict)
    existing: dict[str, str] = field(default_factory=dict)
    duplicates: dict[str, str] = field(default_factory=dict)
    replaced: dict[str, str] = field(default_factory=dict)

    def store(self, library: Library, *, restoring: bool = False) -> dict[str, str]:
        """Store the tables, and return the id for each key. A replacement takes over a pin."""
        ids = self.existing | library.tables.add(self.added, self.replaced, restoring=restoring)
        lists = library.lists()
        pins = [ids[self.replaced[id]] if id in self.replaced else id for id in lists.pinned]
        if pins != lists.pinned:
            library.save_lists(replace(lists, pinned=list(dict.fromkeys(pins))))
        return ids | {key: ids[first] for key, first in self.duplicates.items()}


def plan_tables(form: Form, library: Library, tables: dict[str, Table], tag: str = "") -> NewTables:
    """Say what the tables meet in the library, and ask what to do where a name is taken."""
    plan, here = NewTables(), library.tables.ids_by_name()
    first_keys: dict[Table, str] = {}
    for key, table in tables.items():
        if id := _already_here(library, here, table):
            plan.existing[key] = id
        elif table in first_keys:
            plan.duplicates[key] = first_keys[table]
        else:
            first_keys[table] = key
    if plan.existing:
        names = [tables[key].name for key in plan.existing]
        form.say(f"Already here, and not added again: {some(names)}.")

    new = {key: table for table, key in first_keys.items()}
    conflicts = [table.name for table in new.values() if table.name.casefold() in here]
    _plan_names(plan, library, here, tables, new, _ask(form, conflicts, tag))
    _explain_names(form, plan, here, tables)
    warn_of_dead_links(form, library, plan.added.values())
    return plan


def _plan_names(
    plan: NewTables,
    library: Library,
    here: _IdsByName,
    tables: dict[str, Table],
    new: dict[str, Table],
    resolution: Resolution,
) -> None:
    """Skip each new table, or add it under a name that is free, and make the links follow.

    A link means the first table of its name that came. A later one of that name is numbered.
    """
    seen, link_targets = set(), {}
    for key, id in plan.existing.items():
        name, name_here = tables[key].name.casefold(), library.tables.get(id).name
        seen.add(name)
        if name != name_here.casefold():
            link_targets[name] = name_here

    taken = {*here, *(table.name.casefold() for table in (*tables.values(), *starter_tables()))}
    names = {}
    for key, table in new.items():
        name = table.name.casefold()
        namesakes, is_first = here.get(name, []), name not in seen
        seen.add(name)
        if namesakes and resolution == "skip":
            plan.existing[key] = namesakes[0]
        elif is_first and (not namesakes or resolution == "replace"):
            plan.replaced |= dict.fromkeys(namesakes, key)
            names[key] = table.name
        else:
            names[key] = unused_name(table.name, taken)
            taken.add(names[key].casefold())
            if is_first:
                link_targets[name] = names[key]
    plan.added = {key: renamed(new[key], name, link_targets) for key, name in names.items()}


def _explain_names(form: Form, plan: NewTables, here: _IdsByName, tables: dict[str, Table]) -> None:
    """Say which tables were numbered, and which take the place of a starter."""
    if numbered := [each.name for key, each in plan.added.items() if each.name != tables[key].name]:
        form.say(f"To tell them apart: {some(numbered)}.")
    starters = {table.name.casefold() for table in starter_tables()} - here.keys()
    if hiding := [each.name for each in plan.added.values() if each.name.casefold() in starters]:
        form.say(f"Rows that name {some(hiding)} will roll yours, not the starter table.")


def _already_here(library: Library, here: _IdsByName, table: Table) -> str | None:
    """Return the id of an equal table with its name, or with a number that "Keep both" gave it."""
    for name in islice(numbered_names(table.name), MOST_NAMESAKES):
        if name.casefold() not in here:
            break
        for id in here[name.casefold()]:
            other = library.tables.get(id)
            if (other.dice, other.rows) == (table.dice, table.rows):
                return id
    return None


def _ask(form: Form, names: list[str], tag: str) -> Resolution:
    if not names:
        return KEEP_BOTH
    form.warn(f"You have a different table by the same name: {some(names)}.")
    # The answer is for these names, and must not outlive them.
    key = f"{tag} {crc32(' '.join(names).encode()):x} tables"
    if_replaced = "Yours go to Deleted, and can be brought back from there."
    return choose_resolution(form, key, "tables of the same name", if_replaced=if_replaced)
