"""Playing a made game: rolling a check, what its result does, harm, and its tables."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from sixfold.custom import description as d
from sixfold.custom.chances import NO_RESULT
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.dice_pool import Group
from sixfold.custom.planning import Plan, can_pay, plan_check, track_or_counter
from sixfold.custom.resolved_check import Reading, Throw, number_of, rule_of, seating
from sixfold.custom.wording import amount_words, cost_words, dice_words, value_words
from sixfold.engine import Beat, Move, Refusal, ask_harm, between, harm_move, no_fields
from sixfold.engine.game import AnyGameForm
from sixfold.engine.play import AnyPlay
from sixfold.journal.entry import Die
from sixfold.tables import Table, TableError, roll_table, table_from_rows
from sixfold.words import dotted, itemised

MOST_IN_THE_DOCK = 3


def move_id_of(game: d.Description, check: d.Check) -> str:
    """Return the id of a check's move. The first is the game's basic check."""
    return "check" if check.id == game.checks[0].id else f"check-{check.id}"


def moves_of(game: d.Description, checks: list[d.Check]) -> list[Move[Any]]:
    rolled = [check for check in checks if check.dice][:MOST_IN_THE_DOCK]
    moves: list[Move[Any]] = [
        Move(
            move_id_of(game, check),
            str(check),
            partial(plan_check, game, check),
            partial(resolve, game, check),
            "dock" if check in rolled else "more",
            hint=check.text,
            icon="dice" if check.dice else "next",
            verb="Roll" if check.dice else "Do it",
            together=True,
        )
        for check in checks
    ]
    sheets = [(game.sheet, game.harm), *([(game.foes.sheet, game.foes.harm)] if game.foes else [])]
    if any(track.id == harm for sheet, harm in sheets for track in sheet.tracks):
        harm = harm_move(_plan_harm, lambda play, blow: _hurt(play, *blow))
        moves.append(replace(harm, shown_to=lambda who: bool(who.vitals())))
    for table in game.tables:
        roll = partial(_roll_alone, game, table)
        words: dict[str, Any] = {"by": "table", "hint": "A table of this game", "kind": "table"}
        moves.append(Move(f"table-{table.id}", str(table), no_fields, roll, **words))
    return moves


def resolve(game: d.Description, check: d.Check, play: AnyPlay, plan: Plan) -> None:
    rule, beats = rule_of(check, plan.values, plan.boost), play.entry.beats
    title = f"{check} against {plan.foe}" if plan.foe else str(check)
    play.entry.title = dotted(title, *plan.picked, ", ".join(map(str, plan.chips)))
    owed, unused, label = [chip.cost for chip in plan.chips], [*check.rerolls], ""
    while True:
        first = len(beats)
        with play.within(f"roll {len(check.rerolls) - len(unused)}"):
            reading = _throw(play, check, rule.throw, plan)
            place, flagged = rule.outcome(reading)
            result = d.Result(id="none", name=NO_RESULT) if place is None else check.results[place]
            named, beat = [result, *(check.flags[n] for n in flagged)], beats[first]
            beat.label, beat.outcome, beat.tone = label, dotted(*map(str, named)), result.tone
            beat.detail = " ".join(each.text for each in named if each.text)
            for cost in owed:
                _pay(game, play, plan.hero, cost)
            reroll = _reroll(game, play, plan.hero, result, unused)
        if reroll is None:
            break
        for each in beats[first:]:
            each.keep([])
        beat.outcome, beat.tone, beat.detail = "Rerolled", "plain", ""
        unused.remove(reroll)
        owed, label = [reroll.cost], str(reroll)
    # Scoped by the roll, so that a table rolled for one result is not reused for its reroll.
    for step, effect in enumerate(effect for each in named for effect in each.effects):
        with play.within(f"effect {len(unused)} {step}"):
            _apply(game, play, plan, effect, {d.TOTAL: reading.total} | plan.values)


def _reroll(
    game: d.Description,
    play: AnyPlay,
    hero: CustomCharacter,
    result: d.Result,
    unused: list[d.Reroll],
) -> d.Reroll | None:
    before = len(play.offers)
    for reroll in unused:
        if (result.id in reroll.after or not reroll.after) and can_pay(game, hero, reroll.cost):
            price = cost_words(game, reroll.cost).removeprefix("costs ") * bool(reroll.cost)
            if play.offer(f"again {reroll.id}", dotted(str(reroll), price), "reroll"):
                del play.offers[before:]  # They were for a roll that no longer stands.
                return reroll
    return None


def _throw(play: AnyPlay, check: d.Check, throw: Throw, plan: Plan) -> Reading:
    """Adds a beat for each hand. The first is the player's."""
    found, to_beat, beats, notes = [], [], list[Beat](), []
    for hand, role, seat in zip(throw.hands, throw.roles, seating(check), strict=True):
        pairs = [*zip(seat, hand.groups, strict=False)]
        thrown = [_roll_group(play, dice, group) for dice, group in pairs] or [[]]
        values = [[sum(die.face for die in each) for each in group] for group in thrown]
        counted, beat = hand.counted(values), Beat()
        for g, group in enumerate(thrown):
            for n, each in enumerate(group):
                dropped = role != "watch" and (g, n) not in counted
                beat.dice += [replace(die, dropped=dropped) for die in each]
            if g and group and seat[g].name.strip():
                notes.append(f"{seat[g]}: {', '.join(map(str, values[g]))}")
        found.append(hand.summary(values))
        to_beat += values[0] * (role == "beat")
        if beats:
            beat.label = seat[0].name.strip() or dice_words(check, seat[0], plan.values)
            beat.total = None if role in ("beat", "watch") else found[-1][0]
        beats.append(beat)
    reading, terms = throw.read(found, to_beat), _terms(check, plan)
    for beat, role in zip(beats[1:], throw.roles[1:], strict=True):
        terms.append((beat.label, (beat.total or 0) * (1 if role == "add" else -1)))
    if throw.own(found) != replace(throw, cap=10**9).own(found):
        notes.append(f"at most {throw.cap}")
    if "beat" in throw.roles:
        notes.append(f"beats {reading.total} of {len(to_beat)}")
    beats[0].working = dotted(itemised(terms), *notes, *_targets(check, plan))
    beats[0].total = throw.own(found) if check.dice or check.bonus else None
    play.entry.beats += [beats[0], *(beat for beat in beats[1:] if beat.dice)]
    return reading


