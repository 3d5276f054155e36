"""The moves of any campaign that roll typed dice and random tables."""

import re
from bisect import bisect_left
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil
from typing import Any

from sixfold import dice
from sixfold.device.hero_values import hero_value
from sixfold.device.library import Library
from sixfold.device.table_rolls import TablePlan, choose_table, reshuffle, roll_for
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay
from sixfold.journal.entry import Beat, Die
from sixfold.ui.actions import Fill, Open, Page
from sixfold.ui.form import LONGEST_LINE
from sixfold.ui.widgets import Bar, Histogram
from sixfold.words import percent, signed

USUAL_ROLL = "2d6"
KINDS = ("d6", "d3", "d66", "d4", "d8", "d10", "d12", "d20", "d%", "dF")
MOST_BARS = 40
MOST_DICE_SHOWN = 60

# The roll itself, then what must stay behind anything added to it: "adv" and a comment.
_PARTS = re.compile(
    r"((?:\s*\d+\s*#)?+(?:\[[^\[\]]*+\]|@\w++|[^#])*?)"
    r"(\s*+(?:(?:dis)?advantage|adv|dis)?\s*+(?:#.*)?)",
    re.IGNORECASE | re.DOTALL,
)


def _parts(notation: str) -> tuple[str, str]:
    found = _PARTS.fullmatch(notation.strip())
    assert found
    return found[1], f" {found[2].strip()}".rstrip()


def with_die(notation: str, kind: str) -> str:
    """The notation after a tap on a die's button."""
    notation, closing = _parts(notation)
    if same := re.fullmatch(rf"(.*[+#]\s*|)(\d{{0,3}}){kind}", notation, re.IGNORECASE):
        return f"{same[1]}{int(same[2] or 1) + 1}{kind}{closing}"
    return (f"{notation} + " if notation[-1:] not in "#" else notation) + kind + closing


def with_bonus(notation: str, by: int) -> str:
    notation, closing = _parts(notation)
    notation = notation or USUAL_ROLL
    if bonus := re.fullmatch(r"(.*[^\s*×/÷<=>#(+−-])\s*([+−-])\s*(\d{1,6})", notation):
        notation, by = bonus[1], by + int(bonus[3]) * (1 if bonus[2] == "+" else -1)
    return (f"{notation} {'+' if by > 0 else '−'} {abs(by)}" if by else notation) + closing


@lru_cache(maxsize=8)
def _odds(expression: dice.Expression) -> dice.Odds:
    return dice.odds(expression)


def _chance(chance: Fraction) -> str:
    return f"{percent(chance)} ({chance})" if chance.denominator < 10**9 else percent(chance)


@lru_cache(maxsize=8)
def histogram(expression: dice.Expression, at_least: int) -> Histogram:
    """A bar for each total that can come up, or for each few where a phone has no room."""
    odds = _odds(expression)
    totals = sorted(odds.chances)
    width = ceil(len(totals) / MOST_BARS)
    # Counted from the first marked total, so that no bar is partly marked.
    starts = range(bisect_left(totals, at_least) % width - width, len(totals), width)
    groups = [group for start in starts if (group := totals[max(start, 0) : start + width])]
    chances = [sum((odds.chances[total] for total in group), Fraction()) for group in groups]
    # An end bar may hold fewer totals, which must not make them look less likely.
    heights = [chance / len(group) for chance, group in zip(chances, groups, strict=True)]
    bars, tallest = [], max(heights)
    for group, chance, height in zip(groups, chances, heights, strict=True):
        label = f"{group[0]} to {group[-1]}" if group[1:] else str(group[0])
        marked = group[0] >= at_least
        bars.append(Bar(label, group[0], float(height / tallest), _chance(chance), marked))
    mean = f"Mean {float(odds.mean):,.2f}".rstrip("0").rstrip(".")
    summary = f"At least {at_least}: {_chance(odds.at_least(at_least))}"
    return Histogram(bars, mean, summary)


def beat_of(rolled: dice.Rolled, label: str = "", most_dice: int = MOST_DICE_SHOWN) -> Beat:
    shown = rolled.dice if len(rolled.dice) <= most_dice else ()
    plain = len(shown) > 0 and re.fullmatch(r"\[[-0-9, ()!+]*\]", rolled.working)
    return Beat(
        label=label,
        dice=[Die(face=d.face, low=d.low, high=d.high, dropped=d.dropped) for d in shown],
        working="" if plain else rolled.working,
        total=rolled.total,
    )


def _beats(rolled: dice.Rolled) -> list[Beat]:
    if not isinstance(rolled, dice.SeparateRolls):
        return [beat_of(rolled)]
    most_dice = MOST_DICE_SHOWN if len(rolled.dice) <= MOST_DICE_SHOWN else 0
    return [beat_of(one, f"Roll {place}", most_dice) for place, one in enumerate(rolled.each, 1)]


def roll_on_table(library: Library, play: AnyPlay, plan: TablePlan) -> None:
    play.entry.title, modifier = plan.table.name, plan.modifier
    if plan.reshuffle:
        reshuffle(play, plan)
        return
    result = roll_for(library, play, plan)
    beat = beat_of(result.rolled)
    if modifier:
        beat.working = f"{beat.working or result.rolled.total} {signed(modifier)}"
    beat.total, beat.outcome = result.total, result.text or "No row"
    beat.detail, beat.warning = " · ".join(result.steps), " ".join(result.problems)
    play.entry.beats.append(beat)


def tray_moves(library: Library) -> list[Move[Any]]:
    def choose_dice(form: AnyGameForm) -> tuple[dice.Expression, str]:
        favourites = library.lists().favourites
        # More is refused below, and the buttons' patterns are slow on a long paste.
        typed = str(form.values.get("notation", ""))[:LONGEST_LINE]
        with form.section(look="strip"):
            for favourite in favourites:
                form.link(str(favourite), Fill({"notation": favourite.dice}), "star")
            for kind in KINDS:
                form.link(kind, Fill({"notation": with_die(typed, kind)}, id=f"die {kind}"))
            for by in (1, -1):
                form.link(signed(by), Fill({"notation": with_bonus(typed, by)}, id=f"bonus {by}"))
        with form.section(look="row"):
            typed = form.text("notation", "Dice", placeholder=USUAL_ROLL, look="bare", keep=True)
            form.link("Clear the dice", Fill({"notation": ""}), "remove", "icon")
            form.link("Favourites", Open(Page("favourites", typed.strip())), "star", "icon")
        reading = dice.read(typed if typed.strip() else USUAL_ROLL, partial(hero_value, form))
        expression = reading.expression
        if reading.note:
            form.say(reading.note)
        try:
            odds = _odds(expression)
        except dice.TooCostly as costly:
            form.say(str(costly))
        else:
            with form.section("Options", "fold"):
                usual = round(odds.mean)
                at_least = form.number("at least", "At least", usual, -(10**9), 10**9, keep=True)
                if odds.note:
                    form.say(odds.note)
            form.add(histogram(expression, at_least))
        return expression, str(form.acting) if reading.from_sheet else ""

    def roll_dice(play: AnyPlay, plan: tuple[dice.Expression, str]) -> None:
        expression, play.entry.who = plan
        play.entry.title = str(expression)
        play.entry.beats.extend(_beats(dice.roll(expression, play.faces("dice"))))

    choose, roll = partial(choose_table, library), partial(roll_on_table, library)
    return [
        Move(
            "dice", "Dice", choose_dice, roll_dice, "dock", "table", prompt="What for?", kind="dice"
        ),
        Move("table", "Table", choose, roll, "button", "table", kind="table"),
    ]
