"""An undo token names one change to the library, which may have touched several saves.

Each of those saves keeps the token in its summary until it changes again. A token is the number of
saves and a random id. It holds no revisions, which would count the library's secrets.
"""

from sixfold.campaign.campaign import random_id
from sixfold.device.summaries import UndoableSummary
from sixfold.errors import Refusal
from sixfold.saves import Save


def issue_undo_token(changed: list[Save]) -> str:
    """Return a token for the last undo step of each of these saves."""
    token = f"{len(changed)} {random_id()}"
    for save in changed:
        _keep_token(save, token)
    return token


def saves_changed_by(token: str, among: list[Save]) -> list[Save]:
    """Return the saves of a change, or refuse if any of them has changed again."""
    saves = [save for save in among if UndoableSummary.of(save).receipt == token and save.undos]
    count, _, _ = token.partition(" ")
    if str(len(saves)) != count:
        raise Refusal("That has changed again since, so it cannot be undone.")
    return saves


def drop_undo_token(save: Save) -> None:
    _keep_token(save, "")


def _keep_token(save: Save, token: str) -> None:
    with UndoableSummary.editing(save) as summary:
        summary.receipt = token
