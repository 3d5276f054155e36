"""`sixfold table` shows how files of random tables are read, or rolls on one of them."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from sixfold.budget import READING
from sixfold.cli.roll import read_faces, refuse_spare_faces, rolled_as_json
from sixfold.cli.terminal import printable
from sixfold.dice import random_faces, scripted
from sixfold.errors import Refusal
from sixfold.tables import MAX_BYTES, Table, roll_table
from sixfold.tables.importing.formats import ENDINGS
from sixfold.tables.json_form import table_to_json
from sixfold.tables.links import dead_links
from sixfold.tables.model import quoted, write_range
from sixfold.tables.starters import starter_tables
from sixfold.tables.writing import rows_as_text

_MOST_NAMED = 20


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("table", help="read or roll the random tables in files")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, a folder, or - for stdin")
    parser.add_argument(
        "--roll", nargs="?", const="", metavar="NAME", help="roll this table, or else the first"
    )
    parser.add_argument(
        "--faces", type=read_faces, metavar="2,4,6", help="roll with these faces, in order"
    )
    parser.add_argument("--json", action="store_true", help="print the tables or the roll as JSON")
    parser.set_defaults(run=_run)


@READING.limit()  # The search for dead links shares it.
def _run(options: argparse.Namespace) -> None:
    # It is imported late, since no other command needs the readers.
    from sixfold.tables.importing.files import read_files

    if options.faces is not None and options.roll is None:
        raise Refusal("--faces needs --roll.")
    imported = read_files([file for given in options.files for file in _read_argument(given)])
    for reason in imported.left_out:
        print("Left out", printable(reason), file=sys.stderr)
    # As in the app, links mean the first of a name, and a file's own table wins over a starter.
    by_name = {t.name.casefold(): t for t in (*starter_tables(), *reversed(imported.tables))}
    if options.roll is not None:
        _roll(_table_named(imported.tables, options.roll), by_name, options)
    elif options.json:
        print(json.dumps([_as_json(table, by_name) for table in imported.tables]))
    else:
        print("\n\n".join(_as_text(table, by_name) for table in imported.tables))


def _read_argument(given: str) -> Iterator[tuple[str, bytes]]:
    """Yield the name and the bytes of each file that one argument stands for."""
    # One byte past the limit is enough to refuse a file or a folder of any size.
    room = MAX_BYTES + 1
    if given == "-":
        yield "", sys.stdin.buffer.read(room)
        return
    top = Path(given)
    if given == ".":  # A slip of the finger would search a whole home folder.
        raise Refusal("Cannot read “.” as a file. For all in this folder, give ./")
    try:
        for path, name in _files_in(top) if top.is_dir() else [(top, top.name)]:
            with path.open("rb") as opened:
                data = opened.read(room)
            room -= len(data)
            yield name, data
    except OSError as error:
        raise Refusal(f"Cannot read {error.filename or given}: {error.strerror}.") from error


def _files_in(folder: Path) -> Iterator[tuple[Path, str]]:
    """Yield each file that could hold tables, with a name that begins with the folder's."""
    for path in sorted(each.relative_to(folder) for each in folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in path.parts)
        if path.suffix.lower() in ENDINGS and not is_hidden and (folder / path).is_file():
            yield folder / path, f"{folder.resolve().name}/{path.as_posix()}"


def _table_named(tables: list[Table], name: str) -> Table:
    """Return the first table with this name, or the only one whose name contains it."""
    wanted = name.strip().casefold()
    for table in tables:
        if not wanted or table.name.casefold() == wanted:
            return table
    found = [table for table in tables if wanted in table.name.casefold()]
    if len(found) == 1:
        return found[0]
    names = [table.name for table in found or tables]
    if len(names) > _MOST_NAMED:
        names = [*names[:_MOST_NAMED], "…"]
    raise Refusal(f"No one table is named {quoted(name)}. Choose from: {', '.join(names)}.")


def _roll(table: Table, by_name: dict[str, Table], options: argparse.Namespace) -> None:
    faces: list[int] = []
    given = random_faces if options.faces is None else scripted(options.faces)

    def source(count: int, low: int, high: int) -> Sequence[int]:
        thrown = given(count, low, high)
        faces.extend(thrown)
        return thrown

    result = roll_table(table, source, find=lambda n: by_name.get(n.casefold()), show_dice=False)
    refuse_spare_faces(options.faces, len(faces))
    if options.json:
        rolled = {"name": table.name, "expression": table.dice, **rolled_as_json(result.rolled)}
        rest = {"text": result.text, "notes": result.notes, "warnings": table.warnings}
        print(json.dumps(rolled | rest | {"faces": faces}))
        return
    for warning in table.warnings:
        print("Warning:", warning, file=sys.stderr)
    print(f"{table.name} ({table.dice} = {result.total}): {result.text or 'No row'}")
    for note in result.notes:
        print(f"  {note}")


def _as_json(table: Table, by_name: dict[str, Table]) -> dict[str, object]:
    """Return the table's JSON as the command prints it: with its dead links, and named fields."""
    printed: dict[str, object] = {**table_to_json(replace(table, group=""), always_warnings=True)}
    printed["rows"] = [asdict(row) for row in table.rows]
    if dead := [name for _, name in dead_links(table, by_name)]:
        printed["dead_links"] = dead
    return printed


def _as_text(table: Table, by_name: dict[str, Table]) -> str:
    warnings = (f"Warning: {warning}" for warning in table.warnings)
    dead = (
        f"[[{name}]] leads nowhere, in row {write_range(row.low, row.high)}."
        for row, name in dead_links(table, by_name)
    )
    dice = f"{table.dice}, without repeats" if table.no_repeats else table.dice
    return "\n".join((f"{table.name} ({dice})", rows_as_text(table), *warnings, *dead))
