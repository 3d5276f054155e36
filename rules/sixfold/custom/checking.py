"""This module finds what is wrong with a description, and says where."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sixfold.budget import READING, TooMuchToRead
from sixfold.custom import description as d
from sixfold.custom.coverage import coverage_problems
from sixfold.custom.effects import table_of, track_or_counter
from sixfold.custom.inputs import source_parts
from sixfold.errors import Refusal
from sixfold.tables.links import LINK_CHECK_BUDGET, dead_links

# A place is a path of fields and ids from the top, such as ("checks", "risk", "results").
Place = tuple[str, ...]


@dataclass(frozen=True)
class Problem:
    """A `Problem` is one fault in a description. A check with a `blocking` one cannot be rolled."""

    place: Place
    text: str
    blocking: bool = False

    def __str__(self) -> str:
        return f"{'.'.join(self.place)}: {self.text}"


def problems(game: d.Description) -> list[Problem]:
    """Return every problem of the game, each once."""
    found = [*_sheet_problems(game.sheet, game.harm, ())]
    found += _ready_character_problems(game.heroes, game.sheet, ("heroes",))
    if game.foes:
        found += _sheet_problems(game.foes.sheet, game.foes.harm, ("foes",))
        found += _ready_character_problems(game.foes.ready, game.foes.sheet, ("foes", "ready"))
    found += _name_problems(game.checks, ("checks",))
    for check in game.checks:
        found += _check_problems(game, check)
    found += _name_problems(game.tables, ("tables",))
    with READING.limit(LINK_CHECK_BUDGET):
        for table in game.tables:
            found += (Problem(("tables", table.id), text) for text in _table_faults(game, table))
    if game.oracle is not None and not oracle_works(game.oracle):
        text = "An oracle needs six answers, with a yes and a no among them."
        found.append(Problem(("oracle",), text))
    return [*dict.fromkeys(found)]


def oracle_works(answers: Sequence[d.Answer]) -> bool:
    """Return whether there are six answers with words, and a yes and a no among them."""
    if len(answers) != 6 or not all(answer.text.strip() for answer in answers):
        return False
    return {"yes", "no"} <= {answer.means for answer in answers}


def blocking_problems(check: d.Check) -> Iterator[Problem]:
    """Yield what keeps a check from being rolled. That depends on nothing outside the check."""
    inputs = {input.id for input in check.inputs}

    def problem(place: Place, text: str) -> Problem:
        return Problem(("checks", check.id, *place), text, blocking=True)

    for place, what, amounts in _roll_amounts(check):
        if not _inputs_used(amounts) <= inputs:
            yield problem(place, f"{what} uses an input that this check does not have.")
    if not check.results:
        yield problem(("results",), f"{check} has no results yet.")
    groups = {"", "kept", *(dice.id for dice in check.dice)}
    for kind, results in (("results", check.results), ("flags", check.flags)):
        for each in results:
            if not _inputs_of_result(each) <= inputs:
                text = f"{each} uses an input that this check does not have."
                yield problem((kind, each.id), text)
            if any(when.faces and when.faces.of not in groups for when in each.when):
                yield problem((kind, each.id), f"{each} looks at dice that are not rolled.")


def _roll_amounts(check: d.Check) -> Iterator[tuple[Place, str, Sequence[d.Amount | None]]]:
    """Yield each part of the roll that has amounts: its place, its name and those amounts."""
    for dice in check.dice:
        yield ("dice", dice.id), "This group of dice", [dice.count, dice.sides]
    yield ("edge",), "The edge", [check.edge]
    if check.keep != "all":
        yield ("kept",), "The number kept", [check.kept]
    if check.count:
        yield ("count",), "The face to count", [check.count.face]
    yield ("bonus",), "The bonus", check.bonus
    yield ("cap",), "The highest total", [check.cap]


def _inputs_used(amounts: Iterable[d.Amount | None]) -> set[str]:
    return {amount.input for amount in amounts if isinstance(amount, d.Ref)}


def _inputs_of_result(result: d.Result) -> set[str]:
    """Return the inputs that a result needs. Its effects may use the roll's total besides."""
    in_conditions = []
    for when in result.when:
        in_conditions += [when.low, when.high]
        if when.faces and when.faces.test not in ("match", "highest"):
            in_conditions.append(when.faces.face)
    in_effects = [effect.amount for effect in result.effects if effect.does != "table"]
    return _inputs_used(in_conditions) | (_inputs_used(in_effects) - {d.TOTAL})


def _check_problems(game: d.Description, check: d.Check) -> Iterator[Problem]:
    here = ("checks", check.id)
    blocking = [*blocking_problems(check)]
    yield from blocking
    yield from _input_problems(game, check, (*here, "inputs"))
    yield from _result_problems(game, check, here)
    yield from _offer_problems(game, check.chips, (*here, "chips"))
    yield from _offer_problems(game, check.rerolls, (*here, "rerolls"))
    for reroll in check.rerolls:
        if not {*reroll.after} <= {result.id for result in check.results}:
            text = f"{reroll} follows a result that this check does not have."
            yield Problem((*here, "rerolls", reroll.id), text)
    if not blocking:
        for place, text in coverage_problems(game, check):
            yield Problem((*here, *place), text)


