"""This module writes the one line that sums up each part of a game in the builder's lists."""

from sixfold.custom import description as d
from sixfold.custom.inputs import source_parts
from sixfold.custom.wording import boost_words, effect_words, formula, value_words
from sixfold.words import counted, dotted


def results_words(check: d.Check) -> str:
    return " / ".join(map(str, check.results))


def check_words(check: d.Check) -> str:
    return dotted(formula(check), results_words(check))


def effects_words(game: d.Description, check: d.Check, result: d.Result) -> str:
    return dotted(*(effect_words(game, check, effect) for effect in result.effects))


def input_words(game: d.Description, part: d.Input) -> str:
    if names := " or ".join(map(str, source_parts(game, part))):
        return f"The {part.source}'s {names}"
    return (
        f"Asked for each roll, from {value_words(part, part.low)} to {value_words(part, part.high)}"
    )


def sheet_words(sheet: d.Sheet) -> str:
    return ", ".join(map(str, (*sheet.numbers.values(), *sheet.lists)))


def part_words(part: d.Stat | d.Track | d.Counter | d.List) -> str:
    match part:
        case d.Stat():
            return f"From {value_words(part, part.low)} to {value_words(part, part.high)}"
        case d.Track():
            way = "Runs out" if part.starts == "full" else "Fills up"
            return dotted(counted(part.size, "box", "boxes"), way, part.ending)
        case d.Counter():
            return f"Starts at {part.start}"
    return f"Tags that give {boost_words(part.gives)}" if part.gives else "Lines of text"
