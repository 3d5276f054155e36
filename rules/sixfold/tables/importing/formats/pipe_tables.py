"""A text with a pipe table in it is read as Markdown, whatever else it looks like."""

from sixfold.tables.draft import DraftTable
from sixfold.tables.importing.formats.markdown import has_pipe_table, read_markdown
from sixfold.tables.importing.source import Source


def read(source: Source) -> list[DraftTable] | None:
    return read_markdown(source.lines) if has_pipe_table(source.lines) else None
