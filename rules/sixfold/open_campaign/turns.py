"""This module says whose turn it is, and whom the table is waiting for."""

from typing import Any

from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.state import OpenMove
from sixfold.words import listed


def yet_to_act(opened: OpenCampaign) -> list[Any]:
    """Return the characters who may act now, by the game's kind of round."""
    encounter, style = opened.campaign.encounter, opened.game.rounds
    if not encounter.round:
        return []
    ready = [who for who in opened.campaign.present if not (who.down or encounter.actions_of(who))]
    if style == "order":
        return ready[:1]
    heroes = [who for who in ready if not who.foe]
    if style == "sides" and not heroes:
        return ready  # The foes' side acts once every hero has.
    return heroes


def turn_line(opened: OpenCampaign) -> tuple[str, bool]:
    """Return a line such as "Round 2 · Next: Ines", and whether it is this phone's turn."""
    number, next_up = opened.campaign.encounter.round, yet_to_act(opened)
    if not number:
        return "", False
    is_mine = bool(opened.seat.phone) and any(opened.seat.runs(who.id) for who in next_up)
    if is_mine:
        whose = "Your turn"
    elif not next_up:
        whose = "Everyone has acted"
    elif len(next_up) > 1 and next_up[0].foe:
        whose = "Next: the foes"
    else:
        whose = f"Next: {listed(map(str, next_up))}"
    return f"Round {number} · {whose}", is_mine


def awaited_by(opened: OpenCampaign, move: OpenMove) -> str:
    """Return the names of those whom a move waits for."""
    ids = move.heroes
    if not ids and move.answered_by and move.act.actor:
        ids = [move.act.actor]
    if names := [str(hero) for hero in opened.campaign.heroes if hero.id in ids]:
        return listed(names)
    return "a player" if move.answered_by else "the GM"


def awaited(opened: OpenCampaign) -> str:
    """Return a line such as "Waiting for Ines", or "" if no move waits for another seat."""
    names = dict.fromkeys(awaited_by(opened, move) for move in opened.others_waiting)
    return f"Waiting for {listed(names)}" if names else ""
