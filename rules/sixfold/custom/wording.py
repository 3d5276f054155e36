"""This module puts the parts of a check into words, for the builder, the dock and the rules page.

A function that takes `values` writes numbers if it is given them, and else the names of inputs.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sixfold.custom import description as d
from sixfold.custom.resolved_check import InputValues, amount_value, dice_by_pool
from sixfold.words import counted, dotted, listed, signed

MISSING = "(missing)"

_FRACTIONS = {2: "half", 3: "a third of", 4: "a quarter of", 5: "a fifth of", 10: "a tenth of"}
_COMPARISONS = {"at-least": " or more", "at-most": " or less", "exactly": ""}
_ROLES = {"oppose": "against", "beat": "to beat each of", "watch": "watching"}
_THE_TOTAL = d.Part(id=d.TOTAL, name="the total")


def _name(parts: Iterable[d.Part], id: str) -> str:
    return str(d.find_part(parts, id) or MISSING)


def _track_or_counter_name(game: d.Description, id: str) -> str:
    return _name([*game.sheet.tracks, *game.sheet.counters], id)


def value_words(part: d.Part | None, value: int) -> str:
    """Return a value as the sheet writes it for this part: "3", "+1" or "d8"."""
    look = part.look if isinstance(part, d.Stat) else "number"
    if look == "bonus":
        return signed(value)
    if look == "die":
        return f"d{value}"
    return str(value).replace("-", "−")


def amount_words(check: d.Check, amount: d.Amount, values: InputValues | None = None) -> str:
    """Return an amount, as in "−2" or "half Stat + 1"."""
    if isinstance(amount, int) or values is not None:
        return str(amount_value(amount, values or {})).replace("-", "−")
    words = _name([*check.inputs, _THE_TOTAL], amount.input)
    if abs(amount.times) != 1:
        words = f"{abs(amount.times)} × {words}"
    if amount.over in _FRACTIONS:
        words = f"{_FRACTIONS[amount.over]} {words}"
    elif amount.over > 1:
        words = f"{words} ÷ {amount.over}"
    if amount.times < 0:
        words = f"−{words}"
    if amount.plus:
        words += f" {'+' if amount.plus > 0 else '−'} {abs(amount.plus)}"
    return words


def term_words(check: d.Check, amount: d.Amount, values: InputValues | None = None) -> str:
    """Return an amount as a term of a sum, as in "+ Stat" or "− 2"."""
    if isinstance(amount, d.Ref) and values is None:
        if amount.times < 0:
            return f"− {amount_words(check, replace(amount, times=-amount.times))}"
        return f"+ {amount_words(check, amount)}"
    number = amount_value(amount, values or {})
    return f"− {-number}" if number < 0 else f"+ {number}"


def die_words(check: d.Check, sides: d.Amount, values: InputValues | None = None) -> str:
    """Return a die with so many sides, as in "d6" or "d(Skill)"."""
    number, words = _known_value(sides, values), amount_words(check, sides, values)
    return f"d{words}" if number is not None and number >= 0 else f"d({words})"


def _known_value(amount: d.Amount, values: InputValues | None) -> int | None:
    """Return the amount as a number, or None if it is to be written with its input's name."""
    if isinstance(amount, d.Ref) and values is None:
        return None
    return amount_value(amount, values or {})


def _number_of_dice(dice: d.Dice, values: InputValues | None, more_dice: int) -> int | None:
    if values is None:
        return _known_value(dice.count, None)
    return max(0, amount_value(dice.count, values) + more_dice)


def dice_words(
    check: d.Check, dice: d.Dice, values: InputValues | None = None, more_dice: int = 0
) -> str:
    """Return a group of dice, as in "d20", "3d6!" or "Pool d10"."""
    die = die_words(check, dice.sides, values)
    if dice.fudge:
        die = "dF"
    elif dice.explodes:
        die += "!"
    number = _number_of_dice(dice, values, more_dice)
    if number is None or number < 0:
        return f"{amount_words(check, dice.count)} {die}"
    return die if number == 1 else f"{number}{die}"


def _passing_words(
    check: d.Check, test: d.Passing | d.Faces, values: InputValues | None = None
) -> str:
    return amount_words(check, test.face, values) + _COMPARISONS[test.compare]


def formula(check: d.Check, values: InputValues | None = None, boost: d.Boost | None = None) -> str:
    """Return a check's whole roll, as in "2d6 + Stat" or, with `values`, "2d6 + 1"."""
    boost = boost or d.Boost()
    own, *other_pools = dice_by_pool(check)
    others = [dice for (dice,) in other_pools]
    words = _own_dice_words(check, own, values, boost.dice)
    if check.count:
        words += f", counting each {_passing_words(check, check.count, values)}"
    words = " ".join([words, *_terms(check, others, values, boost.bonus)])
    if check.cap is not None:
        words += f", at most {amount_words(check, check.cap, values)}"
    for dice in others:
        if dice.role in _ROLES:
            words += f", {_ROLES[dice.role]} {dice_words(check, dice, values)}"
    if values is not None and (edge := amount_value(check.edge, values) + boost.edge):
        words += f", edge {signed(edge)}"
    return words


