"""This module carries out what a check costs and does: tracks, counters, harm and tables."""

from contextlib import suppress
from functools import lru_cache

from sixfold.custom import description as d
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.resolved_check import InputValues, amount_value
from sixfold.engine import Beat, between
from sixfold.engine.play import AnyPlay
from sixfold.journal.entry import Die
from sixfold.tables import Table, TableError, roll_table
from sixfold.tables.writing import table_from_rows
from sixfold.words import dotted, itemised

_cached_table = lru_cache(maxsize=128)(table_from_rows)


def track_or_counter(game: d.Description, id: str) -> d.Track | d.Counter | None:
    """Return the part of the heroes' sheet that a cost or an effect names, if it can change."""
    part = game.sheet.numbers.get(id)
    return None if isinstance(part, d.Stat) else part


def can_pay(game: d.Description, hero: CustomCharacter, cost: d.Cost | None) -> bool:
    if cost is None:
        return True
    part = track_or_counter(game, cost.of)
    return part is not None and hero.left(part) >= cost.amount


def pay(game: d.Description, play: AnyPlay, hero: CustomCharacter, cost: d.Cost | None) -> None:
    if cost and (part := track_or_counter(game, cost.of)):
        lose(play, hero, part, cost.amount)


def lose(play: AnyPlay, who: CustomCharacter, part: d.Track | d.Counter, amount: int) -> None:
    """Take an amount from a track or a counter, or mark it on a track that starts empty."""
    fills_up = isinstance(part, d.Track) and part.starts == "empty"
    _shift(play, who, part, amount if fills_up else -amount)


def _shift(play: AnyPlay, who: CustomCharacter, part: d.Track | d.Counter, by: int) -> None:
    if isinstance(part, d.Track):
        moved = play.shift(who, who.gauge(part), by)
        if moved and (ending := who.ending(part)):
            told = f"{who} is {ending[:1].lower()}{ending[1:]}" if part.ending.strip() else ""
            play.mark(who, "down" if who.down else "hurt", f"{who}: {ending}", told=told)
        return
    before = who.number(part)
    who.values[part.id] = after = between(0, before + by, d.LARGEST_NUMBER)
    if after != before:
        play.count(who, str(part), before, after)


def apply_effect(
    game: d.Description,
    play: AnyPlay,
    effect: d.Effect,
    values: InputValues,
    hero: CustomCharacter,
    foe: CustomCharacter | None,
) -> None:
    """Carry out one effect. If what it names is missing or broken, the check stands without it."""
    if effect.does == "table":
        if table := d.find_part(game.tables, effect.of):
            with suppress(TableError):
                roll_on_table(game, table, play, str(table))
    elif effect.does in ("harm", "hurt"):
        amount = _roll_amount(play, effect, values, "Harm")
        who = foe if effect.does == "harm" else hero
        if who and who.HARM:
            lose(play, who, who.HARM, amount)
        elif amount:
            play.log(f"{amount} harm to {who or 'the foe'}")
    elif part := track_or_counter(game, effect.of):
        amount = _roll_amount(play, effect, values, str(part))
        _shift(play, hero, part, amount if effect.does == "add" else -amount)


def _roll_amount(play: AnyPlay, effect: d.Effect, values: InputValues, label: str) -> int:
    """Return an effect's amount, which is never below 0. Its die is rolled, if it has one."""
    fixed = amount_value(effect.amount, values)
    if not effect.die:
        return max(0, fixed)
    beat = play.roll("amount", 1, label, high=effect.die)
    beat.working = itemised([("more" if fixed > 0 else "less", fixed)])
    beat.total = max(0, fixed + beat.faces[0])
    return beat.total


def table_of(table: d.Table) -> Table:
    """Return a game's table as one that can be rolled, or refuse its rows."""
    return _cached_table(str(table), table.dice, "\n".join(table.rows))


def roll_on_table(game: d.Description, table: d.Table, play: AnyPlay, label: str) -> None:
    """Add a beat with a roll on one of the game's tables. Its rows may link to the others."""

    def find(name: str) -> Table | None:
        for each in game.tables:
            if str(each).casefold() == name.casefold():
                try:
                    return table_of(each)
                except TableError:
                    return None
        return None

    roll = roll_table(table_of(table), play.faces("table"), find=find, show_dice=False)
    shown = roll.rolled.dice if len(roll.rolled.dice) <= d.MOST_DICE else ()
    dice = [Die(face=die.face, low=die.low, high=die.high, dropped=die.dropped) for die in shown]
    beat = Beat(label=label, dice=dice, total=roll.total, outcome=roll.text or "No row")
    beat.gist = "row" if roll.text else ""
    beat.detail, beat.warning = dotted(*roll.steps), " ".join(roll.problems)
    play.entry.beats.append(beat)
