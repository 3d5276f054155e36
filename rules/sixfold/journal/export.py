"""This module gathers the ways to write the journal as text, to keep or to hear.

They hide nothing, so give them only the entries that their reader may see.
"""

from sixfold.journal.lonelog import as_lonelog
from sixfold.journal.markdown import as_markdown
from sixfold.journal.wording import spoken

__all__ = ["as_lonelog", "as_markdown", "spoken"]
