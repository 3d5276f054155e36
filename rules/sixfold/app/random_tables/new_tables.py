"""Tables on their way into the library, from anywhere: what they meet there, and storing them."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import islice
from zlib import crc32

from sixfold.app.conflicts import (
    KEEP_BOTH,
    Resolution,
    choose_resolution,
)
from sixfold.budget import READING
from sixfold.device.library import Library
from sixfold.device.names import numbered_names, unused_name
from sixfold.tables import Table, starter_tables
from sixfold.tables.links import LINK_CHECK_BUDGET, dead_links, renamed
from sixfold.tables.model import write_range
from sixfold.ui.form import Form
from sixfold.words import counted, some

MOST_LISTED = 200
MOST_KEPT_BESIDE = 5  # numbered namesakes that a table is compared with


def warn_of_all(form: Form, title: str, lines: list[str]) -> None:
    """A few in sight, and more in a fold."""
    if len(lines) <= 3:
        for line in lines:
            form.warn(line)
        return
    with form.section(title, "fold"):
        for line in lines[:MOST_LISTED]:
            form.warn(line)
        if rest := len(lines[MOST_LISTED:]):
            form.warn(f"And {rest:,} more.")


@READING.limit(LINK_CHECK_BUDGET)
def warn_of_dead_links(form: Form, library: Library, tables: Collection[Table]) -> None:
    known = {
        *library.tables.ids_by_name(),
        *(each.name.casefold() for each in (*tables, *starter_tables())),
    }
    dead = [
        f"[[{name}]] leads nowhere, in row {write_range(row.low, row.high)} of “{table.name}”."
        for table in tables
        for row, name in dead_links(table, known)
    ]
    warn_of_all(form, f"{counted(len(dead), 'link')} lead nowhere", dead)


@dataclass
class NewTables:
    """What is to become of each, by the key that it came with."""

    added: dict[str, Table] = field(default_factory=dict)  # under the names that they will have
    met: dict[str, str] = field(default_factory=dict)  # the id of the one here that stands for it
    twins: dict[str, str] = field(default_factory=dict)  # the key of an equal one that came first
    replaced: dict[str, str] = field(default_factory=dict)  # keys, by the id that gives way

    def store(self, library: Library, *, restoring: bool = False) -> dict[str, str]:
        """Gives the id that now stands for each key. Pins pass from those that are replaced."""
        ids = self.met | library.tables.add(self.added, self.replaced, restoring=restoring)
        lists = library.lists()
        pins = [ids[self.replaced[id]] if id in self.replaced else id for id in lists.pinned]
        if pins != lists.pinned:
            library.save_lists(replace(lists, pinned=[*dict.fromkeys(pins)]))
        return ids | {key: ids[first] for key, first in self.twins.items()}


def plan_tables(form: Form, library: Library, tables: dict[str, Table], tag: str = "") -> NewTables:
    """Says what they meet, and asks what to do where a name is taken."""
    plan, owners = NewTables(), library.tables.ids_by_name()
    firsts: dict[Table, str] = {}
    for key, table in tables.items():
        if alike := _already_here(library, owners, table):
            plan.met[key] = alike
        elif firsts.setdefault(table, key) != key:
            plan.twins[key] = firsts[table]
    if plan.met:
        form.say(f"Already here, and not added again: {some([tables[k].name for k in plan.met])}.")
    resolution = _ask(
        form, [table.name for table in firsts if table.name.casefold() in owners], tag
    )

    # Links mean the first of each name. Any later one is numbered, whatever the way.
    met = (
        (tables[key].name.casefold(), library.tables.get(id).name) for key, id in plan.met.items()
    )
    links = {name: here for name, here in met if name != here.casefold()}
    seen = {tables[key].name.casefold() for key in plan.met}
    taken = {*owners, *(table.name.casefold() for table in (*tables.values(), *starter_tables()))}
    names = {}
    for table, key in firsts.items():
        name = table.name.casefold()
        here, first = owners.get(name, []), name not in seen
        seen.add(name)
        if here and resolution == "skip":
            plan.met[key] = here[0]
        elif first and (not here or resolution == "replace"):
            plan.replaced |= dict.fromkeys(here, key)
            names[key] = table.name
        else:
            names[key] = unused_name(table.name, taken)
            taken.add(names[key].casefold())
            if first:
                links[name] = names[key]
    plan.added = {key: renamed(tables[key], name, links) for key, name in names.items()}
    if changed := [name for key, name in names.items() if name != tables[key].name]:
        form.say(f"To tell them apart: {some(changed)}.")
    starters = {table.name.casefold() for table in starter_tables()} - owners.keys()
    if shadows := [name for name in names.values() if name.casefold() in starters]:
        form.say(f"Rows that name {some(shadows)} will roll yours, not the starter table.")
    warn_of_dead_links(form, library, plan.added.values())
    return plan


def _already_here(library: Library, owners: dict[str, list[str]], table: Table) -> str | None:
    """Return the id of a like table with its name, or with a number that "Keep both" gave it."""
    for name in islice(numbered_names(table.name), MOST_KEPT_BESIDE):
        if name.casefold() not in owners:
            break
        for id in owners[name.casefold()]:
            if _alike(library.tables.get(id), table):
                return id
    return None


def _alike(one: Table, other: Table) -> bool:
    return (one.dice, one.rows) == (other.dice, other.rows)


def _ask(form: Form, names: list[str], tag: str) -> Resolution:
    if not names:
        return KEEP_BOTH
    form.warn(f"You have a different table by the same name: {some(names)}.")
    # The answer is for these names, and must not outlive them.
    key = f"{tag} {crc32(' '.join(names).encode()):x} tables"
    if_replaced = "Yours go to Deleted, and can be brought back from there."
    return choose_resolution(form, key, "tables of the same name", if_replaced=if_replaced)
