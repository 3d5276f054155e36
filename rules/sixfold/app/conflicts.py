"""This module asks what to do when something that is imported meets one that is here already.

Campaigns, tables, games, heroes and scenes all ask through it. Each kind stores the answer in its
own way, and `device/names.py` numbers the one that is kept beside its namesake.
"""

from collections.abc import Iterable
from typing import Literal

from sixfold.app.view import View
from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.scenes import Scene
from sixfold.ui.form import Form

Resolution = Literal["both", "replace", "skip"]

# This loses nothing, so it is the default. With no conflict, it simply adds what has come.
KEEP_BOTH: Resolution = "both"

_LABELS: dict[Resolution, str] = {"both": "Keep both", "replace": "Replace", "skip": "Skip"}


def choose_resolution(
    form: Form, key: str, subject: object, default: Resolution = KEEP_BOTH, *, if_replaced: str = ""
) -> Resolution:
    """Show all three answers as one field, for a page that imports several things at once.

    `if_replaced` is shown while Replace is chosen, to say what becomes of the one here.
    """
    resolution = form.choice(key, f"What to do with {subject}", _LABELS, default)
    if resolution == "replace" and if_replaced:
        form.say(if_replaced)
    return resolution


def pressed_resolution(view: View, replace_key: str, replace_label: str) -> Resolution:
    """Show the answers as buttons, for a page that imports one thing. Pressing none skips it."""
    keeps_both = view.form.pressed(KEEP_BOTH, _LABELS[KEEP_BOTH], "copy")
    if view.main_button(replace_key, replace_label):
        return "replace"
    return KEEP_BOTH if keeps_both else "skip"


def scenes_already_here(campaign: AnyCampaign, scenes: Iterable[Scene]) -> list[str]:
    """Return the names of those scenes that have a namesake in the campaign."""
    here = set(campaign.scene_names().values())
    return [str(scene) for scene in scenes if str(scene) in here]


def warn_keeps_both(form: Form, conflict: str, action: str) -> None:
    """Say that the action keeps both. Scenes may share a name, so there is nothing to ask."""
    form.warn(f"{conflict} {action} keeps both.")
