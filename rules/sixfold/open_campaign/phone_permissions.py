"""This module makes the last check on a phone's command, by looking at what it changed.

The check therefore holds whatever page or move the command came through.
"""

from dataclasses import replace

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.character import Character
from sixfold.campaign.seats import Seat
from sixfold.errors import Refusal
from sixfold.moves.run_move import MoveInProgress
from sixfold.open_campaign.state import OpenMove

_ONLY_ITS_OWN = "A phone can change only its own heroes."


def check_edit(seat: Seat, before: AnyCampaign, after: AnyCampaign) -> None:
    """Refuse a phone's edit unless it only changes that phone's own heroes, or adds a hero."""
    if not seat.phone:
        return
    edited = {hero.id: hero for hero in after.heroes}
    if any(hero.id not in edited for hero in before.heroes):
        raise Refusal("Only the GM can remove a hero from the table.")
    for hero in before.heroes:
        # `away` may change, because taking a hero's seat ends their being run elsewhere.
        if not seat.runs(hero.id) and replace(edited[hero.id], away=hero.away) != hero:
            raise Refusal(_ONLY_ITS_OWN)
    rest = replace(after, heroes=before.heroes, disputes=before.disputes, last_id=before.last_id)
    if rest != before:
        raise Refusal(_ONLY_ITS_OWN)


def check_move(
    seat: Seat, before: AnyCampaign, after: AnyCampaign, move: OpenMove, progress: MoveInProgress
) -> None:
    """Refuse a phone's own move if it lowers a track of someone else's hero. It may help one.

    A move waits for such a hero only to offer a way out of a blow, so that is refused too.
    """
    if not seat.phone or move.by_gm:
        return
    is_maker = progress.entry.author_seat == seat.phone
    awaited = progress.heroes if progress.question and is_maker else []
    for hero in before.heroes:
        if seat.runs(hero.id):
            continue
        if hero.id in awaited or lowers_a_track(hero, after.find(hero.id)):
            raise Refusal(f"That would cost {hero} something, so it is for the GM to roll.")


def lowers_a_track(before: Character, after: Character) -> bool:
    pairs = zip(before.gauges(), after.gauges(), strict=False)
    return any(now.track.now < was.track.now for was, now in pairs)
