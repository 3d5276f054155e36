"""This module finds the foes and loose ends that the players may not know of."""

from sixfold.campaign.campaign import AnyCampaign


def hidden_ids(campaign: AnyCampaign) -> frozenset[int]:
    """Whatever an entry may not speak of. A paused encounter keeps what was seen of it."""
    foes = (foe.id for foe in campaign.foes if foe.hidden)
    ends = (end.id for end in campaign.loose_ends if end.secret)
    hidden = frozenset((*foes, *ends, *campaign.buried))
    while more := {end.id for end in campaign.loose_ends if end.about in hidden} - hidden:
        hidden |= more
    return hidden
