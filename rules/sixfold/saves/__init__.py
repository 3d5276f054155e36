"""This package keeps saves that survive a crash between any two writes.

It knows no browser: it is given what the two stores hold, localStorage and the safety copy, and
returns the writes to make in both. Start at `SaveStore`. docs/storage.md describes the keys.
"""

from sixfold.saves.history import UndoStep
from sixfold.saves.patches import Patch, diff, patched
from sixfold.saves.save import Save
from sixfold.saves.save_store import SaveStore
from sixfold.saves.values import FORMAT

__all__ = ["FORMAT", "Patch", "Save", "SaveStore", "UndoStep", "diff", "patched"]
