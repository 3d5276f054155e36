"""The last check on a phone's deed, whatever page or move it came through: what it changed."""

from dataclasses import replace

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.seats import Seat
from sixfold.errors import Refusal
from sixfold.open_campaign.state import OpenMove


def check_edit(seat: Seat, before: AnyCampaign, after: AnyCampaign) -> None:
    """A guest edits their own heroes, may add one, and removes none."""
    if not seat.phone:
        return
    heroes = {hero.id: hero for hero in after.heroes}
    if any(hero.id not in heroes for hero in before.heroes):
        raise Refusal("Only the GM can remove a hero from the table.")
    # Taking a hero's seat also ends their being run elsewhere.
    others = (hero for hero in before.heroes if not seat.runs(hero.id))
    same = all(replace(heroes[hero.id], away=hero.away) == hero for hero in others)
    theirs = {key: getattr(before, key) for key in ("heroes", "disputes", "last_id")}
    if not same or replace(after, **theirs) != before:
        raise Refusal("A phone can change only its own heroes.")


def check_move(seat: Seat, before: AnyCampaign, after: AnyCampaign, move: OpenMove) -> None:
    """A guest's own move may help another hero, but never harm one."""
    if not seat.phone or move.by_gm:
        return
    for hero in before.heroes:
        pairs = zip(hero.gauges(), after.find(hero.id).gauges(), strict=False)
        if not seat.runs(hero.id) and any(now.track.now < was.track.now for was, now in pairs):
            raise Refusal(f"That would cost {hero} something, so it is for the GM to roll.")
