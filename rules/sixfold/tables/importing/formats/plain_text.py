"""Whatever no other format has claimed is read as plain lines, so this one comes last."""

from sixfold.tables.draft import DraftTable
from sixfold.tables.importing.formats.lists import read_lines
from sixfold.tables.importing.formats.markdown import text_line
from sixfold.tables.importing.source import Source


def read(source: Source) -> list[DraftTable]:
    lines = source.unquoted_lines or source.lines
    return read_lines([text_line(lines, place, markdown=False) for place in range(len(lines))])
