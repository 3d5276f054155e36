"""This module draws a spark's words, with the name of whatever it is about."""

from collections.abc import Sequence
from textwrap import shorten
from typing import Any
from zlib import crc32

from sixfold import sparks
from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.campaign.character import Character
from sixfold.campaign.known_names import kind_of
from sixfold.engine.picking import pick
from sixfold.engine.play import AnyPlay
from sixfold.names import short_form

NO_REPEAT_WITHIN = 40
THE_QUESTION = "this affair"
LONGEST_THREAD = 100  # A longer name is cut, so that the spark can itself be kept as a thread.


def draw_new_line(play: AnyPlay, need: Any) -> str:
    """Return a line that brings something new into the story."""
    campaign = play.campaign
    setting = campaign.setting if campaign.setting in sparks.SETTINGS else "any"
    deck = sparks.deck("person" if need == "hero" else need, setting)
    return _draw(play, "line", _not_drawn_lately(campaign, deck) or deck)


def draw_line_about(play: AnyPlay, need: Any, subject: Character | LooseEnd) -> str:
    """Return a sentence that names the subject, or "" if all of those were drawn lately."""
    campaign = play.campaign
    kind: Any = kind_of(subject, campaign)
    if ties := sparks.ties(need, kind):
        new = draw_new_line(play, need)
        return sparks.filled(pick(play, "tie", ties), _called(campaign, subject, kind), new)
    lines: Sequence[str] = ()
    if isinstance(subject, LooseEnd) and _is_coming_to_a_head(play, subject):
        lines = _not_drawn_lately(campaign, sparks.near_the_end(need))
    if not lines:
        lines = _not_drawn_lately(campaign, sparks.about(need, kind))
    if not lines and need == "hero":  # That twist cannot be about anything new.
        lines = sparks.about(need, kind)
    if not lines:
        return ""
    return sparks.filled(_draw(play, "known line", lines), _called(campaign, subject, kind))


def _is_coming_to_a_head(play: AnyPlay, end: LooseEnd) -> bool:
    """Return True by chance: never before half of a thread's steps, and always once all are."""
    needed = end.steps_needed
    return 2 * end.steps >= needed and pick(play, "near", range(needed)) < end.steps


def _called(campaign: AnyCampaign, subject: Character | LooseEnd, kind: str) -> str:
    """Return what a sentence calls the subject. A thread's name may be a sentence, so is quoted."""
    name = str(subject)
    if subject is campaign.question:  # It is in view, and would be said too often.
        return THE_QUESTION
    if kind == "thread":
        if len(name) > LONGEST_THREAD:
            name = shorten(name, LONGEST_THREAD, placeholder="").strip() or name[:LONGEST_THREAD]
            name += "…"
        return f"the question “{name}”" if name.endswith("?") else f"the matter of “{name}”"
    hidden = campaign.hidden_ids()
    others = [each for each in (*campaign.heroes, *campaign.people) if each.id not in hidden]
    short = short_form(name)
    if any(each.id != subject.id and short_form(str(each)) == short for each in others):
        return f"“{name}”"
    return short


def _draw(play: AnyPlay, step: str, lines: Sequence[str]) -> str:
    line, campaign = pick(play, step, lines), play.campaign
    if not play.entry.secret:
        campaign.sparked = [*campaign.sparked, _checksum(line)][-NO_REPEAT_WITHIN:]
    return line


def _checksum(line: str) -> int:
    """Return the short number by which a campaign remembers a line that it has drawn."""
    return crc32(line.encode()) % 100_000


def _not_drawn_lately(campaign: AnyCampaign, lines: Sequence[str]) -> list[str]:
    return [line for line in lines if _checksum(line) not in campaign.sparked]
