"""This package has a module for each format, and `FORMATS` lists them.

A format's module has a function `read(source: Source) -> list[DraftTable] | None`. It returns None
if the text is not in that format, and raises `TableError` if it is but cannot be read. The modules
that are not listed are parts of those that are.
"""

from importlib import import_module
from typing import NamedTuple

from sixfold.tables.draft import DraftTable
from sixfold.tables.importing.source import Source


class Format(NamedTuple):
    """A `Format` names its module, and any file endings that are its own."""

    module: str
    endings: tuple[str, ...] = ()

    def read(self, source: Source) -> list[DraftTable] | None:
        """Try the format on a text. Its module is imported only now, so no page waits for it."""
        drafts: list[DraftTable] | None = import_module(f"{__name__}.{self.module}").read(source)
        return drafts


# The first to recognise a text reads it, so those with the surest signs come first.
FORMATS = (
    Format("quoted_list"),
    Format("documents", (".json", ".db")),
    Format("yaml"),
    Format("roll20"),
    Format("inspiration_pad", (".ipt",)),
    Format("lonelog"),
    Format("pipe_tables"),
    Format("perchance"),
    Format("delimited"),
    Format("markdown"),
    Format("plain_text"),
)

# When a folder is imported, the files with these endings are read.
ENDINGS = (
    *(".md", ".markdown", ".txt", ".csv", ".tsv"),
    *(ending for each in FORMATS for ending in each.endings),
)
