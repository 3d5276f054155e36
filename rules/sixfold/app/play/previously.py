"""“Previously” reminds a player where things stood before a break, in facts and quotations."""

from itertools import islice
from typing import Any

from sixfold.app.frame import scene_line
from sixfold.app.journal.follow_up_buttons import is_own_note
from sixfold.device.summaries import CampaignSummary
from sixfold.journal.entry import FIRST_DATED_ID, Entry
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.open_campaign.upgrades import with_openings_marked
from sixfold.ui.widgets import Aside
from sixfold.words import counted, dotted, listed

BREAK = 6 * 3_600_000  # Six hours without play, in milliseconds, count as a break.
ENTRIES_SEARCHED = 200
LONGEST_QUOTATION = 240
MOST_NAMED = 3


def previously(opened: OpenCampaign) -> Aside | None:
    """Return the reminder, or None unless the player is coming back from a break."""
    if not opened.game.has_story or opened.campaign.finished or not _is_after_a_break(opened):
        return None
    facts = [f"{label}: {fact}" for label, fact in _facts(opened).items() if fact]
    quotation = _ending_of(_own_last_words(opened))
    return Aside("previously", "Previously", quotation, [scene_line(opened.campaign), *facts])


def _is_after_a_break(opened: OpenCampaign) -> bool:
    newest = next(opened.journal.newest(), None)
    if newest is None:
        return False
    played = newest.id
    if played < FIRST_DATED_ID:
        played = CampaignSummary.of(opened.save).played or opened.now
    return opened.now - played >= BREAK


def _facts(opened: OpenCampaign) -> dict[str, str]:
    campaign = opened.campaign
    threads = [str(end) for end in reversed(campaign.threads) if not end.done]
    clocks = [
        f"{end}, {end.clock.now} of {end.clock.most}"
        for end in campaign.clocks
        if end.clock and not end.done
    ]
    foes = [str(who) for who in campaign.present if who.foe and not who.down]
    heroes = {str(hero): _condition(opened, hero) for hero in campaign.heroes if not hero.dead}
    return {"Open": _a_few(threads), "Clocks": _a_few(clocks), "Facing": _a_few(foes)} | heroes


def _condition(opened: OpenCampaign, hero: Any) -> str:
    down = hero.states()[:1] if hero.down else []
    return listed([*down, *opened.game.house_states(hero), *hero.spent()])


def _own_last_words(opened: OpenCampaign) -> str:
    """Return the last note or action that the player typed, or else their last question."""
    question = ""
    recent = islice(opened.journal.newest(), ENTRIES_SEARCHED)
    for entry in with_openings_marked(recent, opened.game):
        if not _has_own_words(entry):
            continue
        if entry.kind in ("note", "move"):
            return entry.text
        question = question or entry.text
    return question


def _has_own_words(entry: Entry) -> bool:
    if not entry.text or entry.status != "done":
        return False
    return is_own_note(entry) if entry.kind == "note" else not entry.supplied


def _a_few(names: list[str]) -> str:
    left_out = len(names) - MOST_NAMED
    return dotted(*names[:MOST_NAMED], counted(left_out, "more", "more") if left_out > 0 else "")


def _ending_of(text: str) -> str:
    """Shorten a quotation from its start, since the last words matter most."""
    text = " ".join(text.split())
    if len(text) <= LONGEST_QUOTATION:
        return text
    return "…" + text[-LONGEST_QUOTATION:].split(" ", 1)[-1]
