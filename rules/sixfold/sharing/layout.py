"""JSON laid out for a person to read: indented, with each entry, row and character on one line."""

import json
from dataclasses import dataclass

one_line = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Written:
    """JSON that has been laid out already."""

    text: str


def laid_out(value: object, depth: int = 0, key: str = "") -> str:
    if isinstance(value, dict) and value:
        lines = [f"{one_line(k)}: {laid_out(item, depth + 1, k)}" for k, item in value.items()]
        return _enclosed("{", lines, "}", depth)
    if isinstance(value, list) and value:
        if key == "campaigns":
            return _enclosed("[", [laid_out(item, depth + 1) for item in value], "]", depth)
        return _enclosed("[", [*map(_as_line, value)], "]", depth)
    return _as_line(value)


def joined(lines: list[str], depth: int) -> str:
    """Return neighbouring items of a list or an object that are at this depth."""
    return f",\n{'  ' * depth}".join(lines)


def _as_line(value: object) -> str:
    return value.text if isinstance(value, Written) else one_line(value)


def _enclosed(opening: str, lines: list[str], closing: str, depth: int) -> str:
    indent = "  " * depth
    return f"{opening}\n{indent}  {joined(lines, depth + 1)}\n{indent}{closing}"
