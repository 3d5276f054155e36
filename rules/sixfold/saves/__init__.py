"""Saves that survive a crash between any two writes. They know no game and no browser."""

from sixfold.saves.history import Step
from sixfold.saves.patches import Patch, diff, patched
from sixfold.saves.save import Save
from sixfold.saves.save_store import SaveStore
from sixfold.saves.values import FORMAT

__all__ = ["FORMAT", "Patch", "Save", "SaveStore", "Step", "diff", "patched"]
