"""A description as a file: reading one, its standard form, and the templates."""

import json
import re
from importlib.resources import files
from os import PathLike
from typing import Any

from sixfold.custom.description import LARGEST_FILE, VERSION, Description
from sixfold.custom.schema import Malformed, check_ids, plain, read_value, schema_of
from sixfold.errors import Refusal
from sixfold.tables.model import quoted

MARK = "sixfold-game"  # the key that holds the format's version
TEMPLATES = (
    "three-bands",
    "highest-die",
    "under-a-number",
    "two-challenges",
    "fudge-ladder",
    "count-sixes",
    "opposed-pools",
    "roll-under",
    "beat-a-target",
    "step-die",
    "any-die-will-do",
    "yes-and",
    "wild-die",
    "hits",
    "percentile",
    "dark-dice",
)

_LONGEST_READ = 10 * LARGEST_FILE  # room for indentation, and for UTF-16
_TOO_LARGE = f"A game takes at most {LARGEST_FILE:,} bytes. Shorten its tables or its rules."
_WIDTH = 100
_TURNING = re.compile(r"[\u202a-\u202e\u2066-\u2069]")  # they would reorder what an editor shows


def to_data(description: Description) -> dict[str, Any]:
    return {MARK: VERSION, **plain(description)}


def from_data(data: object) -> Description:
    """Holds it to the format and its limits. A draft with `problems` still reads."""
    if not isinstance(data, dict) or MARK not in data:
        raise Malformed(
            f"This is not a Sixfold game: it has no “{MARK}” with the format's version."
        )
    version = data[MARK]
    if type(version) is int and version > VERSION:
        raise Malformed("This game was made with a newer Sixfold. Update this one to open it.")
    if version is True or version != VERSION:
        raise Malformed(f"In this game, {MARK} must be the number {VERSION}.")
    rest = {key: value for key, value in data.items() if key not in (MARK, "$schema")}
    description: Description = read_value(rest, Description)
    _check_ids(description)
    if len(_compact(description)) > LARGEST_FILE:
        raise Malformed(_TOO_LARGE)
    return description


def _check_ids(game: Description) -> None:
    """A hero's values share one mapping, and so do a check's odds."""
    sheets = {"sheet": game.sheet} | ({"foes.sheet": game.foes.sheet} if game.foes else {})
    for place, s in sheets.items():
        check_ids([*s.stats, *s.tracks, *s.counters, *s.lists], place)
    for number, check in enumerate(game.checks):
        check_ids([*check.results, *check.flags], f"checks[{number}]")


def read(text: str | bytes) -> Description:
    if len(text) > _LONGEST_READ:
        raise Malformed(_TOO_LARGE)
    try:
        unmarked = text.removeprefix("\ufeff") if isinstance(text, str) else text
        data = json.loads(unmarked, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Malformed(f"This game is not UTF-8 at line {line}. Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        rest = error.doc[error.pos :][:80].strip()
        found = f"before {quoted(rest)}" if rest else "where it ends"
        raise Malformed(
            f"This game is not valid JSON at line {error.lineno}, column {error.colno}, {found}: "
            f"{error.msg}. JSON has no comments, and no comma before a closing bracket."
        ) from None
    except (ValueError, RecursionError):
        raise Malformed("This game has a number too long, or brackets too deep, to read.") from None
    return from_data(data)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Malformed(f"In this game, one object has “{key[:40]}” twice.")
        found[key] = value
    return found


def write(description: Description) -> str:
    """The standard form."""
    return _TURNING.sub(lambda mark: ascii(mark[0])[1:-1], laid_out(to_data(description))) + "\n"


def laid_out(data: Any, indent: str = "", taken: int = 0) -> str:
    """JSON for people: whatever fits on one line stays on one."""
    line = json.dumps(data, ensure_ascii=False)
    if len(indent) + taken + len(line) < _WIDTH or not isinstance(data, dict | list):
        return line
    inner = indent + "  "
    pairs = (
        [(f'"{k}": ', v) for k, v in data.items()]
        if isinstance(data, dict)
        else [("", v) for v in data]
    )
    lines = ",\n".join(inner + key + laid_out(value, inner, len(key)) for key, value in pairs)
    return f"{line[0]}\n{lines}\n{indent}{line[-1]}"


def _compact(description: Description) -> bytes:
    text = json.dumps(to_data(description), ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")


def template(id: str) -> Description:
    """A copy of one's own, to change."""
    if id not in TEMPLATES:
        raise Refusal(f"There is no template “{id[:40]}”. They are {', '.join(TEMPLATES)}.")
    return read((files("sixfold.custom") / "templates" / f"{id}.json").read_bytes())


def load(source: str | PathLike[str]) -> Description:
    """From a template's id or a file's path."""
    if isinstance(source, str) and source.strip().lower() in TEMPLATES:
        return template(source.strip().lower())
    try:
        with open(source, "rb") as file:
            return read(file.read(_LONGEST_READ + 1))
    except FileNotFoundError:
        templates = ", ".join(TEMPLATES)
        raise Refusal(
            f"There is no template or file “{source}”. The templates are {templates}."
        ) from None
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot read “{source}”: {getattr(error, 'strerror', error)}.") from None


def schema() -> dict[str, Any]:
    definitions: dict[str, Any] = {}
    schema_of(Description, definitions)
    whole: dict[str, Any] = definitions.pop("Description")
    whole["properties"] = {"$schema": {}, MARK: {"const": VERSION}, **whole["properties"]}
    whole["required"].insert(0, MARK)
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Sixfold game"}
    return head | whole | {"$defs": definitions}
