"""This module reads a row's label, which is its numbers: 01–04, 97-00, 2 or less, 10+."""

import re
from typing import NamedTuple

from sixfold.tables.model import MAX_TEXT

OPEN = 10**17
"""This stands for the missing end of "10+", and as -OPEN for that of "2 or less"."""

_NUMBER = r"[-−–+]?[0-9]{1,16}"
_DASH = "[-‐‑‒–—−~]"
_TO = rf"(?:{_DASH} ?| {_DASH} | ?(?:to|through|thru|\.\.\.?|…) ?)"
_LESS = "less|lower|fewer|below|under"
_MORE = "more|higher|greater|above|over|better|up"
_LABEL = (
    rf"(?:(?P<at_most>≤|<=|up to)|(?P<under><|less than|under|below)"
    rf"|(?P<at_least>≥|>=)|(?P<over>>|more than|over|above)) ?(?P<bound>{_NUMBER})"
    rf"|(?P<first>{_NUMBER})(?:{_TO}(?P<last>{_NUMBER})"
    rf"|(?P<others>(?:(?:[,/] ?|,? (?:or|and|&) )[0-9]{{1,2}}){{1,19}})"
    rf"|(?P<less> (?:or|and) (?:{_LESS}))|(?P<more>\+| (?:or|and) (?:{_MORE})))?"
)
# A mark parts a label from its text. "1.5 miles", "12:30" and "10-foot pole" have no label.
_MARK = (
    r"(?P<mark>(?:\.\)|[)\]][.:]?|\.(?![0-9]))(?: [-–—](?= ))?|:(?![0-9])"
    r"| ?[-–—=|:](?= |$)|[-–—](?=(?-i:[A-Z])))"
)
_WHOLE = re.compile(_LABEL, re.IGNORECASE)
_LEADING = re.compile(rf"[(\[#]?(?P<label>{_LABEL})(?:{_MARK}| |$)", re.IGNORECASE)
_INSIDE = re.compile(rf"(?<= )(?=[(\[]?[0-9]){_LEADING.pattern}", re.IGNORECASE)
_PART = r"[0-9]{1,2}(?:[-–][0-9]{1,2})?"
_DIE_BY_DIE = re.compile(rf"{_PART}(?: ?; ?{_PART}){{1,2}}|[1-9]\.[1-9]")
_BULLET = re.compile(r"[-*+–—] (?:\[[ x]\] )?|[•◦▪●·‣] ?")
# Chinese and Japanese keyboards type digits and punctuation at full width.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_SCIENTIFIC = re.compile(r"[0-9]\.[0-9]+E\+0[0-9]")
_SPACED_DASH = re.compile(rf"(?<=[0-9]) ?({_DASH}) ?(?=[0-9])")


class Label(NamedTuple):
    """A `Label` has a row's ends. `typed` keeps what they cannot say, such as "1, 3, 5"."""

    low: int
    high: int
    typed: str = ""


class LabelledLine(NamedTuple):
    """A `LabelledLine` is a line split into its label, the punctuation after that, and its text."""

    label: Label
    mark: str
    text: str


def read_label(cell: str) -> Label | None:
    """Return the label, if the cell holds one and nothing else."""
    if len(cell) > 80:
        return None
    if cell.isascii() and cell.isdigit() and cell[0] != "0" and len(cell) < 17:
        return Label(int(cell), int(cell), cell)
    if _SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        cell = str(int(float(cell)))
    # Spreadsheets write '1-2 or ="1-2" to keep a range from becoming a date, and 3 as 3.0.
    typed = cell.translate(_NARROW).lstrip("'=\"([#").rstrip('").:]*†% ').removesuffix(".0")
    if not typed or not (typed[-1].isdigit() or typed[0].isdigit() or typed[0] in "-−–+"):
        return None
    typed = _SPACED_DASH.sub(r"\1", typed).replace(" +", "+")
    if typed[-1] in "-–−":
        typed = f"{typed[:-1].rstrip()} or less"
    if found := _WHOLE.fullmatch(typed):
        return _label(found, typed)
    if _DIE_BY_DIE.fullmatch(typed):
        parts = die_by_die(typed)
        low = int("".join(str(faces[0]) for faces in parts))
        high = int("".join(str(faces[-1]) for faces in parts))
        return Label(low, high, typed)
    return None


def die_by_die(typed: str) -> list[range]:
    """Return the faces of each die in "3-6;1-2" or "3.5"."""
    parts = [sorted(map(int, re.findall("[0-9]+", part))) for part in re.split("[;.]", typed)]
    return [range(part[0], part[-1] + 1) for part in parts]


def split_label(line: str) -> LabelledLine | None:
    """Split a line that starts with a label, or return None."""
    found = _LEADING.match(line if line.isascii() else line[:200].translate(_NARROW))
    if not found:
        return None
    label = _label(found, found["label"])
    return LabelledLine(label, (found["mark"] or "").strip(), line[found.end() :].lstrip())


def has_bullet(line: str) -> bool:
    return bool(_BULLET.match(line))


def without_bullet(line: str) -> str:
    return line[found.end() :] if (found := _BULLET.match(line)) else line


def find_label(text: str, start: int, after: Label) -> tuple[Label, int, int] | None:
    """Find the label that follows `after` in the middle of a line. Return it with its span."""
    for found in _INSIDE.finditer(text, start, start + MAX_TEXT):
        label = _label(found, found["label"])
        rest = text[found.end() : found.end() + 2].lstrip()
        if follows(after, label) and rest and (found["mark"] or not rest[0].islower()):
            return label, found.start(), found.end()
    return None


def follows(before: Label, label: Label) -> bool:
    """Tell whether the label starts where the one before it leaves off."""
    return label.low in next_totals(before.high)


def next_totals(total: int) -> tuple[int, ...]:
    """Return what may come after a total: 17 after 16, but on a d66 it is 21."""
    if total % 10 != 6 or total < 16:
        return (total + 1,)
    if total % 100 == 66:  # On a d666, 211 comes after 166.
        return (total + 1, total + 45)
    return (total + 1, total + 5)


def _label(found: re.Match[str], typed: str) -> Label:
    if found["bound"]:
        bound = _number(found["bound"])
        if found["at_most"] or found["under"]:
            return Label(-OPEN, bound - 1 if found["under"] else bound, typed)
        return Label(bound + 1 if found["over"] else bound, OPEN, typed)
    first = _number(found["first"])
    if last := found["last"]:
        wraps = first > 0 and not last.strip("0")  # The "00" of "97-00" is 100.
        return Label(first, 10 ** len(last) if wraps else _number(last), typed)
    if found["others"]:
        numbers = [first, *map(int, re.findall("[0-9]+", found["others"]))]
        return Label(min(numbers), max(numbers), typed)
    if found["first"] in ("00", "000"):
        first = 10 ** len(found["first"])
    return Label(-OPEN if found["less"] else first, OPEN if found["more"] else first, typed)


def _number(text: str) -> int:
    return int(text.replace("−", "-").replace("–", "-"))
