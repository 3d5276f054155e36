"""This module finds a custom game's check by name for the commands, and reports its problems."""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from sixfold import custom
from sixfold.cli.terminal import printable
from sixfold.custom.chances import NO_RESULT, Chances
from sixfold.custom.description import Check, Part
from sixfold.custom.inputs import usual_values
from sixfold.errors import Refusal
from sixfold.tables.model import quoted

P = TypeVar("P", bound=Part)

_MOST_NAMED = 5
_VALUE = re.compile(r"[-+d]?[0-9]{1,6}")


def report_problems(problems: Sequence[custom.Problem]) -> None:
    """Refuse a check that cannot be rolled, and warn of the other problems on standard error."""
    if blocking := [str(each) for each in problems if each.blocking]:
        raise Refusal(" ".join(blocking[:_MOST_NAMED]))
    for each in problems:
        print("Warning:", printable(str(each)), file=sys.stderr)


def check_odds(
    source: str, name: str | None, settings: Sequence[str], budget: int
) -> tuple[str, dict[str, Fraction]]:
    """Return a title, and the chance of each result and flag that can happen, by its name."""
    game = custom.load(source)
    if not game.checks:
        raise Refusal(f"{game} has no checks yet.")
    check = game.checks[0] if name is None else _part_named(name, game.checks, game, "check")
    report_problems(
        [each for each in custom.problems(game) if each.place[:2] == ("checks", check.id)]
    )
    values = usual_values(game, check, _parse_settings(check, settings))
    title = ", ".join([str(check), *(f"{each} {values[each.id]}" for each in check.inputs)])
    return title, _by_name(check, custom.odds(game, check, values, budget=budget))


def _by_name(check: Check, chances: Chances) -> dict[str, Fraction]:
    """Return the chances above zero, by name. A name that comes again is numbered."""
    times_seen = Counter[str]()
    named = {}
    for each in (*check.results_and_flags, Part(id="", name=NO_RESULT)):
        name = str(each)
        times_seen[name] += 1
        if chance := chances.get(each.id):
            named[name if times_seen[name] == 1 else f"{name} ({times_seen[name]})"] = chance
    return named


def _parse_settings(check: Check, settings: Sequence[str]) -> dict[str, int]:
    """Return the values of arguments such as "Stat=1", by the ids of their inputs."""
    given = {}
    for setting in settings:
        name, equals, value = setting.rpartition("=")
        value = value.strip().lower().replace("−", "-")
        if not (equals and _VALUE.fullmatch(value)):
            raise Refusal(
                f"--set takes an input and a whole number of up to six digits, as in Stat=1, "
                f"and not {quoted(setting)}."
            )
        input = _part_named(name, check.inputs, check, "input")
        if input.id in given:
            raise Refusal(f"{input} is set twice.")
        given[input.id] = int(value.removeprefix("d"))
    return given


def _part_named(name: str, parts: Sequence[P], owner: Part, kind: str) -> P:
    """Return the part with this name or, failing that, with this id."""
    known = {part.id: part for part in parts}
    known |= {str(part).casefold(): part for part in reversed(parts)}
    if (found := known.get(name.strip().casefold())) is None:
        have = ", ".join(map(str, parts)) or "none"
        raise Refusal(f"{owner} has no {kind} {quoted(name)}. It has {have}.")
    return found
