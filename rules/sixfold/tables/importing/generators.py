"""This module reads what text generators share: weights, brackets, choices and repeated rolls.

A row has no form for a choice or a count, so each becomes a small table that the row rolls.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from math import lcm

from sixfold.budget import READING
from sixfold.dice import MAX_SIDES
from sixfold.tables.draft import DraftTable
from sixfold.tables.formulas import table_dice, totals_of
from sixfold.tables.infer_dice import plain_die
from sixfold.tables.labels import Label
from sixfold.tables.links import with_round_brackets
from sixfold.tables.markup import from_html
from sixfold.tables.model import MAX_NAME, STEPS_A_ROW, STEPS_A_TABLE, TableError, one_line, quoted
from sixfold.tables.rolling import MAX_NESTED

Weighted = tuple[Fraction, str]

WEIGHT = re.compile(r"(?<!\\)\^ *+([0-9]{0,9}\.?[0-9]{1,6})(?:/([1-9][0-9]{0,8}))? *+$")
_DEEPEST = 20
_LONGEST_KIND = MAX_NAME - 20  # This leaves room for a number.


def weighted(title: str, items: Sequence[Weighted]) -> DraftTable:
    """Return a table of one die, with as many faces for each item as it weighs."""
    READING.spend(STEPS_A_ROW * len(items))
    draft, top, scale = DraftTable([], title=title, exact=True), 0, 1
    for denominator in {weight.denominator for weight, _ in items}:
        scale = lcm(scale, denominator)
        if scale > MAX_SIDES**3:
            raise TableError(f"The weights in {quoted(title)} are too fine for any die.")
    for weight, text in items:
        if weight > 0:
            faces = int(weight * scale)
            draft.labels.append(Label(top + 1, top + faces))
            top += faces
            draft.texts.append(one_line(text))
        else:
            draft.warnings.append(f"{quoted(text)} weighs nothing, and was left out.")
    draft.dice = plain_die(max(top, 1))
    return draft


def split_weight(text: str) -> Weighted:
    """Split a row into its weight and its text."""
    if not (found := WEIGHT.search(text)):
        return Fraction(1), text
    return Fraction(found[1]) / int(found[2] or 1), text[: found.start()]


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Put the line's number before any refusal that is raised inside."""
    try:
        yield
    except TableError as refusal:
        raise TableError(f"Line {number}: {refusal}") from None


def without_tags(piece: str) -> str:
    """Return a piece of a row without its HTML."""
    return from_html(f":{piece}:")[1:-1]  # The colons keep the spaces at each end.


def pieces(text: str) -> Iterator[tuple[str, str]]:
    """Yield each stretch of text, after the outermost bracket that it stands in, or after ""."""
    READING.spend(10 + len(text) / 4 + 10 * (text.count("{") + text.count("[")))
    start = depth = 0
    escaped = False
    for place, mark in enumerate(text):
        if escaped or mark == "\\":
            escaped = not escaped
        elif mark in "[{":
            if not depth:
                yield "", text[start:place]
                start = place
            depth += 1
            if depth > _DEEPEST:
                raise TableError(f"{quoted(text)} has brackets more than {_DEEPEST} deep.")
        elif mark in "]}" and depth:
            depth -= 1
            if not depth:
                yield text[start], text[start + 1 : place]
                start = place + 1
    if depth:
        raise TableError(f"A bracket in {quoted(text[start:])} is never closed.")
    yield "", text[start:]


def options(text: str) -> list[str]:
    """Split the text at each "|" that is in no bracket."""
    found: list[list[str]] = [[]]
    for bracket, piece in pieces(text):
        if bracket:
            found[-1].append(bracket + piece + ("]" if bracket == "[" else "}"))
        else:
            first, *others = piece.replace("\\|", "\0").split("|")  # An escaped bar is hidden.
            found[-1].append(first)
            found += ([other] for other in others)
    return ["".join(parts).replace("\0", "\\|") for parts in found]


class Extras:
    """`Extras` collects one file's small tables. Each method returns the text that rolls one."""

    def __init__(self) -> None:
        self.drafts: list[DraftTable] = []
        self._names: dict[object, str] = {}
        self._counts = Counter[str]()

    def choice(self, owner: str, items: Sequence[Weighted]) -> str:
        """Return a link to a table of the items, which is named after its `owner`."""
        texts = [text for _, text in items]
        if not any(map(str.strip, texts)):
            return ""
        # A row keeps no space at its ends, as "{very |}big" has.
        before = " " if any(text.startswith(" ") for text in texts) else ""
        after = " " if any(text.endswith(" ") for text in texts) else ""
        READING.spend(2 * len(items))
        link = self._link(f"{owner}: choice", tuple(items), lambda title: weighted(title, items))
        return before + link + after

    def repeated(self, owner: str, link: str, count: str, gap: str = ", ") -> str:
        """Return text that rolls the link `count` times, which is a number or dice."""
        if not (dice := table_dice(count)):
            raise TableError(f"{quoted(count)} is neither a number nor dice.")
        totals = totals_of(dice)
        if totals[0] < 0 or not 0 < totals[-1] <= MAX_NESTED:
            raise TableError(f"{quoted(count)} must come to at most {MAX_NESTED} rolls.")
        READING.spend(len(totals) * totals[-1] * (len(link) + len(gap)) / 20)
        if totals[0] == totals[-1]:
            return gap.join([link] * totals[0])

        def counted(title: str) -> DraftTable:
            texts = [one_line(gap.join([link] * total)) for total in totals]
            return DraftTable(texts, [Label(n, n) for n in totals], title, dice=dice, exact=True)

        return self._link(f"{owner}: several", (link, dice, gap), counted)

    def _link(self, kind: str, key: object, make: Callable[[str], DraftTable]) -> str:
        """Return a link to the table for this key, which is made and named when first asked for."""
        if key not in self._names:
            READING.spend(STEPS_A_TABLE / 5)
            kind = with_round_brackets(kind)[-_LONGEST_KIND:].lstrip(": ")
            self._counts[kind] += 1
            self._names[key] = f"{kind} {self._counts[kind]}"
            self.drafts.append(make(self._names[key]))
        return f"[[{self._names[key]}]]"
