"""Entries on their way to a screen, and the page that corrects, hides or reveals one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sixfold.app.journal.follow_up_buttons import keep_buttons
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.engine.game_form import button_for
from sixfold.journal.entry import HEADINGS, Entry
from sixfold.journal.export import spoken
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Answer, Open, Page, Undo
from sixfold.ui.widgets import Button, EntryView


def told(opened: OpenCampaign, entries: Iterable[Entry], *, offers: bool = True) -> list[EntryView]:
    role, shown = opened.seat.role, []
    in_progress = opened.in_progress if offers and role != "onlooker" else {}
    for entry in entries:
        shown.append(each := EntryView(entry.id, entry, lead=entry.lead))
        if (now := in_progress.get(entry.id)) and not now.question:
            each.buttons = [offer for offer in now.offers if _is_for(opened, offer)]
            if opened.seat.phone in ("", entry.author_seat):
                each.buttons += map(button_for, now.follow_ups)
        if role != "onlooker":
            each.edit = Open(Page("gm-entry" if role == "gm" else "entry", str(entry.id)))
    return shown


def _is_for(opened: OpenCampaign, offer: Button) -> bool:
    answer = offer.action
    return isinstance(answer, Answer) and opened.may_answer(answer.entry, answer.step)


@page("entry", on_phone="submit_to_host", live=True)
def entry_page(view: View) -> None:
    _edit(view, view.opened)


@page("gm-entry", on_phone="never", live=True)
def gm_entry_page(view: View) -> None:
    """The journal leads here while it shows the secrets."""
    _edit(view, view.opened.seen_from(view.gm_seat()))


def _edit(view: View, opened: OpenCampaign) -> None:
    form, entry = view.form, opened.journal.get(view.subject_number)
    if entry is None:
        raise Gone
    view.panel.title = "Edit the journal"
    changes: dict[str, Any] = {}
    if entry.kind in HEADINGS:
        changes["title"] = form.text("title", "Title", entry.title)
    elif entry.kind == "note":
        changes["text"] = form.text("text", "Note", entry.text, look="long")
    else:
        form.say(spoken(replace(entry, text="")), "body")
        changes["text"] = form.text("text", "In your words", entry.text, look="long")
    if not (view.seat.phone or entry.heard_by):
        changes |= _secrecy(view, opened, entry)
    if entry.kind in HEADINGS and form.values:
        last = opened.journal.last_heading()
        if last and last.id == entry.id:  # The top bar names this scene, to everyone.
            secret = changes.get("secret", entry.secret)
            view.campaign.scene_title = "" if secret else changes["title"]
    if opened.seat == view.seat:
        with form.section(look="row"):
            form.add(*keep_buttons(view.campaign, entry))
    if entry.kind == "note" and form.pressed("delete", "Delete note", "remove", "danger"):
        opened.rewrite(entry.id, None)
        view.toast("Note deleted.", Button("Undo", Undo()))
    elif form.values or form.press:
        opened.rewrite(entry.id, changes, view.undo_group)


def in_the_open(opened: OpenCampaign, entry: Entry) -> dict[str, Any]:
    """The changes that reveal an entry, which may speak of something that is still hidden."""
    otherwise = opened.journal.shown(replace(entry, secret=False))
    return {"secret": False, "revealed": bool(otherwise and otherwise.secret)}


def _secrecy(view: View, opened: OpenCampaign, entry: Entry) -> dict[str, Any]:
    secret = view.form.switch("secret", "Secret", entry.secret, hint="Only the GM sees it.")
    if secret and not entry.secret:
        view.toast("It is secret now. The GM screen shows it.", Button("Undo", Undo()))
        return {"secret": True, "revealed": False}
    if entry.secret and not secret:
        return in_the_open(opened, entry)
    partly = not secret and any(beat.secret for beat in entry.beats)
    if partly and view.form.pressed("reveal", "Reveal its secret parts", "eye"):
        return {"beats": [replace(beat, secret=False) for beat in entry.beats], "revealed": True}
    return {}
