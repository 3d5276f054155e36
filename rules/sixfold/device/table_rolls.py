"""This module has the move that rolls a random table.

For a table without repeats, `Campaign.drawn` holds the key of each row that has come up, and
whether it came up in secret.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from sixfold.campaign.campaign import AnyCampaign
from sixfold.device.library import Library
from sixfold.device.roll_beats import beat_of
from sixfold.engine.game import AnyGameForm, Move
from sixfold.engine.play import AnyPlay, Question
from sixfold.errors import Refusal
from sixfold.journal.entry import Part
from sixfold.tables import Row, Table, TableRoll, roll_table
from sixfold.tables.without_repeats import DrawnRows, spans_left
from sixfold.words import signed

RESHUFFLE = "reshuffle"


@dataclass
class TablePlan:
    """A `TablePlan` says which table to roll or reshuffle.

    `find_first` is asked for the table of a row's [[Name]] before the library is.
    """

    id: str
    table: Table
    by_gm: bool
    modifier: int = 0
    reshuffle: bool = False
    find_first: Callable[[str], Table | None] = lambda name: None


def table_move(library: Library) -> Move[Any]:
    choose, roll = partial(_choose_table, library), partial(roll_on_table, library)
    return Move("table", "Table", choose, roll, "button", "table", kind="table")


def roll_on_table(library: Library, play: AnyPlay, plan: TablePlan) -> None:
    """Carry out the plan, and write the result into the move's entry."""
    play.entry.title = plan.table.name
    if plan.reshuffle:
        _reshuffle(play, plan)
        return
    result = draw_from_table(library, play, plan)
    beat = beat_of(result.rolled)
    if plan.modifier:
        beat.working = f"{beat.working or result.rolled.total} {signed(plan.modifier)}"
    beat.total, beat.outcome = result.total, result.text or "No row"
    beat.gist = "row" if result.text else ""
    beat.detail, beat.warning = " · ".join(result.steps), " ".join(result.problems)
    beat.parts = [Part(*link) for link in result.links]
    play.entry.beats.append(beat)


def drawn_rows(campaign: AnyCampaign, id: str, table: Table) -> set[Row]:
    """Return the rows of a table without repeats that have come up in the campaign."""
    return DrawnRows(lambda _: campaign.drawn.get(id, ())).rows_of(table)


def rows_left(campaign: AnyCampaign, id: str, table: Table) -> int:
    """Count the rows of the table that can still come up."""
    return len(spans_left(table, drawn_rows(campaign, id, table)))


def _choose_table(library: Library, form: AnyGameForm) -> TablePlan:
    id = form.values.get("table")
    if not isinstance(id, str):
        raise Refusal("Choose a table first.")
    form.labels |= {"table": "Table", RESHUFFLE: "Reshuffle"}
    return TablePlan(
        id,
        library.tables.get(id),
        by_gm=form.secrets,
        modifier=form.number("modifier", "Modifier", 0, -999, 999),
        reshuffle=form.values.get(RESHUFFLE) is True,
    )


def _reshuffle(play: AnyPlay, plan: TablePlan) -> None:
    """Put the drawn rows back. A player puts back only those that they saw drawn."""
    drawn = play.campaign.drawn.pop(plan.id, {})
    drawn_in_secret = {key: True for key, is_secret in drawn.items() if is_secret}
    if drawn_in_secret and not plan.by_gm:
        play.campaign.drawn[plan.id] = drawn_in_secret
    play.entry.kind = "change"
    play.log("Reshuffled")


def draw_from_table(library: Library, play: AnyPlay, plan: TablePlan) -> TableRoll:
    """Roll the table, and record the rows that the roll uses up in the campaign."""
    drawn, pick_numbers, find = play.campaign.drawn, count(), library.tables.finder()

    def id_of(table: Table) -> str:
        if table is plan.table:
            return plan.id
        return library.tables.ids_by_name()[table.name.casefold()][0]

    def drawn_before(table: Table) -> Container[str]:
        # The GM's secret draws bind only the GM, or a player could tell what they were.
        rows = drawn.get(id_of(table), {})
        return {key for key, is_secret in rows.items() if plan.by_gm or not is_secret}

    def pick(dice: int, low: int, high: int) -> Sequence[int]:
        step = f"pick {next(pick_numbers)}"
        rolled = play.roll_without_beat(step, dice, secret=True, low=low, high=high)
        return [die.face for die in rolled]

    rows = DrawnRows(drawn_before, pick)
    try:
        result = roll_table(
            plan.table,
            play.faces("table"),
            modifier=plan.modifier,
            find=lambda name: plan.find_first(name) or find(name),
            show_dice=False,
            drawn=rows,
        )
    except Question as question:
        if rows.is_rolling_again:
            question.title = f"That row has come up already, so roll again. {question.title}"
        raise
    for table, key in rows.taken:
        drawn.setdefault(id_of(table), {})[key] = play.entry.secret
    return result
