"""This module writes a custom game's rules page from its description, so it is always true."""

from sixfold.custom import description as d
from sixfold.custom import wording
from sixfold.custom.effects import table_of
from sixfold.engine import Grid, Refusal, Topic
from sixfold.tables.model import write_range


def rules_topics(game: d.Description, checks: list[d.Check]) -> list[Topic]:
    """Return the author's own topics, then one for each of these checks, and then the tables."""
    topics = [Topic(str(each), [*filter(str.strip, each.text.splitlines())]) for each in game.rules]
    topics += [_check_topic(game, check) for check in checks]
    if grids := _table_grids(game):
        topics.append(Topic("Tables", [], grids))
    return topics


def _check_topic(game: d.Description, check: d.Check) -> Topic:
    points = [check.text] if check.text else []
    if check.dice:
        points.append(f"{wording.formula(check)}.")
    if check.edge != 0:
        edge = wording.amount_words(check, check.edge)
        points.append(f"{edge} adds that many dice. Above 0 the best stay, and below 0 the worst.")
    if check.empty == "worse-of-two":
        points.append("With no dice, roll two and take the worse.")
    points += [f"{wording.chip_words(game, chip)}." for chip in check.chips]
    points += [f"{wording.reroll_words(game, check, reroll)}." for reroll in check.rerolls]
    return Topic(str(check), points, [_results_grid(game, check)])


def _results_grid(game: d.Description, check: d.Check) -> Grid:
    rows = []
    for each in (*reversed(check.results), *check.flags):
        effects = (f"{wording.effect_words(game, check, effect)}." for effect in each.effects)
        happens = " ".join([each.text, *effects]).strip()
        rows.append([str(each), wording.result_words(check, each), happens])
    return Grid(f"The results of {check}", ["Result", "When", "What happens"], rows)


def _table_grids(game: d.Description) -> list[Grid]:
    """Return a grid for each of the game's tables that can be read."""
    grids = []
    for each in game.tables:
        try:
            table = table_of(each)
        except Refusal:
            continue
        rows = [[write_range(row.low, row.high), row.text] for row in table.rows]
        grids.append(Grid(table.name, [table.dice, "Result"], rows))
    return grids
