"""This module renames and checks links. A link is a [[Name]] in a row, which rolls that table."""

import re
from collections import ChainMap
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace

from sixfold.budget import TooMuchToRead
from sixfold.tables.checks import check_limits
from sixfold.tables.formulas import tidy_dice, tidy_roll
from sixfold.tables.model import Row, Table, TableError, quoted

LINK = re.compile(r"\[\[(?P<name>[^\[\]]{1,250})\]\]")
# One page may spend this much of the reading budget on telling rolls from dead links.
LINK_CHECK_BUDGET = 1_000_000


def with_round_brackets(name: str) -> str:
    """Return the name without square brackets, which a link cannot hold."""
    return name.replace("[", "(").replace("]", ")")


def relinked(table: Table, names: Mapping[str, str]) -> Table:
    """Return the table with its links renamed. `names` has each new name by the casefolded old."""

    def follow(link: re.Match[str]) -> str:
        old = link["name"].strip()
        new = names.get(old.casefold())
        if new is None or new.casefold() == old.casefold() or tidy_dice(old):
            return link[0]
        if tidy_dice(new) or not LINK.fullmatch(f"[[{new}]]"):
            raise TableError(
                f"{quoted(table.name)} rolls {link[0]}, and could not roll {quoted(new)}. "
                "Choose a name that is not a roll and has no square brackets."
            )
        return f"[[{new}]]"

    rows = tuple(
        Row(row.low, row.high, LINK.sub(follow, row.text)) if "[[" in row.text else row
        for row in table.rows
    )
    if rows == table.rows:
        return table
    check_limits(table.name, rows)
    return replace(table, rows=rows)


def renamed(table: Table, name: str, others: dict[str, str] | None = None) -> Table:
    """Return the table under a new name. Its links to itself and to the `others` follow."""
    return replace(
        relinked(table, ChainMap({table.name.casefold(): name}, others or {})), name=name
    )


def dead_links(table: Table, known: Container[str]) -> Iterator[tuple[Row, str]]:
    """Yield each name that is neither a roll nor among the casefolded names in `known`.

    Once the budget for reading is spent, the rest are left unchecked.
    """
    seen = {table.name.casefold()}
    for row in table.rows:
        if "[[" not in row.text:
            continue
        for name in map(str.strip, LINK.findall(row.text)):
            key = name.casefold()
            if key in seen:
                continue
            seen.add(key)
            try:
                is_dead = key not in known and not tidy_roll(name)
            except TooMuchToRead:
                return
            if is_dead:
                yield row, name
