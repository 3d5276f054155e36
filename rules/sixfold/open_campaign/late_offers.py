"""This module says what becomes of a move that is answered after other play.

Taking an offer takes its move back from under whatever has happened since. Points simply add up,
but not across a fall or beyond the end of a track, where the story would no longer fit the sheet.
"""

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.character import Track
from sixfold.journal.entry import Entry
from sixfold.open_campaign.seat_journal import SeatJournal
from sixfold.open_campaign.state import CampaignState, OpenMove


def can_be_taken_back(move: OpenMove, old: CampaignState, new: CampaignState) -> bool:
    """Return whether an open move could still be taken back after a step from `old` to `new`."""
    if move.before is None or new.campaign is old.campaign:
        return True
    before, after = _tracks(old.campaign), _tracks(new.campaign)
    changed = [key for key in before.keys() & after.keys() if before[key] != after[key]]
    without_move = _tracks(old.start_of(move)) if changed else {}
    for key in without_move.keys() & changed:
        moved_by = before[key].now - without_move[key].now
        taken_back = after[key].now - moved_by
        is_in_range = min(before[key].now, after[key].now, taken_back) > 0
        if moved_by and not (is_in_range and taken_back <= after[key].most):
            return False
    return True


def is_overtaken(entry: Entry, journal: SeatJournal) -> bool:
    """Return whether a later entry in the journal has changed a character that this one does."""
    changed = _characters_changed(entry)
    later = journal.oldest(entry.id + 1) if changed else ()
    return any(changed & _characters_changed(each) for each in later)


def _characters_changed(entry: Entry) -> set[int]:
    return {change.id for change in entry.changes if change.kind in ("number", "state")}


def _tracks(campaign: AnyCampaign) -> dict[tuple[int, int], Track]:
    """Return every character's tracks, by the character's id and the track's place."""
    return {
        (who.id, place): gauge.track
        for who in (*campaign.heroes, *campaign.foes)
        for place, gauge in enumerate(who.gauges())
    }
