"""This module measures what ten times the rows, tables or files costs each reader of tables.

It runs outside the browser, since how the work grows does not depend on the interpreter.
"""

import gc
import json
import time
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from typing import Any

from sixfold.app import App
from sixfold.tables.importing.files import read_files
from tools.bench.figures import Figure
from tools.bench.lab import Lab

# These are the small sizes. The large ones are ten times as much.
ROWS, TABLES = 1_000, 50
MOST_GROWTH = 15

Files = list[tuple[str, str | bytes]]
# A writer takes a table's number and its count of rows, and returns its text.
Writer = Callable[[int, int], str]


def _lines(head: str, row: str, foot: str = "") -> Writer:
    """Return a writer of a head, rows and a foot. `{before}` links a row to the table before."""

    def write(n: int, rows: int) -> str:
        body = (row.format(n=n, row=r, before=max(n - 1, 0)) for r in range(1, rows + 1))
        return "\n".join((head.format(n=n, rows=rows), *body, foot.format(n=n), ""))

    return write


def _foundry(n: int, rows: int) -> str:
    text = f"<p>[[/r 1d6]] and @UUID[RollTable.t{max(n - 1, 0)}]{{more}}</p>"
    results = [{"range": [r, r], "description": text} for r in range(1, rows + 1)]
    return json.dumps({"_id": f"t{n}", "name": f"T{n}", "formula": f"d{rows}", "results": results})


def _datasworn(n: int, rows: int) -> str:
    more = [{"oracle": f"oracle_rollable:a/t{max(n - 1, 0)}"}]
    body = [{"min": r, "max": r, "text": "*Ox*", "oracle_rolls": more} for r in range(1, rows + 1)]
    head = {"_id": f"oracle_rollable:a/t{n}", "type": "oracle_rollable", "name": f"T{n}"}
    return json.dumps(head | {"dice": f"1d{rows}", "rows": body})


OBSIDIAN = _lines(
    "## T{n}\n\n| dice: d{rows} | Who |\n|-|-|",
    "| {row} | `dice: 2d6\\|noform` and `dice: [[{before}^t{before}]]` |",
    "^t{n}\n",
)
READERS: dict[str, tuple[str, Writer]] = {
    "plain list": (".txt", _lines("T{n}:", "An ox called No{row}")),
    "numbered list": (".txt", _lines("d{rows} T{n}", "{row}. An ox that is\nwrapped")),
    "CSV": (".csv", _lines("d{rows},T{n}", '{row},"An ox, and [[T{before}]]"')),
    "Markdown": (".md", _lines("## T{n}\n\n| d{rows} | Who |\n|-|-|", "| {row} | An *ox* |")),
    "Obsidian": (".md", OBSIDIAN),
    "Foundry": (".db", _foundry),
    "Datasworn": (".json", _datasworn),
    "Perchance": (".txt", _lines("t{n}", "  {{an|the}} ox {{{row}|old}} and [t{before}]^2")),
    "Inspiration Pad": (".ipt", _lines("Table: T{n}", "2:{{1d6}} [|oxen|{row}] and [@T{before}]")),
    "Roll20": (".txt", _lines("", "!import-table-item --T{n} --[[1t[T{before}]]] {row} --2 --")),
    "Lonelog": (".txt", _lines("? Who\ntbl: T{n} (d{rows})", "  {row}: An ox")),
}


def _rows(ending: str, write: Writer, times: int) -> Files:
    return [(f"0{ending}", write(0, ROWS * times))]


def _tables(ending: str, write: Writer, times: int) -> Files:
    return [(f"0{ending}", "\n".join(write(n, 20) for n in range(TABLES * times)))]


def _files(ending: str, write: Writer, times: int) -> Files:
    return [(f"Notes/{n}{ending}", write(n, 20)) for n in range(TABLES * times)]


def _read(files: Files) -> int:
    return sum(len(table.rows) for table in read_files(files).tables)


def _preview_and_save(files: Files) -> int:
    values = {
        "file": [b64encode(str(text).encode()).decode() for _, text in files],
        # The app remembers the files that it read last, so the names differ at each run.
        "file name": [f"{time.time_ns()}/{name}" for name, _ in files],
    }
    page, app = {"name": "import-tables", "values": values}, App()
    save = {"type": "Submit", "page": page, "press": "save"}
    requests: list[dict[str, Any]] = [
        {"stored": {"local": {}, "copy": {}}, "pages": [page]},
        {"command": save, "pages": [{"name": "tables"}]},
    ]
    replies = [json.loads(app.handle(json.dumps(request))) for request in requests]
    if refusal := replies[-1]["refusal"]:
        raise RuntimeError(refusal)
    return len(app.save_store.saves("table"))


def _milliseconds(work: Callable[[], int]) -> tuple[float, int]:
    gc.collect()
    start = time.process_time()
    done = work()
    return 1000 * (time.process_time() - start), done


def _growth(work: Callable[[Files], int], make: Callable[[int], Files], rounds: int) -> list[float]:
    """Return the best times for the small size and for the large, measured in turns."""
    sizes = [partial(work, make(times)) for times in (1, 10)]
    runs = [[_milliseconds(size) for size in sizes] for _ in range(rounds)]
    (_, few), (_, many) = runs[0]
    if many < 8 * few:
        raise RuntimeError(f"Ten times as much was read as {many} against {few}")
    return [min(spent for spent, _ in size) for size in zip(*runs, strict=True)]


def _figure(name: str, times: dict[str, list[float]]) -> Figure:
    ratios = {kind: large / small for kind, (small, large) in times.items()}
    detail = "; ".join(f"{kind} {b:.0f} against {a:.1f} ms" for kind, (a, b) in times.items())
    return Figure(f"Ten times as much: {name}", max(ratios.values()), MOST_GROWTH, "×", detail)


def measure(lab: Lab) -> list[Figure]:
    shapes = {"rows": _rows, "tables": _tables, "files": _files}
    figures = []
    for name, (ending, write) in READERS.items():
        times = {
            kind: _growth(_read, partial(shape, ending, write), lab.rounds)
            for kind, shape in shapes.items()
        }
        figures.append(_figure(name, times))
    folder = _growth(_preview_and_save, partial(_files, ".md", OBSIDIAN), lab.rounds)
    return [*figures, _figure("a folder previewed and saved", {"files": folder})]
