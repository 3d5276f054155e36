"""Reads one pool of dice: its die, and the modifiers that follow."""

from dataclasses import replace

from sixfold.dice.expression import DIGIT_DICE, MAX_REROLLS, DieKind, Pool
from sixfold.dice.modifiers import (
    Change,
    Condition,
    Explode,
    Keep,
    Limit,
    Reroll,
    Rule,
    Tally,
    size,
)
from sixfold.dice.tokens import NotationError, Token, Tokens

MAX_SIDES = 1_000_000

RULES: dict[str, Rule] = {"kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl", "k": "kh", "d": "dl"}
_SIGNS = ("<", "<=", "=", ">=", ">")


def read_pool(tokens: Tokens, count: int) -> Pool:
    """From just after the "d"."""
    pool = Pool(count, _die(tokens))
    while True:
        if tokens.next.text in _SIGNS:
            pool = replace(pool, tally=_tally(tokens, pool))
        elif token := tokens.take(*RULES):
            if pool.keep:
                raise NotationError("dice can have only one keep or drop", token.position)
            pool = replace(pool, keep=read_keep(tokens, token, count, "die", "dice"))
        elif token := tokens.take("!", "r", "ro", "min", "max"):
            change = _change(tokens, token, pool)
            if pool.keep:
                pool = replace(pool, after=(*pool.after, change))
            else:
                pool = replace(pool, before=(*pool.before, change))
        else:
            return pool


def read_keep(tokens: Tokens, token: Token, count: int, one: str, many: str) -> Keep:
    # A bare "d" is more likely an unfinished second die than "drop one".
    numbered = tokens.next.is_number or token.text == "d"
    keep = Keep(RULES[token.text], tokens.number(f"how many {many} to drop") if numbered else 1)
    if not 1 <= keep.kept(count) <= count:
        verb = "keep" if token.text[0] == "k" else "drop"
        among = f"{count} {one if count == 1 else many}"
        raise NotationError(f"cannot {verb} {keep.chosen} of {among}", token.position)
    return keep


def with_edge(pool: Pool, edge: Token) -> Pool:
    """The die rolled twice, for "adv" or "dis"."""
    rule: Rule = "kh" if edge.text == "adv" else "kl"
    if pool.count > 1:
        dice = f"{pool.count}{pool.die}"
        raise NotationError(
            f"“{edge.typed}” needs a single die first, as in d20+5 {edge.text}. "
            f"To roll {dice} twice, write {{{dice}, {dice}}}{rule}1",
            edge.position,
        )
    return Pool(2, pool.die, pool.before + pool.after, Keep(rule, 1), (), pool.tally)


def usual_throws(pool: Pool) -> float:
    """About how many faces its modifiers could ask for, on average."""
    faces = pool.die.spans()
    changes = (each for each in pool.before + pool.after if not isinstance(each, Limit))
    runs = (
        1 if isinstance(each, Reroll) and each.once else size(faces) / size(each.on.misses(faces))
        for each in changes
    )
    return pool.count * sum(min(run, MAX_REROLLS) for run in runs)


def _die(tokens: Tokens) -> DieKind:
    if tokens.take("%"):
        return DieKind(1, 100)
    if tokens.take("f"):
        return DieKind(-1, 1)
    plain = tokens.take("(")
    position = tokens.next.position
    sides = tokens.number("the number of sides")
    if plain and not tokens.take(")"):
        raise tokens.expected("“)” after the number of sides")
    if not 1 <= sides <= MAX_SIDES:
        raise NotationError(f"a die has from 1 to {MAX_SIDES:,} sides", position)
    if sides in DIGIT_DICE and not plain:
        return DieKind(1, 6, digits=len(str(sides)))
    return DieKind(1, sides)


def _face(tokens: Tokens, example: str) -> int:
    sign = -1 if tokens.take("-") else 1
    return sign * tokens.number(f"a number, as in {example}")


def _condition(tokens: Tokens, example: str) -> Condition:
    sign = tokens.take(*_SIGNS)
    return Condition(sign.text if sign else "=", _face(tokens, example))


def _tally(tokens: Tokens, pool: Pool) -> Tally:
    if pool.tally:
        raise NotationError(
            "dice can be counted only once. For failures, write 5d10>=8f1", tokens.next.position
        )
    success = _condition(tokens, "5d10>=8")
    return Tally(success, _condition(tokens, "5d10>=8f1") if tokens.take("f") else None)


def _change(tokens: Tokens, token: Token, pool: Pool) -> Change:
    if token.text == "!":
        return _explode(tokens, token, pool)
    if token.text in ("min", "max"):
        return Limit(_face(tokens, f"4d6{token.text}3"), token.text == "min")
    reroll = Reroll(_condition(tokens, f"4d6{token.text}1"), token.text == "ro")
    if not reroll.once and not reroll.on.misses(pool.die.spans()):
        raise NotationError(
            f"every face of a {pool.die} would be rerolled, so it could never end. "
            f"Leave a face that stands, or reroll once with {pool.die}{replace(reroll, once=True)}",
            token.position,
        )
    return reroll


def _explode(tokens: Tokens, token: Token, pool: Pool) -> Explode:
    die, faces = pool.die, pool.die.spans()
    if pool.explosion:
        raise NotationError("these dice explode already", token.position)
    if die.digits > 1 or die.low < 0:
        raise NotationError(f"a {die} cannot explode", token.position)
    named = tokens.next.text in _SIGNS
    on = _condition(tokens, "3d10!>=9") if named else Condition("=", die.high)
    if not on.misses(faces):
        example = f"{die}!" if die.high > 1 else "d2!"
        raise NotationError(
            f"a {die} cannot explode on every face, since it could never end. "
            f"Leave a face that stops it, as in {example}",
            token.position,
        )
    if not on.hits(faces):
        raise NotationError(
            f"no face of a {die} is {on}. Name faces to explode on, as in 3d10!>=9", token.position
        )
    return Explode(on)
