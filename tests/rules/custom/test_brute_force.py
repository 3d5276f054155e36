"""In random games, the odds, the real move under every throw, and the format's manual agree."""

import random
from collections import Counter
from fractions import Fraction
from itertools import groupby, zip_longest

import pytest

from sixfold import custom
from sixfold.custom import description as d
from sixfold.custom.chances import resolved_odds
from sixfold.custom.resolved_check import resolve_check
from sixfold.dice import odds, scripted
from sixfold.engine import Campaign, GameForm
from sixfold.engine.play import Dice, Play
from sixfold.journal.entry import Entry
from sixfold.ui.widgets import OddsBar
from tests.rules.custom.brute_force import BruteForceCheck
from tests.rules.custom.random_games import a_game

GAMES = 40  # for each seed
MOST_WAYS = 450


def in_rolling_order(dice):
    """Return the faces group by group: each die's first, and then those of dice that exploded."""
    groups = ([die.throws for die in group] for _, group in groupby(dice, lambda die: die.group))
    bursts = (burst for group in groups for burst in zip_longest(*group))
    return [face for burst in bursts for face in burst if face is not None]


def agree(description, expected, values):
    game, check = custom.compile(description), expected.check
    (move,), hero = game.moves, game.starters()[0].hero
    campaign = Campaign(game=game.id, settings=None, heroes=[hero])
    form = GameForm(campaign, hero, None, values)
    plan, chances = move.prepare(form), Counter()
    assert not form.unread()
    for dice, chance in expected.every_throw():
        entry, source = Entry(kind="move"), scripted(faces := in_rolling_order(dice))
        move.resolve(Play(campaign, entry, {}, Dice(source, source)), plan)
        assert sum(len(beat.dice) for beat in entry.beats) == len(faces)
        names = entry.beats[0].outcome.split(" · ")
        assert names == expected.outcome(dice), (dice, values, custom.write(description))
        chances.update(dict.fromkeys(names, chance))
    found = resolved_odds(check, resolve_check(check, plan.values, plan.boost), budget=10**8)
    assert {id or "No result": p for id, p in found.items() if p} == chances
    for bar in (widget for widget in form.widgets if isinstance(widget, OddsBar)):
        shown = {each.label: Fraction(each.exact) for each in bar.slices}
        assert shown == {name: p for name, p in chances.items() if name[0] != "f"}


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_odds_equal_brute_force_through_the_real_move(seed):
    rng, checked = random.Random(seed), 0
    while checked < GAMES:
        game = a_game(rng)
        (check,), (tags,) = game.checks, game.sheet.lists
        offered = {"use:chip chip": check.chips[0].gives, "use:Tag": tags.gives}
        used = {key: boost for key, boost in offered.items() if rng.random() < 0.3}
        values = {"a": game.heroes[0].values["stat"], "b": check.inputs[1].start}
        expected = BruteForceCheck(check, values, used.values())
        if 1 < expected.ways <= MOST_WAYS:
            checked += 1
            assert custom.read(custom.write(game)) == game
            agree(game, expected, dict.fromkeys(used, "on"))


@pytest.mark.parametrize("sides", [2, 6, 100])
def test_an_exploding_die_has_the_same_odds_in_a_custom_game_as_in_notation(sides):
    expected = odds(f"d{sides}!").chances
    results = [d.Result(id=str(n), when=[d.When(low=n, high=n)]) for n in expected]
    check = d.Check(id="c", dice=[d.Dice(id="d", sides=sides, explodes=True)], results=results)
    found = custom.odds(d.Description(id="game", checks=[check]), check)
    assert found == {str(total): chance for total, chance in expected.items()}
