"""This module reads Inspiration Pad Pro's tables, with [@links], [|choices] and {dice}.

Weighted and lookup tables are read. Variables, conditions and dictionaries are refused.
"""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from sixfold.tables.coverage import gaps
from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import table_dice, tidy_roll
from sixfold.tables.importing.generators import (
    Extras,
    at_line,
    options,
    pieces,
    weighted,
    without_tags,
)
from sixfold.tables.importing.source import Source
from sixfold.tables.labels import Label, read_label
from sixfold.tables.model import Row, TableError, one_line, quoted

_COMMAND = re.compile(
    r"(table|type|roll|default|set|define|prompt|use|shuffle|header|footer|title|maxreps"
    r"|formatting) *+: *+(.*)|(endtable):?",
    re.IGNORECASE,
)
_OWN_MARK = re.compile(
    r"\[[@|!#]|\{!?[0-9]*d[0-9]|^(?:type *+: *+(?:lookup|weighted|dictionary)|endtable)",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"([0-9]{1,9}(?: ?- ?[0-9]{1,9})?) ?:(.*)")
_CALL = re.compile(r"(?P<how>[@!]?) *+(?:(?P<count>[0-9]+|\{!?[^{}]+\}) +)?(?P<name>[^\[\]{}=#]+)")
_CONDITION = re.compile(r"when\b|do$|else$|end$", re.IGNORECASE)
_ESCAPE = re.compile(r"\\(.)")
_ESCAPES = {"n": " ", "t": " ", "_": " ", "z": "", "a": "a(n)"}
_STYLE_FILTERS = ("bold", "italic", "underline", "trim")


@dataclass
class _Table:
    """A `_Table` holds the lines of one table, each with its line number."""

    name: str
    settings: dict[str, tuple[int, str]] = field(default_factory=dict)
    rows: list[tuple[int, str]] = field(default_factory=list)


def _is_inspiration_pad(lines: list[str]) -> bool:
    """Look for its own syntax, since a book may have "Table: Weather" over "1: Fog" too."""
    if not any(line.lstrip()[:6].lower() == "table:" for line in lines):
        return False
    if any(_OWN_MARK.search(line.lstrip()) for line in lines):
        return True
    try:
        return any(map(_has_weights, _tables(lines)))
    except TableError:
        return False


def _has_weights(table: _Table) -> bool:
    """Tell whether the numbers before the rows must be weights, as they do not count the rows."""
    found = [_NUMBERED.fullmatch(text) for _, text in table.rows]
    numbers = [each[1] for each in found if each]
    if not numbers or not all(map(str.isdigit, numbers)) or "roll" in table.settings:
        return False
    in_order = all(int(a) < int(b) for a, b in pairwise(numbers))
    return not in_order or (numbers[0] != "1" and not all(found))


def _tables(lines: list[str]) -> list[_Table]:
    """Split the file into tables, without its comments. A line that ends in "&" goes on."""
    tables, table, begun = [], None, list[str]()
    for number, typed in enumerate([*lines, ""], 1):
        line = typed.strip()
        if line.endswith("&"):
            begun.append(line[:-1])
            continue
        line, begun = "".join((*begun, line)), []
        if not line or line.startswith((";", "#", "//")):
            continue
        if not (command := _COMMAND.fullmatch(line)):
            if table:
                table.rows.append((number, line))
            continue
        word, value = (command[1] or command[3]).lower(), command[2] or ""
        if word in ("set", "define", "prompt") or value.lower() == "dictionary":
            raise TableError(f"Line {number}: {_needs_scripting(line)}")
        if word == "table":
            table = _Table(one_line(value))
            tables.append(table)
        elif word == "endtable":
            table = None
        elif table:
            table.settings[word] = number, value
    return tables


def read(source: Source) -> list[DraftTable] | None:
    """Read a .ipt file, or any text with Inspiration Pad's syntax."""
    lines = source.lines
    if source.suffix != ".ipt" and not _is_inspiration_pad(lines):
        return None
    extras = Extras()
    if not (tables := _tables(lines)):
        raise TableError("An Inspiration Pad file starts each table with “Table: Name”.")
    return [_Reader(table, extras).draft() for table in tables] + extras.drafts


