"""This module tells a program what a move came to, and which answers are still open."""

from dataclasses import dataclass, replace

from sixfold.api.inputs import Given, checked_values, fill_in
from sixfold.api.names import find_by_name, unknown
from sixfold.campaign.seats import PLAYER
from sixfold.engine.play import Dice
from sixfold.journal.entry import Beat, Entry
from sixfold.journal.export import spoken
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Answer
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button, Faces


@dataclass(frozen=True)
class Result:
    """A `Result` says what a move came to.

    `question` is empty once the move is done. `choices` are what `Adventure.choose` takes.
    """

    text: str
    outcome: str
    total: int | None
    faces: tuple[int, ...]
    changes: tuple[str, ...]
    question: str
    choices: tuple[str, ...]
    who: str = ""
    secret: bool = False  # If this is set, the players are to see none of it.

    def __str__(self) -> str:
        return self.text


def result_of(opened: OpenCampaign, id: int) -> Result:
    """Return an entry as the players see it, or all of it if they see none."""
    public = opened.seen_from(PLAYER).journal.get(id)
    entry, move = public or opened.entry(id), opened.progress
    beat = _deciding_beat(entry)
    return Result(
        text=spoken(entry),
        outcome=beat.outcome if beat else "",
        total=beat.total if beat else None,
        faces=tuple(face for each in entry.beats for face in each.faces),
        changes=tuple(change for each in entry.beats for change in each.change_lines),
        question=move.question.title if move and move.question else "",
        choices=tuple(open_answers(opened)) if move else (),
        who=entry.who,
        secret=public is None,
    )


def _deciding_beat(entry: Entry) -> Beat | None:
    """Return the first beat with a good or bad outcome, or else the first with any or with dice."""
    toned = [beat for beat in entry.beats if beat.outcome and beat.tone != "plain"]
    others = [beat for beat in entry.beats if beat.outcome or beat.dice]
    return next(iter(toned + others), None)


def open_answers(opened: OpenCampaign) -> dict[str, Answer]:
    """Return the answers to the waiting question, or else the open offers, by their labels."""
    move = opened.progress
    if move is None:
        return {}
    asked = move.question.widgets if move.question else []
    offers = list(move.offers)
    if not move.question:  # A move such as a spark leaves the offers of earlier ones open.
        offers += [offer for each in opened.in_progress.values() for offer in each.offers]
    buttons = [each for each in (*asked, *offers) if isinstance(each, Button)]
    answers = {b.label: b.action for b in buttons if isinstance(b.action, Answer)}
    if real_dice := next((each for each in asked if isinstance(each, Faces)), None):
        answers["Roll"] = real_dice.answer
    if move.question and move.question.fields:
        answers["Done"] = Answer(move.entry.id, move.question.step)
    return answers


def find_answer(opened: OpenCampaign, choice: str, values: Given | None, dice: Dice) -> Answer:
    """Return the answer of that name, with the values and dice that its question asks for."""
    answers = open_answers(opened)
    if not (found := find_by_name(choice, answers.items())):
        raise unknown("answer", choice, answers)
    answer, form = found[0], Form(checked_values(values))
    question = opened.in_progress[answer.entry].question
    if question is None or question.step != answer.step:  # An offer takes no values.
        fill_in(form, lambda: None)
        return answer
    fill_in(form, lambda: question.fields(form) if question.fields else None)
    for wanted in question.widgets:
        if isinstance(wanted, Faces):  # The app was waiting for real dice when it was backed up.
            faces = dice.secret_source(wanted.count, wanted.low, wanted.high)
            form.values["faces"] = " ".join(map(str, faces))
    return replace(answer, values=answer.values | form.values)
