"""An input is a number that a check reads from a sheet or asks for. This module edits them."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any, NamedTuple

from sixfold.app.builder.context import BuilderContext
from sixfold.custom import Description, new_id
from sixfold.custom.description import Check, Input, Ref, Sheet, Stat
from sixfold.custom.inputs import sheet_for

_SOURCES = {"hero": "The hero's sheet", "foe": "The foe's sheet", "asked": "Asked for each roll"}


class PossibleInput(NamedTuple):
    """A `PossibleInput` is one that a check could be given, with the words that offer it."""

    description: str
    input: Input


def inputs_used_in(node: Any) -> Iterator[str]:
    """Yield the id of the input of every amount within a part."""
    if isinstance(node, Ref):
        yield node.input
    elif isinstance(node, list):
        for item in node:
            yield from inputs_used_in(item)
    elif is_dataclass(node):
        for value in vars(node).values():
            yield from inputs_used_in(value)


def drop_unused_inputs(before: Check, check: Check) -> None:
    """Remove each input whose last use has just gone, or the player would be asked in vain."""
    unused = {*inputs_used_in(before)} - {*inputs_used_in(check)}
    check.inputs = [each for each in check.inputs if each.id not in unused]


def possible_inputs(game: Description, check: Check) -> dict[str, PossibleInput]:
    """Return the inputs that the check could have and has not, by the keys of their options."""
    found = {}
    sheets: dict[Any, Sheet] = {"hero": game.sheet}
    if game.foes:
        sheets["foe"] = game.foes.sheet
    taken = [(each.source, each.among) for each in check.inputs]
    if game.sheet.stats and ("hero", []) not in taken:
        found["any stat"] = PossibleInput("any stat", Input(id="", name="Stat"))
    for source, sheet in sheets.items():
        for id, part in sheet.numbers.items():
            if (source, [id]) in taken:
                continue
            new = Input(id="", name=part.name, source=source, among=[id])
            if isinstance(part, Stat):
                new.low, new.high, new.start = part.low, part.high, part.start
            description = f"the foe's {part}" if source == "foe" else str(part)
            found[f"{source} {id}"] = PossibleInput(description, new)
    asked = Input(id="", name="Number", source="asked", start=1)
    found["asked"] = PossibleInput("a number to ask for", asked)
    return found


def add_input(builder: BuilderContext, new: Input, times: int = 1, *, opens: bool = True) -> Ref:
    """Give the page's check a new input, and return an amount that uses it.

    One that is asked for needs a name, so its page is opened, unless `opens` is false.
    """
    check = builder.check
    taken = {each.name for each in check.inputs}
    names = [new.name, *(f"{new.name[:57]} {number}" for number in range(2, 11))]
    new.id, new.name = new_id(), next(name for name in names if name not in taken)
    if new.source == "asked":
        builder.add(check, "inputs", new)
        if opens:
            builder.open_new("checks", check.id, "inputs", new.id)
    else:
        # The first input is the one that is charted, so those from a sheet go first.
        asked = (n for n, each in enumerate(check.inputs) if each.source == "asked")
        builder.add(check, "inputs", new, at=next(asked, None))
    return Ref(input=new.id, times=times)


def input_page(builder: BuilderContext, input: Input) -> None:
    form, game = builder.form, builder.game
    builder.heading(input, f"A number in {builder.check}")
    sources: dict[Any, str] = dict(_SOURCES)
    if not game.foes and input.source != "foe":
        del sources["foe"]
    with form.section():
        source = form.choice("source", "It comes from", sources, input.source)
        if source != input.source:
            input.source, input.among = source, []
        if input.source != "asked":
            sheet = sheet_for(game, input)
            numbers = sheet.numbers.values() if sheet else ()
            label = "The player picks one of"
            input.among = builder.pick_parts("among", label, numbers, input.among)
            if not input.among:
                form.say("With none marked, the player picks any stat.")
    if input.source != "hero":
        with form.section("With no foe targeted, it is asked" if input.source == "foe" else ""):
            range_fields(builder, input, "Usually")
    if input.id not in inputs_used_in(builder.check):
        form.say("Nothing in the check uses this number.")
    builder.part_buttons(input)


def range_fields(builder: BuilderContext, part: Input | Stat, start_label: str) -> None:
    """Draw a part's lowest, highest and start. When one is changed, the others move to fit it."""
    for field, label in (("low", "Lowest"), ("high", "Highest"), ("start", start_label)):
        builder.number_field(part, field, label)
        if field in builder.form.values:
            value = getattr(part, field)
            part.low, part.high = min(part.low, value), max(part.high, value)
            part.start = max(part.low, min(part.start, part.high))
