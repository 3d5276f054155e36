"""Sparks for what a result leaves open, and keeping one as a thread, a person or a place."""

from dataclasses import dataclass
from itertools import count
from typing import Any
from zlib import crc32

from sixfold import sparks
from sixfold.campaign.campaign import RANDOM_IDS, AnyCampaign, LooseEnd, random_id
from sixfold.campaign.hidden import hidden_ids
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.picking import pick
from sixfold.engine.play import AnyPlay
from sixfold.errors import Refusal
from sixfold.journal.entry import Beat, Entry
from sixfold.words import dotted

NO_REPEAT_WITHIN = 40
OWN_STORY_ONE_IN = 3

# "hero" is a twist about one of the party.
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
    """What a spark would answer, if anything. Any roll that goes badly can go wrong somehow."""
    if entry.status != "done" or entry.kind == "spark":
        return ""
    tones = [beat.tone for beat in entry.beats if beat.dice and not (beat.discarded or beat.secret)]
    badly = entry.kind == "move" and not {"worst", "bad", "mixed"}.isdisjoint(tones[:1])
    return entry.leaves if entry.leaves in QUESTIONS else "trouble" * badly


def _subjects(campaign: AnyCampaign, need: str) -> list[LooseEnd]:
    """Never a secret one, whoever draws."""
    kinds = {"person": ["person"], "group": ["person"]}.get(need, [*KINDS])
    hidden = hidden_ids(campaign)
    ends = (
        end for end in (*campaign.threads, *campaign.people) if not (end.id in hidden or end.done)
    )
    return [end for end in ends if campaign.kind_of(end) in kinds]


def _mark(line: str) -> int:
    return crc32(line.encode()) % 100_000


def _draw(play: AnyPlay, need: Any) -> Beat:
    """The beat's label names whom or what it is about, if it is about something known."""
    campaign, beat = play.campaign, Beat()
    subjects, heroes = _subjects(campaign, need), [h for h in campaign.heroes if not h.dead]
    subject: Any = None
    if need == "hero" and heroes:
        subject = pick(play, "hero", heroes)
    elif subjects and not pick(play, "own", range(OWN_STORY_ONE_IN)):
        subject = pick(play, "subject", subjects)
    need = "person" if need == "hero" else need
    kind: Any = campaign.kind_of(subject) if isinstance(subject, LooseEnd) else "person"
    about = sparks.about(need, kind) if subject else ()
    fresh = [line for line in about if _mark(line) not in campaign.sparked]
    if fresh:
        name = f"“{subject}”" if kind == "thread" else subject  # which may be a whole sentence
        beat.label, beat.about = f"about {name}", [subject.id]
    else:
        deck = sparks.deck(need, campaign.setting if campaign.setting in sparks.SETTINGS else "any")
        fresh = [line for line in deck if _mark(line) not in campaign.sparked] or [*deck]
    beat.outcome = pick(play, "line", fresh)
    if not play.entry.secret:
        campaign.sparked = [*campaign.sparked, _mark(beat.outcome)][-NO_REPEAT_WITHIN:]
    return beat


def draw(play: AnyPlay, need: str) -> Beat:
    """A spark, with the offer of another in its place."""
    for attempt in count():
        with play.within(attempt):
            beat = _draw(play, need)
            if not play.offer("again", "Again", "reroll"):
                break
    return beat


def _need(form: AnyGameForm) -> tuple[str, bool]:
    need = form.choice("need", "It answers", QUESTIONS, "trouble", look="menu")
    return need, form.secrets and form.switch("secret", "Secret")


def _spark(play: AnyPlay, plan: tuple[str, bool]) -> None:
    need, secret = plan
    play.entry.secret |= secret and not play.answers  # From then on the entry says.
    beat, entry = draw(play, need), play.entry
    entry.title = dotted("A spark" if need == "opening" else QUESTIONS[need], beat.label)
    entry.about, entry.leaves, entry.turning = beat.about, need, True
    entry.beats.append(Beat(outcome=beat.outcome))


@dataclass
class _Kept:
    kind: sparks.Kind
    end: LooseEnd


def _plan_keeping(form: AnyGameForm) -> _Kept:
    kind = form.choice("as", "Keep as a", KINDS, "thread")
    end = LooseEnd(
        name=form.text("name", "Name").strip(),
        notes=form.text("notes", "Notes", look="long").strip(),
        place=kind == "place",
        origin=form.number("origin", "From the entry", 0, 0, 2**53),
        about=form.number("about", "It speaks of", 0, 0, RANDOM_IDS[-1]),
        secret=form.secrets and form.switch("secret", "Secret"),
    )
    return _Kept(kind, end)


def _keep(play: AnyPlay, kept: _Kept) -> None:
    campaign, end = play.campaign, kept.end
    if not end.name:
        raise Refusal(f"Name the {kept.kind}.")
    end.id, end.secret = random_id(), end.secret or play.entry.secret
    if end.secret:
        end.notes, end.gm_notes = "", end.notes
    (campaign.threads if kept.kind == "thread" else campaign.people).append(end)
    campaign.check_limits()
    play.mention(end.id, hidden=end.secret)
    play.entry.title, play.entry.secret = (
        f"New {kept.kind}",
        False,
    )  # It is as secret as its subject.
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
    Move("spark", "Spark", _need, _spark, icon="spark", kind="spark", **_ASIDE),
    Move("keep", "Keep", _plan_keeping, _keep, verb="Keep", kind="change", **_ASIDE),
    Move("close-thread", "Close a thread", _plan_closing, _close, kind="change", **_ASIDE),
]
