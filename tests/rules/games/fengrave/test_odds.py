"""These tests hold the odds of Fengrave against known figures and the real moves."""

import random
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from itertools import product

import icepool
import pytest

from sixfold.dice import faces_from
from sixfold.engine import Campaign, GameForm, Track
from sixfold.engine.play import Dice, Play
from sixfold.games.fengrave import GAME
from sixfold.games.fengrave.characters import Being, Settings, Skill, Weapon
from sixfold.games.fengrave.odds import Score, contest_odds
from sixfold.journal.entry import Entry
from sixfold.moves.run_move import play_through
from sixfold.ui.widgets import Grid, OddsBar
from tests.rules.games.playing import Playing

MOVES = {move.id: move for move in GAME.moves}

CHECKS = "0 1/36 1/12 1/6 5/18 5/12 7/12 13/18 5/6 11/12 35/36 1"
CONTESTS = """
2 2 191/1296 191/1296 7/648 25/36
2 3 19/144 325/1296 5/324 65/108
2 4 145/1296 55/144 13/648 35/72
2 5 113/1296 701/1296 2/81 25/72
2 6 1/16 883/1296 2/81 25/108
2 7 53/1296 115/144 7/324 5/36
3 3 295/1296 295/1296 5/216 169/324
3 4 85/432 455/1296 5/162 91/216
3 5 205/1296 217/432 25/648 65/216
3 6 17/144 277/432 13/324 65/324
3 7 35/432 329/432 1/27 13/108
4 4 25/81 25/81 55/1296 49/144
4 5 55/216 581/1296 35/648 35/144
4 6 85/432 7/12 25/432 35/216
4 7 61/432 305/432 1/18 7/72
5 5 245/648 245/648 91/1296 25/144
5 6 65/216 41/81 25/324 25/216
5 7 97/432 17/27 11/144 5/72
6 6 5/12 5/12 29/324 25/324
6 7 35/108 29/54 5/54 5/108
7 7 47/108 47/108 11/108 1/36
"""
DAMAGE = """
0 0 1/6 1/6 1/6 1/6 1/6 1/6 7/2
1 1/6 1/6 1/6 1/6 1/6 1/6 0 5/2
2 1/3 1/6 1/6 1/6 1/6 0 0 5/3
3 1/2 1/6 1/6 1/6 0 0 0 1
4 2/3 1/6 1/6 0 0 0 0 1/2
5 5/6 1/6 0 0 0 0 0 1/6
6 1 0 0 0 0 0 0 0
"""
DROPS = """
2 5/6 2/3 1/2 1/3 1/6 0
3 2/3 1/2 1/3 1/6 0 0
4 1/2 1/3 1/6 0 0 0
5 1/3 1/6 0 0 0 0
"""


def lines(text):
    return [line.split() for line in text.strip().splitlines()]


def table(number):
    return [(label, [*map(str, row)]) for label, row in GAME.odds(Settings())[number].rows]


def test_the_odds_of_a_check():
    assert table(0) == [
        (str(bonus).replace("-", "−"), [p]) for bonus, p in enumerate(CHECKS.split(), -1)
    ]


def test_the_odds_of_a_contest_of_two():
    assert table(1) == [(f"{a} against {b}", row) for a, b, *row in lines(CONTESTS)]


def test_the_odds_of_damage():
    assert table(2) == [(f"{armour} (mean {mean})", row) for armour, *row, mean in lines(DAMAGE)]


def test_the_odds_of_dropping_in_one_hit():
    assert table(3) == [(hp, row) for hp, *row in lines(DROPS)]


def play(campaign, move, actor, target, source, values=None):
    """Play the real move with no save around it, which is quick enough to do thousands of times."""
    form = GameForm(campaign, actor, target, values)
    playing = Play(campaign, Entry(kind="move"), {}, Dice(source, source))
    return play_through(MOVES[move], form, playing, lambda: None).entry


