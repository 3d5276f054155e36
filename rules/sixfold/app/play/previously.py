"""Where things stood, for a player who comes back after a break. Only facts and quotations."""

from itertools import islice

from sixfold.app.frame import scene_line
from sixfold.device.summaries import CampaignSummary
from sixfold.journal.entry import FIRST_DATED_ID
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.widgets import Aside
from sixfold.words import counted, dotted, listed

BREAK = 6 * 3_600_000
LOOK_BACK = 200
LONGEST_QUOTATION = 240
MOST_NAMED = 3


def previously(opened: OpenCampaign) -> Aside | None:
    campaign, last = opened.campaign, next(opened.journal.newest(), None)
    if last is None or not opened.game.has_story:
        return None
    played = last.id
    if played < FIRST_DATED_ID:
        played = CampaignSummary.of(opened.save).played or opened.now
    if opened.now - played < BREAK:
        return None
    clocks = ((end, end.clock) for end in campaign.clocks if end.clock and not end.done)
    facts = {
        "Open": _some([str(end) for end in reversed(campaign.threads) if not end.done]),
        "Clocks": _some([f"{end}, {clock.now} of {clock.most}" for end, clock in clocks]),
        "Facing": _some([str(who) for who in campaign.present if who.foe and not who.down]),
        **{
            str(hero): listed(
                [*hero.states()[: hero.down], *opened.game.house_states(hero), *hero.spent()]
            )
            for hero in campaign.heroes
            if not hero.dead
        },
    }
    lines = [scene_line(campaign), *(f"{label}: {fact}" for label, fact in facts.items() if fact)]
    return Aside("previously", "Previously", _ending(_own_last_words(opened)), lines)


def _own_last_words(opened: OpenCampaign) -> str:
    """Return the last note or deed that the player typed, or else their last question."""
    # Before format 3, nothing marked a ready opening.
    openings = {starter.opening.strip() for starter in opened.game.starters()}
    question = ""
    for entry in islice(opened.journal.newest(), LOOK_BACK):
        read_out = entry.kind == "note" and entry.title
        if entry.supplied or entry.text in openings or read_out or entry.status != "done":
            continue
        if entry.text and entry.kind in ("note", "move"):
            return entry.text
        question = question or entry.text
    return question


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return dotted(*names[:MOST_NAMED], counted(rest, "more", "more") if rest > 0 else "")


def _ending(text: str) -> str:
    """The last words matter most."""
    text = " ".join(text.split())
    if len(text) <= LONGEST_QUOTATION:
        return text
    return "…" + text[-LONGEST_QUOTATION:].split(" ", 1)[-1]
