"""A sheet that was changed both at the table and on a phone that was cut off."""

from typing import Any

from sixfold.app.live.offline_merge import fields_of, replace_hero, with_fields
from sixfold.app.page_registry import page
from sixfold.app.view import Gone, View
from sixfold.journal.change import Change
from sixfold.journal.entry import Beat, Entry
from sixfold.open_campaign.campaign_merge import merge
from sixfold.sharing.differences import differences, side_by_side
from sixfold.ui.actions import Close
from sixfold.ui.widgets import Grid
from sixfold.words import dotted

LONGEST_QUOTED = 80
OUTCOMES = {
    "table": "The table's stands",
    "phone": "The phone's stands",
    "both": "Both count",
}


def _told(view: View, hero: Any, way: str, settled: Any) -> Entry:
    """The story has both sides' blows, so without this its numbers would not add up."""
    changes = [
        f"{label}: {was} → {now}" if len(was + now) <= LONGEST_QUOTED else f"{label} changed"
        for label, was, now in differences(view.campaign, hero, settled)
    ]
    beat = Beat(
        outcome=OUTCOMES[way], changes=[Change(kind="bookkeeping", words=line) for line in changes]
    )
    return Entry(kind="change", title="Two sheets made one", who=str(hero), beats=[beat])


@page("dispute", on_phone="needs_host")
def dispute(view: View) -> None:
    form, campaign = view.form, view.campaign
    found = next((each for each in campaign.disputes if each.id == view.subject_number), None)
    if found is None or (view.seat.phone and not view.seat.runs(found.hero)):
        raise Gone
    hero = campaign.find(found.hero)
    table = fields_of(hero)
    both = {k: merge(found.then.get(k), v, table.get(k), k) for k, v in found.phone.items()}
    ways = {"table": hero, "phone": with_fields(hero, found.phone), "both": with_fields(hero, both)}
    view.panel.title = f"Two sheets of {hero}"
    form.say(
        "This was changed both at the table and on the phone. The rest has been joined.", "body"
    )
    sides = (with_fields(hero, found.then), hero, ways["phone"])
    columns = ["Sheet", "Before", "At the table", "On the phone"]
    form.add(Grid("What differs", columns, side_by_side(campaign, sides)))
    labels = {"table": "Keep the table's", "phone": "Keep the phone's"}
    if ways["both"] not in (hero, ways["phone"]):
        labels["both"] = "Count both"
        form.say(
            dotted(
                *(
                    f"Counting both: {row[0]} {row[2]}"
                    for row in differences(campaign, hero, ways["both"])
                )
            )
        )
    for way, label in labels.items():
        if form.pressed(way, label):
            view.opened.append([_told(view, hero, way, ways[way])], label, view.undo_group)
            replace_hero(campaign, ways[way])
            campaign.disputes.remove(found)
            view.then(Close())
