"""A made game's checks as the command line names them, and what is wrong with them."""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from sixfold import custom
from sixfold.cli.terminal import shown
from sixfold.custom.chances import NO_RESULT
from sixfold.custom.description import Check, Part
from sixfold.custom.inputs import usual_values
from sixfold.errors import Refusal
from sixfold.tables.model import quoted

P = TypeVar("P", bound=Part)

_MOST_NAMED = 5
_VALUE = re.compile(r"[-+d]?[0-9]{1,6}")


def report(problems: Sequence[custom.Problem]) -> None:
    """Refuses what cannot be rolled, and warns of the rest."""
    if stops := [str(each) for each in problems if each.blocking]:
        raise Refusal(" ".join(stops[:_MOST_NAMED]))
    for each in problems:
        print("Warning:", shown(str(each)), file=sys.stderr)


def check_odds(
    source: str, name: str | None, settings: Sequence[str], budget: int
) -> tuple[str, dict[str, Fraction]]:
    """A title, and the chance of each result and flag that can happen."""
    game = custom.load(source)
    if not game.checks:
        raise Refusal(f"{game} has no checks yet.")
    check = game.checks[0] if name is None else _called(name, game.checks, game, "check")
    report([each for each in custom.problems(game) if each.place[:2] == ("checks", check.id)])
    values = usual_values(game, check, _given(check, settings))
    chances, taken, named = custom.odds(game, check, values, budget=budget), Counter[str](), {}
    for each in (*check.results, *check.flags, Part(id="", name=NO_RESULT)):
        taken[label := str(each)] += 1
        if chance := chances.get(each.id):
            named[label if taken[label] == 1 else f"{label} ({taken[label]})"] = chance
    return ", ".join([str(check), *(f"{each} {values[each.id]}" for each in check.inputs)]), named


def _given(check: Check, settings: Sequence[str]) -> dict[str, int]:
    given = {}
    for setting in settings:
        name, equals, value = setting.rpartition("=")
        if not (equals and _VALUE.fullmatch(value := value.strip().lower().replace("−", "-"))):
            raise Refusal(
                f"--set takes an input and a whole number of up to six digits, as in Stat=1, "
                f"and not {quoted(setting)}."
            )
        input = _called(name, check.inputs, check, "input")
        if input.id in given:
            raise Refusal(f"{input} is set twice.")
        given[input.id] = int(value.removeprefix("d"))
    return given


def _called(name: str, parts: Sequence[P], owner: Part, kind: str) -> P:
    """By its name or, failing that, its id."""
    known = {part.id: part for part in parts}
    known |= {str(part).casefold(): part for part in reversed(parts)}
    if (found := known.get(name.strip().casefold())) is None:
        have = ", ".join(map(str, parts)) or "none"
        raise Refusal(f"{owner} has no {kind} {quoted(name)}. It has {have}.")
    return found
