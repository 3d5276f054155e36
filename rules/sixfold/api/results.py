"""What a move came to, and the answers that it is still open to."""

from dataclasses import dataclass, replace

from sixfold.api.inputs import Given, fill_in, values_of
from sixfold.api.names import find_by_name, unknown
from sixfold.campaign.seats import PLAYER
from sixfold.engine.play import Dice
from sixfold.journal.export import spoken
from sixfold.open_campaign.open_campaign import OpenCampaign
from sixfold.ui.actions import Answer
from sixfold.ui.form import Form
from sixfold.ui.widgets import Button, Faces


@dataclass(frozen=True)
class Result:
    """`question` is empty once the move is done. `choices` are what `Adventure.choose` takes."""

    text: str
    outcome: str
    total: int | None
    faces: tuple[int, ...]
    changes: tuple[str, ...]
    question: str
    choices: tuple[str, ...]
    who: str = ""
    secret: bool = False  # the players are to see none of it

    def __str__(self) -> str:
        return self.text


def result_of(opened: OpenCampaign, id: int) -> Result:
    """As the players see it, unless they see none of it."""
    public = opened.seen_from(PLAYER).journal.get(id)
    entry, now = public or opened.entry(id), opened.progress
    told = next((beat for beat in entry.beats if beat.outcome and beat.tone != "plain"), None)
    told = told or next((beat for beat in entry.beats if beat.outcome or beat.dice), None)
    return Result(
        text=spoken(entry),
        outcome=told.outcome if told else "",
        total=told.total if told else None,
        faces=tuple(face for beat in entry.beats for face in beat.faces),
        changes=tuple(change for beat in entry.beats for change in beat.change_lines),
        question=now.question.title if now and now.question else "",
        choices=tuple(answers_to(opened)) if now else (),
        who=entry.who,
        secret=public is None,
    )


def answers_to(opened: OpenCampaign) -> dict[str, Answer]:
    now = opened.progress
    if now is None:
        return {}
    asked = now.question.widgets if now.question else []
    earlier = () if now.question else opened.in_progress.values()  # A spark leaves them.
    offers = (*now.offers, *(offer for move in earlier for offer in move.offers))
    buttons = [each for each in (*asked, *offers) if isinstance(each, Button)]
    answers = {b.label: b.action for b in buttons if isinstance(b.action, Answer)}
    if real_dice := next((each for each in asked if isinstance(each, Faces)), None):
        answers["Roll"] = real_dice.answer
    if now.question and now.question.fields:
        answers["Done"] = Answer(now.entry.id, now.question.step)
    return answers


def answer_called(opened: OpenCampaign, choice: str, values: Given | None, dice: Dice) -> Answer:
    answers = answers_to(opened)
    if not (found := find_by_name(choice, answers.items())):
        raise unknown("answer", choice, answers)
    answer, form = found[0], Form(values_of(values))
    question = opened.in_progress[answer.entry].question
    question = question if question and question.step == answer.step else None
    fill_in(form, lambda: question and question.fields and question.fields(form))
    for wanted in question.widgets if question else ():
        if isinstance(wanted, Faces):  # The app was waiting for real dice when it was backed up.
            faces = dice.secret_source(wanted.count, wanted.low, wanted.high)
            form.values["faces"] = " ".join(map(str, faces))
    return replace(answer, values=answer.values | form.values)
