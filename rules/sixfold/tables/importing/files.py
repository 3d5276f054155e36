"""This module reads files or a paste: it decodes each, finds its format, and links the tables."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from sixfold.budget import READING, steps_to_read
from sixfold.tables.checks import check_lines
from sixfold.tables.dice_letters import row_with_d, with_d
from sixfold.tables.draft import DraftTable
from sixfold.tables.finalise import finalise
from sixfold.tables.formulas import dice_in, is_formula, totals_of
from sixfold.tables.importing.bare_titles import taken_for_a_title
from sixfold.tables.importing.formats import (
    ENDINGS,
    FORMATS,
)
from sixfold.tables.importing.linking import File, name_and_link
from sixfold.tables.importing.source import Source
from sixfold.tables.labels import follows
from sixfold.tables.model import (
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
_UNREADABLE = {
    r"%PDF-": "a PDF. Copy the table from it and paste that",
    r"PK\x03\x04": "a workbook, document or archive. Save the table as CSV, or copy and paste it",
    r"\{\\rtf": "rich text. Save it as plain text, or copy the table and paste that",
    r"\s*+<(?:!doctype|\?xml|html|table|svg)": "HTML or XML. Copy the table from the page instead",
}


@dataclass
class ImportResult:
    """An `ImportResult` holds the tables, and a line for each file that gave none, saying why."""

    tables: list[Table] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def read_files(files: Sequence[tuple[str, str | bytes]], *, to_save: bool = False) -> ImportResult:
    """Read the tables of files that belong together, each given with its path.

    One file that cannot be read is refused. Among several, it is left out and spares the rest.
    With `to_save`, far more than the app can save is refused before the slow work begins.
    """
    size = sum(len(data) for _, data in files)
    if size > MAX_BYTES:
        raise TableError(f"This is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    with READING.limit(steps_to_read(size)):
        return _read_files(files, to_save=to_save)


def _read_files(files: Sequence[tuple[str, str | bytes]], *, to_save: bool) -> ImportResult:
    result, found, rows = ImportResult(), list[File](), 0

    @contextmanager
    def leaving_out_if_refused(path: PurePosixPath) -> Iterator[None]:
        """Leave the file out if it is refused, unless it is the only one."""
        try:
            yield
        except TableError as refusal:
            if len(files) == 1:
                raise
            result.left_out.append(f"{one_line(str(path))}: {refusal}")

    for name, data in files:
        path = PurePosixPath(name.replace("\\", "/"))
        with leaving_out_if_refused(path):
            found.append(_read_file(path, _decoded(data), to_save=to_save))
            rows += sum(len(draft.texts) for draft in found[-1].drafts)
        if to_save:
            check_lines(rows)
    name_and_link(found)
    _respell_dice([draft for file in found for draft in file.drafts])
    for file in found:
        group = one_line(str(file.path.parent) if file.path.parent.name else file.stem)
        for draft in file.drafts:
            with leaving_out_if_refused(file.path):
                result.tables.append(replace(finalise(draft, draft.title), group=group[-MAX_NAME:]))
    if not files:
        raise TableError(f"There is no file that ends in {', '.join(ENDINGS)}.")
    if not result.tables:
        raise TableError(" ".join(("None of these files holds a table.", *result.left_out[:3])))
    return result


def _respell_dice(drafts: list[DraftTable]) -> None:
    """Write the rows' dice with a d, except in an exported table, which must read back the same."""
    names = {draft.title.casefold() for draft in drafts}
    for draft in drafts:
        header = draft.header
        is_exported = is_formula(header) and not draft.column and with_d(header) == header
        if not is_exported:
            draft.texts = [row_with_d(text, names) for text in draft.texts]


def _read_file(path: PurePosixPath, text: str, *, to_save: bool) -> File:
    source = Source(text, path.suffix.lower())
    if not source.is_json:  # JSON is charged by its brackets instead.
        if to_save:
            check_lines(text.count("\n"))
        READING.spend(STEPS_A_LINE * len(source.lines))
    found = _read_drafts(source)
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
    """Take a plain list's first line for its title, if the file has that name."""
    is_untitled_list = not draft.title and not draft.labels and len(draft.texts) > 2
    if is_untitled_list and draft.texts[0].lower() == stem.lower():
        draft.make_first_row_the_title()
        draft.warnings.append(taken_for_a_title(draft.title))


def _decoded(data: str | bytes) -> str:
    """Return the text without code fences, or refuse data that is no text."""
    start = data[:200].decode("latin-1") if isinstance(data, bytes) else data[:200]
    for signature, advice in _UNREADABLE.items():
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


def _read_drafts(source: Source) -> list[DraftTable]:
    for each in FORMATS:
        if (drafts := each.read(source)) is not None:
            return drafts
    return []


def _rejoined(drafts: list[DraftTable]) -> list[DraftTable]:
    """Join the parts of a long table that headings or page breaks divide."""
    joined = drafts[:1]
    for draft in drafts[1:]:
        last = joined[-1]
        if _continues(last, draft):
            last.add_rows_of(draft)
            last.id = draft.id
            start = quoted(f"{draft.labels[0].typed} {draft.texts[0]}")
            last.warnings.append(f"The rows from {start} stood apart, and were joined on.")
        else:
            joined.append(draft)
    return joined


def _continues(last: DraftTable, draft: DraftTable) -> bool:
    """Tell whether the draft's numbers go on from those of the last, which has room for them."""
    if draft.exact or last.id or not last.labels or not draft.labels:
        return False
    if draft.dice not in ("", last.dice):
        return False
    is_whole_d66 = draft.labels[0].low == 11 and draft.labels[-1].high == 66
    last_is_full = last.dice and last.labels[-1].high >= totals_of(last.dice)[-1]
    if is_whole_d66 or last_is_full:
        return False
    return follows(last.labels[-1], draft.labels[0])
