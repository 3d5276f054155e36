"""A number in a check: fixed, or from a sheet, or asked for. And the inputs that this makes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from sixfold.app.builder.context import GONE, Bench
from sixfold.app.builder.wording import input_words
from sixfold.custom import Description, new_id
from sixfold.custom.description import LARGEST_NUMBER, TOTAL, Amount, Check, Input, Ref, Sheet, Stat
from sixfold.custom.wording import amount_words
from sixfold.ui.actions import Open
from sixfold.ui.widgets import Listing

OTHER = "Something else…"
# What the page of one number is called, by the field that holds it.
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
_SOURCES = {"hero": "The hero's sheet", "foe": "The foe's sheet", "asked": "Asked for each roll"}


def refs_in(node: Any) -> Iterator[Ref]:
    if isinstance(node, Ref):
        yield node
    elif isinstance(node, list) or hasattr(node, "__dataclass_fields__"):
        for each in node if isinstance(node, list) else vars(node).values():
            yield from refs_in(each)


def drop_unused_inputs(before: Check, check: Check) -> None:
    """An input goes with its last use, or the player would be asked for it in vain."""
    unused = {ref.input for ref in refs_in(before)} - {ref.input for ref in refs_in(check)}
    check.inputs = [each for each in check.inputs if each.id not in unused]


def new_inputs(game: Description, check: Check) -> dict[str, tuple[str, Input]]:
    """Those that the check could have and has not, each with its words in a list of options."""
    found: dict[str, tuple[str, Input]] = {}
    sheets: dict[Any, Sheet] = {
        "hero": game.sheet,
        "foe": game.foes.sheet if game.foes else Sheet(),
    }
    taken = [(each.source, each.among) for each in check.inputs]
    if game.sheet.stats and ("hero", []) not in taken:
        found["any stat"] = "any stat", Input(id="", name="Stat")
    for source, sheet in sheets.items():
        for id, part in sheet.numbers.items():
            if (source, [id]) not in taken:
                new = Input(id="", name=part.name, source=source, among=[id])
                if isinstance(part, Stat):
                    new.low, new.high, new.start = part.low, part.high, part.start
                found[f"{source} {id}"] = f"the foe's {part}" if source == "foe" else str(part), new
    found["asked"] = "a number to ask for", Input(id="", name="Number", source="asked", start=1)
    return found


def take_input(bench: Bench, new: Input, times: int = 1, *, opens: bool = True) -> Ref:
    check, name, names = bench.check, new.name, {each.name for each in bench.check.inputs}
    new.id = new_id()
    new.name = next(
        n for n in (name, *(f"{name[:57]} {k}" for k in range(2, 11))) if n not in names
    )
    # The first is the one that is charted, so those from a sheet go before those asked for.
    asked = (n for n, each in enumerate(check.inputs) if each.source == "asked")
    bench.add(check, "inputs", new, None if new.source == "asked" else next(asked, None))
    if new.source == "asked" and opens:  # It needs a name.
        bench.open_new("checks", check.id, "inputs", new.id)
    return Ref(input=new.id, times=times)


def amount_pill(
    bench: Bench,
    key: str,
    label: str,
    below: Iterable[str],
    value: Any,
    say: Callable[[str], str],
    numbers: Iterable[int],
    *,
    none: str = "",
    signs: tuple[int, ...] = (1,),
    total: bool = False,
) -> Any:
    """Gives an amount, or None if `none` names that option. `below` leads to its own page."""
    check, fresh = bench.check, new_inputs(bench.game, bench.check)
    fixed = sorted({*numbers, *[value] * isinstance(value, int)})
    ids = [*(each.id for each in check.inputs), *[TOTAL] * total]
    refs = [Ref(input=id, times=times) for times in signs for id in ids]
    refs += [value] if isinstance(value, Ref) and value not in refs else []
    amounts: dict[str, Amount | None] = {"none": None} if none else {}
    amounts |= {str(number): number for number in fixed}
    amounts |= {f"{ref.input} {ref.times} {ref.over} {ref.plus}": ref for ref in refs}
    options = {k: none if a is None else say(amount_words(check, a)) for k, a in amounts.items()}
    new = {f"{name} {times}": (*fresh[name], times) for times in signs for name in fresh}
    options |= {name: say("−" * (times < 0) + words) for name, (words, _, times) in new.items()}
    options["other"] = OTHER
    now = next(name for name, amount in amounts.items() if amount == value)
    chosen = bench.pill(key, label, options, now)
    if chosen == "other":
        bench.view.then(bench.into(*below))
        return fixed[len(fixed) // 2] if value is None else value
    return take_input(bench, *new[chosen][1:]) if chosen in new else amounts[chosen]


def shifted(amount: Amount, by: int) -> Amount:
    return amount + by if isinstance(amount, int) else replace(amount, plus=amount.plus + by)


def amount_page(bench: Bench, amount: Amount) -> None:
    form, check, holder, step = bench.form, bench.check, bench.trail[-2], bench.path[-1]
    field = bench.path[-2] if isinstance(holder, list) else step
    bench.head(_TITLES[field], f"In {check}")
    fresh, now = new_inputs(bench.game, check), amount.input if isinstance(amount, Ref) else ""
    options = {"": "a fixed number"} | {each.id: str(each) for each in check.inputs}
    options |= {TOTAL: "the roll's total"} if field == "amount" else {}
    options |= {name: words for name, (words, _) in fresh.items()}
    options.setdefault(now, GONE)
    with form.section():
        chosen = form.choice("from", "It is", options, now, look="menu")
        if chosen in fresh:
            amount = take_input(bench, fresh[chosen][1])
        elif chosen != now:
            amount = Ref(input=chosen) if chosen else 1
        if isinstance(amount, int):
            amount = form.number("number", "Number", amount, -LARGEST_NUMBER, LARGEST_NUMBER)
        else:
            bench.number(amount, "times", "Multiplied by")
            bench.number(amount, "over", "Divided by, rounding down")
            bench.number(amount, "plus", "Plus")
            form.say(amount_words(check, amount))
    if isinstance(holder, list):
        holder[int(step)] = amount
    else:
        setattr(holder, step, amount)
    for each in check.inputs:
        if each.id == now:
            its_page = Open(bench.page_at("checks", check.id, "inputs", each.id))
            form.add(Listing(str(each), input_words(bench.game, each), its_page))


def is_amount(bench: Bench) -> bool:
    path, owner = bench.path, bench.trail[-2]
    if path[-2:-1] == ["bonus"]:
        return isinstance(owner, list)
    field = getattr(owner, "__dataclass_fields__", {}).get(path[-1])
    return bool(field and field.type in (Amount, Amount | None))


def input_page(bench: Bench, part: Input) -> None:
    form, game = bench.form, bench.game
    bench.head(part, f"A number in {bench.check}")
    sources = {k: v for k, v in _SOURCES.items() if k != "foe" or game.foes or part.source == k}
    with form.section():
        source: Any = form.choice("source", "It comes from", sources, part.source)
        if source != part.source:
            part.source, part.among = source, []
        if part.source != "asked":
            sheet = game.sheet if part.source == "hero" else game.foes and game.foes.sheet
            numbers = sheet.numbers.values() if sheet else ()
            part.among = bench.picks("among", "The player picks one of", numbers, part.among)
            if not part.among:
                form.say("With none marked, the player picks any stat.")
    if part.source != "hero":
        with form.section("With no foe targeted, it is asked" if part.source == "foe" else ""):
            span_fields(bench, part, "Usually")
    if not any(ref.input == part.id for ref in refs_in(bench.check)):
        form.say("Nothing in the check uses this number.")
    bench.manage(part)


def span_fields(bench: Bench, part: Input | Stat, start: str) -> None:
    """The other two give way, so that no order of taps is a wrong one."""
    for field, label in (("low", "Lowest"), ("high", "Highest"), ("start", start)):
        bench.number(part, field, label)
        if field in bench.form.values:
            value = getattr(part, field)
            part.low, part.high = min(part.low, value), max(part.high, value)
            part.start = max(part.low, min(part.start, part.high))
