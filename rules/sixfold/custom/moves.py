"""A custom game has a move for each check, one for harm, and one for each table."""

from dataclasses import replace
from functools import partial
from typing import Any

from sixfold.custom import description as d
from sixfold.custom.chances import NO_RESULT
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.dice_pool import DiceGroup, DicePool
from sixfold.custom.effects import apply_effect, can_pay, lose, pay, roll_on_table
from sixfold.custom.planning import CheckPlan, plan_check
from sixfold.custom.resolved_check import (
    UNBOUNDED,
    ResolvedCheck,
    ResolvedRoll,
    RollSummary,
    amount_value,
    dice_by_pool,
    resolve_check,
)
from sixfold.custom.wording import amount_words, dice_words, value_words, with_price
from sixfold.engine import Beat, Move, Refusal, ask_harm, harm_move, no_fields
from sixfold.engine.game import AnyGameForm
from sixfold.engine.play import AnyPlay
from sixfold.journal.entry import Die
from sixfold.words import dotted, itemised

MOST_IN_THE_DOCK = 3


def move_id_of(game: d.Description, check: d.Check) -> str:
    """Return the id of a check's move. The first is the game's basic check."""
    return "check" if check.id == game.checks[0].id else f"check-{check.id}"


def moves_of(game: d.Description, checks: list[d.Check]) -> list[Move[Any]]:
    """Return the game's moves. `checks` are those of its checks that can be rolled."""
    docked = [check for check in checks if check.dice][:MOST_IN_THE_DOCK]
    moves = [_check_move(game, check, docked=check in docked) for check in checks]
    if _has_a_harm_track(game):
        harm = harm_move(_plan_harm, _take_harm)
        moves.append(replace(harm, shown_to=lambda who: bool(who.vitals())))
    return moves + [_table_move(game, table) for table in game.tables]


def _check_move(game: d.Description, check: d.Check, *, docked: bool) -> Move[Any]:
    return Move(
        move_id_of(game, check),
        str(check),
        partial(plan_check, game, check),
        partial(roll_check, game, check),
        "dock" if docked else "more",
        hint=check.text,
        icon="dice" if check.dice else "next",
        verb="Roll" if check.dice else "Do it",
        together=True,
    )


def _table_move(game: d.Description, table: d.Table) -> Move[Any]:
    return Move(
        f"table-{table.id}",
        str(table),
        no_fields,
        lambda play, _: roll_on_table(game, table, play, label=""),
        by="table",
        hint="A table of this game",
        kind="table",
    )


def _has_a_harm_track(game: d.Description) -> bool:
    if game.foes and d.find_part(game.foes.sheet.tracks, game.foes.harm):
        return True
    return d.find_part(game.sheet.tracks, game.harm) is not None


def _plan_harm(form: AnyGameForm) -> tuple[CustomCharacter, int]:
    return form.actor, ask_harm(form, "Harm")


def _take_harm(play: AnyPlay, plan: tuple[CustomCharacter, int]) -> None:
    who, amount = plan
    if who.HARM is None:
        raise Refusal(f"{who} has no track for harm to fall on.")
    if who.down:
        raise Refusal(f"{who} is already down.")
    lose(play, who, who.HARM, amount)


def roll_check(game: d.Description, check: d.Check, play: AnyPlay, plan: CheckPlan) -> None:
    """Roll a check, offer its rerolls, and apply the effects of the roll that stands."""
    resolved = resolve_check(check, plan.values, plan.boost)
    title = f"{check} against {plan.foe}" if plan.foe else str(check)
    play.entry.title = dotted(title, *plan.picked, ", ".join(map(str, plan.chips)))
    unused = [*check.rerolls]
    costs, label = [chip.cost for chip in plan.chips], ""
    while True:
        first_beat = len(play.entry.beats)
        with play.within(f"roll {len(check.rerolls) - len(unused)}"):
            summary = _roll_pools(play, check, resolved.roll, plan)
            result, *flags = _result_and_flags(check, resolved, summary)
            _show_outcome(play.entry.beats[first_beat], label, result, flags)
            for cost in costs:
                pay(game, play, plan.hero, cost)
            reroll = _offer_rerolls(game, play, plan.hero, result, unused)
        if reroll is None:
            break
        _strike_out(play.entry.beats[first_beat:])
        unused.remove(reroll)
        costs, label = [reroll.cost], str(reroll)
    values = {d.TOTAL: summary.total} | plan.values
    effects = [effect for each in (result, *flags) for effect in each.effects]
    for step, effect in enumerate(effects):
        # The scope differs for each roll, so that a reroll does not reuse a table's dice.
        with play.within(f"effect {len(unused)} {step}"):
            apply_effect(game, play, effect, values, plan.hero, plan.foe)


def _result_and_flags(
    check: d.Check, resolved: ResolvedCheck, summary: RollSummary
) -> list[d.Result]:
    place, flags = resolved.outcome(summary)
    result = d.Result(id="none", name=NO_RESULT) if place is None else check.results[place]
    return [result, *(check.flags[n] for n in flags)]


def _show_outcome(beat: Beat, label: str, result: d.Result, flags: list[d.Result]) -> None:
    beat.label, beat.tone = label, result.tone
    beat.outcome = dotted(str(result), *map(str, flags))
    beat.detail = " ".join(each.text for each in (result, *flags) if each.text)


