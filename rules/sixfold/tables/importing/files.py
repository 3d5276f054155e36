"""From files or a paste to tables: decodes each, picks its reader, and links what was found."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from sixfold.budget import READING, steps_to_read
from sixfold.tables.checks import check_lines
from sixfold.tables.draft import DraftTable
from sixfold.tables.finalise import finalise
from sixfold.tables.formulas import dice_in
from sixfold.tables.importing import quoted_lines
from sixfold.tables.importing.bare_titles import taken_for_a_title
from sixfold.tables.importing.formats import inspiration_pad, lonelog, perchance, roll20
from sixfold.tables.importing.formats.delimited import read_delimited
from sixfold.tables.importing.formats.documents import read_json
from sixfold.tables.importing.formats.lists import read_lines
from sixfold.tables.importing.formats.markdown import has_pipe_table, read_markdown, text_line
from sixfold.tables.importing.linking import File, name_and_link
from sixfold.tables.infer_dice import totals_of
from sixfold.tables.labels import follows
from sixfold.tables.model import (
    ENDINGS,
    MAX_BYTES,
    MAX_NAME,
    STEPS_A_LINE,
    UNNAMED,
    Table,
    TableError,
    one_line,
    quoted,
    visible,
)

_FENCE = re.compile(r"^ {0,3}(?:```|~~~)[\w -]*$", re.MULTILINE)
_JSON = re.compile(r'\s*+(?://.*+\s*+)?(?:\{\s*+["}]|\[\s*+(?:[{"]|\]\s*+$))')
_MARKDOWN = re.compile(r"^#{1,6} |\*\*\w|\]\(|\A---\n|`dice|^\^[\w-]+$", re.MULTILINE)
_OTHER_FORMATS = {
    r"%PDF-": "a PDF. Copy the table from it and paste that",
    r"PK\x03\x04": "a workbook, document or archive. Save the table as CSV, or copy and paste it",
    r"\{\\rtf": "rich text. Save it as plain text, or copy the table and paste that",
    r"\s*+<(?:!doctype|\?xml|html|table|svg)": "HTML or XML. Copy the table from the page instead",
}


@dataclass
class Reading:
    tables: list[Table] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # each file that gave nothing, and why


def read_files(files: Sequence[tuple[str, str | bytes]], *, to_save: bool = False) -> Reading:
    """The tables of files that belong together, each given with its path.

    One file that cannot be read is refused. Among several, it is left out and spares the rest.
    With `to_save`, far more than the app can save is refused before the slow work begins.
    """
    size = sum(len(data) for _, data in files)
    if size > MAX_BYTES:
        raise TableError(f"This is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    with READING.limit(steps_to_read(size)):
        return _read_files(files, to_save=to_save)


def _read_files(files: Sequence[tuple[str, str | bytes]], *, to_save: bool) -> Reading:
    reading, found, rows = Reading(), list[File](), 0

    @contextmanager
    def sparing(path: PurePosixPath) -> Iterator[None]:
        try:
            yield
        except TableError as refusal:
            if len(files) == 1:
                raise
            reading.left_out.append(f"{one_line(str(path))}: {refusal}")

    for name, data in files:
        with sparing(path := PurePosixPath(name.replace("\\", "/"))):
            found.append(_file(path, _text(data), to_save=to_save))
            rows += sum(len(draft.texts) for draft in found[-1].drafts)
        if to_save:
            check_lines(rows)
    name_and_link(found)
    for file in found:
        group = one_line(str(file.path.parent) if file.path.parent.name else file.stem)
        for draft in file.drafts:
            with sparing(file.path):
                reading.tables.append(
                    replace(finalise(draft, draft.title), group=group[-MAX_NAME:])
                )
    if not files:
        raise TableError(f"There is no file that ends in {', '.join(ENDINGS)}.")
    if not reading.tables:
        raise TableError(" ".join(("None of these files holds a table.", *reading.left_out[:3])))
    return reading


def _file(path: PurePosixPath, text: str, *, to_save: bool) -> File:
    suffix = path.suffix.lower()
    if to_save and not _is_json(text, suffix):
        check_lines(text.count("\n"))
    found = _drafts(text, suffix)
    file = File(path, _rejoined([draft for draft in found if any(draft.texts)]))
    if not file.drafts:
        raise TableError("No table was found: there are no rows with both a roll and a text.")
    file.drafts[0].warnings += (
        f"{quoted(draft.title or UNNAMED)} has no rows to roll, and was left out."
        for draft in found
        if not any(draft.texts)
    )
    if len(file.drafts) == 1 and not file.drafts[0].hints:
        file.drafts[0].hints = dice_in(file.stem.replace("-", " "))
    _take_title(file.drafts[0], file.stem)
    return file


def _take_title(draft: DraftTable, stem: str) -> None:
    """A plain list's first line is its title if the file has that name."""
    if (
        not (draft.title or draft.labels)
        and draft.texts[2:]
        and draft.texts[0].lower() == stem.lower()
    ):
        draft.title = draft.texts.pop(0)
        draft.warnings = [each for each in draft.warnings if quoted(draft.title) not in each]
        draft.warnings.append(taken_for_a_title(draft.title))


