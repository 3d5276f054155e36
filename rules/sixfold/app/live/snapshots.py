"""All that a phone is ever sent: the table as its seat may see it."""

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
from sixfold.device.seating import Place, Seating
from sixfold.identity_cache import cache_by_identity
from sixfold.journal.entry import Entry
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.turns import awaited
from sixfold.sharing.link_contents import uid_of
from sixfold.ui.actions import Page

FEWEST_ENTRIES = 30  # more than Play shows
MOST_ENTRIES = 2000
LONGEST_ENTRIES = 3_000_000  # characters


@cache_by_identity(maxsize=4 * FEWEST_ENTRIES)
def _entry(entry: Entry) -> tuple[Any, int]:
    stored = to_json(entry)
    return stored, len(json.dumps(stored))


def campaign_for_phones(opened: OpenCampaign) -> Any:
    """The same for every seat."""
    campaign = opened.seen_from(PLAYER).campaign
    heroes = [replace(hero, uid=uid_of(campaign, hero), mark="") for hero in campaign.heroes]
    return to_json(
        replace(campaign, heroes=heroes, handed_over=[], drawn={}), opened.game.campaign_type
    )


def _window(opened: OpenCampaign, since: int | None) -> SeatSnapshot:
    """The entries, far enough back to meet what the phone has."""
    sight, length = SeatSnapshot(campaign=None), 0
    for entry in opened.journal.newest():
        entries = sight.entries
        if len(entries) >= FEWEST_ENTRIES and (since is None or entries[-1].get("id", 0) <= since):
            break
        stored, size = _entry(entry)
        if len(entries) == MOST_ENTRIES or (length := length + size) > LONGEST_ENTRIES:
            sight.cut_short = True
            break
        entries.append(stored)
    else:
        sight.from_start = True
    sight.entries.reverse()
    return sight


def _own(campaign: Any, name: str, key: str, heroes: list[int]) -> dict[str, Any]:
    own = [each for each in campaign.get(name, ()) if each[key] in heroes]
    return {name: own}


def sight_of(
    context: RequestContext, seating: Seating, place: Place, since: int | None, campaign: Any
) -> dict[str, Any]:
    """`visit` is from the place's own seat."""
    opened = context.opened
    assert opened and opened.seat.phone == place.id
    open_ids = {move.id for move in opened.open_moves}
    sight = _window(opened, min(open_ids if since is None else {*open_ids, since}, default=None))
    offers = {
        str(each.id): [button for button in each.buttons if allows(context, button.action)]
        for each in entry_views(opened, map(opened.entry, open_ids))
    }
    question = draw(context, Page("question")) if opened.waiting else None
    campaign = campaign | _own(campaign, "calls", "id", place.heroes)
    sight = replace(
        sight,
        campaign=campaign | _own(campaign, "disputes", "hero", place.heroes),
        since=min({*open_ids, *(e.get("id", 0) for e in sight.entries[-1:])}, default=None),
        seat=place.id,
        heroes=[hero.id for hero in opened.campaign.heroes if hero.id in place.heroes],
        screen=place.screen,
        taken=sorted(h for p in seating.places.values() if p is not place for h in p.heroes),
        offers=json.loads(as_json({id: offers[id] for id in sorted(offers) if offers[id]})),
        question=json.loads(as_json(question)),
        awaited=awaited(opened),
        undo=opened.history.undo_label,
    )
    return vars(sight)
