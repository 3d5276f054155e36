"""These tests hold the odds of Simple d6 against known tables and the real moves."""

import random
from copy import deepcopy
from fractions import Fraction
from math import sqrt

import pytest

from sixfold.dice import faces_from
from sixfold.engine import Track
from sixfold.games.simple_d6 import GAME
from sixfold.games.simple_d6.characters import Being, Hero, Settings, Weapon
from sixfold.ui.actions import NOBODY
from sixfold.ui.widgets import OddsBar
from tests.rules.games.playing import Playing

TABLES = {
    "A check, without the 1 and 6 rule": """
        1 2/3 1/2 1/3 1/6 0   0   0
        2 5/6 2/3 1/2 1/3 1/6 0   0
        3 1   5/6 2/3 1/2 1/3 1/6 0
        4 1   1   5/6 2/3 1/2 1/3 1/6
        5 1   1   1   5/6 2/3 1/2 1/3
        6 1   1   1   1   5/6 2/3 1/2""",
    "A check, with the 1 and 6 rule": """
        1 2/3 1/2 1/3 1/6 1/6 1/6 1/6
        2 5/6 2/3 1/2 1/3 1/6 1/6 1/6
        3 5/6 5/6 2/3 1/2 1/3 1/6 1/6
        4 5/6 5/6 5/6 2/3 1/2 1/3 1/6
        5 5/6 5/6 5/6 5/6 2/3 1/2 1/3
        6 5/6 5/6 5/6 5/6 5/6 2/3 1/2""",
    "A Very Hard (+0) attack, by the target's armour": """
        1 1/6 0   0   0
        2 1/3 1/6 0   0
        3 1/2 1/3 1/6 0
        4 2/3 1/2 1/3 1/6
        5 5/6 2/3 1/2 1/3""",
    "A Medium (+2) attack, by the target's armour": """
        1 1/2 1/3 1/6 0
        2 2/3 1/2 1/3 1/6
        3 5/6 2/3 1/2 1/3
        4 1   5/6 2/3 1/2
        5 1   1   5/6 2/3""",
    "Damage": """
        1 1/3 1/3 1/6 0
        2 1/3 1/6 1/6 1/6
        3 1/3 1/6 1/6 1/6
        4 0   1/6 1/6 1/6
        5 0   1/6 1/6 1/6
        6 0   0   1/6 1/6
        7 0   0   0   1/6""",
    "A powerful attack": """
        2 1/36  3 1/18  4 1/12  5 1/9  6 5/36  7 1/6  8 5/36  9 1/9  10 1/12  11 1/18  12 1/36""",
    "Rolling over an ability, before the cap of 5": "1 5/6  2 2/3  3 1/2  4 1/3  5 1/6  6 0",
    "Starting HP": "2 1/6 0  3 1/6 1/6  4 1/6 1/6  5 1/6 1/6  6 1/6 1/6  7 1/6 1/6  8 0 1/6",
}


@pytest.mark.parametrize("title", TABLES)
def test_the_odds_tables_are_exact(title):
    (table,) = [each for each in GAME.odds(Settings()) if each.title == title]
    cells = [str(cell) for label, row in table.rows for cell in (label, *row)]
    assert cells == TABLES[title].split()
    assert {len(row) + 1 for _, row in table.rows} == {len(table.columns)}


def test_the_first_table_is_the_check_as_the_campaign_plays_it():
    assert GAME.odds(Settings())[0].title == "A check, without the 1 and 6 rule"
    assert GAME.odds(Settings(naturals=True))[0].title == "A check, with the 1 and 6 rule"


@pytest.mark.parametrize("naturals", [False, True])
@pytest.mark.parametrize(
    ("move", "values", "target"),
    [
        *(("check", {"difficulty": step}, None) for step in range(-3, 4)),
        ("check", {"call": "success"}, None),
        ("check", {"call": "failure"}, None),
        ("attack", {}, None),
        ("attack", {"no armour": True}, None),
        ("attack", {"hero attack difficulty": -1, "attack with": "mind"}, None),
        ("attack", {"hero attack difficulty": -1, "attack with": "mind", "no limit": True}, None),
        ("attack", {"armour": "light"}, NOBODY),
        ("defend", {}, None),
        ("defend", {"foe score": 5}, NOBODY),
        ("aid", {"means": "Spirit magic"}, None),
        ("milestone", {}, None),
    ],
)
def test_a_preview_gives_the_odds_of_the_real_move(move, values, target, naturals):
    def table():
        party = [Hero(mind=4, body=3, armour="light", marks=["mind"]), Hero(hp=Track(0, 4))]
        return Playing(GAME, party, [Being(armour="heavy")], naturals=naturals)

    def goes_well(face):
        played = table().act(move, lambda count, *_: [face] * count, values, target=target)
        return played.entry.beats[0].tone == "best"

    (bar,) = [w for w in table().preview(move, values, target=target) if isinstance(w, OddsBar)]
    shown = sum(Fraction(part.exact) for part in bar.slices if part.tone == "best")
    assert shown == Fraction(sum(map(goes_well, range(1, 7))), 6)


def test_the_hero_strikes_first_in_the_danger():
    danger = GAME.danger(Settings(), Hero(body=2, hp=Track(1, 1)), Being(hp=Track(1, 1)))
    # The hero wins at once 2/3 of the time, and both miss 1/6 of the time.
    assert (danger.hit, danger.hurt, danger.win) == (Fraction(2, 3), Fraction(1, 6), Fraction(4, 5))


def test_a_fight_in_which_nobody_can_hit_is_no_win():
    danger = GAME.danger(Settings(), Hero(armour="heavy"), Being(armour="heavy"))
    assert (danger.hit, danger.hurt, danger.win) == (0, 0, 0)


@pytest.mark.long
@pytest.mark.parametrize(
    ("hero", "foe", "naturals"),
    [
        (
            Hero(body=2, hp=Track(4, 6), armour="light", weapons=[Weapon("Knife", "light")]),
            Being(mind=3, hp=Track.full(3), weapons=[Weapon("Hex", "heavy", "mind")]),
            False,
        ),
        (
            Hero(body=5, hp=Track.full(5), weapons=[Weapon("Maul", dice=2)]),
            Being(body=4, hp=Track.full(12), armour="medium"),
            True,
        ),
    ],
)
def test_the_danger_matches_fights_through_the_real_moves(hero, foe, naturals):
    chance, fights, wins = random.Random(6), 300, 0
    dice = faces_from(chance)

    for _ in range(fights):
        table = Playing(GAME, [deepcopy(hero)], [deepcopy(foe)], naturals=naturals)
        while not (table.act("attack", dice).foe.down or table.act("defend", dice).hero.down):
            pass
        wins += table.foe.down
    win = GAME.danger(Settings(naturals), hero, foe).win
    assert abs(wins / fights - win) < 3 * sqrt(win * (1 - win) / fights)


def test_the_ready_foes_run_from_easy_to_deadly_for_every_starter():
    for starter in GAME.starters():
        dangers = [GAME.danger(Settings(), starter.hero, foe) for foe in GAME.ready_foes()]
        assert all(0 < danger.win < 1 and danger.hurt for danger in dangers)
        assert dangers[0].win > Fraction(9, 10) and dangers[-1].win < Fraction(1, 10)


def test_the_mean_damage_of_each_kind_is_exact():
    (damage,) = [each for each in GAME.odds(GAME.settings_type()) if each.title == "Damage"]
    means = [sum(int(dealt) * row[kind] for dealt, row in damage.rows) for kind in range(4)]
    assert means == [2, Fraction(8, 3), Fraction(7, 2), Fraction(9, 2)]
