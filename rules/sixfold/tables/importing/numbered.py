"""Numbered lines, as a PDF or a web page leaves them.

A line that starts with a number is not always a row: it may be wrapped text, a title or a page
number. The numbers around it decide.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from sixfold.tables.draft import DraftTable, Line
from sixfold.tables.importing.context import describe, is_header, is_title
from sixfold.tables.importing.run_in import split_run_in
from sixfold.tables.labels import OPEN, Label, Labelled, follows, next_totals, split_label
from sixfold.tables.model import quoted

_LOOK_AHEAD = 3
_SPACED_RANGE = re.compile(r"([0-9]+) ([-–—]) (?=[0-9])")


@dataclass
class _Row:
    """A line with a label, and the lines after it, empty ones too, up to the next row."""

    line: Line
    label: Label
    mark: str
    text: str
    below: list[Line] = field(default_factory=list)

    @property
    def wordy(self) -> bool:
        """Reads like the middle of a sentence: "12 passengers too many"."""
        return not self.mark and self.text[:1].islower()


def read_numbered(lines: list[Line], above: list[Line]) -> list[DraftTable]:
    """Nothing, if the numbers do not make the lines a table."""
    intro, found = _labelled(lines)
    if not found:
        return []
    drafts = []
    tables = _tables(found)
    for place, (rows, doubts) in enumerate(tables):
        next_intro = _take_intro(rows[-1]) if place + 1 < len(tables) else []
        draft = _raw(rows, [*above, *(line for line in intro if line.text)], doubts)
        if not place and not _is_numbered(rows, draft, intro):
            return []
        if len(left := [line for line in intro if line.text]) > 3:
            draft.warnings.append(
                f"Lines {left[0].number} to {left[-1].number}, from {quoted(left[0].text)}, "
                "come before the first numbered row and were left out."
            )
        drafts.append(draft)
        intro = next_intro
    return drafts


def _labelled(lines: list[Line]) -> tuple[list[Line], list[_Row]]:
    """The lines before the first label, and each line that starts with one."""
    splits = [split_label(line.text) for line in lines]
    present = [split for split in splits if split]
    marks = Counter(split.mark for split in present)
    on_own_line = 2 * sum(not split.text for split in present) >= len(present) > 3
    dashed = 3 * (marks["-"] + marks["–"] + marks["—"]) >= len(present)
    intro: list[Line] = []
    rows: list[_Row] = []
    for line, split in zip(lines, splits, strict=True):
        if split and dashed and not split.mark and (found := _SPACED_RANGE.match(line.text)):
            # Among "1 - Rope" and "2 - Lamp", "3 - 10 coins" is row 3.
            number = int(found[1])
            split = Labelled(Label(number, number, found[1]), found[2], line.text[found.end() :])
        if split and on_own_line and split.text:
            due = rows and _has_text(rows[-1]) and follows(rows[-1].label, split.label)
            split = split if due else None
        if split:
            rows.append(_Row(line, *split))
        else:
            (rows[-1].below if rows else intro).append(line)
    if len(rows) > 2 and _is_a_title(*rows[:3]):
        title = rows.pop(0)
        intro += [title.line, *title.below]
    if (
        len(rows) > 1
        and not rows[1].mark
        and rows[0].line.text.startswith(f"{rows[0].label.high}-")
    ):
        rows[0].label = Label(-OPEN, rows[0].label.high) if rows[0].mark else rows[0].label
    return intro, rows


def _is_a_title(first: _Row, second: _Row, third: _Row) -> bool:
    """As "100 Trinkets" is, above rows 1 and 2."""
    plain = first.label.typed.isdigit() and first.label.typed[0] != "0" and not first.mark
    return plain and first.label.low > second.label.low and follows(second.label, third.label)


def _tables(found: list[_Row]) -> list[tuple[list[_Row], list[str]]]:
    """The true rows of each table, and the doubts about the lines that were taken for text."""
    lows = Counter(row.label.low for row in found)
    highs = {row.label.high for row in found}
    tables: list[tuple[list[_Row], list[str]]] = [([found[0]], [])]
    for place, row in enumerate(found[1:], 1):
        rows, doubts = tables[-1]
        last, ahead = rows[-1], found[place + 1 : place + 1 + _LOOK_AHEAD]
        resumes = any(follows(last.label, other.label) for other in ahead)
        leads = bool(ahead) and follows(row.label, ahead[0].label)
        unlike = (row.wordy and not last.wordy) or bool(last.mark and not row.mark)
        if follows(last.label, row.label):
            is_text = unlike and bool(ahead) and ahead[0].label.low == row.label.low
        elif leads and len(rows) > 1 and row.label.low <= rows[0].label.low and not unlike:
            tables.append(([row], []))
            continue
        elif unlike:
            is_text = resumes or not leads
        elif row.mark or row.label.low < row.label.high or row.label.low == last.label.low:
            is_text = False
        else:
            beside = row.label.low - 1 in highs or any(
                n in lows for n in next_totals(row.label.high)
            )
            stray = not beside or lows[row.label.low] > 1
            is_text = stray and (resumes or (not row.text and not _has_text(last)))
        if not is_text:
            rows.append(row)
        elif not row.text and _has_text(last):
            doubts.append(
                f"Line {row.line.number}, {quoted(row.line.text)}, was left out as a page number."
            )
            last.below += row.below
        else:
            if row.text and not (unlike and resumes):
                doubts.append(
                    f"Line {row.line.number}, {quoted(row.line.text)}, is out of sequence, "
                    f"so it joined row {last.label.typed}."
                )
            last.below += [row.line, *row.below]
    return tables


def _has_text(row: _Row) -> bool:
    return bool(row.text) or any(line.text for line in row.below[:3])


def _take_intro(last: _Row) -> list[Line]:
    """Takes the next table's title and header from under the last row of this one."""
    start = _own_lines(last)
    if start == len(last.below):
        own = not last.text
        for test in (is_header, is_title):
            if start > own and test(last.below[start - 1].text):
                start -= 1
    intro = last.below[start:]
    del last.below[start:]
    return intro


