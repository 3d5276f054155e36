"""A test roll: the real move, made by a ready hero in a campaign that is thrown away."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from sixfold.app.builder.context import Bench
from sixfold.app.builder.odds_preview import tried
from sixfold.app.view import Gone, View
from sixfold.custom import description as d
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.checking import blocking_problems
from sixfold.custom.inputs import source_parts
from sixfold.custom.moves import roll_check
from sixfold.custom.planning import CheckPlan, plan_check
from sixfold.engine import Campaign
from sixfold.engine.game_form import GameForm
from sixfold.engine.play import Dice, Play
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.ui.actions import Answer, Fill
from sixfold.ui.widgets import Button, Chips, Choice, EntryView, OddsBar, Prose, Story


def rehearse(view: View) -> None:
    bench, values = Bench(view), view.page.values
    game, check, seed, taken = (
        bench.game,
        bench.trail[-1],
        values.get("roll", 0),
        values.get("taken"),
    )
    if not (isinstance(check, d.Check) and isinstance(seed, int)):
        raise Gone
    view.panel.title = "Test roll"
    for problem in blocking_problems(check):
        raise Refusal(problem.text)
    view.panel.main = Button("Roll again", Fill({"roll": seed + 1, "taken": []}), "dice", "main")
    hero, foe = _someone(game.sheet, game.harm, game.heroes, "Your hero"), None
    if game.foes:
        foe = _someone(game.foes.sheet, game.foes.harm, game.foes.ready, "The foe")
        foe.id, foe.foe = 2, True
    numbers = tried(game, check, values)
    for part in check.inputs:
        for source in source_parts(game, part)[:1]:
            (foe if foe and part.source == "foe" else hero).values[source.id] = numbers[part.id]
    campaign: Any = Campaign(game=game.id, settings=None, heroes=[hero], foes=[foe] if foe else [])
    asked = {part.id: numbers[part.id] for part in check.inputs if not source_parts(game, part)}
    dock = GameForm(campaign, hero, foe, {**values, **asked})
    try:
        plan = plan_check(game, check, dock)
        steps = taken if isinstance(taken, list) else []
        view.form.add(Story([_card(game, check, campaign, plan, Random(seed), steps)], ""))
    finally:  # A chip that cannot be paid for must stay, to be taken off.
        view.form.add(*(w for w in dock.widgets if isinstance(w, Choice | Chips | OddsBar | Prose)))


def _someone(sheet: d.Sheet, harm: str, ready: Sequence[d.Ready], name: str) -> CustomCharacter:
    who = CustomCharacter.type_for_sheet(sheet, harm).ready(
        ready[0] if ready else d.Ready(id="x", name=name)
    )
    who.id = 1
    return who


def _card(
    game: d.Description,
    check: d.Check,
    campaign: Any,
    plan: CheckPlan,
    chance: Random,
    taken: list[str],
) -> EntryView:
    def faces(count: int, low: int, high: int) -> list[int]:
        return [chance.randint(low, high) for _ in range(count)]

    entry = Entry(kind="move", who=str(plan.hero))
    play = Play(campaign, entry, {step: {"pick": "yes"} for step in taken}, Dice(faces, faces))
    roll_check(game, check, play, plan)
    offers = [
        replace(offer, action=Fill({"taken": [*taken, offer.action.step]}))
        for offer in play.offers
        if isinstance(offer.action, Answer)
    ]
    return EntryView(0, entry, offers, lead=entry.lead)