def _strike_out(beats: list[Beat]) -> None:
    """Show that the beats of a roll no longer stand, since it was rerolled."""
    for beat in beats:
        beat.keep([])
    beats[0].outcome, beats[0].tone, beats[0].detail = "Rerolled", "plain", ""


def _offer_rerolls(
    game: d.Description,
    play: AnyPlay,
    hero: CustomCharacter,
    result: d.Result,
    unused: list[d.Reroll],
) -> d.Reroll | None:
    """Offer each reroll that fits the result and can be paid for, and return the one taken."""
    earlier_offers = len(play.offers)
    for reroll in unused:
        fits = not reroll.after or result.id in reroll.after
        if not (fits and can_pay(game, hero, reroll.cost)):
            continue
        if play.offer(f"again {reroll.id}", with_price(game, reroll), "reroll"):
            del play.offers[earlier_offers:]  # They were for a roll that no longer stands.
            return reroll
    return None


def _roll_pools(play: AnyPlay, check: d.Check, roll: ResolvedRoll, plan: CheckPlan) -> RollSummary:
    """Roll every pool, add a beat for each with the player's first, and return the summary."""
    own_dice, *other_dice = dice_by_pool(check)
    own_beat, own_values = _roll_pool(play, roll.pools[0], own_dice)
    results = [roll.pools[0].result(own_values)]
    terms, notes = _bonus_terms(check, plan), _named_group_notes(own_dice, own_values)
    other_beats: list[Beat] = []
    to_beat: list[int] = []
    for pool, (dice,) in zip(roll.pools[1:], other_dice, strict=True):
        beat, values = _roll_pool(play, pool, [dice], shows_drops=dice.role != "watch")
        score, tracked = pool.result(values)
        results.append((score, tracked))
        beat.label = dice.name.strip() or dice_words(check, dice, plan.values)
        if dice.role == "beat":
            to_beat += values[0]
        elif dice.role != "watch":
            beat.total = score
            terms.append((beat.label, score if dice.role == "add" else -score))
        if beat.dice:
            other_beats.append(beat)
    summary, own_total = roll.summary(results, to_beat), roll.own_total(results)
    if own_total != replace(roll, cap=UNBOUNDED).own_total(results):
        notes.append(f"at most {roll.cap}")
    if "beat" in roll.roles:
        notes.append(f"beats {summary.total} of {len(to_beat)}")
    own_beat.working = dotted(itemised(terms), *notes, *_target_notes(check, plan))
    own_beat.total = own_total if check.dice or check.bonus else None
    play.entry.beats += [own_beat, *other_beats]
    return summary


def _roll_pool(
    play: AnyPlay, pool: DicePool, dice: list[d.Dice], *, shows_drops: bool = True
) -> tuple[Beat, list[list[int]]]:
    """Roll one pool, and return a beat with its dice and the values of each group's dice."""
    if not dice:
        return Beat(), [[]]
    groups = [_roll_group(play, *pair) for pair in zip(dice, pool.groups, strict=True)]
    values = [[sum(throw.face for throw in die) for die in group] for group in groups]
    kept, beat = pool.kept_dice(values), Beat()
    for group_number, group in enumerate(groups):
        for die_number, die in enumerate(group):
            dropped = shows_drops and (group_number, die_number) not in kept
            beat.dice += [replace(throw, dropped=dropped) for throw in die]
    return beat, values


def _roll_group(play: AnyPlay, dice: d.Dice, group: DiceGroup) -> list[list[Die]]:
    """Roll one group, and return every throw of each die. A die that explodes has several."""
    throws: list[list[Die]] = [[] for _ in range(group.number)]
    rolling = throws
    for explosions in range(group.depth + 1):
        if not rolling:
            break
        label = "Exploding dice" if explosions else dice.name.strip()
        rolled = play.roll_without_beat(
            f"{dice.id} {explosions}", len(rolling), label, low=group.low, high=group.high
        )
        for die, throw in zip(rolling, rolled, strict=True):
            die.append(throw)
        rolling = [die for die in rolling if die[-1].face == group.high]
    return throws


def _bonus_terms(check: d.Check, plan: CheckPlan) -> list[tuple[str, int]]:
    """Return each bonus with its reason, for the card's working."""

    def reason(amount: d.Amount) -> str:
        if isinstance(amount, int):
            return "bonus"
        return plan.source_names.get(amount.input) or amount_words(check, d.Ref(input=amount.input))

    terms = [(reason(amount), amount_value(amount, plan.values)) for amount in check.bonus]
    return terms + [(str(chip), chip.gives.bonus) for chip in plan.chips]


def _named_group_notes(own_dice: list[d.Dice], values: list[list[int]]) -> list[str]:
    """Return what each named group that joined the first one shows, as in "Wild die: 4"."""
    return [
        f"{dice}: {', '.join(map(str, shown))}"
        for dice, shown in zip(own_dice[1:], values[1:], strict=True)
        if shown and dice.name.strip()
    ]


def _target_notes(check: d.Check, plan: CheckPlan) -> list[str]:
    """Return the inputs that the dice were compared with, which the card would not show."""
    amounts: list[d.Amount | None] = [check.count.face] if check.count else []
    for result in check.results_and_flags:
        for when in result.when:
            amounts += [when.low, when.high, when.faces.face if when.faces else None]
    used = {amount.input for amount in amounts if isinstance(amount, d.Ref)}
    return [
        f"{plan.source_names.get(input.id, input)} {value_words(input, plan.values[input.id])}"
        for input in check.inputs
        if input.id in used
    ]
