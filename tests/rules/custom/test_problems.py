"""Each fault in a description is found, and has a place."""

import pytest

from sixfold import custom
from sixfold.custom import description as d
from sixfold.custom.dice_pool import DiceGroup
from sixfold.dice import random_faces
from tests.rules.games.playing import Playing

RISK = "checks.risk"
GONE = d.Ref(input="gone")
DIE = [d.Dice(id="dice", sides=d.Ref(input="stat"))]
SEVEN = [d.When(faces=d.Faces(face=7))]


def changed(path, value):
    """Return three-bands with one field set. A part goes by its id, and a line by its position."""
    game = node = custom.template("three-bands")
    *steps, field = path.split(".")
    for step in steps:
        listed = isinstance(node, list)
        named = {getattr(x, "id", str(n)): x for n, x in enumerate(node)} if listed else vars(node)
        node = named[step]
    (node if isinstance(node, dict) else vars(node))[field] = value
    return game


@pytest.mark.parametrize(
    ("path", "value", "place", "text"),
    [
        ("results.miss.when.0.high", 4, "results", "No result covers a total of 5 to 6."),
        ("results.full.when.0.low", 9, "results.mixed", "overlap at 9, where Full wins"),
        ("results.full.when.0.low", 17, "results.full", "Full can never happen."),
        ("results.full.when", SEVEN, "results.full", "Full can never happen."),
        ("flags", [d.Result(id="odd", name="Odd", when=SEVEN)], "flags.odd", "can never happen"),
        ("results.full.name", "mixed", "results.full", "is called mixed too"),
        ("results.miss.effects.0.of", "gone", "results.miss", "not on the sheet"),
        ("results.miss.effects.0.of", "grit", "results.miss", "not on the sheet"),
        ("results.miss.effects.1.of", "gone", "results.miss", "table that this game does not have"),
        ("results.miss.effects.0.does", "hurt", "results.miss", "no track for harm"),
        ("chips.push.cost.of", "gone", "chips.push", "not on the sheet"),
        ("rerolls", [d.Reroll(id="r", name="R", after=["gone"])], "rerolls.r", "follows a result"),
        ("inputs.stat.among", ["grit", "gone"], "inputs.stat", "not on the sheet"),
        ("inputs.edge.low", 5, "inputs.edge", "runs backwards"),
        ("dice", DIE, "dice", "Some values cannot be rolled. A die has from 1"),
    ],
)
def test_a_fault_in_a_check_is_placed_and_the_check_still_rolls(path, value, place, text):
    game = changed(f"{RISK}.{path}", value)
    (problem,) = [each for each in custom.problems(game) if text in each.text]
    assert (".".join(problem.place), problem.blocking) == (f"{RISK}.{place}", False)
    rules = custom.compile(game)
    assert Playing(rules, [rules.starters()[0].hero]).act("check", random_faces).outcome
    assert custom.read(custom.write(game)) == game


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("dice.dice.count", GONE, "dice.dice"),
        ("edge", GONE, "edge"),
        ("bonus", [GONE], "bonus"),
        ("cap", GONE, "cap"),
        ("count", d.Passing(face=GONE), "count"),
        ("results", [], "results"),
        ("results.full.when.0.low", GONE, "results.full"),
        ("results.full.when.0.faces", d.Faces(of="gone"), "results.full"),
        ("results.miss.effects.0.amount", GONE, "results.miss"),
    ],
)
def test_a_check_that_cannot_be_rolled_is_placed_and_left_out_of_the_game(path, value, place):
    game = changed(f"{RISK}.{path}", value)
    (problem,) = custom.problems(game)
    assert (".".join(problem.place), problem.blocking) == (f"{RISK}.{place}", True)
    assert [move.id for move in custom.compile(game).moves] == ["table-trouble"]


@pytest.mark.parametrize(
    ("path", "value", "problem"),
    [
        ("harm", "grit", "harm: Harm falls on a track that is not on the sheet."),
        ("sheet.stats.wits.name", " ", "sheet.stats.wits: This has no name yet."),
        ("sheet.stats.wits.start", 4, "sheet.stats.wits: Wits starts at 4, outside -1 to 3."),
        ("heroes.hero.values.wit", 2, "heroes.hero: Isaude Crake has a value for “wit”, which"),
        ("heroes.hero.values.wits", 9, "heroes.hero: Isaude Crake has Wits 9, outside -1 to 3."),
        ("heroes.hero.values.gear", 2, "heroes.hero: Isaude Crake needs a list for Gear."),
        ("tables.trouble.rows", ["1-2 Fog", "4 Rain"], "tables.trouble: No row covers 3"),
        ("tables.trouble.rows", ["[[Loot]]", "[[d6]]"], "tables.trouble: This game has no table"),
        ("oracle", [d.Answer(text="Yes", means="yes")] * 6, "oracle: An oracle needs six"),
    ],
)
def test_a_fault_elsewhere_is_placed(path, value, problem):
    (found,) = custom.problems(changed(path, value))
    assert str(found).startswith(problem)


def test_a_result_that_only_a_tag_can_reach_is_not_impossible():
    game = changed(f"{RISK}.results.full.when.0.low", 16)
    assert custom.problems(game) == []
    game.checks[0].takes_tags = False
    assert [each.text for each in custom.problems(game)] == ["Full can never happen."]


def test_a_check_at_the_limits_is_declined_before_its_dice_are_weighed(monkeypatch):
    weighed, weights = set(), DiceGroup.weights
    monkeypatch.setattr(DiceGroup, "weights", lambda dice: weighed.add(dice.high) or weights(dice))
    game = changed(f"{RISK}.dice", [d.Dice(id="dice", sides=1000, explodes=True)])
    for place, result in enumerate(game.checks[0].results):
        result.when = [d.When(faces=d.Faces(face=6 * place + n + 1)) for n in range(6)]
    assert (custom.problems(game), weighed) == ([], set())
    game.checks[0].dice = [d.Dice(id="dice", count=1, sides=37)]
    custom.problems(game)
    assert weighed == {37}, "A die within the limits is weighed."


def test_no_result_is_called_impossible_where_the_odds_are_declined():
    game = changed(f"{RISK}.dice", [d.Dice(id="dice", count=60, sides=1000)])
    assert custom.problems(game) == []
