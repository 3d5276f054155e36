"""The pages that send and the pages that receive both use these words."""

from sixfold.sharing.backups import Backup
from sixfold.words import counted, dotted

READY_OFFLINE = (
    "Before you leave for the game, open Sixfold with a signal and wait until it says "
    "“Ready offline”. After that it needs none."
)


def contents_line(backup: Backup) -> str:
    """Say what a backup holds, as in "2 campaigns · 1 table"."""
    return dotted(*(counted(count, noun) for noun, count in backup.counts().items() if count))
