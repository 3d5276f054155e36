"""What is wrong with a draft, and where."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sixfold.budget import READING, TooMuchToRead
from sixfold.custom import description as d
from sixfold.custom.coverage import coverage
from sixfold.custom.inputs import source_parts
from sixfold.custom.moves import table_of
from sixfold.custom.planning import track_or_counter
from sixfold.errors import Refusal
from sixfold.tables.links import LINK_CHECK_BUDGET, dead_links

Place = tuple[str, ...]


@dataclass(frozen=True)
class Problem:
    """`place` is fields and ids, from the top. A check with a `blocking` one cannot be rolled."""

    place: Place
    text: str
    blocking: bool = False

    def __str__(self) -> str:
        return f"{'.'.join(self.place)}: {self.text}"


def problems(game: d.Description) -> list[Problem]:
    found = [*_sheet(game.sheet, game.harm, ())]
    found += _ready(game.heroes, game.sheet, ("heroes",))
    if game.foes:
        found += _sheet(game.foes.sheet, game.foes.harm, ("foes",))
        found += _ready(game.foes.ready, game.foes.sheet, ("foes", "ready"))
    found += _names(game.checks, ("checks",))
    for check in game.checks:
        stops = [*blocking_problems(check)]
        found += [*stops, *_check(game, check)]
        if not stops:
            found += (
                Problem(("checks", check.id, *at), text) for at, text in coverage(game, check)
            )
    found += _names(game.tables, ("tables",))
    with READING.limit(LINK_CHECK_BUDGET):
        for table in game.tables:
            found += (Problem(("tables", table.id), text) for text in _table(game, table))
    if game.oracle is not None and not oracle_works(game.oracle):
        found.append(
            Problem(("oracle",), "An oracle needs six answers, with a yes and a no among them.")
        )
    return [*dict.fromkeys(found)]


def _table(game: d.Description, part: d.Table) -> list[str]:
    try:
        table = table_of(part)
    except TooMuchToRead:
        return []
    except Refusal as refusal:
        return [str(refusal)]
    dead = dead_links(table, {str(each).casefold() for each in game.tables})
    return [*table.warnings, *(f"This game has no table called “{name}”." for _, name in dead)]


def oracle_works(answers: Sequence[d.Answer]) -> bool:
    said = {answer.means for answer in answers}
    return len(answers) == 6 and {"yes", "no"} <= said and all(a.text.strip() for a in answers)


def _names(
    parts: Iterable[d.Part], place: Place, taken: set[str] | None = None
) -> Iterator[Problem]:
    taken = set() if taken is None else taken
    for part in parts:
        if not (name := part.name.strip().casefold()):
            yield Problem((*place, part.id), "This has no name yet.")
        elif name in taken:
            yield Problem((*place, part.id), f"Something else here is called {part} too.")
        taken.add(name)


def _range(part: d.Stat | d.Input, place: Place) -> Iterator[Problem]:
    if part.low > part.high:
        yield Problem(place, f"{part} runs backwards, from {part.low} to {part.high}.")
    elif not part.low <= part.start <= part.high:
        yield Problem(place, f"{part} starts at {part.start}, outside {part.low} to {part.high}.")


def _sheet(sheet: d.Sheet, harm: str, place: Place) -> Iterator[Problem]:
    taken: set[str] = set()
    for kind, parts in vars(sheet).items():
        yield from _names(parts, (*place, "sheet", kind), taken)
    for stat in sheet.stats:
        yield from _range(stat, (*place, "sheet", "stats", stat.id))
    if harm and all(track.id != harm for track in sheet.tracks):
        yield Problem((*place, "harm"), "Harm falls on a track that is not on the sheet.")


def _ready(everyone: Sequence[d.Ready], sheet: d.Sheet, place: Place) -> Iterator[Problem]:
    parts = sheet.numbers | {each.id: each for each in sheet.lists}
    for who in everyone:
        for id, value in who.values.items():
            if text := _misfit(parts.get(id), id, value):
                yield Problem((*place, who.id), f"{who} {text}.")


def _misfit(part: d.Part | None, id: str, value: int | list[str]) -> str:
    if part is None:
        return f"has a value for “{id}”, which is not on the sheet"
    if isinstance(value, list) != isinstance(part, d.List):
        return f"needs {'a number' if isinstance(value, list) else 'a list'} for {part}"
    low, high = int(isinstance(part, d.Track)), d.LARGEST_NUMBER
    if isinstance(part, d.Stat):
        low, high = sorted((part.low, part.high))
    if isinstance(value, int) and not low <= value <= high:
        return f"has {part} {value}, outside {low} to {high}"
    return ""


def blocking_problems(check: d.Check) -> Iterator[Problem]:
    """A check depends on nothing outside itself to be rolled."""
    here, inputs = ("checks", check.id), {input.id for input in check.inputs}

    def unknown(
        place: Place, what: str, amounts: Iterable[object], *more: str
    ) -> Iterator[Problem]:
        if any(isinstance(a, d.Ref) and a.input not in {*inputs, *more} for a in amounts):
            yield Problem(
                (*here, *place), f"{what} uses an input that this check does not have.", True
            )

    for dice in check.dice:
        yield from unknown(("dice", dice.id), "This group of dice", (dice.count, dice.sides))
    yield from unknown(("edge",), "The edge", [check.edge])
    yield from unknown(("kept",), "The number kept", [check.kept] * (check.keep != "all"))
    yield from unknown(("count",), "The face to count", [check.count and check.count.face])
    yield from unknown(("bonus",), "The bonus", check.bonus)
    yield from unknown(("cap",), "The highest total", [check.cap])
    if not check.results:
        yield Problem((*here, "results"), f"{check} has no results yet.", True)
    groups = {"", "kept", *(dice.id for dice in check.dice)}
    for kind, results in (("results", check.results), ("flags", check.flags)):
        for each in results:
            looks = [when.faces for when in each.when if when.faces]
            faces = [f.face for f in looks if f.test not in ("match", "highest")]
            ends = [end for when in each.when for end in (when.low, when.high)]
            amounts = [effect.amount for effect in each.effects if effect.does != "table"]
            yield from unknown((kind, each.id), str(each), [*ends, *faces])
            yield from unknown((kind, each.id), str(each), amounts, d.TOTAL)
            if any(look.of not in groups for look in looks):
                yield Problem(
                    (*here, kind, each.id), f"{each} looks at dice that are not rolled.", True
                )


def _check(game: d.Description, check: d.Check) -> Iterator[Problem]:
    here, taken = ("checks", check.id), set[str]()
    yield from _names(check.inputs, (*here, "inputs"))
    for input in check.inputs:
        place, parts = (*here, "inputs", input.id), source_parts(game, input)
        if input.source != "hero":
            yield from _range(input, place)
        if input.source != "asked" and len(parts) < max(1, len(input.among)):
            whose = "a foe's" if input.source == "foe" else "the"
            yield Problem(place, f"{input} comes from something that is not on {whose} sheet.")
    for kind, results in (("results", check.results), ("flags", check.flags)):
        yield from _names(results, (*here, kind), taken)
        for each in results:
            for text in filter(None, (_effect(game, effect) for effect in each.effects)):
                yield Problem((*here, kind, each.id), f"{each} {text}.")
    priced: list[tuple[str, Sequence[d.Chip | d.Reroll]]] = [
        ("chips", check.chips),
        ("rerolls", check.rerolls),
    ]
    for kind, offers in priced:
        yield from _names(offers, (*here, kind))
        for offer in offers:
            if offer.cost and not track_or_counter(game, offer.cost.of):
                text = f"{offer} costs a track or a counter that is not on the sheet."
                yield Problem((*here, kind, offer.id), text)
    for reroll in check.rerolls:
        if not {*reroll.after} <= {result.id for result in check.results}:
            yield Problem(
                (*here, "rerolls", reroll.id),
                f"{reroll} follows a result that this check does not have.",
            )


def _effect(game: d.Description, effect: d.Effect) -> str:
    match effect.does:
        case "table" if all(table.id != effect.of for table in game.tables):
            return "rolls on a table that this game does not have"
        case "add" | "take" if not track_or_counter(game, effect.of):
            return "changes a track or a counter that is not on the sheet"
        case "hurt" if not game.harm:
            return "hurts the hero, who has no track for harm"
        case "harm" if game.foes and not game.foes.harm:
            return "harms the foe, who has no track for harm"
    return ""
