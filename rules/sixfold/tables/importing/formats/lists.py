"""Lines of text: finds the numbered, bulleted and plain lists among them."""

import re
from itertools import accumulate, pairwise

from sixfold.tables.draft import DraftTable, Line, distinctive_header
from sixfold.tables.finalise import has_totals
from sixfold.tables.formulas import header_dice
from sixfold.tables.importing.bare_titles import (
    DICE_SIZES,
    is_their_title,
    may_be_a_title,
    taken_for_a_title,
)
from sixfold.tables.importing.context import describe, is_caption, is_header, is_title
from sixfold.tables.importing.numbered import read_numbered
from sixfold.tables.importing.stat_blocks import stat_lines
from sixfold.tables.labels import Label, split_label, without_bullet
from sixfold.tables.model import TableError, quoted

_PERCENT = re.compile(r"([1-9][0-9]?) ?%[-–—: ]++(.+)")
_CELLS = re.compile(r'",(?:[,"]|$)|^,"')
_FIELD_MARK = re.compile(r": | [-–—] ")
_NEXT_SENTENCE = re.compile(r"[.!?] [A-Z]")


def read_lines(
    lines: list[Line], *, refuse: bool = True, after_stats: bool = False
) -> list[DraftTable]:
    drafts: list[DraftTable] = []
    above: list[Line] = []
    skipped: list[Line] = []
    for heading, body in _sections(lines):
        above += heading
        if stats := {*stat_lines(body, above, after_stats=after_stats)}:
            body, after_stats = [line for line in body if line not in stats], True
        found = read_numbered(body, above) or _bulleted(body, above) or _plain(body, above)
        text = [line for line in body if line.text]
        # Words under one heading may be the title of the next, as in "d6 Loot" above "### Note".
        above = [] if found or len(text) > 1 else [*above[-1:], *text]
        skipped += text[:1] if not found and (drafts or len(text) > 1) else []
        drafts += found
    if drafts and skipped and refuse:
        drafts[0].warnings += (
            f"The text from line {line.number}, {quoted(line.text)}, is no list and was left out."
            for line in skipped
        )
    if not drafts and refuse:
        raise TableError(
            "This does not look like a table. Put each row on a line of its own, "
            "after a number or a dash."
        )
    return drafts


def _sections(lines: list[Line]) -> list[tuple[list[Line], list[Line]]]:
    sections: list[tuple[list[Line], list[Line]]] = [([], [])]
    for line in lines:
        if line.heading:
            sections.append(([line] if line.text else [], []))
        else:
            sections[-1][1].append(line)
    return sections


def _bulleted(lines: list[Line], above: list[Line]) -> list[DraftTable]:
    """Each run of bullets is a list. A paragraph between two runs introduces the second."""
    if sum(without_bullet(line.text) != line.text for line in lines) < 2:
        return []
    runs: list[tuple[list[Line], list[list[Line]]]] = []
    loose: list[Line] = []
    for before, line in pairwise([Line(0, ""), *lines]):
        text = without_bullet(line.text)
        if text != line.text:
            if loose or not runs:
                runs.append((loose, []))
            runs[-1][1].append([Line(line.number, text)])
            loose = []
        elif text and runs and before.text and not loose and not text.endswith(":"):
            runs[-1][1][-1].append(line)
        elif text:
            loose.append(line)
    drafts = []
    for intro, parts in runs:
        items = [Line(part[0].number, " ".join(line.text for line in part)) for part in parts]
        numbered = all(split_label(item.text) for item in items)
        found = read_numbered(items, above + intro) if numbered else []
        drafts += found or [_list(items, above + intro)]
    if loose:
        drafts[-1].warnings.append(
            f"The text from line {loose[0].number}, {quoted(loose[0].text)}, was left out."
        )
    return drafts


def _plain(lines: list[Line], above: list[Line]) -> list[DraftTable]:
    """Lists with a row on each line, and perhaps a title above each."""
    blocks: list[list[Line]] = [[]]
    for line in lines:
        if line.text:
            blocks[-1].append(line)
        elif blocks[-1]:
            blocks.append([])
    blocks = [block for block in blocks if block]
    lists: list[tuple[list[Line], list[Line]]] = []
    for place, block in enumerate(blocks):
        rest = sum(map(len, blocks[1:])) if place == 0 else 0
        if _heads_a_list(block, rest):
            lists.append((block[:1], block[1:]))
        elif lists:
            lists[-1][1].extend(block)
        else:
            lists.append(([], list(block)))
    guessed = ""
    if len(blocks) > 1 and len(blocks[0]) == 1 < len(blocks[1]) and not lists[0][0]:
        title = blocks[0][0]
        if is_title(title.text):
            above = [*above, lists[0][1].pop(0)]
            guessed = taken_for_a_title(title.text)
    elif (
        lists
        and not lists[0][0]
        and len(lists[0][1]) > 2
        and not distinctive_header(blocks[0][0].text)
    ):
        # A spreadsheet's one column, under a header such as "Result".
        guessed = f"The first line, {quoted(lists[0][1].pop(0).text)}, was taken for a header."
    elif lists and not lists[0][0] and len(lists[0][1]) > 2 and not above:
        first, *others = lists[0][1]
        if is_their_title(first.text, rows := [line.text for line in others]):
            above = [lists[0][1].pop(0)]
            guessed = taken_for_a_title(first.text)
        elif may_be_a_title(first.text, rows):
            guessed = (
                f"The first line, {quoted(first.text)}, is a row. Take it out if it is a title."
            )

    drafts: list[DraftTable] = []
    for head, items in lists:
        stated = any(is_header(line.text) for line in (above + head)[-2:])
        if len(items) == 1 and len(lists) == 1:
            items = _comma_list(items[0])
        if len(items) > 1 and (stated or _fill_a_die(items, above) or not _is_prose(items)):
            drafts.append(_list(items, head if drafts else above + head))
            drafts[-1].warnings += _doubts(items, stated=stated or _is_plainly_a_list(items, above))
        elif items and len(lists) > 1:
            guessed = (
                f"The text from line {items[0].number}, {quoted(items[0].text)}, was left out."
            )
    if drafts and guessed:
        drafts[0].warnings.append(guessed)
    return drafts


