"""This module reads and writes the file of a custom game, and loads the templates."""

import json
import re
from importlib.resources import files
from os import PathLike
from typing import Any

from sixfold.custom.description import LARGEST_FILE, VERSION, Answer, Description
from sixfold.custom.schema import Malformed, check_ids, read_value, schema_of, write_value
from sixfold.engine.game import Rider
from sixfold.errors import Refusal
from sixfold.tables.model import quoted

VERSION_KEY = "sixfold-game"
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

_LONGEST_READ = 10 * LARGEST_FILE  # This leaves room for indentation, and for UTF-16.
_TOO_LARGE = f"A game takes at most {LARGEST_FILE:,} bytes. Shorten its tables or its rules."
_WIDTH = 100
# These are written as escapes, since they would reorder what an editor shows.
_DIRECTION_MARKS = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
# A rider follows a yes, a no or a mark of punctuation, or else it is the last word.
_RIDER = re.compile(r"(?:^(?:yes|no) |[,;:.!…–—/-] ?|\b(?=\w+\W*$))(but|and)\b")


def to_data(description: Description) -> dict[str, Any]:
    """Return a description as JSON data, without the fields that have their defaults."""
    return {VERSION_KEY: VERSION, **write_value(description)}


def from_data(data: object) -> Description:
    """Return the description in JSON data, or refuse data that breaks the format or its limits.

    A draft that has `problems` is still read.
    """
    if not isinstance(data, dict) or VERSION_KEY not in data:
        raise Malformed(
            f"This is not a Sixfold game: it has no “{VERSION_KEY}” with the format's version."
        )
    version = data[VERSION_KEY]
    if type(version) is int and version > VERSION:
        raise Malformed("This game was made with a newer Sixfold. Update this one to open it.")
    if version is True or version != VERSION:
        raise Malformed(f"In this game, {VERSION_KEY} must be the number {VERSION}.")
    rest = {key: value for key, value in data.items() if key not in (VERSION_KEY, "$schema")}
    description: Description = read_value(rest, Description)
    _check_ids(description)
    if len(_compact(description)) > LARGEST_FILE:
        raise Malformed(_TOO_LARGE)
    return description


def _check_ids(game: Description) -> None:
    """Refuse an id used twice in a sheet or among results and flags, whose values go by id."""
    sheets = {"sheet": game.sheet}
    if game.foes:
        sheets["foes.sheet"] = game.foes.sheet
    for place, sheet in sheets.items():
        check_ids([*sheet.stats, *sheet.tracks, *sheet.counters, *sheet.lists], place)
    for number, check in enumerate(game.checks):
        check_ids(check.results_and_flags, f"checks[{number}]")


def rider_in_version_1(answer: Answer) -> Rider:
    """Return the "but" or "and" with which an author has left an oracle's answer open.

    Version 1 of the format has no field for it, so it is read from the text, here and nowhere else.
    """
    if found := _RIDER.search(answer.text.casefold()):
        return "but" if found[1] == "but" else "and"
    return ""


def read(text: str | bytes) -> Description:
    """Return the description in the text of a file, or refuse it with the place of the fault."""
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
    """Return the text of a description's file, in its standard form."""
    text = readable_json(to_data(description))
    return _DIRECTION_MARKS.sub(lambda mark: ascii(mark[0]).strip("'"), text) + "\n"


def readable_json(data: Any, indent: str = "", key_width: int = 0) -> str:
    """Return JSON in which whatever fits on one line stays on one."""
    line = json.dumps(data, ensure_ascii=False)
    if len(indent) + key_width + len(line) < _WIDTH or not isinstance(data, dict | list):
        return line
    if isinstance(data, dict):
        opening, closing = "{", "}"
        items = [(f'"{key}": ', value) for key, value in data.items()]
    else:
        opening, closing = "[", "]"
        items = [("", value) for value in data]
    inner = indent + "  "
    lines = ",\n".join(inner + key + readable_json(value, inner, len(key)) for key, value in items)
    return f"{opening}\n{lines}\n{indent}{closing}"


def _compact(description: Description) -> bytes:
    text = json.dumps(to_data(description), ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")


def template(id: str) -> Description:
    """Return a new copy of a template, which the caller may change."""
    if id not in TEMPLATES:
        raise Refusal(f"There is no template “{id[:40]}”. They are {', '.join(TEMPLATES)}.")
    return read((files("sixfold.custom") / "templates" / f"{id}.json").read_bytes())


def load(source: str | PathLike[str]) -> Description:
    """Return the description that a template's id or a file's path names."""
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
    """Return the format as a JSON Schema."""
    definitions: dict[str, Any] = {}
    schema_of(Description, definitions)
    whole: dict[str, Any] = definitions.pop("Description")
    whole["properties"] = {"$schema": {}, VERSION_KEY: {"const": VERSION}, **whole["properties"]}
    whole["required"].insert(0, VERSION_KEY)
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Sixfold game"}
    return head | whole | {"$defs": definitions}
