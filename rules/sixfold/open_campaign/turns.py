"""Whose turn it is, and who is being waited for."""

from typing import Any

from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.state import OpenMove
from sixfold.words import listed


def yet_to_act(opened: OpenCampaign) -> list[Any]:
    """Whoever may act now, by the game's kind of round."""
    campaign, style = opened.campaign, opened.game.rounds
    waiting = [
        who for who in campaign.present if not (who.down or campaign.encounter.actions_of(who))
    ]
    heroes = [who for who in waiting if not who.foe]
    if not campaign.encounter.round:
        return []
    return waiting[:1] if style == "order" else heroes or waiting * (style == "sides")


def turn_line(opened: OpenCampaign) -> tuple[str, bool]:
    """And whether it is this seat's."""
    number, next_up = opened.campaign.encounter.round, yet_to_act(opened)
    if not number:
        return "", False
    mine = bool(opened.seat.phone) and any(opened.seat.runs(who.id) for who in next_up)
    names = "the foes" if len(next_up) > 1 and next_up[0].foe else listed(map(str, next_up))
    whose = "Your turn" if mine else f"Next: {names}" if next_up else "Everyone has acted"
    return f"Round {number} · {whose}", mine


def awaited_by(opened: OpenCampaign, move: OpenMove) -> str:
    named = move.heroes or ([move.act.actor or 0] if move.answered_by else [])
    heroes = [str(hero) for hero in opened.campaign.heroes if hero.id in named]
    return listed(heroes) or ("a player" if move.answered_by else "the GM")


def awaited(opened: OpenCampaign) -> str:
    names = dict.fromkeys(awaited_by(opened, move) for move in opened.others_waiting)
    return f"Waiting for {listed(names)}" if names else ""