def _heads_a_list(block: list[Line], rest: int) -> bool:
    """ "2d6 wolves" is a row, unless as many rows follow it as 2d6 has totals."""
    text = block[0].text
    if text.endswith(":"):
        return True
    if is_caption(text):  # Unless it is a row like the others: "Table: oak", "Chair: pine".
        return not any(_FIELD_MARK.search(line.text) for line in block[1:2])
    if not is_header(text) or not (dice := header_dice(text)):
        return False
    counts = (len(block) - 1, len(block) - 1 + rest)
    opens_bare = text[0] in "dD" and not text.partition(" ")[2][:1].islower()
    return opens_bare or any(has_totals(dice, count) for count in counts)


def _comma_list(line: Line) -> list[Line]:
    items = [item.strip() for item in line.text.split(",")]
    short = all(0 < len(item) < 30 and item.count(" ") < 3 for item in items)
    if len(items) > 2 and short and line.text[-1] not in ".!?":
        return [Line(line.number, item) for item in items]
    return [line]


def _is_prose(lines: list[Line]) -> bool:
    """Sentences that run over their line ends, or paragraphs: set apart, or few and long."""
    pairs = list(pairwise(lines))
    running = sum(
        len(a.text) > 40 and a.text[-1] not in ".!?" and b.text[0].islower() for a, b in pairs
    )
    sentences = sum(line.text[-1] in ".!?:" for line in lines)
    if sentences and 3 * running >= len(pairs):
        return True
    if len(lines) > 3 and 2 * sum(bool(_NEXT_SENTENCE.search(a.text)) for a in lines) <= len(lines):
        return False  # A sentence to a line is a list of rumours.
    apart = sum(b.number > a.number + 1 for a, b in pairs)
    length = sum(len(line.text) for line in lines) / len(lines)
    paragraphs = (length > 40 and 2 * apart >= len(pairs)) or (length > 100 and len(lines) < 6)
    return paragraphs and 2 * sentences >= len(lines)


def _is_plainly_a_list(items: list[Line], above: list[Line]) -> bool:
    return _fill_a_die(items, above) and not any(_NEXT_SENTENCE.search(i.text) for i in items)


def _fill_a_die(items: list[Line], above: list[Line]) -> bool:
    """A heading, and then a short line that stands by itself for each face of a die."""
    whole = all(len(item.text) <= 200 and not item.text[0].islower() for item in items)
    return bool(above) and above[-1].heading and len(items) in DICE_SIZES and whole


def _doubts(items: list[Line], *, stated: bool) -> list[str]:
    numbered = [item for item in items if split_label(item.text)]
    if items[0].number == items[-1].number:
        return [f"Line {items[0].number} was split into rows at its commas."]
    if 2 * len(cells := [item for item in items if _CELLS.search(item.text)]) > len(items):
        return [f"Quotes and commas, as in {quoted(cells[0].text)}, stay as text."]
    if 2 * len(numbered) >= len(items):
        return [
            f"The numbers, as in {quoted(numbered[0].text)}, are not in order and stay as text."
        ]
    if not stated and 2 * sum(item.text[-1] in ".!?" for item in items) > len(items):
        return [f"There are no numbers, so each line from {quoted(items[0].text)} on is one row."]
    return []


def _list(items: list[Line], above: list[Line]) -> DraftTable:
    draft = DraftTable([item.text for item in items], line=items[0].number)
    shares = [found for item in items if (found := _PERCENT.fullmatch(item.text))]
    ends = [*accumulate((int(share[1]) for share in shares), initial=0)]
    if len(shares) == len(items) and ends[-1] == 100:
        draft.labels = [Label(low + 1, high, f"{low + 1}-{high}") for low, high in pairwise(ends)]
        draft.texts = [share[2] for share in shares]
        draft.warnings.append(
            f"Percentages, as in {quoted(items[0].text)}, were taken for chances."
        )
    describe(draft, above, header=True)
    return draft
