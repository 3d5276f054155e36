"""This module indents JSON for a person to read, with each entry, row and character on a line."""

import json
from dataclasses import dataclass

one_line = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class JsonText:
    """A `JsonText` holds JSON that has been written already, and is put in as it stands."""

    text: str


def indented_json(value: object, depth: int = 0, key: str = "") -> str:
    """Return the value as indented JSON. Only under "campaigns" do a list's items span lines."""
    if isinstance(value, dict) and value:
        lines = [f"{one_line(k)}: {indented_json(item, depth + 1, k)}" for k, item in value.items()]
        return _enclosed("{", lines, "}", depth)
    if isinstance(value, list) and value:
        if key == "campaigns":
            return _enclosed("[", [indented_json(item, depth + 1) for item in value], "]", depth)
        return _enclosed("[", [*map(_as_line, value)], "]", depth)
    return _as_line(value)


def join_lines(lines: list[str], depth: int) -> str:
    """Join neighbouring items of a list or an object, each on its own line at this depth."""
    return f",\n{'  ' * depth}".join(lines)


def _as_line(value: object) -> str:
    return value.text if isinstance(value, JsonText) else one_line(value)


def _enclosed(opening: str, lines: list[str], closing: str, depth: int) -> str:
    indent = "  " * depth
    return f"{opening}\n{indent}  {join_lines(lines, depth + 1)}\n{indent}{closing}"