def _own_dice_words(
    check: d.Check, own: list[d.Dice], values: InputValues | None, boost_dice: int
) -> str:
    groups = []
    for dice in own:
        more_dice = boost_dice if dice is own[0] else 0
        if _number_of_dice(dice, values, more_dice) != 0:
            groups.append(dice_words(check, dice, values, more_dice))
    if not groups:
        return "The worse of two dice" if own and check.empty == "worse-of-two" else "No dice"
    if check.keep == "all":
        return listed(groups)
    kept = check.keep.title()
    if _known_value(check.kept, values) != 1:
        kept += f" {amount_words(check, check.kept, values)}"
    return f"{kept} of {listed(groups)}"


def _terms(
    check: d.Check, others: list[d.Dice], values: InputValues | None, boost_bonus: int
) -> Iterator[str]:
    """Yield the dice and the bonuses that are added or subtracted, each with its sign."""
    for dice in others:
        if dice.role in ("add", "subtract"):
            yield f"{'+' if dice.role == 'add' else '−'} {dice_words(check, dice, values)}"
    for amount in (*check.bonus, boost_bonus):
        if _known_value(amount, values) != 0:
            yield term_words(check, amount, values)


def faces_words(check: d.Check, faces: d.Faces) -> str:
    """Return a test of the faces, as in "2 dice match" or "no die shows 1"."""
    scope = _scope_words(check, faces.of)
    if faces.test == "match":
        return f"{max(2, faces.count)} dice{scope} match"
    if faces.test == "highest":
        return f"a die{scope} is among the highest"
    passing = _passing_words(check, faces)
    if faces.test == "none":
        return f"no die{scope} shows {passing}"
    if faces.test in ("all", "most"):
        return f"{faces.test} dice{scope} show {passing}"
    if faces.count == 1:
        return f"a die{scope} shows {passing}"
    return f"{faces.count} dice{scope} show {passing}"


def _scope_words(check: d.Check, of: str) -> str:
    if of == "":
        return ""
    if of == "kept":
        return " of those kept"
    if dice := d.find_part(check.dice, of):
        return f" of {dice.name.strip() or dice_words(check, dice)}"
    return f" of {MISSING}"


def when_words(check: d.Check, when: d.When) -> str:
    """Return one condition of a result, as in "7 to 9, and 2 dice match"."""
    low, high = ("" if end is None else amount_words(check, end) for end in (when.low, when.high))
    clauses = []
    if low and high:
        clauses.append(low if low == high else f"{low} to {high}")
    elif low:
        clauses.append(f"{low} or more")
    elif high:
        clauses.append(f"{high} or less")
    if when.faces:
        clauses.append(faces_words(check, when.faces))
    return ", and ".join(clauses) or "the rest"


def result_words(check: d.Check, result: d.Result) -> str:
    """Return all the conditions on which a result or a flag comes up."""
    return ", or ".join(when_words(check, when) for when in result.when) or "never"


def effect_words(game: d.Description, check: d.Check, effect: d.Effect) -> str:
    """Return what an effect does, as in "Takes 1 Strain" or "Harms the foe by d6 + 1"."""
    if effect.does == "table":
        return f"Rolls on {_name(game.tables, effect.of)}"
    if not effect.die:
        amount = amount_words(check, effect.amount)
    elif effect.amount == 0:
        amount = f"d{effect.die}"
    else:
        amount = f"d{effect.die} {term_words(check, effect.amount)}"
    if effect.does == "harm":
        return f"Harms the foe by {amount}"
    if effect.does == "hurt":
        return f"Hurts the hero by {amount}"
    verb, preposition = ("Adds", "to") if effect.does == "add" else ("Takes", "from")
    what = _track_or_counter_name(game, effect.of)
    if isinstance(effect.amount, int) and effect.amount >= 0 and not effect.die:
        return f"{verb} {amount} {what}"
    return f"{verb} {amount} {preposition} {what}"


def boost_words(boost: d.Boost) -> str:
    """Return what a chip or a tag gives, as in "1 more die and +2"."""
    parts = []
    if boost.dice:
        more = "more" if boost.dice > 0 else "fewer"
        parts.append(counted(abs(boost.dice), f"{more} die", f"{more} dice"))
    if boost.bonus:
        parts.append(signed(boost.bonus))
    if boost.edge:
        parts.append(f"edge {signed(boost.edge)}")
    return listed(parts) or "nothing"


def _price_words(game: d.Description, cost: d.Cost) -> str:
    return f"{cost.amount} {_track_or_counter_name(game, cost.of)}"


def with_price(game: d.Description, offer: d.Chip | d.Reroll) -> str:
    """Return the label of a chip or a reroll, as in "Push · 1 Strain"."""
    return dotted(str(offer), _price_words(game, offer.cost)) if offer.cost else str(offer)


def _cost_words(game: d.Description, cost: d.Cost | None) -> str:
    return f"costs {_price_words(game, cost)}" if cost else "free"


def chip_words(game: d.Description, chip: d.Chip) -> str:
    return f"{chip}: {boost_words(chip.gives)}, {_cost_words(game, chip.cost)}"


def reroll_words(game: d.Description, check: d.Check, reroll: d.Reroll) -> str:
    does = "roll again"
    if reroll.after:
        does += " after " + " or ".join(_name(check.results, id) for id in reroll.after)
    return f"{reroll}: {does}, {_cost_words(game, reroll.cost)}"
