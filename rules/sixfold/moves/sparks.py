"""This move draws a spark."""

from itertools import count

from sixfold import sparks
from sixfold.campaign.campaign import AnyCampaign
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.journal.entry import Beat, Entry
from sixfold.moves.spark_lines import draw_line_about, draw_new_line
from sixfold.moves.spark_subjects import (
    Subject,
    id_of,
    is_first_run,
    pick_subject,
    possible_subjects,
)
from sixfold.words import dotted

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


def draw_spark(play: AnyPlay, need: str) -> Beat:
    """Return a spark as a beat, and offer another about the same subject or about someone else."""
    everyone = {id_of(subject) for subject in possible_subjects(play.campaign, need)}
    subject: Subject = None
    passed_over: set[int] = set()
    earlier_offers = len(play.offers)
    for attempt in count():
        del play.offers[earlier_offers:]  # Only the spark that stands has offers.
        with play.within(attempt):
            subject = subject or pick_subject(play, need, passed_over)
            line = draw_line_about(play, need, subject) if subject else ""
            if not line:
                subject, line = None, draw_new_line(play, need)
            if play.offer("again", "Again", "reroll"):
                passed_over.discard(id_of(subject))
                continue
            if len(everyone) == 1 or not play.offer("else", "About someone else", "person"):
                break
            passed_over.add(id_of(subject))
            if passed_over >= everyone:
                passed_over = {id_of(subject)}
            subject = None
    return Beat(outcome=line, about=[subject.id] if subject else [])


def _caption(campaign: AnyCampaign, about: list[int]) -> str:
    """Return words that give the subject's full name, unless the spark itself quotes that."""
    if campaign.question and campaign.question.id in about:
        return f"about “{campaign.question}”"
    subjects = (each for each in (*campaign.heroes, *campaign.people) if each.id in about)
    return next((f"about {subject}" for subject in subjects), "")


def _plan_spark(form: AnyGameForm) -> tuple[str, bool]:
    need = form.choice("need", "It answers", QUESTIONS, "trouble", look="menu")
    # `open_campaign/just_named.py` reads this one, before the move is run.
    form.number("after", "After the entry", 0, 0, 2**53)
    return need, form.secrets and form.switch("secret", "Secret")


def _spark(play: AnyPlay, plan: tuple[str, bool]) -> None:
    need, secret = plan
    # Only the first run reads the switch, since the GM may reveal the entry before "Again".
    if secret and is_first_run(play):
        play.entry.secret = True
    beat, entry = draw_spark(play, need), play.entry
    question = "A spark" if need == "opening" else QUESTIONS[need]
    entry.title = dotted(question, _caption(play.campaign, beat.about))
    entry.about, entry.leaves, entry.turning = beat.about, need, True
    entry.beats.append(Beat(outcome=beat.outcome, gist="spark"))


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
