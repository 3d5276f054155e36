"""A hero against a foe, by the first check that can harm one."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product

from sixfold import engine
from sixfold.custom import description as d
from sixfold.custom.chances import odds_by, success
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.inputs import source_parts, value_range
from sixfold.custom.resolved_check import Rule, number_of, rule_of
from sixfold.custom.roll_odds import paid_readings
from sixfold.dice.chances import PREVIEW_BUDGET, REQUEST_ODDS
from sixfold.engine import Danger, Losses, Refusal
from sixfold.words import listed

MOST_CHOICES = 24
MOST_STEPS = 50_000
BUDGET = 4 * PREVIEW_BUDGET  # which leaves a request enough for the odds of the roll in hand

_Exchange = tuple[tuple[tuple[int, int], Fraction], ...]
_Blows = tuple[tuple[bool, int, int], ...]  # whether to the foe, the amount, and the die


@REQUEST_ODDS.limit(BUDGET)
def danger(
    game: d.Description, check: d.Check, _: object, hero: CustomCharacter, foe: CustomCharacter
) -> Danger:
    assert hero.HARM and foe.HARM
    values, chosen = _best_choice(game, check, hero, foe)
    exchange = _exchange(check, rule_of(check, values), values, hero.HARM)
    losses, left = dict(exchange), (hero.left(hero.HARM), foe.left(foe.HARM))
    win = engine.win_chance(_every_round, exchange, *left)
    assumes = (
        f"{hero} rolls {check}{f' with {listed(chosen)}' * bool(chosen)} until one is down, "
        "with today's numbers, and with no tags, chips, rerolls or healing."
    )
    return Danger(engine.hit_chance(losses), engine.hurt_chance(losses), win, assumes)


def _every_round(exchange: _Exchange, hero_left: int, foe_left: int) -> Losses:
    return dict(exchange)


def _best_choice(
    game: d.Description, check: d.Check, hero: CustomCharacter, foe: CustomCharacter
) -> tuple[dict[str, int], list[str]]:
    options = []
    for input in check.inputs:
        who, parts = foe if input.source == "foe" else hero, source_parts(game, input)
        named = {who.number(part): str(part) * (len(parts) > 1) for part in reversed(parts)}
        options.append([*named.items()] or [(value_range(input).usual, "")])

    def values(choice: tuple[tuple[int, str], ...]) -> dict[str, int]:
        return {input.id: value for input, (value, _) in zip(check.inputs, choice, strict=True)}

    choices = islice(product(*options), MOST_CHOICES)
    best = max(choices, key=lambda c: success(check, odds_by(check, rule_of(check, values(c)))))
    return values(best), [name for _, name in best if name]


def _exchange(check: d.Check, rule: Rule, values: dict[str, int], harm: d.Track) -> _Exchange:
    costly = "take" if harm.starts == "full" else "add"
    found, blows = paid_readings(rule), Counter[_Blows]()
    for reading, ways in found.items():
        result, flags = rule.outcome(reading)
        named = [
            *([] if result is None else [check.results[result]]),
            *(check.flags[n] for n in flags),
        ]
        known = {d.TOTAL: reading.total} | values
        key = tuple(
            (effect.does == "harm", number_of(effect.amount, known), effect.die)
            for each in named
            for effect in each.effects
            if effect.does in ("harm", "hurt") or (effect.does, effect.of) == (costly, harm.id)
        )
        blows[key] += ways
    return _losses(tuple(blows.items()))


@lru_cache(maxsize=32)
def _losses(blows: tuple[tuple[_Blows, int], ...]) -> _Exchange:
    losses: dict[tuple[int, int], Fraction] = {}
    whole, steps = sum(ways for _, ways in blows), 0
    for each, ways in blows:
        sums = Counter({(0, 0): 1})
        for to_foe, amount, die in each:
            if (steps := steps + len(sums) * die) > MOST_STEPS:
                raise Refusal("This check rolls too many dice of harm to work the fight out.")
            before, sums = sums, Counter()
            for ((taken, dealt), count), face in product(before.items(), range(1, die + 1) or [0]):
                harm = max(0, amount + face)
                sums[(taken, dealt + harm) if to_foe else (taken + harm, dealt)] += count
        throws = sums.total()
        for loss, count in sums.items():
            losses[loss] = losses.get(loss, 0) + Fraction(ways * count, whole * throws)
    return tuple(losses.items())
