"""The move that rolls a random table, and what a campaign remembers of those without repeats."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from itertools import count

from sixfold.campaign.campaign import AnyCampaign
from sixfold.device.library import Library
from sixfold.engine.game import AnyGameForm
from sixfold.engine.play import AnyPlay, Question
from sixfold.errors import Refusal
from sixfold.tables import Table, TableRoll, roll_table
from sixfold.tables.without_repeats import DrawnRows, spans_left

RESHUFFLE = "reshuffle"


@dataclass
class TablePlan:
    id: str
    table: Table
    modifier: int
    reshuffle: bool
    by_gm: bool
    # By name, a table that its rows may roll and that comes before the library's.
    nearer: Callable[[str], Table | None] = lambda name: None


def choose_table(library: Library, form: AnyGameForm) -> TablePlan:
    id = form.values.get("table")
    if not isinstance(id, str):
        raise Refusal("Choose a table first.")
    form.labels |= {"table": "Table", RESHUFFLE: "Reshuffle"}
    table, modifier = library.tables.get(id), form.number("modifier", "Modifier", 0, -999, 999)
    return TablePlan(id, table, modifier, form.values.get(RESHUFFLE) is True, form.secrets)


def rows_left(campaign: AnyCampaign, id: str, table: Table) -> int:
    return len(spans_left(table, DrawnRows(lambda _: campaign.drawn.get(id, ())).out(table)))


def reshuffle(play: AnyPlay, plan: TablePlan) -> None:
    """A player puts back only what they saw drawn."""
    drawn = play.campaign.drawn
    if kept := {m: True for m, secret in drawn.pop(plan.id, {}).items() if secret > plan.by_gm}:
        drawn[plan.id] = kept
    play.entry.kind = "change"
    play.log("Reshuffled")


def roll_for(library: Library, play: AnyPlay, plan: TablePlan) -> TableRoll:
    """The GM's secret draws bind only the GM, or a player could tell what they were."""
    drawn, picks = play.campaign.drawn, count()

    def id_of(table: Table) -> str:
        return (
            plan.id
            if table is plan.table
            else library.tables.ids_by_name()[table.name.casefold()][0]
        )

    def before(table: Table) -> Container[str]:
        return {m for m, secret in drawn.get(id_of(table), {}).items() if plan.by_gm or not secret}

    def picker(dice: int, low: int, high: int) -> Sequence[int]:
        rolled = play.roll_without_beat(
            f"pick {next(picks)}", dice, secret=True, low=low, high=high
        )
        return [die.face for die in rolled]

    piles, find = DrawnRows(before, picker), library.tables.finder()
    try:
        result = roll_table(
            plan.table,
            play.faces("table"),
            modifier=plan.modifier,
            find=lambda name: plan.nearer(name) or find(name),
            show_dice=False,
            piles=piles,
        )
    except Question as question:
        if piles.again:
            question.title = f"That row has come up already, so roll again. {question.title}"
        raise
    for table, mark in piles.taken:
        drawn.setdefault(id_of(table), {})[mark] = play.entry.secret
    return result
