"""This module reads the chat commands of Roll20's TableExport, with weights and [[1t[links]]].

    !import-table --Weather --show
    !import-table-item --Weather --Fog --3 --

A row that asks a sheet, a macro or the player for something is refused.
"""

import re
from fractions import Fraction

from sixfold.tables.draft import DraftTable
from sixfold.tables.importing.generators import Extras, Weighted, at_line, weighted, without_tags
from sixfold.tables.importing.source import Source
from sixfold.tables.model import TableError, one_line, quoted

_COMMAND = re.compile(r"\s*+!import-table(?P<item>-item)?(?=\s|$)", re.IGNORECASE)
_NEXT_PART = re.compile(r"\s--")
_WEIGHT = re.compile(r"[0-9]{1,9}")
_ESCAPE = re.compile(r"<%%([0-9]{2,3}|-)%%>|\[TABLEEXPORT:ESCAPE\]")
_SCRIPT = re.compile(r"[@%?&]\{[^{}]*\}?")
_ROLL = re.compile(
    r"\[\[ *+(?:(?:(?P<count>[0-9]*+)|\[\[(?P<dice>[^\[\]]++)\]\])t\[(?P<name>[^\[\]]++)\] *+"
    r"|(?P<roll>[^\[\]]++))\]\]",
    re.IGNORECASE,
)
_TABLE = re.compile(r"(?<![^\W\d])t\[[^\[\]]*+\]", re.IGNORECASE)


def _is_roll20(lines: list[str]) -> bool:
    return any(command and command["item"] for command in map(_COMMAND.match, lines))


def read(source: Source) -> list[DraftTable] | None:
    """Read the text if any line is a command that adds a row."""
    lines = source.lines
    if not _is_roll20(lines):
        return None
    extras, tables, left_out = Extras(), dict[str, list[Weighted]](), list[str]()
    for number, line in enumerate(lines, 1):
        if not (command := _COMMAND.match(line)):
            if line.strip():
                left_out.append(f"Line {number}, {quoted(one_line(line))}, was left out.")
            continue
        parts = [_unescaped(part) for part in _NEXT_PART.split(line)[1:]]
        name, text, weight, *_ = *parts, "", "", ""  # Any of them may be missing.
        with at_line(number):
            if not name:
                raise TableError("The table's name is missing. It comes after “--”.")
            items = tables.setdefault(name, [])
            if command["item"]:
                items.append((_weight(weight), _row(text, name, extras)))
    drafts = [weighted(name, items) for name, items in tables.items()]
    first_with_rows = next((draft for draft in drafts if any(draft.texts)), drafts[0])
    first_with_rows.warnings += left_out
    return drafts + extras.drafts


def _unescaped(part: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        if not escape[1]:
            return " --"
        return "--" if escape[1] == "-" else chr(int(escape[1]))

    return one_line(_ESCAPE.sub(plain, part))


def _weight(typed: str) -> Fraction:
    if typed and not _WEIGHT.fullmatch(typed):
        raise TableError(f"{quoted(typed)} stands where the row's weight belongs.")
    return Fraction(typed or 1)


def _row(text: str, owner: str, extras: Extras) -> str:
    def as_our_link(found: re.Match[str]) -> str:
        if found["roll"]:
            return f"[[{_notation(found['roll'])}]]"
        count = _notation(found["dice"] or found["count"] or "1")
        return extras.repeated(owner, f"[[{found['name'].strip()}]]", count)

    if script := _SCRIPT.search(text) or _TABLE.search(_ROLL.sub("", text)):
        raise TableError(
            f"{quoted(script[0])} needs Roll20's scripting. Take it out, or write it as rows."
        )
    return without_tags(_ROLL.sub(as_our_link, text))


def _notation(roll: str) -> str:
    """Translate a roll. To Roll20, ">" is "at least", "<" is "at most", and d66 has 66 sides."""
    roll = re.sub(r"([<>])(?!=)", r"\1=", roll.strip())
    return re.sub(r"[dD](666?)(?![0-9])", r"d(\1)", roll)
