"""This module keeps open offers in a backup, so that a program may restart before it answers."""

from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import from_json, to_full_json, to_json
from sixfold.errors import Refusal
from sixfold.open_campaign.campaign_merge import merge
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.state import OpenMove
from sixfold.sharing.checks import check_sizes, read_campaign


def offers_as_json(opened: OpenCampaign) -> list[Any]:
    """Return the finished moves whose offers can still be taken."""
    offering = {id for id, move in opened.in_progress.items() if move.offers and not move.question}
    return [to_json(move) for move in opened.open_moves if move.id in offering]


def valid_offers(stored: list[Any], campaign: AnyCampaign) -> list[Any]:
    """Return the stored offers that can be read. The campaign opens without the others."""
    return [each for each in stored if _is_valid(each, campaign)]


def _is_valid(stored: Any, campaign: AnyCampaign) -> bool:
    """Check an offer and the campaign from before its move, which taking it goes back to."""
    try:
        check_sizes(stored, "move")
        move = from_json(stored, OpenMove, "move")
        start = merge(move.after, move.before, to_full_json(campaign))
        return not move.waiting and bool(to_full_json(read_campaign(start)) == start)
    except (Refusal, TypeError):
        return False
