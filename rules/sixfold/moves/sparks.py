"""These moves draw a spark, keep it as a thread, a person or a place, and close a thread."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any
from zlib import crc32

from sixfold import sparks
from sixfold.campaign.campaign import RANDOM_IDS, AnyCampaign, LooseEnd, random_id
from sixfold.campaign.character import Character
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.picking import pick
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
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


@dataclass
class _NewLooseEnd:
    kind: sparks.Kind
    end: LooseEnd


def _plan_keeping(form: AnyGameForm) -> _NewLooseEnd:
    kind = form.choice("as", "Keep as a", KINDS, "thread")
    end = LooseEnd(
        name=form.text("name", "Name").strip(),
        notes=form.text("notes", "Notes", look="long").strip(),
        place=kind == "place",
        origin=form.number("origin", "From the entry", 0, 0, 2**53),
        about=form.number("about", "It speaks of", 0, 0, RANDOM_IDS[-1]),
        secret=form.secrets and form.switch("secret", "Secret"),
    )
    return _NewLooseEnd(kind, end)


def _keep(play: AnyPlay, kept: _NewLooseEnd) -> None:
    campaign, end = play.campaign, kept.end
    if not end.name:
        raise Refusal(f"Name the {kept.kind}.")
    end.id, end.secret = random_id(), end.secret or play.entry.secret
    if end.secret:
        end.notes, end.gm_notes = "", end.notes
    if kept.kind == "thread":
        campaign.threads.append(end)
    else:
        campaign.people.append(end)
    campaign.check_limits()
    play.mention(end.id, hidden=end.secret)
    play.entry.title = f"New {kept.kind}"
    play.entry.secret = False  # The mention makes it exactly as secret as its subject.
    play.record(end.name)


def _plan_closing(form: AnyGameForm) -> LooseEnd:
    threads = {thread.id: thread for thread in form.campaign.threads}
    id = form.number("thread", "Thread", 0, 0, 2**53)
    if id not in threads:
        raise Refusal("That thread is no longer in the campaign.")
    if threads[id].done == form.switch("done", "Closed", True):
        raise Refusal(f"That thread is {'closed' if threads[id].done else 'open'} already.")
    return threads[id]


def _close(play: AnyPlay, thread: LooseEnd) -> None:
    thread.done = not thread.done
    play.mention(thread.id, hidden=thread.secret)
    play.entry.title = "A thread is closed" if thread.done else "A thread is open again"
    play.entry.turning = True
    play.tell(str(thread), "good" if thread.done else "plain")


_ASIDE: dict[str, Any] = {"place": "button", "by": "table", "prompt": "", "aside": True}

SPARK_MOVES: list[Move[Any]] = [
    Move("spark", "Spark", _plan_spark, _spark, icon="spark", kind="spark", **_ASIDE),
    Move("keep", "Keep", _plan_keeping, _keep, verb="Keep", kind="change", **_ASIDE),
    Move("close-thread", "Close a thread", _plan_closing, _close, kind="change", **_ASIDE),
]