def _terms(check: d.Check, plan: Plan) -> list[tuple[str, int]]:
    def reason(amount: d.Amount) -> str:
        if isinstance(amount, int):
            return "bonus"
        return plan.names.get(amount.input) or amount_words(check, d.Ref(input=amount.input))

    terms = [(reason(amount), number_of(amount, plan.values)) for amount in check.bonus]
    return terms + [(str(chip), chip.gives.bonus) for chip in plan.chips]


def _targets(check: d.Check, plan: Plan) -> list[str]:
    """The inputs that the dice were held against, which the card would not show otherwise."""
    cases = [when for each in (*check.results, *check.flags) for when in each.when]
    amounts = [a for when in cases for a in (when.low, when.high, when.faces and when.faces.face)]
    used = {a.input for a in (*amounts, check.count and check.count.face) if isinstance(a, d.Ref)}
    return [
        f"{plan.names.get(each.id, each)} {value_words(each, plan.values[each.id])}"
        for each in check.inputs
        if each.id in used
    ]


def _roll_group(play: AnyPlay, dice: d.Dice, group: Group) -> list[list[Die]]:
    """Every throw of each die."""
    thrown: list[list[Die]] = [[] for _ in range(group.number)]
    live = thrown
    for burst in range(group.depth + 1):
        if live:
            label = "Exploding dice" if burst else dice.name.strip()
            rolled = play.roll_without_beat(
                f"{dice.id} {burst}", len(live), label, low=group.low, high=group.high
            )
            for each, die in zip(live, rolled, strict=True):
                each.append(die)
            live = [each for each in live if each[-1].face == group.high]
    return thrown