def every_throw(game, move, values, rolls):
    """Return the chance of each first outcome, playing the move once for each set of 2d6 sums."""
    found = Counter()
    for sums in product(range(2, 13), repeat=rolls):
        throws, chance = [[n // 2, n - n // 2] for n in sums], Fraction(1)
        for n in sums:
            chance *= Fraction(6 - abs(n - 7), 36)
        campaign = deepcopy(game.campaign)

        def source(count, low, high, throws=throws):
            return throws.pop(0) if count == 2 else [1]

        target = next(iter(campaign.foes), None)
        entry = play(campaign, move, campaign.heroes[0], target, source, values)
        assert not throws
        found[next(beat.outcome for beat in entry.beats if beat.outcome)] += chance
    return found


def pair():
    ada = Being(name="Ada", strength=4, dexterity=5, wisdom=2, skills=[Skill("Oars", 2)])
    return Playing(GAME, [ada], [Being(name="Rat", strength=5, skills=[Skill("Bite")])])


def bar_of(game, move, values):
    (bar,) = [widget for widget in game.preview(move, values) if isinstance(widget, OddsBar)]
    return {piece.label: Fraction(piece.exact) for piece in bar.slices}


NOBODY_WINS = {"Stalemate": "Nobody wins", "Nobody succeeds": "Nobody wins"}
SHOT = {"Ada wins": "Hit", "Rat wins": "Miss", "Stalemate": "Miss", "Nobody succeeds": "Miss"}
CROWD = NOBODY_WINS | {"Rat wins": "Someone else wins", "Opponent 1 wins": "Someone else wins"}


@pytest.mark.parametrize(
    ("move", "values", "rolls", "slices"),
    [
        ("check", {"stat": "Wisdom", "skill 1:0": "on", "modifier": 1}, 1, {}),
        ("tend", {"skill 1:0": "on"}, 1, {"Stabilised": "Success", "Still in danger": "Failure"}),
        ("attack", {"skill 1:0": "on"}, 2, NOBODY_WINS),
        ("attack", {"way": "magic"}, 1, {}),
        ("attack", {"way": "ranged", "contested": True}, 2, SHOT),
        ("attack", {"stat 2": "typed", "total 2": 13}, 1, NOBODY_WINS),
        ("defend", {"skill 2:0": "on"}, 2, NOBODY_WINS),
        ("defend", {"their way": "ranged"}, 1, {}),
        ("contest", {"stat 2": "Stamina", "on paper": 1, "bonus opponent 1": 6}, 3, CROWD),
    ],
)
def test_a_preview_shows_the_odds_of_the_real_move(move, values, rolls, slices):
    game, played = pair(), Counter()
    for outcome, chance in every_throw(game, move, values, rolls).items():
        played[slices.get(outcome, outcome)] += chance
    assert bar_of(game, move, values) == played


@pytest.mark.parametrize("move", ["contest", "attack"])
def test_sixteen_different_contestants_each_get_their_exact_odds(move):
    crowd = [Being(name=f"N{n}", strength=n // 2, skills=[Skill("Oars", n % 2)]) for n in range(16)]
    values = {f"joins:{n}": "on" for n in range(3, 17)} | {"stat 2": "typed", "total 2": 13}
    values |= {f"skill {n}:0": "on" for n in range(3, 17)}
    shown = Playing(GAME, crowd[:1], crowd[1:]).preview(move, values)
    (grid,) = [widget for widget in shown if isinstance(widget, Grid)]

    dice = [2 @ icepool.d6 + n // 2 + n % 2 for n in range(16)]
    dice[1] = icepool.Die([13])
    assert len(grid.rows) == 16
    for place, (_, cell) in enumerate(grid.rows):
        to_beat = icepool.highest(11, *dice[:place], *dice[place + 1 :])
        assert Fraction(cell.split("\n")[1]) == (dice[place] > to_beat).probability(True)


def test_equal_contestants_share_the_wins_equally():
    odds = contest_odds(*[Score(0)] * 16)
    assert set(odds.wins) == {Fraction(35**15, 36**16)}
    assert odds.all_short == Fraction(35, 36) ** 16


def fighter(strength, hp, **sheet):
    return Being(strength=strength, hp=Track.full(hp), **sheet)


@pytest.mark.long
@pytest.mark.parametrize(
    ("hero", "foe", "hits_back"),
    [
        (fighter(5, 5, natural_armour=1), fighter(4, 9), True),
        (fighter(7, 3), fighter(7, 3), False),
        (fighter(3, 4, dexterity=7, weapons=[Weapon("Bow", "ranged")]), fighter(5, 4), True),
        (
            fighter(5, 4, weapons=[Weapon("Club", rating=3)]),
            fighter(2, 4, wisdom=6, natural_armour=1, weapons=[Weapon("Hex", "magic")]),
            True,
        ),
    ],
)
def test_danger_agrees_with_fights_through_the_real_moves(hero, foe, hits_back):
    rng, fights, seen = random.Random(12), 1500, Counter()
    campaign = Campaign(game=GAME.id, settings=Settings(hits_back))
    campaign.add_hero(hero)
    campaign.add_foe(foe, 0)
    hero.name, foe.name = "Ada", "Rat"
    danger = GAME.danger(campaign.settings, hero, foe)
    source = faces_from(rng)

    def one_round():
        entry = play(campaign, "attack", hero, foe, source)
        if not (hero.down or foe.down):
            play(campaign, "defend", hero, foe, source)
        return any(beat.outcome in ("Hit", "Ada wins") for beat in entry.beats)

    for _ in range(fights):
        hero.hp, foe.hp = Track.full(hero.hp.most), Track.full(foe.hp.most)
        seen["hit"] += one_round()
        seen["hurt"] += hero.hp.now < hero.hp.most
        while not (hero.down or foe.down):
            one_round()
        seen["win"] += foe.down
    for name in ("hit", "hurt", "win"):
        exact = float(getattr(danger, name))
        assert abs(seen[name] / fights - exact) < 3.5 * (exact * (1 - exact) / fights) ** 0.5, name


def test_a_fight_that_cannot_be_won_or_lost_says_so():
    plated, asleep = fighter(3, 4, natural_armour=6), fighter(3, 4, stamina=Track(0, 3))
    assert GAME.danger(Settings(), plated, plated).win == 0
    assert GAME.danger(Settings(), asleep, fighter(3, 4)).win == 0
    easy = GAME.danger(Settings(), fighter(3, 4), asleep)
    assert (easy.hit, easy.hurt, easy.win) == (Fraction(5, 18), 0, 1)
