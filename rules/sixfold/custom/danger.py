"""This module works out how a hero would fare against a foe, by rolling one check each round."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from sixfold import engine
from sixfold.custom import description as d
from sixfold.custom.chances import resolved_odds, success
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.inputs import source_parts, value_range
from sixfold.custom.resolved_check import amount_value, resolve_check
from sixfold.custom.roll_odds import weights_within_budget
from sixfold.dice.chances import PREVIEW_BUDGET, REQUEST_ODDS
from sixfold.engine import Danger, Losses, Refusal
from sixfold.words import listed

MOST_CHOICES = 24
MOST_STEPS = 50_000
BUDGET = 4 * PREVIEW_BUDGET  # This leaves a request enough for the odds of the roll in the dock.

# These are the items of `Losses`, as a tuple that a cache can take for a key.
_FrozenLosses = tuple[tuple[tuple[int, int], Fraction], ...]


class _HarmEffect(NamedTuple):
    to_foe: bool
    amount: int
    die: int  # This is the number of its sides, or 0 if none is rolled.


@REQUEST_ODDS.limit(BUDGET)
def danger(
    game: d.Description,
    check: d.Check,
    settings: object,
    hero: CustomCharacter,
    foe: CustomCharacter,
) -> Danger:
    """Return the hero's chances to hit, to be hurt and to win, with their best stats."""
    assert hero.HARM and foe.HARM
    values, chosen = _best_choice(game, check, hero, foe)
    losses = _losses_in_a_round(check, values, hero.HARM)
    win = engine.win_chance(_every_round, losses, hero.left(hero.HARM), foe.left(foe.HARM))
    rolled = f"{check} with {listed(chosen)}" if chosen else str(check)
    assumes = (
        f"{hero} rolls {rolled} until one is down, "
        "with today's numbers, and with no tags, chips, rerolls or healing."
    )
    return Danger(engine.hit_chance(dict(losses)), engine.hurt_chance(dict(losses)), win, assumes)


def _every_round(losses: _FrozenLosses, hero_left: int, foe_left: int) -> Losses:
    """Return the losses of a round, which do not depend on what either side has left."""
    return dict(losses)


def _best_choice(
    game: d.Description, check: d.Check, hero: CustomCharacter, foe: CustomCharacter
) -> tuple[dict[str, int], list[str]]:
    """Return the inputs that are likeliest to succeed, and the names of the parts to pick."""
    options = {
        input.id: _input_options(game, input, foe if input.source == "foe" else hero)
        for input in check.inputs
    }
    combinations = islice(product(*options.values()), MOST_CHOICES)
    best = max(
        (dict(zip(options, values, strict=True)) for values in combinations),
        key=lambda values: success(check, resolved_odds(check, resolve_check(check, values))),
    )
    names = (options[id][value] for id, value in best.items())
    return best, [name for name in names if name]


def _input_options(game: d.Description, input: d.Input, who: CustomCharacter) -> dict[int, str]:
    """Return each value that an input could have, with its part's name if there is a choice."""
    parts = source_parts(game, input)
    if not parts:
        return {value_range(input).usual: ""}
    if len(parts) == 1:
        return {who.number(parts[0]): ""}
    return {who.number(part): str(part) for part in reversed(parts)}


def _losses_in_a_round(check: d.Check, values: dict[str, int], harm: d.Track) -> _FrozenLosses:
    """Return the chance of each pair of harm taken and harm dealt, in one roll of the check."""
    resolved = resolve_check(check, values)
    weights = Counter[tuple[_HarmEffect, ...]]()
    for summary, ways in weights_within_budget(resolved).items():
        result, flags = resolved.outcome(summary)
        outcome = [] if result is None else [check.results[result]]
        outcome += [check.flags[n] for n in flags]
        with_total = {d.TOTAL: summary.total} | values
        effects = tuple(
            _HarmEffect(effect.does == "harm", amount_value(effect.amount, with_total), effect.die)
            for each in outcome
            for effect in each.effects
            if _does_harm(effect, harm)
        )
        weights[effects] += ways
    return _roll_harm_dice(tuple(weights.items()))


def _does_harm(effect: d.Effect, harm: d.Track) -> bool:
    """Return whether an effect is a blow, or moves the hero's track for harm towards its end."""
    if effect.does in ("harm", "hurt"):
        return True
    return effect.of == harm.id and effect.does == ("take" if harm.starts == "full" else "add")


@lru_cache(maxsize=32)
def _roll_harm_dice(weights: tuple[tuple[tuple[_HarmEffect, ...], int], ...]) -> _FrozenLosses:
    """Return the losses, given the ways to each set of effects, over every fall of their dice."""
    losses: dict[tuple[int, int], Fraction] = {}
    every_way = sum(ways for _, ways in weights)
    steps = 0
    for effects, ways in weights:
        sums = Counter({(0, 0): 1})
        for effect in effects:
            steps += len(sums) * effect.die
            if steps > MOST_STEPS:
                raise Refusal("This check rolls too many dice of harm to work the fight out.")
            sums = _with_effect(sums, effect)
        throws = sums.total()
        for loss, count in sums.items():
            losses[loss] = losses.get(loss, 0) + Fraction(ways * count, every_way * throws)
    return tuple(losses.items())


def _with_effect(sums: Counter[tuple[int, int]], effect: _HarmEffect) -> Counter[tuple[int, int]]:
    faces = range(1, effect.die + 1) if effect.die else [0]
    after = Counter[tuple[int, int]]()
    for ((taken, dealt), ways), face in product(sums.items(), faces):
        harm = max(0, effect.amount + face)
        after[(taken, dealt + harm) if effect.to_foe else (taken + harm, dealt)] += ways
    return after
