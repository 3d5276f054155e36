"""Open offers in a backup, so that a program may restart between a roll and its answer."""

from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import from_json, to_full_json, to_json
from sixfold.errors import Refusal
from sixfold.open_campaign.campaign_merge import merge
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.state import OpenMove
from sixfold.sharing.checks import check_sizes, read_campaign


def written_offers(opened: OpenCampaign) -> list[Any]:
    offering = {id for id, now in opened.in_progress.items() if now.offers and not now.question}
    return [to_json(move) for move in opened.open_moves if move.id in offering]


def sound_offers(filed: list[Any], campaign: AnyCampaign) -> list[Any]:
    """An offer that cannot be read has passed, and the campaign opens without it."""
    return [each for each in filed if _is_sound(each, campaign)]


def _is_sound(filed: Any, campaign: AnyCampaign) -> bool:
    """Taking it goes back to before its move, so that must pass a campaign's checks too."""
    try:
        check_sizes(filed, "move")
        move = from_json(filed, OpenMove, "move")
        start = merge(move.after, move.before, to_full_json(campaign))
        return not move.waiting and bool(to_full_json(read_campaign(start)) == start)
    except (Refusal, TypeError):
        return False
