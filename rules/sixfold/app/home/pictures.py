"""These pages show one picture at full size, and which saves keep pictures on this device."""

import json
import re

from sixfold.app.page_registry import EVERYONE, page
from sixfold.app.view import Gone, View
from sixfold.device.summaries import Summary
from sixfold.picture_ids import HASH
from sixfold.saves import Save
from sixfold.ui.form import LONGEST_LINE
from sixfold.ui.widgets import Picture, StorageReport


@page("picture", on_phone="read_only", roles=EVERYONE)
def picture(view: View) -> None:
    if not HASH.fullmatch(view.subject):
        raise Gone
    view.panel.title = str(view.page.values.get("label", "Picture"))[:LONGEST_LINE]
    view.form.add(Picture(view.subject, view.panel.title, "map"))


@page("storage", on_phone="local")
def storage(view: View) -> None:
    view.panel.title = "Storage"
    view.mark_as_secret()
    holders: dict[str, list[str]] = {}
    for save in view.save_store.all_saves():
        holders.setdefault(_name_of(save), []).extend(_pictures_in(save))
    kept = ""
    if view.save_store.newer or view.save_store.damaged_values():
        kept = "No picture can be cleared while there is a save here that Sixfold cannot read."
    view.form.add(
        StorageReport({name: sorted({*held}) for name, held in holders.items() if held}, kept)
    )
    view.form.say(
        "A picture that you remove is kept for as long as Undo, the journal or a campaign in "
        "Deleted could bring it back."
    )


def _name_of(save: Save) -> str:
    if save.kind != "campaign":
        return "The library"
    summary = Summary.of(save)
    return f"“{summary.name}”, in Deleted" if summary.deleted else f"“{summary.name}”"


def _pictures_in(save: Save) -> list[str]:
    """Return all in the save that looks like a picture's hash, since undo steps have no types."""
    journal = [entry for _, entry in save.oldest()]
    written = json.dumps([save.state, save.summary, save.undos, save.redos, journal])
    return re.findall(f'"({HASH.pattern})"', written)