def _input_problems(game: d.Description, check: d.Check, place: Place) -> Iterator[Problem]:
    yield from _name_problems(check.inputs, place)
    for input in check.inputs:
        if input.source != "hero":
            yield from _range_problems(input, (*place, input.id))
        if input.source != "asked" and len(source_parts(game, input)) < max(1, len(input.among)):
            whose = "a foe's" if input.source == "foe" else "the"
            text = f"{input} comes from something that is not on {whose} sheet."
            yield Problem((*place, input.id), text)


def _result_problems(game: d.Description, check: d.Check, place: Place) -> Iterator[Problem]:
    taken: set[str] = set()
    for kind, results in (("results", check.results), ("flags", check.flags)):
        yield from _name_problems(results, (*place, kind), taken)
        for each in results:
            for effect in each.effects:
                if fault := _effect_fault(game, effect):
                    yield Problem((*place, kind, each.id), f"{each} {fault}.")


def _effect_fault(game: d.Description, effect: d.Effect) -> str:
    match effect.does:
        case "table" if not d.find_part(game.tables, effect.of):
            return "rolls on a table that this game does not have"
        case "add" | "take" if not track_or_counter(game, effect.of):
            return "changes a track or a counter that is not on the sheet"
        case "hurt" if not game.harm:
            return "hurts the hero, who has no track for harm"
        case "harm" if game.foes and not game.foes.harm:
            return "harms the foe, who has no track for harm"
    return ""


def _offer_problems(
    game: d.Description, offers: Sequence[d.Chip | d.Reroll], place: Place
) -> Iterator[Problem]:
    yield from _name_problems(offers, place)
    for offer in offers:
        if offer.cost and not track_or_counter(game, offer.cost.of):
            text = f"{offer} costs a track or a counter that is not on the sheet."
            yield Problem((*place, offer.id), text)


def _table_faults(game: d.Description, part: d.Table) -> list[str]:
    try:
        table = table_of(part)
    except TooMuchToRead:  # The budget is spent, so the remaining tables go unchecked.
        return []
    except Refusal as refusal:
        return [str(refusal)]
    dead = dead_links(table, {str(each).casefold() for each in game.tables})
    return [*table.warnings, *(f"This game has no table called “{name}”." for _, name in dead)]


def _name_problems(
    parts: Iterable[d.Part], place: Place, taken: set[str] | None = None
) -> Iterator[Problem]:
    """Yield names that are missing or used twice. Lists that share names share `taken`."""
    taken = set() if taken is None else taken
    for part in parts:
        name = part.name.strip().casefold()
        if not name:
            yield Problem((*place, part.id), "This has no name yet.")
        elif name in taken:
            yield Problem((*place, part.id), f"Something else here is called {part} too.")
        taken.add(name)


def _range_problems(part: d.Stat | d.Input, place: Place) -> Iterator[Problem]:
    if part.low > part.high:
        yield Problem(place, f"{part} runs backwards, from {part.low} to {part.high}.")
    elif not part.low <= part.start <= part.high:
        yield Problem(place, f"{part} starts at {part.start}, outside {part.low} to {part.high}.")


def _sheet_problems(sheet: d.Sheet, harm: str, place: Place) -> Iterator[Problem]:
    taken: set[str] = set()
    for kind, parts in vars(sheet).items():
        yield from _name_problems(parts, (*place, "sheet", kind), taken)
    for stat in sheet.stats:
        yield from _range_problems(stat, (*place, "sheet", "stats", stat.id))
    if harm and not d.find_part(sheet.tracks, harm):
        yield Problem((*place, "harm"), "Harm falls on a track that is not on the sheet.")


def _ready_character_problems(
    everyone: Sequence[d.Ready], sheet: d.Sheet, place: Place
) -> Iterator[Problem]:
    parts = sheet.numbers | {each.id: each for each in sheet.lists}
    for who in everyone:
        for id, value in who.values.items():
            if fault := _value_fault(parts.get(id), id, value):
                yield Problem((*place, who.id), f"{who} {fault}.")


def _value_fault(part: d.Part | None, id: str, value: int | list[str]) -> str:
    """Return why a ready character's value does not fit its part of the sheet, or ""."""
    if part is None:
        return f"has a value for “{id}”, which is not on the sheet"
    if isinstance(part, d.List):
        return "" if isinstance(value, list) else f"needs a list for {part}"
    if isinstance(value, list):
        return f"needs a number for {part}"
    if isinstance(part, d.Stat):
        low, high = sorted((part.low, part.high))
    else:
        low, high = 1 if isinstance(part, d.Track) else 0, d.LARGEST_NUMBER
    return "" if low <= value <= high else f"has {part} {value}, outside {low} to {high}"
