"""An amount in a check is a fixed number or comes from an input. This module edits one."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from sixfold.app.builder.context import REMOVED, BuilderContext
from sixfold.app.builder.inputs import add_input, possible_inputs
from sixfold.app.builder.wording import input_words
from sixfold.custom.description import LARGEST_NUMBER, TOTAL, Amount, Check, Input, Ref, find_part
from sixfold.custom.wording import amount_words
from sixfold.ui.actions import Open
from sixfold.ui.widgets import Listing

# The page of an amount takes its title from the field that holds the amount.
_TITLES = {
    "count": "How many dice",
    "sides": "The die's sides",
    "edge": "The edge",
    "kept": "How many are kept",
    "face": "The face",
    "bonus": "The bonus",
    "cap": "The highest total",
    "low": "The lowest total",
    "high": "The highest total",
    "amount": "How much",
}


def amount_pill(
    builder: BuilderContext,
    key: str,
    label: str,
    value: Amount | None,
    *,
    numbers: Iterable[int],
    below: Iterable[str],
    words: Callable[[Check, Amount], str] = amount_words,
    prefix: str = "",
    none: str = "",
    can_subtract: bool = False,
    can_use_total: bool = False,
) -> Any:
    """Draw a pill that offers numbers, inputs and new inputs, and return the amount chosen.

    Args:
        numbers: These fixed numbers are offered.
        below: This path leads to the amount's own page, which "Something else…" opens.
        words: This writes each option, after the `prefix`.
        none: If this is given, it is the label of an option for which None is returned.
        can_subtract: Each input is offered with a minus too.
        can_use_total: The roll's total is offered like an input.
    """
    check = builder.check
    signs = (1, -1) if can_subtract else (1,)
    fixed = sorted({*numbers, value} if isinstance(value, int) else numbers)
    ids = [each.id for each in check.inputs]
    if can_use_total:
        ids.append(TOTAL)
    refs = [Ref(input=id, times=sign) for sign in signs for id in ids]
    if isinstance(value, Ref):
        refs.append(value)
    amounts: dict[str, Amount] = {str(number): number for number in fixed}
    amounts |= {_option_key(ref): ref for ref in refs}

    options = {"none": none} if none else {}
    options |= {option: prefix + words(check, amount) for option, amount in amounts.items()}
    new_inputs: dict[str, tuple[Input, int]] = {}
    possible = possible_inputs(builder.game, check)
    for sign in signs:
        for name, (description, new) in possible.items():
            # The check lacks this input, so its words are written with a stand-in that has it.
            stand_in = Check(id="", inputs=[Input(id="", name=description)])
            options[f"{name} {sign}"] = prefix + words(stand_in, Ref(input="", times=sign))
            new_inputs[f"{name} {sign}"] = new, sign
    options["other"] = "Something else…"

    chosen = builder.pill(key, label, options, _option_key(value))
    if chosen == "other":
        builder.view.then(builder.open_below(*below))
        return fixed[len(fixed) // 2] if value is None else value
    if chosen in new_inputs:
        return add_input(builder, *new_inputs[chosen])
    return amounts.get(chosen)


def _option_key(amount: Amount | None) -> str:
    if isinstance(amount, Ref):
        return f"{amount.input} {amount.times} {amount.over} {amount.plus}"
    return "none" if amount is None else str(amount)


def shifted(amount: Amount, by: int) -> Amount:
    """Return the amount with a number added."""
    return amount + by if isinstance(amount, int) else replace(amount, plus=amount.plus + by)


def is_amount(builder: BuilderContext) -> bool:
    """Return whether the page's path leads to an amount, and not to some other number."""
    owner = builder.nodes[-2]
    if isinstance(owner, list):
        return builder.path[-2] == "bonus"
    if not is_dataclass(owner):
        return False
    types = {field.name: field.type for field in fields(owner)}
    return types.get(builder.path[-1]) in (Amount, Amount | None)


def amount_page(builder: BuilderContext, amount: Amount) -> None:
    """Draw the page on which an amount can be any number, or an input with arithmetic."""
    form, check = builder.form, builder.check
    owner, step = builder.nodes[-2], builder.path[-1]
    field = builder.path[-2] if isinstance(owner, list) else step
    builder.heading(_TITLES[field], f"In {check}")
    input_id = amount.input if isinstance(amount, Ref) else ""
    with form.section():
        amount = _choose_source(builder, amount, can_use_total=field == "amount")
        if isinstance(amount, int):
            amount = form.number("number", "Number", amount, -LARGEST_NUMBER, LARGEST_NUMBER)
        else:
            builder.number_field(amount, "times", "Multiplied by")
            builder.number_field(amount, "over", "Divided by, rounding down")
            builder.number_field(amount, "plus", "Plus")
            form.say(amount_words(check, amount))
    if isinstance(owner, list):
        owner[int(step)] = amount
    else:
        setattr(owner, step, amount)
    if input := find_part(check.inputs, input_id):
        its_page = Open(builder.page_at("checks", check.id, "inputs", input.id))
        form.add(Listing(str(input), input_words(builder.game, input), its_page))


def _choose_source(builder: BuilderContext, amount: Amount, *, can_use_total: bool) -> Amount:
    """Draw the choice of where an amount comes from, and return the amount as that leaves it."""
    current = amount.input if isinstance(amount, Ref) else ""
    possible = possible_inputs(builder.game, builder.check)
    options = {"": "a fixed number"} | {each.id: str(each) for each in builder.check.inputs}
    if can_use_total:
        options[TOTAL] = "the roll's total"
    options |= {name: each.description for name, each in possible.items()}
    options.setdefault(current, REMOVED)
    chosen = builder.form.choice("from", "It is", options, current, look="menu")
    if chosen in possible:
        return add_input(builder, possible[chosen].input)
    if chosen == current:
        return amount
    return Ref(input=chosen) if chosen else 1