def _own_lines(last: _Row) -> int:
    """How many lines under a table's last row are its text: those up to an empty line."""
    started = bool(last.text)
    for place, (line, after) in enumerate(pairwise([*last.below, Line(0, "")])):
        if started and not line.text and not after.text[:1].islower():
            return place
        started = started or bool(line.text)
    return len(last.below)


def _raw(rows: list[_Row], above: list[Line], doubts: list[str]) -> DraftTable:
    draft = DraftTable([], [row.label for row in rows], line=rows[0].line.number, warnings=doubts)
    describe(draft, above, header=True)
    last = rows[-1]
    column = [line.text for line in last.below if line.text]
    if len(column) == len(rows) > 1 and not last.text and not any(map(_has_text, rows[:-1])):
        draft.texts = column
        draft.warnings.append(
            "The numbers came first and the texts after, and were paired in order."
        )
        return draft
    own = _own_lines(last)
    if after := [line for line in last.below[own:] if line.text]:
        draft.warnings.append(
            f"The text from line {after[0].number}, {quoted(after[0].text)}, "
            "comes after the last row and was left out."
        )
    tail = [line for line in last.below[:own] if line.text][not last.text :]
    if new := next((line for line in tail if not line.text[0].islower()), None):
        draft.warnings.append(
            f"Line {new.number}, {quoted(new.text)}, has no number, so it joined the last row."
        )
    if apart := next(filter(None, map(_set_apart, rows[:-1])), None):
        draft.warnings.append(
            f"Line {apart.number}, {quoted(apart.text)}, has no number, so it joined the row above."
        )
    # A PDF repeats the header at the top of each column and page.
    skip = {"", *(line.text for line in above[-2:] if is_header(line.text))}
    draft.texts = [_joined(row.text, row.below, skip) for row in rows[:-1]]
    draft.texts.append(_joined(last.text, last.below[:own], skip))
    split_run_in(draft)
    return draft


def _set_apart(row: _Row) -> Line | None:
    """A line after an empty one may be the row's next paragraph, or a subheading."""
    return next((line for line in row.below[_own_lines(row) :] if line.text), None)


def _joined(text: str, below: list[Line], skip: set[str]) -> str:
    parts = [text] if text else []
    for line in below:
        if line.text in skip:
            continue
        # A word broken over two lines may have had its hyphen anyway, so the hyphen stays.
        broken = parts and parts[-1][-1] == "-" and parts[-1][-2:-1].isalpha()
        parts.append(line.text if broken or not parts else f" {line.text}")
    return "".join(parts)


def _is_numbered(rows: list[_Row], draft: DraftTable, intro: list[Line]) -> bool:
    """Tells a table from a plain list in which some rows start with a quantity."""
    labels = draft.labels
    if len(labels) < 2:
        return bool(draft.dice and rows[0].label.low < rows[0].label.high and not rows[0].wordy)
    lines = len(rows) + sum(bool(line.text) for row in rows for line in row.below)
    lines += max(sum(bool(line.text) for line in intro) - 3, 0)
    if all(row.mark or not row.text for row in rows):
        return True
    ordered = sorted(labels)
    chained = 2 * sum(follows(a, b) for a, b in pairwise(ordered)) >= len(labels) - 1
    rising = all(a.low < b.low for a, b in pairwise(labels))
    if 2 * sum(row.wordy for row in rows) < len(rows):
        ranged = any(label.low < label.high for label in labels)
        starts = ordered[0].low <= 1 or len(labels) > 3 or bool(draft.dice)
        return (chained and starts) or ((rising or ranged) and 2 * len(rows) >= lines)
    from_the_top = 2 * len(rows) > lines and (ordered[0].low <= 1 or not intro)
    return (chained and (len(labels) > 3 or from_the_top)) or bool(rising and draft.dice)
