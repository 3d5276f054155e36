"""This page settles a sheet that was changed both at the table and on a phone that was cut off."""

from typing import Any

from sixfold.app.live.offline_merge import fields_of, replace_hero, with_fields
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import AnyCampaign, Dispute
from sixfold.journal.change import Change
from sixfold.journal.entry import Beat, Entry
from sixfold.open_campaign.campaign_merge import merge
from sixfold.sharing.differences import differences, side_by_side
from sixfold.ui.actions import Close
from sixfold.ui.widgets import Grid
from sixfold.words import dotted

LONGEST_QUOTED = 80
BUTTON_LABELS = {"table": "Keep the table's", "phone": "Keep the phone's", "both": "Count both"}
JOURNAL_WORDS = {"table": "The table's stands", "phone": "The phone's stands", "both": "Both count"}


@page("dispute", on_phone="needs_host")
def dispute_page(view: View) -> None:
    form, campaign, dispute = view.form, view.campaign, _subject(view)
    at_table = campaign.find(dispute.hero)
    before, on_phone = with_fields(at_table, dispute.then), with_fields(at_table, dispute.phone)
    view.panel.title = f"Two sheets of {at_table}"
    form.say(
        "This was changed both at the table and on the phone. The rest has been joined.", "body"
    )
    columns = ["Sheet", "Before", "At the table", "On the phone"]
    form.add(Grid("What differs", columns, side_by_side(campaign, [before, at_table, on_phone])))
    options = {"table": at_table, "phone": on_phone}
    both = _counting_both(at_table, dispute)
    if both not in options.values():
        options["both"] = both
        rows = differences(campaign, at_table, both)
        form.say(dotted(*(f"Counting both: {label} {value}" for label, _, value in rows)))
    for key, settled in options.items():
        if form.pressed(key, BUTTON_LABELS[key]):
            entry = _entry_for_settling(campaign, at_table, settled, JOURNAL_WORDS[key])
            view.opened.append([entry], BUTTON_LABELS[key], view.undo_group)
            replace_hero(campaign, settled)
            campaign.disputes.remove(dispute)
            view.then(Close())


def _subject(view: View) -> Dispute:
    dispute = next(
        (each for each in view.campaign.disputes if each.id == view.subject_number), None
    )
    if dispute is None or (view.seat.phone and not view.seat.runs(dispute.hero)):
        raise Gone
    return dispute


def _counting_both(hero: Any, dispute: Dispute) -> Any:
    """Return the hero with the phone's changes made on top of the table's."""
    at_table = fields_of(hero)
    merged = {
        key: merge(dispute.then.get(key), on_phone, at_table.get(key), key)
        for key, on_phone in dispute.phone.items()
    }
    return with_fields(hero, merged)


def _entry_for_settling(campaign: AnyCampaign, hero: Any, settled: Any, outcome: str) -> Entry:
    """Return the journal's record. It has both sides' blows, which would not add up without it."""
    beat = Beat(outcome=outcome)
    for label, was, now in differences(campaign, hero, settled):
        is_short = len(was + now) <= LONGEST_QUOTED
        words = f"{label}: {was} → {now}" if is_short else f"{label} changed"
        beat.changes.append(Change(kind="bookkeeping", words=words))
    return Entry(kind="change", title="Two sheets made one", who=str(hero), beats=[beat])
