"""This module says which of the rolls that the GM asked for have outlasted their evening.

The end of a table and the passing of time are no steps of the campaign, so no Undo brings such a
call back. `moves/fight.py` ends a call with its scene, its hero or its target.
"""

from sixfold.campaign.campaign import Call
from sixfold.device.summaries import CampaignSummary
from sixfold.open_campaign.open_campaign import OpenCampaign

LONGEST_WAIT_MS = 8 * 60 * 60 * 1000  # Most tables end with the tablet simply being put away.


def standing_calls(opened: OpenCampaign) -> list[Call]:
    """Return the calls that are still to be rolled, of those that this seat may see."""
    campaign, summary = opened.campaign, CampaignSummary.of(opened.save)
    moves = {move.id for move in opened.moves}  # A house rule may have gone since.
    living = {hero.id for hero in campaign.heroes if not hero.dead}
    calls = [call for call in campaign.calls if call.move in moves and call.id in living]
    if summary.ticket and "apart" not in summary.ticket:
        return calls  # The host has just judged these, and a phone's clock may be wrong.
    if summary.calls_ended and not summary.ticket:
        calls = [call for call in calls if call.asked_at > summary.calls_ended]
    return [
        call
        for call in calls
        if opened.now - (call.asked_at or _start_of_scene(opened, summary)) < LONGEST_WAIT_MS
    ]


def end_calls(opened: OpenCampaign) -> None:
    """End every call so far, including any that an Undo may yet bring back."""
    times = [opened.journal.next_id(0), *(call.asked_at for call in opened.campaign.calls)]
    with CampaignSummary.editing(opened.save) as summary:
        summary.calls_ended = max(summary.calls_ended, *times)


def _start_of_scene(opened: OpenCampaign, summary: CampaignSummary) -> int:
    """Return when the scene began, which stands in for the time of a call that has none."""
    heading = opened.journal.last_heading()
    return heading.id if heading else summary.made
