"""This is the six-answer oracle. Any game can use it, so it knows no characters."""

from sixfold.engine import Oracle

from .outcomes import ANSWERS, gist

ORACLE = Oracle(
    id="six-answers",
    name="Six answers (Anyone Can Try To Do Anything)",
    hint="Ask anything that a yes or a no would settle",
    answers=ANSWERS,
    gist=gist,
    riders=("but", "", "and", "and", "", "but"),
)