class _Reader:
    """A `_Reader` translates one table's rows into Sixfold's notation."""

    def __init__(self, table: _Table, extras: Extras) -> None:
        self._table, self._extras = table, extras
        self._warnings: list[str] = []

    def draft(self) -> DraftTable:
        table = self._table
        rows = []
        for line, typed in table.rows:
            found = _NUMBERED.fullmatch(typed)
            label = read_label(found[1]) if found else None
            rows.append((label, self._row(line, found[2] if found and label else typed)))
        kind = table.settings.get("type", (0, ""))[1].lower()
        ranged = any(label and label.low != label.high for label, _ in rows)
        if kind == "lookup" or ranged or (not kind and "roll" in table.settings):
            draft = self._lookup(rows)
        else:
            draft = weighted(
                table.name, [(Fraction(label.low if label else 1), text) for label, text in rows]
            )
        draft.warnings += dict.fromkeys(self._warnings)
        return draft

    def _lookup(self, rows: list[tuple[Label | None, str]]) -> DraftTable:
        """Return a table whose rows have ranges. Its "Default" fills the gaps."""
        line, roll = self._table.settings.get("roll", (0, ""))
        draft = DraftTable(
            [], title=self._table.name, dice=table_dice(roll.strip("{!}")), exact=True
        )
        if roll and not draft.dice:
            raise TableError(f"Line {line}: {_needs_scripting(f'Roll: {roll}')}")
        ranged = [Row(label.low, label.high, text) for label, text in rows if label]
        draft.warnings += (
            f"{quoted(text)} has no roll, and was left out." for label, text in rows if not label
        )
        if draft.dice and (default := self._table.settings.get("default")):
            text = self._row(*default)
            ranged += [Row(low, high, text) for low, high in gaps(ranged, draft.dice)]
        for row in sorted(ranged, key=lambda row: row.low):
            draft.labels.append(Label(row.low, row.high, f"{row.low}-{row.high}"))
            draft.texts.append(row.text)
        return draft

    def _row(self, line: int, text: str) -> str:
        with at_line(line):
            return one_line(self._text(text))

    def _text(self, text: str) -> str:
        return "".join(self._piece(*piece) for piece in pieces(text))

    def _piece(self, bracket: str, text: str) -> str:
        if bracket == "[":
            return self._call(text)
        if bracket and not tidy_roll(text.lstrip("!")):
            raise TableError(_needs_scripting(f"{{{text}}}"))
        if bracket:
            return f"[[{text.lstrip('!').strip()}]]"
        return without_tags(_ESCAPE.sub(lambda found: _ESCAPES.get(found[1], found[1]), text))

    def _call(self, text: str) -> str:
        """Translate what stands in square brackets: a choice, or a call of another table."""
        if text.startswith("|"):
            choices = [(Fraction(1), self._text(each)) for each in options(text[1:])]
            return self._extras.choice(self._table.name, choices)
        called, *filters = text.split(">>")
        call = _CALL.fullmatch(called.strip())
        if not call or _CONDITION.match(called) or " with " in called or "$" in called:
            raise TableError(_needs_scripting(f"[{text}]"))
        gap = " "
        for each in filters:
            word, _, value = each.lstrip().partition(" ")
            if word.lower() == "implode":
                gap = self._text(value) if value.strip() else ", "
            elif word.lower() not in _STYLE_FILTERS:
                self._warnings.append(f"The filter in {quoted(f'[{text}]')} is not applied.")
        if call["how"] == "!":
            self._warnings.append(f"{quoted(f'[{text}]')} may give the same row twice here.")
        link, count = f"[[{call['name'].strip()}]]", (call["count"] or "1").strip("{!}")
        return self._extras.repeated(self._table.name, link, count, gap)


def _needs_scripting(text: str) -> str:
    return f"{quoted(text)} needs Inspiration Pad's scripting. Take it out, or write it as rows."
