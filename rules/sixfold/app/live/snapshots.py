"""The host takes a snapshot of the table as one seat may see it. A phone is sent nothing else."""

import json
from dataclasses import replace
from typing import Any

from sixfold.app.drawing import draw
from sixfold.app.gate import allows
from sixfold.app.journal.entry_views import entry_views
from sixfold.app.reply_json import as_json
from sixfold.app.request_context import RequestContext
from sixfold.app.seat_snapshot import SeatSnapshot
from sixfold.campaign.codec import to_json
from sixfold.campaign.seats import PLAYER
from sixfold.device.calls import standing_calls
from sixfold.device.seating import SeatedDevice, Seating
from sixfold.device.summaries import CampaignSummary
from sixfold.identity_cache import cache_by_identity
from sixfold.journal.entry import Entry
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.turns import awaited
from sixfold.sharing.link_contents import uid_of
from sixfold.ui.actions import Page

FEWEST_ENTRIES = 30  # This is more than Play shows.
MOST_ENTRIES = 2000
LONGEST_ENTRIES = 3_000_000  # This counts the characters of all of a snapshot's entries.


def campaign_for_phones(opened: OpenCampaign) -> Any:
    """Return the players' projection of the campaign as JSON. It is the same for every seat."""
    campaign = opened.seen_from(PLAYER).campaign
    heroes = [replace(hero, uid=uid_of(campaign, hero), mark="") for hero in campaign.heroes]
    shared = replace(campaign, heroes=heroes, handed_over=[], drawn={})
    return to_json(shared, opened.game.campaign_type)


def take_snapshot(
    context: RequestContext,
    seating: Seating,
    device: SeatedDevice,
    since: int | None,
    campaign: Any,
) -> dict[str, Any]:
    """Return a device's `SeatSnapshot` as JSON, with entries that go back to `since`.

    `context` is from that device's own seat, and `campaign` comes from `campaign_for_phones`.
    """
    opened = context.opened
    assert opened and opened.seat.phone == device.id
    open_ids = sorted(move.id for move in opened.open_moves)
    wanted_ids = open_ids if since is None else [*open_ids, since]
    snapshot = _snapshot_of_entries(opened, back_to=min(wanted_ids, default=None))
    newest_ids = [entry.get("id", 0) for entry in snapshot.entries[-1:]]
    others = [other for other in seating.devices.values() if other is not device]
    question = draw(context, Page("question")) if opened.waiting else None
    snapshot = replace(
        snapshot,
        campaign=_with_only_own_calls_and_disputes(opened, campaign, device.heroes),
        since=min(open_ids + newest_ids, default=None),
        rewritten=CampaignSummary.of(opened.save).rewritten,
        seat=device.id,
        heroes=[hero.id for hero in opened.campaign.heroes if hero.id in device.heroes],
        screen=device.screen,
        taken=sorted(hero for other in others for hero in other.heroes),
        player=device.player,
        request=to_json(device.request),
        has_a_place=seating.has_a_place(device),
        oldest_whisper=device.oldest_whisper,
        offers=json.loads(as_json(_offers(context, opened, open_ids))),
        question=json.loads(as_json(question)),
        awaited=awaited(opened),
        undo=opened.history.undo_label,
        undo_step=opened.history.undo_step,
    )
    return vars(snapshot)


def _snapshot_of_entries(opened: OpenCampaign, back_to: int | None) -> SeatSnapshot:
    """Return a snapshot that has only its entries: enough to reach `back_to`, if they fit."""
    newest_first: list[Any] = []
    total_length = 0
    for entry in opened.journal.newest():
        if _is_enough(newest_first, back_to):
            return SeatSnapshot(campaign=None, entries=newest_first[::-1])
        stored, length = _json_and_length(entry)
        total_length += length
        if len(newest_first) == MOST_ENTRIES or total_length > LONGEST_ENTRIES:
            return SeatSnapshot(campaign=None, entries=newest_first[::-1], cut_short=True)
        newest_first.append(stored)
    return SeatSnapshot(campaign=None, entries=newest_first[::-1], from_start=True)


def _is_enough(newest_first: list[Any], back_to: int | None) -> bool:
    if len(newest_first) < FEWEST_ENTRIES:
        return False
    return back_to is None or newest_first[-1].get("id", 0) <= back_to


@cache_by_identity(maxsize=4 * FEWEST_ENTRIES)
def _json_and_length(entry: Entry) -> tuple[Any, int]:
    stored = to_json(entry)
    return stored, len(json.dumps(stored))


def _offers(context: RequestContext, opened: OpenCampaign, open_ids: list[int]) -> dict[str, Any]:
    """Return the buttons of the open moves that this seat may press, by the id of their entry."""
    offers = {}
    for view in entry_views(opened, map(opened.entry, open_ids)):
        if buttons := [button for button in view.buttons if allows(context, button.action)]:
            offers[str(view.id)] = buttons
    return offers


def _with_only_own_calls_and_disputes(
    opened: OpenCampaign, campaign: Any, heroes: list[int]
) -> Any:
    calls = standing_calls(opened) if opened.campaign.calls else []
    return campaign | {
        "calls": [to_json(call) for call in calls if call.id in heroes],
        "disputes": [each for each in campaign.get("disputes", ()) if each["hero"] in heroes],
    }
