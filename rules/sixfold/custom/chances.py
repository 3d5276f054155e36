"""This module gives the exact odds of a check: as fractions, as a bar and as a table."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from sixfold import engine
from sixfold.custom import description as d
from sixfold.custom.inputs import input_range, source_parts, spread_evenly, usual_values
from sixfold.custom.resolved_check import InputValues, ResolvedCheck, resolve_check
from sixfold.custom.roll_odds import roll_weights, weights_within_budget
from sixfold.custom.wording import value_words
from sixfold.dice.chances import PREVIEW_BUDGET, REQUEST_ODDS
from sixfold.errors import Refusal
from sixfold.journal.entry import Tone
from sixfold.ui.widgets import OddsBar
from sixfold.words import counted, dotted, percent

MOST_ROWS = 11
TABLE_BUDGET = 6 * PREVIEW_BUDGET  # All the rows of one check share this.
NO_RESULT = "No result"

# The keys are the ids of results and flags, and "" if there are rolls that no result covers.
Chances = dict[str, Fraction]


def odds(
    game: d.Description,
    check: d.Check,
    values: InputValues | None = None,
    *,
    budget: int = PREVIEW_BUDGET,
) -> Chances:
    """Return the chances of a check. An input that is not given takes its usual value."""
    return resolved_odds(check, resolve_check(check, usual_values(game, check, values)), budget)


def resolved_odds(check: d.Check, resolved: ResolvedCheck, budget: int = PREVIEW_BUDGET) -> Chances:
    """Return the chances of a check whose numbers are filled in, or raise `TooCostly`."""
    weights_within_budget(resolved, budget)  # The request pays, even if the chances are cached.
    *named, uncovered = _chances_in_order(resolved)
    ids = [each.id for each in check.results_and_flags]
    chances = dict(zip(ids, named, strict=True))
    if uncovered:
        chances[""] = uncovered
    return chances


@lru_cache(maxsize=512)
def _chances_in_order(check: ResolvedCheck) -> list[Fraction]:
    """Return the chance of each result, of each flag, and of a roll that no result covers."""
    weights = roll_weights(check.roll)
    results, flags = Counter[int | None](), Counter[int]()
    for summary, ways in weights.items():
        result, raised = check.outcome(summary)
        results[result] += ways
        for flag in raised:
            flags[flag] += ways
    in_order = [results[n] for n in range(len(check.results))]
    in_order += [flags[n] for n in range(len(check.flags))]
    every_way = sum(weights.values())
    return [Fraction(ways, every_way) for ways in (*in_order, results[None])]


def odds_across(
    game: d.Description, check: d.Check, input_id: str, values: InputValues | None = None
) -> dict[int, Chances]:
    """Return the chances at up to `MOST_ROWS` values of one input, but not those too costly."""
    usual = usual_values(game, check, values)
    input = d.find_part(check.inputs, input_id)
    if input is None:
        return {}
    rows = {}
    for value in spread_evenly(input_range(game, input).values, MOST_ROWS):
        with suppress(Refusal):
            rows[value] = resolved_odds(check, resolve_check(check, usual | {input_id: value}))
    return rows


def success(check: d.Check, chances: Mapping[str, Fraction]) -> Fraction:
    """Return the chance of a result that is mixed or better."""
    good = (each for each in check.results if each.tone in ("mixed", "good", "best"))
    return sum((chances[each.id] for each in good), Fraction())


def result_shares(
    check: d.Check, chances: Mapping[str, Fraction]
) -> list[tuple[str, Tone, Fraction]]:
    """Return the name, the tone and the chance of each result, and last those of no result."""
    shares = [(str(each), each.tone, chances[each.id]) for each in check.results]
    return [*shares, (NO_RESULT, "plain", chances.get("", Fraction()))]


def odds_bar(check: d.Check, chances: Mapping[str, Fraction], caption: str) -> OddsBar:
    """Return a bar of the results. The chances of the flags follow its caption."""
    flags = (f"{each} {percent(chances[each.id])}" for each in check.flags if chances[each.id])
    summary = ""
    if any(each.tone != "plain" for each in check.results):
        summary = f"{percent(success(check, chances))} to succeed"
    return engine.odds_bar(result_shares(check, chances), dotted(caption, *flags), summary)


@REQUEST_ODDS.limit(TABLE_BUDGET)
def odds_table(game: d.Description, check: d.Check) -> engine.OddsTable:
    """Return a check's odds across its first input. The title says if some are left out."""
    rows: dict[str, Chances] = {}
    if check.inputs:
        first = check.inputs[0]
        heading, wanted = str(first), min(len(input_range(game, first).values), MOST_ROWS)
        part = next(iter(source_parts(game, first)), None)
        for value, chances in odds_across(game, check, first.id).items():
            rows[value_words(part, value)] = chances
    else:
        heading, wanted = "Roll", 1
        with suppress(Refusal):
            rows["Any"] = odds(game, check)
    usual = usual_values(game, check)
    title = ", ".join([str(check), *(f"{each} {usual[each.id]}" for each in check.inputs[1:])])
    if missing := wanted - len(rows):
        title += f" ({counted(missing, 'row')} not worked out)"
    columns = check.results_and_flags
    cells = [(label, [row[each.id] for each in columns]) for label, row in rows.items()]
    return engine.OddsTable(title, [heading, *map(str, columns)], cells)
