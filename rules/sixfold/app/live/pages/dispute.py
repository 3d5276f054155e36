"""This page settles what a cut-off phone did to a foe, or to a sheet that the table changed too."""

from typing import Any

from sixfold.app.live.sheet_merge import (
    counting_both,
    keeping_the_phones,
    replace_character,
    with_fields,
)
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.campaign.campaign import AnyCampaign, Dispute
from sixfold.journal.change import Change, State
from sixfold.journal.entry import Beat, Entry
from sixfold.open_campaign.sheet_fields import changed_fields, fields_of
from sixfold.sharing.differences import differences, side_by_side
from sixfold.ui.actions import Close, Open, Page, Submit
from sixfold.ui.widgets import Button, Grid, Listing
from sixfold.words import dotted, listed

LONGEST_QUOTED = 80
BUTTON_LABELS = {
    "table": "Keep the table's",
    "phone": "Keep the phone's",
    "both": "Count both",
    "apply": "Apply",
    "skip": "Leave it out",
}
JOURNAL_WORDS = {
    "table": "The table's stands",
    "phone": "The phone's stands",
    "both": "Both count",
    "apply": "Applied",
    "skip": "Left out",
}


def disputes_to_settle(view: View) -> list[Dispute]:
    """Return the disputes that this seat may settle. A phone has only those of its own heroes."""
    ids = {who.id for who in (*view.campaign.heroes, *view.campaign.foes)}
    if view.seat.phone:
        ids &= view.seat.on_phones
    return [dispute for dispute in view.campaign.disputes if dispute.character in ids]


def prompt_for_dispute(campaign: AnyCampaign, dispute: Dispute) -> Button | Listing:
    """Return what stands under the story. A change to a foe is applied with one tap."""
    who, its_page = campaign.find(dispute.character), Page("dispute", str(dispute.id))
    if not who.foe:
        death = _death_in_dispute(who, with_fields(who, dispute.phone))
        return Button(f"Two sheets of {who} differ", Open(its_page), "copy", "main", death)
    changes = _changes(campaign, who, counting_both(who, dispute))
    what = str(changes[0]) if changes else f"{who} is no worse"
    buttons = [
        Button(BUTTON_LABELS["apply"], Submit(its_page, "apply"), look="main"),
        Button(BUTTON_LABELS["skip"], Submit(its_page, "skip"), "remove", "icon"),
    ]
    return Listing(what, "Played apart", None, buttons)


@page("dispute", on_phone="needs_host")
def dispute_page(view: View) -> None:
    form, campaign, dispute = view.form, view.campaign, _subject(view)
    at_table = campaign.find(dispute.character)
    before, on_phone = with_fields(at_table, dispute.then), with_fields(at_table, dispute.phone)
    both = counting_both(at_table, dispute)
    view.panel.title = f"Two sheets of {at_table}"
    if at_table.foe:
        options = {"apply": both, "skip": at_table}
    else:
        options = {"table": at_table, "phone": keeping_the_phones(at_table, dispute)}
        reason = "The table and the phone do not agree on this. The rest has been joined."
        form.say(f"{_death_in_dispute(at_table, on_phone)} {reason}".strip(), "body")
    columns = ["Sheet", "Before", "At the table", "On the phone"]
    if rows := side_by_side(campaign, [before, at_table, on_phone]):
        form.add(Grid("What differs", columns, rows))
    else:
        form.say("Play has since made the two sheets the same, so either answer will do.")
    if options.get("phone", on_phone) != on_phone:
        _say_outcome(view, "The phone's, with the play since", on_phone, options["phone"])
    if both not in options.values():
        options["both"] = both
        _say_outcome(view, "Counting both", at_table, both)
    for key, settled in options.items():
        if form.pressed(key, BUTTON_LABELS[key]):
            _settle(view, dispute, settled, key)


def _say_outcome(view: View, choice: str, shown: Any, settled: Any) -> None:
    """Say how the sheet that a choice leads to differs from one in the grid."""
    if rows := differences(view.campaign, shown, settled):
        view.form.say(f"{choice}: {dotted(*(f'{label} {value}' for label, _, value in rows))}")


def _subject(view: View) -> Dispute:
    for dispute in disputes_to_settle(view):
        if dispute.id == view.subject_number:
            return dispute
    raise Gone


def _death_in_dispute(at_table: Any, on_phone: Any) -> str:
    """Return a sentence that says on which side a hero is dead, or "" if both sides agree."""
    if at_table.dead == on_phone.dead:
        return ""
    if at_table.dead:
        return f"{at_table} is dead at the table, but not on the phone."
    return f"{at_table} is dead on the phone, but not at the table."


def _settle(view: View, dispute: Dispute, settled: Any, choice: str) -> None:
    """Give the character the settled sheet, and tell in the story what that changes."""
    seen = view.campaign.find(dispute.character)
    beat = Beat(outcome=JOURNAL_WORDS[choice], changes=_changes(view.campaign, seen, settled))
    entry = Entry(kind="change", title="Two sheets made one", who=str(seen), beats=[beat])
    entry.turning = any(change.kind == "state" for change in beat.changes)
    if seen.foe:
        entry.title, entry.about = "Played apart", [seen.id]
        entry.secret = seen.encounter not in (0, view.campaign.running)
    changed = changed_fields(fields_of(seen), fields_of(settled))

    def rule(campaign: AnyCampaign) -> list[Entry]:
        replace_character(campaign, with_fields(campaign.find(seen.id), changed))
        campaign.disputes.remove(dispute)
        return [entry]

    view.opened.change_and_tell(BUTTON_LABELS[choice], rule)
    if not seen.foe:
        view.then(Close())


def _changes(campaign: AnyCampaign, who: Any, settled: Any) -> list[Change]:
    """Return how the settled sheet differs: its tracks, then its state, then all the rest."""
    changes = []
    with_settled_tracks = with_fields(who, {})
    for gauge, new in zip(with_settled_tracks.gauges(), settled.gauges(), strict=False):
        before, after = gauge.track.now, new.track.now
        if before != after:
            changes.append(
                Change(id=who.id, who=str(who), what=gauge.short, before=before, after=after)
            )
            gauge.track.move_to(after)
    if state := _new_state(who, settled):
        words = _words_for_one_still_down(who, settled) if state == "down" and who.down else ""
        change = Change(kind="state", id=who.id, who=str(who), what=state, words=words)
        if who.dead:
            change.told = f"{who} is alive after all"
        changes.append(change)
    for label, was, now in differences(campaign, with_settled_tracks, settled):
        is_short = len(was + now) <= LONGEST_QUOTED
        words = f"{label}: {was} → {now}" if is_short else f"{label} changed"
        changes.append(Change(kind="bookkeeping", id=who.id, words=words))
    return changes


def _new_state(before: Any, after: Any) -> State | None:
    if after.dead:
        return None if before.dead else "dead"
    if after.down:
        is_as_before = before.down and before.states() == after.states()
        return None if is_as_before else "down"
    return "up" if before.down else None


def _words_for_one_still_down(before: Any, after: Any) -> str:
    """Return words such as "Bo: Stable", where "Bo is down" would hide a rescue."""
    if before.dead:
        return f"{after} is alive after all"
    new_states = [state for state in after.states() if state not in before.states()]
    return f"{after}: {listed(new_states)}" if new_states else ""
