"""A check's exact odds, by the ids of its results and flags. "" is a total with no result."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from sixfold import engine
from sixfold.custom import description as d
from sixfold.custom.inputs import input_range, source_parts, spread_evenly, usual_values
from sixfold.custom.resolved_check import Rule, Values, rule_of
from sixfold.custom.roll_odds import paid_readings, readings
from sixfold.custom.wording import value_words
from sixfold.dice.chances import PREVIEW_BUDGET, REQUEST_ODDS
from sixfold.errors import Refusal
from sixfold.ui.widgets import OddsBar
from sixfold.words import counted, dotted, percent

MOST_ROWS = 11
TABLE_BUDGET = 6 * PREVIEW_BUDGET  # for all the rows of one check
NO_RESULT = "No result"

Chances = dict[str, Fraction]


def odds(
    game: d.Description,
    check: d.Check,
    values: Values | None = None,
    *,
    budget: int = PREVIEW_BUDGET,
) -> Chances:
    return odds_by(check, rule_of(check, usual_values(game, check, values)), budget)


def odds_by(check: d.Check, rule: Rule, budget: int = PREVIEW_BUDGET) -> Chances:
    paid_readings(rule, budget)
    *named, gap = _shares(rule, budget)
    ids = [each.id for each in (*check.results, *check.flags)]
    return dict(zip(ids, named, strict=True)) | ({"": gap} if gap else {})


@lru_cache(maxsize=512)
def _shares(rule: Rule, budget: int) -> list[Fraction]:
    """Of the results, the flags, and no result."""
    ways, gap = Counter[int](), len(rule.results) + len(rule.flags)
    found = readings(rule.throw, budget)
    for reading, count in found.items():
        result, flags = rule.outcome(reading)
        for place in (gap if result is None else result, *(len(rule.results) + n for n in flags)):
            ways[place] += count
    whole = sum(found.values())
    return [Fraction(ways[place], whole) for place in range(gap + 1)]


def odds_across(
    game: d.Description, check: d.Check, input_id: str, values: Values | None = None
) -> dict[int, Chances]:
    """At up to `MOST_ROWS` values of one input, but for those whose odds are declined."""
    usual, rows = usual_values(game, check, values), {}
    for input in (each for each in check.inputs if each.id == input_id):
        for value in spread_evenly(input_range(game, input).values, MOST_ROWS):
            with suppress(Refusal):
                rows[value] = odds_by(check, rule_of(check, usual | {input_id: value}))
    return rows


def success(check: d.Check, chances: Mapping[str, Fraction]) -> Fraction:
    good = (each for each in check.results if each.tone in ("mixed", "good", "best"))
    return sum((chances[each.id] for each in good), Fraction())


def odds_bar(check: d.Check, chances: Mapping[str, Fraction], caption: str) -> OddsBar:
    shares = [(str(each), each.tone, chances[each.id]) for each in check.results]
    shares.append((NO_RESULT, "plain", chances.get("", Fraction())))
    flags = (f"{each} {percent(chances[each.id])}" for each in check.flags if chances[each.id])
    judged = any(each.tone != "plain" for each in check.results)
    summary = f"{percent(success(check, chances))} to succeed" * judged
    return engine.odds_bar(shares, dotted(caption, *flags), summary)


@REQUEST_ODDS.limit(TABLE_BUDGET)
def odds_table(game: d.Description, check: d.Check) -> engine.OddsTable:
    """Return a check's odds across its first input. The title says if some are left out."""
    named, usual, rows = [*check.results, *check.flags], usual_values(game, check), {}
    first, others = next(iter(check.inputs), None), check.inputs[1:]
    if first:
        part = next(iter(source_parts(game, first)), None)
        rows = {value_words(part, n): row for n, row in odds_across(game, check, first.id).items()}
    else:
        with suppress(Refusal):
            rows = {"Any": odds(game, check)}
    title = ", ".join([str(check), *(f"{each} {usual[each.id]}" for each in others)])
    wanted = min(len(input_range(game, first).values), MOST_ROWS) if first else 1
    if missing := wanted - len(rows):
        title += f" ({counted(missing, 'row')} not worked out)"
    cells = [(label, [row[each.id] for each in named]) for label, row in rows.items()]
    return engine.OddsTable(title, [str(first or "Roll"), *map(str, named)], cells)
