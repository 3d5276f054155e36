"""YAML is recognised only to be refused, since it would otherwise pass for a list."""

from sixfold.tables.draft import DraftTable
from sixfold.tables.importing.source import Source
from sixfold.tables.model import TableError


def read(source: Source) -> list[DraftTable] | None:
    if source.suffix in (".yml", ".yaml"):
        raise TableError("YAML cannot be read. Export the table as JSON.")
    return None
