"""`sixfold table`: shows how files of random tables are read, or rolls on one of them."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from sixfold.budget import READING
from sixfold.cli.roll import read_faces
from sixfold.cli.terminal import shown
from sixfold.dice import random_faces, scripted
from sixfold.errors import Refusal
from sixfold.tables import MAX_BYTES, Table, roll_table, rows_as_text, starter_tables
from sixfold.tables.links import dead_links
from sixfold.tables.model import ENDINGS, quoted, write_range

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
    from sixfold.tables.importing.files import (
        read_files,  # late, since no other command needs a reader
    )

    if options.faces is not None and options.roll is None:
        raise Refusal("--faces needs --roll.")
    reading = read_files([file for given in options.files for file in _files(given)])
    for reason in reading.left_out:
        print("Left out", shown(reason), file=sys.stderr)
    # As in the app, links mean the first of a name, and a file's own table wins over a starter.
    named = {t.name.casefold(): t for t in (*starter_tables(), *reversed(reading.tables))}
    if options.roll is not None:
        _roll(_chosen(reading.tables, options.roll), named, options)
    elif options.json:
        print(json.dumps([_as_json(table, named) for table in reading.tables]))
    else:
        print("\n\n".join(_as_text(table, named) for table in reading.tables))


def _files(given: str) -> Iterator[tuple[str, bytes]]:
    # One byte past the limit is enough to refuse a file or a folder of any size.
    room = MAX_BYTES + 1
    if given == "-":
        yield "", sys.stdin.buffer.read(room)
        return
    top = Path(given)
    try:
        paths = {top: top.name}
        if top.is_dir():
            if given == ".":  # A slip of the finger would search a whole home folder.
                raise Refusal("Cannot read “.” as a file. For all in this folder, give ./")
            paths = {
                top / path: f"{top.resolve().name}/{path.as_posix()}"
                for path in sorted(each.relative_to(top) for each in top.rglob("*"))
                if path.suffix.lower() in ENDINGS and (top / path).is_file()
                if not any(part[0] == "." for part in path.parts)
            }
        for path, name in paths.items():
            with path.open("rb") as opened:
                room -= len(data := opened.read(room))
            yield name, data
    except OSError as error:
        raise Refusal(f"Cannot read {error.filename or given}: {error.strerror}.") from error


def _chosen(tables: list[Table], name: str) -> Table:
    """By its whole name, or by a part that no other table has."""
    wanted = name.strip().casefold()
    found = [table for table in tables if wanted in ("", table.name.casefold())][:1]
    found = found or [table for table in tables if wanted in table.name.casefold()]
    if len(found) != 1:
        names = [table.name for table in found or tables]
        listed = ", ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))
        raise Refusal(f"No one table is named {quoted(name)}. Choose from: {listed}.")
    return found[0]


def _roll(table: Table, named: dict[str, Table], options: argparse.Namespace) -> None:
    faces: list[int] = []
    given = random_faces if options.faces is None else scripted(options.faces)

    def source(count: int, low: int, high: int) -> Sequence[int]:
        faces.extend(thrown := given(count, low, high))
        return thrown

    result = roll_table(table, source, find=lambda n: named.get(n.casefold()), show_dice=False)
    if options.faces is not None and len(options.faces) > len(faces):
        count = len(options.faces)
        raise Refusal(f"Too many faces: the roll needs {len(faces)}, and has {count}.")
    if options.json:
        rolled = {"name": table.name, "expression": table.dice, **asdict(result.rolled)}
        rest = {"text": result.text, "notes": result.notes, "warnings": table.warnings}
        print(json.dumps(rolled | rest | {"faces": faces}))
        return
    for warning in table.warnings:
        print("Warning:", warning, file=sys.stderr)
    print(f"{table.name} ({table.dice} = {result.total}): {result.text or 'No row'}")
    for note in result.notes:
        print(f"  {note}")


def _as_json(table: Table, named: dict[str, Table]) -> dict[str, object]:
    rows = [{"low": row.low, "high": row.high, "text": row.text} for row in table.rows]
    read = {"name": table.name, "dice": table.dice, "rows": rows, "warnings": table.warnings}
    dead = [name for _, name in dead_links(table, named)]
    more = {"no_repeats": table.no_repeats, "dead_links": dead}
    return read | {key: value for key, value in more.items() if value}


def _as_text(table: Table, named: dict[str, Table]) -> str:
    warnings = (f"Warning: {warning}" for warning in table.warnings)
    dead = (
        f"[[{name}]] leads nowhere, in row {write_range(row.low, row.high)}."
        for row, name in dead_links(table, named)
    )
    dice = table.dice + ", without repeats" * table.no_repeats
    return "\n".join((f"{table.name} ({dice})", rows_as_text(table), *warnings, *dead))