def _text(data: str | bytes) -> str:
    start = data[:200].decode("latin-1") if isinstance(data, bytes) else data[:200]
    for signature, advice in _OTHER_FORMATS.items():
        if re.match(signature, start, re.IGNORECASE):
            raise TableError(f"This is {advice}.")
    try:
        text = data.decode("utf-8-sig") if isinstance(data, bytes) else data.removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise TableError(
            f"This is not UTF-8 text (see line {line}). Save it as UTF-8, or as “CSV UTF-8”."
        ) from error
    if 10 * text.count("\0") > len(text):
        raise TableError("This is not UTF-8 text: it is full of zero bytes. Save it as UTF-8.")
    text = visible(text).replace("\xa0", " ")
    if not text.strip():
        raise TableError("There is nothing to read: the text is empty.")
    return _FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def _is_json(text: str, suffix: str) -> bool:
    return suffix == ".json" or bool(_JSON.match(text))


def _drafts(text: str, suffix: str) -> list[DraftTable]:
    """The formats that say what they are come first, and plain lines last."""
    lines = text.split("\n")
    if not _is_json(text, suffix):
        READING.spend(STEPS_A_LINE * len(lines))
    if items := quoted_lines.read(lines):
        return items
    if _is_json(text, suffix):
        return read_json(text)
    if suffix in (".yml", ".yaml"):
        raise TableError("YAML cannot be read. Export the table as JSON.")
    if roll20.is_one(lines):
        return roll20.read(lines)
    if suffix == ".ipt" or inspiration_pad.is_one(lines):
        return inspiration_pad.read(lines)
    if lonelog.is_one(lines):
        drafts, rest = lonelog.read(lines)
        if has_pipe_table(rest):
            return drafts + read_markdown(rest)
        if drafts:
            return drafts
        lonelog.refuse_a_story(lines)
    if has_pipe_table(lines):
        return read_markdown(lines)
    if (lists := perchance.read(lines)) is not None:
        return lists
    spreadsheet = suffix in (".csv", ".tsv")
    cells = quoted_lines.unwrapped(lines, spreadsheet=spreadsheet)
    if cells and (sheets := read_delimited(cells, spreadsheet=False, unquoted=True)):
        return sheets
    if not cells and (sheets := read_delimited(lines, spreadsheet=spreadsheet)):
        return sheets
    lines = cells or lines
    if suffix in (".md", ".markdown") or (
        suffix != ".txt" and not spreadsheet and _MARKDOWN.search(text)
    ):
        return read_markdown(lines)
    return read_lines([text_line(lines, place, markdown=False) for place in range(len(lines))])


def _rejoined(drafts: list[DraftTable]) -> list[DraftTable]:
    """Joins the parts of a long table that headings or page breaks divide."""
    joined = drafts[:1]
    for draft in drafts[1:]:
        last = joined[-1]
        if _continues(last, draft):
            last.labels += draft.labels
            last.texts += draft.texts
            last.warnings += draft.warnings
            last.id, last.columns = draft.id, {}
            start = quoted(f"{draft.labels[0].typed} {draft.texts[0]}")
            last.warnings.append(f"The rows from {start} stood apart, and were joined on.")
        else:
            joined.append(draft)
    return joined


def _continues(last: DraftTable, draft: DraftTable) -> bool:
    if (
        draft.exact
        or last.id
        or not (last.labels and draft.labels)
        or draft.dice not in ("", last.dice)
    ):
        return False
    whole_d66 = (draft.labels[0].low, draft.labels[-1].high) == (11, 66)
    full = last.dice and last.labels[-1].high >= totals_of(last.dice)[-1]
    return follows(last.labels[-1], draft.labels[0]) and not (whole_d66 or full)
