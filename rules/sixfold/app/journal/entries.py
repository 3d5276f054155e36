"""These pages correct, hide, reveal or delete one entry of the journal."""

from dataclasses import replace
from typing import Any

from sixfold.app.journal.entry_views import changes_to_reveal
from sixfold.app.journal.follow_up_buttons import give_and_keep_buttons
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.journal.export import spoken
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Undo
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button


@page("entry", on_phone="submit_to_host", live=True)
def entry_page(view: View) -> None:
    _edit(view, view.opened)


@page("gm-entry", on_phone="never", live=True)
def gm_entry_page(view: View) -> None:
    """Edit an entry from the GM's seat. The journal leads here while it shows the secrets."""
    _edit(view, view.opened.seen_from(view.gm_seat()))


def _edit(view: View, opened: OpenCampaign) -> None:
    form, entry = view.form, opened.journal.get(view.subject_number)
    if entry is None:
        raise Gone
    view.panel.title = "Edit the journal"
    changes = _text_field(form, entry)
    changes["left_out"] = not _in_the_book_switch(form, entry)
    if not (view.seat.phone or entry.heard_by):
        changes |= _secrecy_fields(view, opened, entry)
    if entry.kind in HEADINGS and form.values:
        _retitle_current_scene(view, opened, replace(entry, **changes))
    if opened.seat == view.seat:
        with form.section(look="row"):
            form.add(*give_and_keep_buttons(view, entry))
    if entry.kind == "note" and form.pressed("delete", "Delete note", "remove", "danger"):
        opened.rewrite(entry.id, None)
        view.toast("Note deleted.", Button("Undo", Undo()))
    elif form.values or form.press:
        opened.rewrite(entry.id, changes, view.undo_group)


def _text_field(form: Form, entry: Entry) -> dict[str, Any]:
    """Draw the field for the words that may be edited, and return the change to the entry."""
    if entry.kind in HEADINGS:
        return {"title": form.text("title", "Title", entry.title)}
    if entry.kind == "note":
        return {"text": form.text("text", "Note", entry.text, look="long")}
    form.say(spoken(replace(entry, text="")), "body")
    return {"text": form.text("text", "In your words", entry.text, look="long")}


def _in_the_book_switch(form: Form, entry: Entry) -> bool:
    if entry.kind in HEADINGS:
        hint = "Without its heading, a scene joins the chapter before."
    else:
        hint = "The journal keeps it either way."
    return form.switch("in the book", "In the book", not entry.left_out, hint=hint)


def _secrecy_fields(view: View, opened: OpenCampaign, entry: Entry) -> dict[str, Any]:
    """Draw the controls that hide and reveal the entry, and return the changes to it."""
    secret = view.form.switch("secret", "Secret", entry.secret, hint="Only the GM sees it.")
    if secret and not entry.secret:
        view.toast("It is secret now. The GM screen shows it.", Button("Undo", Undo()))
        return {"secret": True, "revealed": False}
    if entry.secret and not secret:
        return changes_to_reveal(opened, entry)
    is_partly_secret = not secret and any(beat.secret for beat in entry.beats)
    if is_partly_secret and view.form.pressed("reveal", "Reveal its secret parts", "eye"):
        return {"beats": [replace(beat, secret=False) for beat in entry.beats], "revealed": True}
    return {}


def _retitle_current_scene(view: View, opened: OpenCampaign, edited: Entry) -> None:
    """Keep the top bar in step with the newest heading. Everyone sees the top bar."""
    newest = opened.journal.last_heading()
    if newest and newest.id == edited.id:
        view.campaign.scene_title = "" if edited.secret else edited.title
