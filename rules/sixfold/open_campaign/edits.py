"""This module commits an edit: a change to a campaign that a page makes without a move."""

from dataclasses import dataclass

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.codec import to_full_json
from sixfold.campaign.scenes import remember_removed_ends
from sixfold.campaign.seats import Seat
from sixfold.errors import Refusal
from sixfold.journal.change import Change
from sixfold.journal.entry import Beat, Entry
from sixfold.moves.fight import Fight
from sixfold.open_campaign.campaign_merge import merge
from sixfold.open_campaign.campaign_store import CampaignStore
from sixfold.open_campaign.phone_permissions import check_edit
from sixfold.open_campaign.state import CampaignState, OpenMove
from sixfold.ui.form import Form

MOVE_IS_WAITING = "A move is waiting for an answer. Answer it or cancel it first."


@dataclass
class Edit:
    campaign: AnyCampaign  # This is the result, with all its secrets.
    form: Form
    undo_group: str = ""  # Edits in a row that have the same one are undone together.
    aside: bool = False  # It touches nothing that a roll depends on.

    @property
    def label(self) -> str:
        """Return the name for its undo step: that of the button or the field that made it."""
        key = self.form.press or next(iter(self.form.values), "")
        return self.form.labels.get(key, "Change")


def with_secrets_restored(state: CampaignState, edited: AnyCampaign) -> AnyCampaign:
    """Return the whole campaign, with an edit that a player made to their view of it."""
    sides = state.public, edited, state.campaign
    campaign = state.read(merge(*map(to_full_json, sides)))
    for who in (*campaign.heroes, *campaign.foes):
        who.tidy()
    return campaign


def commit_edit(
    store: CampaignStore, seat: Seat, edit: Edit, *, now: int, waiting: OpenMove | None
) -> None:
    """Check an edit, apply what follows from it, and commit it as one step.

    It is refused if `waiting`, the move that waits for this seat, could not go on after it.
    """
    before, after = store.state.campaign, edit.campaign
    after.check_limits()
    check_edit(seat, before, after)
    Fight.of(before).follow_edit(after)
    remember_removed_ends(before, after)

    # Nothing of a waiting move is applied yet, so it may be able to go on from here.
    if waiting and not store.replay(waiting, store.state.successor(after, store.state.moves)):
        raise Refusal(MOVE_IS_WAITING)
    entries: dict[int, Entry] = {}
    if changes := _deaths_and_arrivals(before, after):
        entry = store.new_entry(seat, now, "change")
        entry.beats, entry.turning = [Beat(changes=changes)], True
        entries[entry.id] = entry
    store.commit(
        seat,
        edit.label,
        campaign=after,
        entries=entries,
        undo_group=edit.undo_group,
        closes="fleeting" if edit.aside else "all",
    )


def _deaths_and_arrivals(before: AnyCampaign, after: AnyCampaign) -> list[Change]:
    """Return a change for each hero who has died, or has joined a story that is under way.

    These are turning points, and an edit would otherwise leave nothing in the story.
    """
    was_dead = {hero.id: hero.dead for hero in before.heroes}
    changes = []
    for hero in after.heroes:
        if hero.id not in was_dead:
            if before.scene:
                changes.append(Change(kind="state", id=hero.id, who=str(hero), what="joined"))
        elif hero.dead and not was_dead[hero.id]:
            changes.append(Change(kind="state", id=hero.id, who=str(hero), what="dead"))
    return changes
