"""This module finds who was just named, for a spark. A move cannot read the journal itself."""

from collections.abc import Iterable
from itertools import islice

from sixfold.campaign.campaign import AnyCampaign
from sixfold.campaign.known_names import ids_spoken_of, is_named, story_words
from sixfold.campaign.seats import PLAYER, Seat
from sixfold.journal.entry import Entry
from sixfold.moves.spark_subjects import JustNamed
from sixfold.open_campaign.campaign_store import CampaignStore
from sixfold.ui.actions import Act

RECENT_ENTRIES = 5
LETTERS_READ = 2000  # Only the end of a long entry was written just now.


def just_named(store: CampaignStore, seat: Seat, act: Act, *, secret: bool) -> JustNamed:
    """Return who is named in the entry that a spark answers, and in the newest public entries.

    Only a secret spark reads a secret entry, or its subject could tell the players of one.
    """
    campaign, public = store.state.public, store.journal(PLAYER)
    standing = (entry for entry in public.newest() if not entry.is_undone)
    recent = list(islice(standing, RECENT_ENTRIES))
    answered = recent[0] if recent and act.move == "spark" else None  # A new scene answers nothing.
    after = act.values.get("after")
    if isinstance(after, int) and after:
        is_secret = seat.is_gm and (secret or act.values.get("secret") is True)
        answered = (store.journal(seat) if is_secret else public).get(after)
    # A new scene's name is not in the journal yet.
    typed = Entry(kind="note", text=f"{act.values.get('title', '')} · {act.text}")
    now = _named_in(campaign, [typed]) or _named_in(campaign, filter(None, [answered]))
    return JustNamed(now, _named_in(campaign, recent))


def _named_in(campaign: AnyCampaign, entries: Iterable[Entry]) -> list[int]:
    # What a spark was about does not count, or one subject would keep bringing itself back.
    read = [entry for entry in entries if entry.kind != "spark"]
    text = " · ".join(story_words(entry)[-LETTERS_READ:] for entry in read)
    spoken_of = {id for entry in read for id in ids_spoken_of(entry)}
    subjects = (*campaign.heroes, *campaign.threads, *campaign.people)
    return [each.id for each in subjects if each.id in spoken_of or is_named(each, campaign, text)]