def _pay(game: d.Description, play: AnyPlay, hero: CustomCharacter, cost: d.Cost | None) -> None:
    if cost and (part := track_or_counter(game, cost.of)):
        _lose(play, hero, part, cost.amount)


def _lose(play: AnyPlay, who: CustomCharacter, part: d.Track | d.Counter, amount: int) -> None:
    _change(
        play, who, part, amount if isinstance(part, d.Track) and part.starts == "empty" else -amount
    )


def _change(play: AnyPlay, who: CustomCharacter, part: d.Track | d.Counter, by: int) -> None:
    if isinstance(part, d.Track):
        if play.shift(who, who.gauge(part), by) and (ending := who.ending(part)):
            play.mark(who, "down" if who.down else "hurt", f"{who}: {ending}")
        return
    before = who.number(part)
    who.values[part.id] = after = between(0, before + by, d.LARGEST_NUMBER)
    if after != before:
        play.count(who, str(part), before, after)


def _apply(
    game: d.Description, play: AnyPlay, plan: Plan, effect: d.Effect, values: dict[str, int]
) -> None:
    if effect.does == "table":
        for table in (table for table in game.tables if table.id == effect.of):
            with suppress(TableError):  # The builder shows it, and the check still stands.
                _roll_on(game, table, play, str(table))
        return
    amount, part = number_of(effect.amount, values), track_or_counter(game, effect.of)
    blow = effect.does in ("harm", "hurt")
    if effect.die and (blow or part):
        beat = play.roll("amount", 1, "Harm" if blow else str(part), high=effect.die)
        beat.working, amount = (
            itemised([("more", amount)] if amount > 0 else [("less", amount)]),
            amount + beat.faces[0],
        )
        beat.total = max(0, amount)
    amount, who = max(0, amount), plan.foe if effect.does == "harm" else plan.hero
    if blow and who and who.HARM:
        _lose(play, who, who.HARM, amount)
    elif blow and amount:
        play.log(f"{amount} harm to {who or 'the foe'}")
    elif part and not blow:
        _change(play, plan.hero, part, amount if effect.does == "add" else -amount)


def _plan_harm(form: AnyGameForm) -> tuple[CustomCharacter, int]:
    return form.actor, ask_harm(form, "Harm")


def _hurt(play: AnyPlay, who: CustomCharacter, amount: int) -> None:
    if who.HARM is None:
        raise Refusal(f"{who} has no track for harm to fall on.")
    if who.down:
        raise Refusal(f"{who} is already down.")
    _lose(play, who, who.HARM, amount)


def table_of(table: d.Table) -> Table:
    return _table(str(table), table.dice, "\n".join(table.rows))


_table = lru_cache(maxsize=128)(table_from_rows)


def _roll_on(game: d.Description, table: d.Table, play: AnyPlay, label: str) -> None:
    def find(name: str) -> Table | None:
        with suppress(TableError):
            return next(
                (table_of(t) for t in game.tables if str(t).casefold() == name.casefold()), None
            )
        return None

    roll = roll_table(table_of(table), play.faces("table"), find=find, show_dice=False)
    shown = roll.rolled.dice if len(roll.rolled.dice) <= d.MOST_DICE else ()
    dice = [Die(face=die.face, low=die.low, high=die.high, dropped=die.dropped) for die in shown]
    beat = Beat(label=label, dice=dice, total=roll.total, outcome=roll.text or "No row")
    beat.detail, beat.warning = dotted(*roll.steps), " ".join(roll.problems)
    play.entry.beats.append(beat)


def _roll_alone(game: d.Description, table: d.Table, play: AnyPlay, _: None) -> None:
    _roll_on(game, table, play, "")
