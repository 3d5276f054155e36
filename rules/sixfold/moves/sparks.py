"""This move draws a spark."""

from collections.abc import Sequence
from itertools import count
from typing import Any
from zlib import crc32

from sixfold import sparks
from sixfold.campaign.campaign import AnyCampaign, LooseEnd
from sixfold.campaign.character import Character
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.picking import pick
from sixfold.engine.play import AnyPlay
from sixfold.journal.entry import Beat, Entry
from sixfold.words import dotted

NO_REPEAT_WITHIN = 40
OWN_STORY_ONE_IN = 3

# Each need has the question that its button asks. "hero" is a twist about one of the party.
QUESTIONS = {
    "snag": "But what?",
    "relief": "But what?",
    "boon": "And what?",
    "blow": "And what?",
    "trouble": "What goes wrong?",
    "person": "Who?",
    "group": "Who?",
    "hero": "Who?",
    "event": "What?",
    "feeling": "What?",
    "thing": "What?",
    "opening": "Open with a spark",
}
KINDS: dict[sparks.Kind, str] = {"thread": "thread", "person": "person", "place": "place"}


def left_open(entry: Entry) -> str:
    """Return the need that a spark would answer after this entry, or "" if there is none."""
    if entry.status != "done" or entry.kind == "spark":
        return ""
    if entry.leaves in QUESTIONS:
        return entry.leaves
    if entry.kind == "move" and _went_badly(entry):
        return "trouble"
    return ""


def _went_badly(entry: Entry) -> bool:
    """Return whether the first roll that stands, and is in the open, was less than good."""
    for beat in entry.beats:
        if beat.dice and not (beat.discarded or beat.secret):
            return beat.tone in ("worst", "bad", "mixed")
    return False


def _subjects(campaign: AnyCampaign, need: str) -> list[LooseEnd]:
    """Return the loose ends that a spark may be about. None is secret, whoever draws."""
    hidden = campaign.hidden_ids()
    ends = [
        end for end in (*campaign.threads, *campaign.people) if not (end.id in hidden or end.done)
    ]
    kinds = ["person"] if need in ("person", "group") else [*KINDS]
    return [end for end in ends if campaign.kind_of(end) in kinds]


def _pick_subject(play: AnyPlay, need: str) -> Character | LooseEnd | None:
    """Return the hero or the loose end that a spark is about, or None for something new."""
    heroes: list[Character] = [hero for hero in play.campaign.heroes if not hero.dead]
    if need == "hero" and heroes:
        return pick(play, "hero", heroes)
    subjects = _subjects(play.campaign, need)
    if subjects and pick(play, "own", range(OWN_STORY_ONE_IN)) == 0:
        return pick(play, "subject", subjects)
    return None


def _checksum(line: str) -> int:
    """Return the short number by which a campaign remembers a line that it has drawn."""
    return crc32(line.encode()) % 100_000


def _not_drawn_lately(campaign: AnyCampaign, lines: Sequence[str]) -> list[str]:
    return [line for line in lines if _checksum(line) not in campaign.sparked]


def _draw_once(play: AnyPlay, need: Any) -> Beat:
    """Return a spark as a beat. Its label names what it is about, if the story has that already."""
    campaign, beat = play.campaign, Beat()
    subject = _pick_subject(play, need)
    if need == "hero":
        need = "person"
    lines = []
    if subject:
        kind: Any = campaign.kind_of(subject) if isinstance(subject, LooseEnd) else "person"
        lines = _not_drawn_lately(campaign, sparks.about(need, kind))
        if lines:
            # A thread's name may be a whole sentence, so it is quoted.
            beat.label = f"about “{subject}”" if kind == "thread" else f"about {subject}"
            beat.about = [subject.id]
    if not lines:
        deck = sparks.deck(need, campaign.setting if campaign.setting in sparks.SETTINGS else "any")
        lines = _not_drawn_lately(campaign, deck) or [*deck]
    beat.outcome = pick(play, "line", lines)
    if not play.entry.secret:
        campaign.sparked = [*campaign.sparked, _checksum(beat.outcome)][-NO_REPEAT_WITHIN:]
    return beat


def draw_spark(play: AnyPlay, need: str) -> Beat:
    """Return a spark as a beat, and offer another in its place."""
    for attempt in count():
        with play.within(attempt):
            beat = _draw_once(play, need)
            if not play.offer("again", "Again", "reroll"):
                break
    return beat


def _plan_spark(form: AnyGameForm) -> tuple[str, bool]:
    need = form.choice("need", "It answers", QUESTIONS, "trouble", look="menu")
    return need, form.secrets and form.switch("secret", "Secret")


def _spark(play: AnyPlay, plan: tuple[str, bool]) -> None:
    need, secret = plan
    # Only the first run reads the switch, since the GM may reveal the entry before "Again".
    if secret and not play.answers:
        play.entry.secret = True
    beat, entry = draw_spark(play, need), play.entry
    entry.title = dotted("A spark" if need == "opening" else QUESTIONS[need], beat.label)
    entry.about, entry.leaves, entry.turning = beat.about, need, True
    entry.beats.append(Beat(outcome=beat.outcome))


SPARK = Move(
    "spark",
    "Spark",
    _plan_spark,
    _spark,
    place="button",
    by="table",
    icon="spark",
    prompt="",
    kind="spark",
    aside=True,
)
