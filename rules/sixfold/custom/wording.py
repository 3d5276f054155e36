"""Blocks in the table's words, for the builder, the dock and the rules page."""

from sixfold.custom import description as d
from sixfold.custom.resolved_check import Values, number_of, seating
from sixfold.words import counted, listed, signed

MISSING = "(missing)"

_SHARES = {2: "half", 3: "a third of", 4: "a quarter of", 5: "a fifth of", 10: "a tenth of"}


def _name(parts: list[d.Part], id: str) -> str:
    return next((str(part) for part in parts if part.id == id), MISSING)


def amount_words(check: d.Check, amount: d.Amount, values: Values | None = None) -> str:
    """With `values`, as the number that it comes to."""
    if isinstance(amount, int) or values is not None:
        return str(number_of(amount, values or {})).replace("-", "−")
    name = _name([*check.inputs, d.Part(id=d.TOTAL, name="the total")], amount.input)
    if abs(amount.times) != 1:
        name = f"{abs(amount.times)} × {name}"
    if amount.over > 1:
        name = (
            f"{_SHARES[amount.over]} {name}"
            if amount.over in _SHARES
            else f"{name} ÷ {amount.over}"
        )
    plus = f" {'+' if amount.plus > 0 else '−'} {abs(amount.plus)}" * bool(amount.plus)
    return "−" * (amount.times < 0) + name + plus


def dice_words(check: d.Check, dice: d.Dice, values: Values | None = None, more: int = 0) -> str:
    count, sides = (amount_words(check, each, values) for each in (dice.count, dice.sides))
    if values is not None:
        count = str(max(0, number_of(dice.count, values) + more))
    die = "dF" if dice.fudge else f"d{sides}" if sides.isdigit() else f"d({sides})"
    count = "" if count == "1" else count if count.isdigit() else f"{count} "
    return f"{count}{die}{'!' * (dice.explodes and not dice.fudge)}"


def _passing(check: d.Check, test: d.Passing | d.Faces, values: Values | None = None) -> str:
    face = amount_words(check, test.face, values)
    return face + {"at-least": " or more", "at-most": " or less", "exactly": ""}[test.compare]


def formula(check: d.Check, values: Values | None = None, boost: d.Boost | None = None) -> str:
    """As "2d6 + Stat" or, with `values`, "2d6 + 1"."""
    boost, (own, *others) = boost or d.Boost(), seating(check)
    groups = [dice_words(check, dice, values, 0 if n else boost.dice) for n, dice in enumerate(own)]
    words = listed(group for group in groups if not group.startswith("0"))
    if not words:
        words = "The worse of two dice" if own and check.empty == "worse-of-two" else "No dice"
    elif check.keep != "all":
        kept = amount_words(check, check.kept, values)
        words = f"{check.keep.title()} {f'{kept} ' * (kept != '1')}of {words}"
    if check.count:
        words += f", counting each {_passing(check, check.count, values)}"
    terms = [
        "−" * (dice.role == "subtract") + dice_words(check, dice, values)
        for (dice,) in others
        if dice.role in ("add", "subtract")
    ]
    terms += [amount_words(check, each, values) for each in (*check.bonus, boost.bonus)]
    words += "".join(f" − {t[1:]}" if t[0] == "−" else f" + {t}" for t in terms if t != "0")
    if check.cap is not None:
        words += f", at most {amount_words(check, check.cap, values)}"
    links = {"oppose": "against", "beat": "to beat each of", "watch": "watching"}
    for (dice,) in others:
        words += (
            f", {links[dice.role]} {dice_words(check, dice, values)}" if dice.role in links else ""
        )
    if values is not None and (edge := number_of(check.edge, values) + boost.edge):
        words += f", edge {signed(edge)}"
    return words


def faces_words(check: d.Check, faces: d.Faces) -> str:
    groups = {dice.id: dice.name.strip() or dice_words(check, dice) for dice in check.dice}
    scope = {"": "", "kept": " of those kept"}.get(faces.of, f" of {groups.get(faces.of, MISSING)}")
    if faces.test == "match":
        return f"{max(2, faces.count)} dice{scope} match"
    if faces.test == "highest":
        return f"a die{scope} is among the highest"
    one = faces.test == "none" or (faces.test == "some" and faces.count == 1)
    some = "a die" if one else f"{faces.count} dice"
    which = {"all": "all dice", "most": "most dice", "none": "no die"}.get(faces.test, some)
    return f"{which}{scope} {'shows' if one else 'show'} {_passing(check, faces)}"


def when_words(check: d.Check, when: d.When) -> str:
    low, high = ("" if end is None else amount_words(check, end) for end in (when.low, when.high))
    band = f"{low} or more" if low else f"{high} or less" if high else ""
    if low and high:
        band = low if low == high else f"{low} to {high}"
    faces = faces_words(check, when.faces) if when.faces else ""
    return ", and ".join(filter(None, (band, faces))) or "the rest"


def result_words(check: d.Check, result: d.Result) -> str:
    return ", or ".join(when_words(check, when) for when in result.when) or "never"


def effect_words(game: d.Description, check: d.Check, effect: d.Effect) -> str:
    if effect.does == "table":
        return f"Rolls on {_name([*game.tables], effect.of)}"
    amount = amount_words(check, effect.amount)
    if effect.die:
        amount = f"d{effect.die}" + f" + {amount}".replace("+ −", "− ") * (amount != "0")
    what = _name([*game.sheet.tracks, *game.sheet.counters], effect.of)
    to = "" if amount.isdigit() else {"add": "to "}.get(effect.does, "from ")
    return {
        "add": f"Adds {amount} {to}{what}",
        "take": f"Takes {amount} {to}{what}",
        "harm": f"Harms the foe by {amount}",
        "hurt": f"Hurts the hero by {amount}",
    }[effect.does]


def boost_words(boost: d.Boost) -> str:
    more = "more" if boost.dice > 0 else "fewer"
    parts = [
        counted(abs(boost.dice), f"{more} die", f"{more} dice") * bool(boost.dice),
        signed(boost.bonus) * bool(boost.bonus),
        f"edge {signed(boost.edge)}" * bool(boost.edge),
    ]
    return listed(filter(None, parts)) or "nothing"


def cost_words(game: d.Description, cost: d.Cost | None) -> str:
    if cost is None:
        return "free"
    return f"costs {cost.amount} {_name([*game.sheet.tracks, *game.sheet.counters], cost.of)}"


def chip_words(game: d.Description, chip: d.Chip) -> str:
    return f"{chip}: {boost_words(chip.gives)}, {cost_words(game, chip.cost)}"


def reroll_words(game: d.Description, check: d.Check, reroll: d.Reroll) -> str:
    after = " or ".join(_name([*check.results], id) for id in reroll.after)
    return f"{reroll}: roll again{f' after {after}' * bool(after)}, {cost_words(game, reroll.cost)}"


def value_words(part: object, value: int) -> str:
    """As the sheet writes it."""
    look = part.look if isinstance(part, d.Stat) else "number"
    return {"bonus": signed(value), "die": f"d{value}"}.get(look, str(value).replace("-", "−"))
