"""A test roll makes a check's real move, with a ready hero in a campaign that is thrown away."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from sixfold.app.builder.context import BuilderContext
from sixfold.app.builder.odds_preview import previewed_inputs
from sixfold.app.view import Gone, View
from sixfold.custom import description as d
from sixfold.custom.characters import CustomCharacter
from sixfold.custom.checking import blocking_problems
from sixfold.custom.inputs import source_parts
from sixfold.custom.moves import roll_check
from sixfold.custom.planning import CheckPlan, plan_check
from sixfold.dice import faces_from
from sixfold.engine import Campaign
from sixfold.engine.game import AnyGameForm
from sixfold.engine.game_form import GameForm
from sixfold.engine.play import Dice, Play
from sixfold.errors import Refusal
from sixfold.journal.entry import Entry
from sixfold.ui.actions import Answer, Fill, Values
from sixfold.ui.widgets import Button, Chips, Choice, EntryView, OddsBar, Prose, Story


def test_roll_page(view: View) -> None:
    """Draw a roll of a check. The page's values hold its seed, and the offers that were taken."""
    builder, values = BuilderContext(view), view.page.values
    game, check = builder.game, builder.nodes[-1]
    seed, taken = values.get("roll", 0), values.get("taken")
    if not (isinstance(check, d.Check) and isinstance(seed, int)):
        raise Gone
    view.panel.title = "Test roll"
    if problem := next(blocking_problems(check), None):
        raise Refusal(problem.text)
    view.panel.main = Button("Roll again", Fill({"roll": seed + 1, "taken": []}), "dice", "main")
    dock = _dock(game, check, values)
    try:
        plan = plan_check(game, check, dock)
        steps = taken if isinstance(taken, list) else []
        view.form.add(Story([_card(game, check, dock.campaign, plan, seed, steps)], ""))
    finally:  # A chip that cannot be paid for must stay, to be taken off.
        view.form.add(*(w for w in dock.widgets if isinstance(w, Choice | Chips | OddsBar | Prose)))


def _dock(game: d.Description, check: d.Check, values: Values) -> AnyGameForm:
    """Return a form for a hero and any foe, whose numbers are those of the previewed odds."""
    hero, foe = _character(game.sheet, game.harm, game.heroes, "Your hero"), None
    hero.id = 1
    if game.foes:
        foe = _character(game.foes.sheet, game.foes.harm, game.foes.ready, "The foe")
        foe.id, foe.foe = 2, True
    numbers, asked = previewed_inputs(game, check, values), {}
    for input in check.inputs:
        if parts := source_parts(game, input):
            who = foe if foe and input.source == "foe" else hero
            who.values[parts[0].id] = numbers[input.id]
        else:
            asked[input.id] = numbers[input.id]
    campaign: Any = Campaign(game=game.id, settings=None, heroes=[hero], foes=[foe] if foe else [])
    return GameForm(campaign, hero, foe, {**values, **asked})


def _character(sheet: d.Sheet, harm: str, ready: Sequence[d.Ready], name: str) -> CustomCharacter:
    """Return the first ready character or, with none, a new one with this name."""
    first = ready[0] if ready else d.Ready(id="x", name=name)
    return CustomCharacter.type_for_sheet(sheet, harm).ready(first)


def _card(
    game: d.Description, check: d.Check, campaign: Any, plan: CheckPlan, seed: int, taken: list[str]
) -> EntryView:
    """Roll the check. Each offer on its card draws the page again, with that offer taken."""
    faces = faces_from(Random(seed))
    entry = Entry(kind="move", who=str(plan.hero))
    play = Play(campaign, entry, {step: {"pick": "yes"} for step in taken}, Dice(faces, faces))
    roll_check(game, check, play, plan)
    offers = [
        replace(offer, action=Fill({"taken": [*taken, offer.action.step]}))
        for offer in play.offers
        if isinstance(offer.action, Answer)
    ]
    return EntryView(0, entry, offers, lead=entry.lead)
